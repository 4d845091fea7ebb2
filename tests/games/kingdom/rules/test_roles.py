"""What each Role can do."""

import pytest

from tests.games.kingdom import playing
from tests.games.kingdom.playing import (
    PERSPECTIVE,
    POWER,
    TOUCHSTONE,
)
from tests.support.sitting import refused

ABILITIES = {
    "give_order": POWER,
    "use_authority": POWER,
    "mark_pawn": POWER,
    "predict": PERSPECTIVE,
    "show_attitude": TOUCHSTONE,
}


@pytest.mark.rule("K4.1")
@pytest.mark.parametrize(("ability", "role"), ABILITIES.items())
def test_an_ability_is_refused_to_other_roles_with_the_way_out(table, ability, role):
    for player in table:
        if player.sheet.role == role:
            player.act(ability)
        else:
            with refused("K4.1", saying="Change Role"):
                player.act(ability)


@pytest.mark.rule("K4.1", "K4.2")
def test_several_perspectives_add_any_number_of_predictions(second_scene):
    _, bo, cy = table = second_scene(POWER, PERSPECTIVE, PERSPECTIVE)
    bo.predict(side="yes", text="Famine")
    bo.predict(side="no", text="Flood")
    cy.predict(side="yes", text="Riot")

    card = table.view.crossroad
    assert [(item.text, item.controller) for item in card.yes] == [
        ("Famine", bo.seat),
        ("Riot", cy.seat),
    ]
    assert [(item.text, item.author) for item in card.no] == [("Flood", "Brigid")]


@pytest.mark.rule("K4.3")
def test_an_attitude_is_in_the_story_and_open_to_challenge_but_not_on_the_card(table):
    ann, _, cy = table
    cy.show_attitude(words="Sick of eels")

    assert "Sick of eels" in table.story
    assert table.view.crossroad.yes == table.view.crossroad.no == []
    assert table.item("Sick of eels").id in ann.choices("challenge", "targets")


@pytest.mark.rule("K4.4")
def test_authority_acts_now_but_answers_no_crossroad_and_changes_no_role(table):
    ann, bo, _ = table
    card = table.view.crossroad
    ann.use_authority(on=bo, words="Locks her up")
    ann.use_authority(words="Shuts the market")

    assert [fact["on"] for fact in table.facts("authority_used")] == ["Brigid", None]
    assert table.view.crossroad == card
    assert bo.sheet.role == PERSPECTIVE
    assert "predict" in bo.offers


@pytest.mark.rule("K4.5")
def test_an_order_is_marked_apart_from_predictions(table):
    ann, bo, _ = table
    bo.predict(side="no", text="Flood")
    ann.give_order(side="no", text="Build a wall")

    written = [(item.kind, item.controller) for item in table.view.crossroad.no]
    assert written == [("prediction", bo.seat), ("order", ann.seat)]


@pytest.mark.rule("K4.6")
def test_a_pawn_is_a_power_like_any_other_until_they_change(table):
    ann, *_ = table
    offers = set(ann.offers)
    ann.mark_pawn(authority="The distant Crown")
    assert (ann.sheet.pawn_of, set(ann.offers)) == ("The distant Crown", offers)

    ann.change_role(to=TOUCHSTONE)
    assert ann.sheet.pawn_of == ""


@pytest.mark.rule("K0.10")
def test_a_crossroad_holds_only_so_many_items(monkeypatch):
    monkeypatch.setattr("kingdoms.games.kingdom.state.MOST_ITEMS", 2)
    ann, bo, _ = playing.second_scene()
    bo.predict()
    ann.give_order()
    with refused("K0.10"):
        bo.predict()
