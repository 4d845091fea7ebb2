"""Challenges, stakes and truces."""

import pytest

from tests.games.masters.adventure import give, saved
from tests.games.masters.warring import (
    agree,
    attack,
    challenge_of,
    front,
    go_to_war,
    gold,
    kingdom,
    lean,
    people,
    rulers,
    sleep,
)
from tests.support.sitting import refused


@pytest.mark.rule("M11.7", "M11.12")
def test_the_winner_takes_gold_goods_and_land(pair):
    ann, bo = pair
    give(people(bo, 40, soldiers=10), pack={"gold": 150, "ruby": 2}).claim_land(at="1:G1")
    go_to_war(bo, ann, gives={"gold": 300, "ruby": 1, "land": 1}, wants={"gold": 200})
    assert (gold(ann), gold(bo), saved(bo).pack["ruby"]) == (800, 700, 1)
    attack(ann, "11")
    assert front(bo).winner == ann.seat
    assert (gold(ann), gold(bo), saved(ann).pack["ruby"]) == (1300, 700, 1)
    assert [corner.key for corner in kingdom(ann).blocks] == ["1:A2", "1:G1"]
    assert (kingdom(bo).population, kingdom(bo).at_war) == (30, False)


@pytest.mark.rule("M11.7")
def test_staked_land_that_was_built_on_is_paid_for(pair):
    ann, bo = pair
    give(bo, pack={"gold": 1650}).claim_land(at="1:G1")
    go_to_war(bo, ann, gives={"land": 1})
    bo.build(at="1:G1")
    bo.surrender()
    assert (gold(ann), gold(bo), len(kingdom(bo).blocks)) == (1150, 850, 2)


@pytest.mark.rule("M11.7")
def test_terms_that_cannot_be_met_are_refused(pair):
    ann, bo = pair
    with refused("M11.7", field="gives", saying="Ann lacks 1 gold"):
        ann.declare_war(to=bo, gives={"gold": 1001})
    with refused(field="gives", saying="never the last"):
        ann.declare_war(to=bo, gives={"land": 1})
    with refused(field="wants", saying="gold, goods and land"):
        ann.declare_war(to=bo, wants={"deed": 1})
    with refused(field="to", saying="Name another kingdom"):
        ann.declare_war(to=ann)
    ann.declare_war(to=bo, wants={"jade": 1})
    with refused(saying="Bo lacks Jade"):
        bo.accept_war(challenge=challenge_of(bo))
    with refused(saying="has not answered"):
        ann.declare_war(to=bo)
    with refused("M11.10", saying="1 more soldier"):
        people(bo, 100, soldiers=9).declare_war(to=ann)


@pytest.mark.rule("M11.8")
@pytest.mark.parametrize("stance", ["neutral", "peaceful"])
def test_only_an_offensive_kingdom_has_to_answer(pair, stance):
    ann, bo = pair
    ann.declare_war(to=lean(bo, stance))
    sleep(ann, bo, days=4)
    bo.refuse_war(challenge=challenge_of(bo))
    assert front(ann) is None


@pytest.mark.rule("M11.8")
def test_an_offensive_kingdom_that_stays_silent_is_raided_for_a_tenth(pair):
    ann, bo = pair
    ann.declare_war(to=lean(bo, "offensive"), wants={"gold": 900}, ends_at=0)
    sleep(ann, days=2)
    assert front(ann) is None
    sleep(ann)
    assert (front(ann).kind, front(ann).theirs.falls_at) == ("raid", 25)
    give(bo, pack={"gold": 239}).surrender()
    assert (gold(ann), gold(bo)) == (1123, 1239 - 123)


@pytest.mark.rule("M11.8")
def test_a_forfeit_buys_a_month_in_which_no_war_is_forced(pair):
    ann, bo = pair
    ann.declare_war(to=lean(bo, "offensive"), forfeit=250)
    bo.pay_forfeit(challenge=challenge_of(bo))
    assert (gold(ann), gold(bo)) == (1250, 750)
    ann.declare_war(to=bo, forfeit=250)
    bo.refuse_war(challenge=challenge_of(bo))
    assert front(ann) is None
    give(bo, house={"gold": 5000})
    sleep(ann, bo, days=30)
    ann.declare_war(to=bo)
    bo.refuse_war(challenge=challenge_of(bo))
    assert front(ann).kind == "raid"


@pytest.mark.rule("M11.8")
def test_a_challenge_can_be_withdrawn_even_from_an_offensive_kingdom(pair):
    ann, bo = pair
    ann.declare_war(to=lean(bo, "offensive"))
    ann.refuse_war(challenge=challenge_of(ann))
    assert (bo.view.own_war.challenges, front(bo)) == ([], None)


@pytest.mark.rule("M11.7")
def test_a_war_ends_every_other_challenge_by_or_to_either_side():
    ann, bo, cy, di = rulers("Ann", "Bo", "Cy", "Di")
    ann.declare_war(to=cy)
    di.declare_war(to=bo)
    di.declare_war(to=cy)
    go_to_war(ann, bo)
    assert [(each.by, each.to) for each in di.view.own_war.challenges] == [(di.seat, cy.seat)]
    assert [(each.by, each.to) for each in cy.view.own_war.challenges] == [(di.seat, cy.seat)]


