"""Retiring a character, handing one over, and making the next."""

import pytest

from tests.games.kingdom.playing import (
    ONE_OF_EACH,
    POWER,
    TOUCHSTONE,
)
from tests.support.sitting import refused


def retire(table, *players):
    table.fill("time_passes")
    table.play_until("retirements_as_time_passes")
    for player in players:
        player.retire()
    table.play_until("farewells")


@pytest.mark.rule("K11.5", "K11.7")
def test_a_retiring_character_gets_an_epilogue_from_their_own_player(table):
    ann, bo, _ = table
    retire(table, ann)
    with refused("K11.5"):
        bo.give_epilogue()
    with refused("K11.5", saying="retiring their own"):
        ann.hand_over(to=bo)
    ann.give_epilogue(words="Keeps bees")

    assert "Aldous leaves the story.\nKeeps bees" in table.story
    assert [sheet.name for sheet in table.view.characters] == ["Brigid", "Corin"]


@pytest.mark.rule("K11.5")
def test_a_character_taken_over_keeps_role_and_items_and_has_no_epilogue(table):
    ann, bo, cy = table
    ann.give_order(text="Hoard")
    bo.predict(text="Famine")
    retire(table, ann, bo)
    with refused("K11.5"):
        ann.hand_over(to=cy)
    ann.hand_over(to=bo)
    with refused("K11.5"):
        cy.take_over()
    bo.take_over()
    bo.give_epilogue()

    assert (ann.sheet, bo.sheet.name, bo.sheet.role) == (None, "Aldous", POWER)
    assert (table.item("Hoard").controller, table.item("Famine").controller) == (bo.seat, None)
    assert table.facts("retired") == [{"who": "Brigid"}]
    assert "tell_good_and_bad" not in bo.offers


@pytest.mark.rule("K11.5")
def test_two_players_can_swap_characters_and_all_their_bonds_are_remade(second_scene):
    ann, bo, cy, di = table = second_scene(*ONE_OF_EACH, POWER)
    retire(table, ann, bo)
    for owner, heir in ((ann, bo), (bo, ann)):
        owner.hand_over(to=heir)
        heir.take_over()
    table.play_until("bonding")

    assert (ann.sheet.name, bo.sheet.name) == ("Brigid", "Aldous")
    assert table.waiting_on == [bo, di, ann]
    assert "make_bond" not in cy.offers


@pytest.mark.rule("K11.5")
def test_if_the_offer_is_declined_the_epilogue_is_still_to_give(table):
    ann, bo, _ = table
    retire(table, ann, bo)
    ann.hand_over(to=bo)
    bo.take_over(accept=False)

    assert "give_epilogue" in ann.offers


@pytest.mark.rule("K11.5", "K0.6")
def test_if_the_heir_leaves_the_character_retires_after_all(table):
    ann, bo, _ = table
    retire(table, ann, bo)
    ann.hand_over(to=bo)
    bo.take_over()
    bo.leave()

    assert table.facts("retired") == [{"who": "Aldous"}]


@pytest.mark.rule("K11.6", "K1.5")
def test_a_new_character_takes_the_six_steps_and_starts_afresh(second_scene):
    ann, bo, cy = table = second_scene(POWER, TOUCHSTONE, TOUCHSTONE)
    ann.give_order(text="Hoard")
    retire(table, ann)
    table.play_until("choosing_roles")
    with refused("K1.5"):
        ann.choose_role(role=TOUCHSTONE)
    ann.choose_role(role=POWER)
    for step in ("naming", "placing", "wishing", "confessing"):
        assert (table.step, table.waiting_on) == (step, [ann])
        table.finish_step()
    assert table.waiting_on == [cy, ann]
    assert "make_bond" not in bo.offers

    table.frame()
    assert table.item("Hoard").controller is None
    with refused("K5.3"):
        ann.change_role()


@pytest.mark.rule("K11.7")
def test_on_their_own_turn_a_player_may_retire_and_spend_the_scene_on_the_new_one(table):
    ann, _, cy = table
    table.end_turn()
    with refused("K2.1"):
        ann.retire_now()
    cy.retire_now(words="Sails south")
    table.make_character(cy, TOUCHSTONE, "Cass")

    assert table.current == cy
    assert "introduces Cass" in cy.sight.prompt
    with refused("K11.7"):
        cy.retire_now()


@pytest.mark.rule("K11.5")
def test_bonds_are_remade_even_where_the_same_characters_stay_neighbours(second_scene):
    ann, bo = table = second_scene(POWER, TOUCHSTONE)
    retire(table, ann, bo)
    for owner, heir in ((ann, bo), (bo, ann)):
        owner.hand_over(to=heir)
        heir.take_over()
    table.play_until("bonding")

    assert table.waiting_on == [bo, ann]
