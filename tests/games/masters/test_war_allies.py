"""Allies, and the soldiers that they lend."""

import pytest

from tests.games.masters.warring import (
    agree,
    attack,
    front,
    go_to_war,
    healths,
    kingdom,
    last_treaty,
    people,
    rulers,
)
from tests.support.sitting import refused


@pytest.fixture
def allied():
    """Cy is Ann's ally in a war against Bo."""
    ann, bo, cy = rulers("Ann", "Bo", "Cy")
    agree(ann, cy, alliance=True)
    go_to_war(bo, people(ann, 100, soldiers=3))
    return ann, bo, cy


@pytest.mark.rule("M13.6")
def test_lent_soldiers_flip_and_fall_after_the_kingdoms_own(allied):
    ann, bo, cy = allied
    with refused("M13.6", field="to"):
        cy.lend_soldiers(to=bo, soldiers=5)
    with refused("M13.6", field="soldiers"):
        cy.lend_soldiers(to=ann, soldiers=21)
    cy.lend_soldiers(to=ann, soldiers=17)
    attack(ann, "10")
    assert (kingdom(ann).population, kingdom(cy).soldiers) == (97, 16)
    assert (healths(ann), front(ann).ours.lent) == ((50, 42), {cy.seat: 13})


@pytest.mark.rule("M13.6")
@pytest.mark.parametrize(
    "parting",
    [
        lambda cy: cy.lend_soldiers(to="s1", soldiers=0),
        lambda cy: cy.end_treaty(treaty=last_treaty(cy).id),
        lambda cy: people(cy, 100, soldiers=0),
        lambda cy: cy.leave(),
    ],
)
def test_lent_soldiers_go_with_their_lender(allied, parting):
    ann, _, cy = allied
    cy.lend_soldiers(to=ann, soldiers=17)
    parting(cy)
    assert front(ann).ours.force.soldiers == 3


@pytest.mark.rule("M13.6")
def test_allies_do_not_fight_each_other(pair):
    ann, bo = pair
    agree(ann, bo, alliance=True)
    with refused("M13.6", saying="End that treaty first"):
        ann.declare_war(to=bo)


@pytest.mark.rule("M13.6")
def test_enemies_make_peace_before_an_alliance(at_war):
    ann, bo = at_war
    with refused("M13.6", saying="make peace"):
        ann.propose_treaty(to=bo, alliance=True)
    ann.propose_treaty(to=bo, text="Let us talk")


@pytest.mark.rule("M13.6")
def test_an_ally_lends_only_soldiers_that_it_has_and_can_spare():
    ann, bo, cy, di = rulers("Ann", "Bo", "Cy", "Di")
    agree(ann, cy, alliance=True)
    go_to_war(ann, bo)
    with refused(saying="no soldiers"):
        people(cy, 100).lend_soldiers(to=ann, soldiers=0)

    people(cy, 100, soldiers=20).lend_soldiers(to=ann, soldiers=10)
    go_to_war(cy, di)
    assert front(ann).ours.force.soldiers == 20
    with refused(saying="war of their own"):
        cy.lend_soldiers(to=ann, soldiers=10)