@pytest.mark.rule("M11.8", "M0.6")
def test_a_challenge_is_not_accepted_by_its_maker_and_goes_if_they_leave(pair):
    ann, bo = pair
    ann.declare_war(to=bo)
    assert "accept_war" not in ann.offers
    ann.leave()
    assert bo.view.own_war.challenges == []


@pytest.mark.rule("M11.8", "M11.7")
def test_refusing_starts_no_war_between_those_who_have_since_become_allies(pair):
    ann, bo = pair
    ann.declare_war(to=lean(bo, "offensive"))
    agree(ann, bo, alliance=True)
    bo.refuse_war(challenge=challenge_of(bo))
    assert front(bo) is None


@pytest.mark.rule("M11.8")
def test_a_truce_binds_only_the_two_who_fought():
    ann, bo, cy = rulers("Ann", "Bo", "Cy")
    for other in (bo, cy):
        lean(other, "offensive")
    go_to_war(ann, bo)
    bo.surrender()
    ann.declare_war(to=cy)
    cy.refuse_war(challenge=challenge_of(cy))
    assert front(cy).kind == "raid"

    cy.surrender()
    ann.declare_war(to=lean(bo, "offensive"))
    bo.refuse_war(challenge=challenge_of(bo))
    assert not kingdom(bo).at_war


@pytest.mark.rule("M11.7")
def test_war_is_declared_only_on_a_kingdom_of_two_or_more(pair):
    ann, bo = pair
    with refused(saying="Name another kingdom"):
        ann.declare_war(to="r99")
    people(bo, 1)
    assert "declare_war" not in ann.offers
    people(bo, 2)
    assert "declare_war" in ann.offers


@pytest.mark.rule("M11.7")
def test_a_challenge_cannot_be_accepted_once_its_stake_is_spent_or_its_maker_an_ally(pair):
    ann, bo = pair
    ann.declare_war(to=bo, gives={"gold": 1000})
    give(ann, house={"gold": 999})
    with refused(saying="lacks 1 gold"):
        bo.accept_war(challenge=challenge_of(bo))

    agree(give(ann, house={"gold": 1000}), bo, alliance=True)
    with refused(saying="an ally"):
        bo.accept_war(challenge=challenge_of(bo))


@pytest.mark.rule("M11.7", "M11.8")
def test_a_third_kingdom_neither_answers_a_challenge_nor_joins_in_the_war():
    ann, bo, cy = rulers("Ann", "Bo", "Cy")
    ann.declare_war(to=bo)
    assert "refuse_war" not in cy.offers
    bo.accept_war(challenge=challenge_of(bo))
    assert "declare_war" not in cy.offers


@pytest.mark.rule("M11.7", "M11.8")
def test_of_two_challenges_that_run_out_together_only_one_becomes_a_war():
    ann, bo, cy = rulers("Ann", "Bo", "Cy")
    for other in (bo, cy):
        ann.declare_war(to=lean(other, "offensive"))
    sleep(ann, days=3)
    assert [kingdom(each).at_war for each in (ann, bo, cy)] == [True, True, False]


@pytest.mark.rule("M11.8")
def test_a_forfeit_takes_the_force_from_a_challenge_made_the_other_way(pair):
    ann, bo = (lean(each, "offensive") for each in pair)
    ann.declare_war(to=bo, forfeit=100)
    bo.declare_war(to=ann)
    bo.pay_forfeit(challenge=bo.view.own_war.challenges[0].id)
    assert ann.sight.prompt.endswith("Answer, or play on.")
    assert ann.view.own_war.challenges[0].days_left is None
    ann.refuse_war(challenge=challenge_of(ann))
    assert front(ann) is None


@pytest.mark.rule("M11.8")
def test_a_kingdom_that_is_offensive_no_longer_may_refuse(pair):
    ann, bo = pair
    ann.declare_war(to=lean(bo, "offensive"))
    lean(bo, "peaceful").refuse_war(challenge=challenge_of(bo))
    assert front(bo) is None


@pytest.mark.rule("M11.8")
def test_a_challenge_that_has_lost_its_force_does_not_get_it_back(pair):
    ann, bo = pair
    ann.declare_war(to=lean(bo, "offensive"))
    sleep(ann, lean(bo, "peaceful"), days=4)
    sleep(ann, lean(bo, "offensive"))
    assert (front(bo), bo.view.own_war.challenges[0].days_left) == (None, None)


@pytest.mark.rule("M11.8")
@pytest.mark.parametrize(
    "end",
    [
        lambda ann, _: ann.refuse_war(challenge=challenge_of(ann)),
        lambda ann, _: ann.leave(),
        go_to_war,
    ],
)
def test_no_answer_is_demanded_to_a_challenge_that_is_gone(end):
    ann, bo, cy = rulers("Ann", "Bo", "Cy")
    before = bo.sight.prompt
    ann.declare_war(to=lean(bo, "offensive"))
    assert "within 3 days" in bo.sight.prompt
    end(ann, cy)
    assert bo.sight.prompt == before


@pytest.mark.rule("M11.10")
def test_an_army_too_small_to_attack_is_not_told_to(pair):
    ann, bo = pair
    go_to_war(ann, people(bo, 100, soldiers=9))
    bo.set_habits()
    assert bo.sight.prompt == "Your army faces Annland, and is too small to attack. Hold back."
