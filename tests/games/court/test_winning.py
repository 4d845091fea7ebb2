"""Ambitions, prestige and the ending (C7)."""

import pytest

from kingdoms.engine import Malformed
from tests.games.court.court_table import add_npc, call, character, fight, id_of, kill, wealth
from tests.support.sitting import refused


def give(gm, player, amount):
    gm.give_prestige(character=id_of(player), amount=amount, reason="For valour")


@pytest.mark.rule("C7.1")
def test_a_sheet_holds_five_ambitions(ann, bo):
    for number in range(5):
        ann.add_ambition(text=f"Aim {number}", involves=id_of(bo))
    with refused("C7.1"):
        ann.add_ambition(text="One more")
    ann.strike_ambition(ambition=character(ann).ambitions[0].id)
    ann.add_ambition(text="One more")

    assert [each.involves for each in character(ann).ambitions] == ["Bertran"] * 4 + [""]


@pytest.mark.rule("C7.1")
def test_only_its_owner_reveals_an_ambition(gm, ann, bo):
    ann.add_ambition(text="Hide the heir")
    ann.add_ambition(text="Win the joust")
    joust = character(ann, seen_by=gm).ambitions[1].id
    with refused():
        bo.reveal_ambition(ambition=joust)
    assert character(ann, seen_by=bo).ambitions == []
    ann.reveal_ambition(ambition=joust)

    [seen] = character(ann, seen_by=bo).ambitions
    assert (seen.text, seen.id) == ("Win the joust", None)


@pytest.mark.rule("C7.2")
def test_an_ambition_is_awarded_once_without_being_revealed(gm, ann, bo):
    ann.add_ambition(text="Hide the heir")
    heir = character(ann).ambitions[0].id
    gm.award_ambition(ambition=heir, prestige=4)

    seen = character(ann, seen_by=bo)
    assert (seen.prestige, seen.ambitions) == (4, [])
    assert "heir" not in bo.story
    with refused("C7.2"):
        gm.award_ambition(ambition=heir, prestige=4)


@pytest.mark.rule("C7.3")
def test_prestige_is_given_and_taken_with_a_reason(gm, ann, bo):
    give(gm, ann, 2)
    gm.give_prestige(character=id_of(ann), amount=-3, reason="Fled the field")
    with pytest.raises(Malformed):
        gm.give_prestige(character=id_of(ann), amount=1, reason=" ")

    assert character(ann).prestige == -1
    assert bo.story.endswith("Aldith loses 3 prestige:\nFled the field")


@pytest.mark.rule("C7.4")
def test_a_character_and_another_house_can_both_win_and_the_dead_count(gm, ann, bo, cy):
    give(gm, ann, 5), give(gm, bo, 3), give(gm, cy, 3)
    gm.give_prestige(character=add_npc(gm, "monarch"), amount=99, reason="Reigns")
    kill(ann)
    gm.end_game()

    assert bo.sight.finished
    assert bo.view.standings.houses == {"spades": 6, "clubs": 5}
    assert bo.sight.prompt == "Aldith wins, and the House of Spades stands highest."


@pytest.mark.rule("C7.4")
def test_ties_are_shared(gm, ann, bo):
    give(gm, ann, 2), give(gm, bo, 2)
    gm.end_game()

    assert bo.view.standings.winners == [id_of(ann), id_of(bo)]
    assert bo.view.standings.winning_houses == ["clubs", "spades"]


@pytest.mark.rule("C7.4")
def test_secrets_and_the_seed_stay_shut_until_the_gm_opens_them(gm, ann, bo):
    bo.add_ambition(text="The crown")
    bo.pass_note(text="I forge the will")
    with refused("C7.4"):
        gm.open_every_secret()
    gm.end_game()
    assert ann.view.notes == ann.facts("seed_published") == []
    with refused("C7.4"):
        bo.pass_note(text="Too late")
    gm.open_every_secret()

    assert ann.view.notes[0].text == "I forge the will"
    assert character(bo, seen_by=ann).ambitions[0].text == "The crown"
    assert len(ann.facts("seed_published")) == 1
    with refused("C7.4"):
        gm.play_on()


@pytest.mark.rule("C7.4")
def test_an_ending_clears_the_table_and_can_be_taken_back(gm, ann, bo):
    fight(ann, bo)
    ann.offer_trade(to=id_of(bo), pounds=9)
    call(bo)
    gm.end_game()
    assert (ann.view.fight, bo.view.asks, wealth(ann), ann.offers) == (None, [], 2000, {})
    gm.play_on()

    assert not ann.sight.finished


@pytest.mark.rule("C7.1")
def test_an_ambition_that_is_struck_out_keeps_its_prestige_and_its_secret(gm, ann, bo):
    ann.add_ambition(text="Hide the heir")
    heir = character(ann).ambitions[0].id
    gm.award_ambition(ambition=heir, prestige=4)
    ann.strike_ambition(ambition=heir)

    assert (character(ann).ambitions, character(ann).prestige) == ([], 4)
    assert "heir" not in bo.story


@pytest.mark.rule("C7.2", "C7.3", "C7.4")
def test_the_dead_still_gain_and_lose_prestige(gm, ann):
    ann.add_ambition(text="Die for the crown")
    kill(ann)
    gm.award_ambition(ambition=character(ann).ambitions[0].id, prestige=5)
    gm.give_prestige(character=id_of(ann), amount=-1, reason="Debts come to light")
    gm.end_game()

    assert (character(ann).prestige, gm.view.standings.winners) == (4, [id_of(ann)])


@pytest.mark.rule("C7.1")
def test_a_revealed_ambition_can_be_struck_out_but_not_revealed_again(ann):
    ann.add_ambition(text="The crown")
    [ambition] = ann.choices("reveal_ambition", "ambition")
    ann.reveal_ambition(ambition=ambition)
    assert "reveal_ambition" not in ann.offers
    ann.strike_ambition(ambition=ambition)
    assert not character(ann).ambitions


@pytest.mark.rule("C7.4")
def test_nothing_is_played_once_the_game_has_ended(court, gm, ann):
    latecomer = court.join("Di")
    gm.end_game()
    assert set(gm.offers) == {"open_every_secret", "play_on", "hand_over"}
    assert not ann.offers
    assert not latecomer.offers

    gm.open_every_secret()
    assert set(gm.offers) == {"hand_over"}


@pytest.mark.rule("C7.1")
def test_ambitions_are_struck_out_one_at_a_time(ann):
    for text in ("The crown", "A quiet life"):
        ann.add_ambition(text=text)
    ann.strike_ambition(ambition=next(iter(ann.choices("strike_ambition", "ambition"))))
    assert [each.text for each in character(ann).ambitions] == ["A quiet life"]


@pytest.mark.rule("C7.3")
def test_no_prestige_at_all_is_no_award(gm, ann):
    with refused(field="amount"):
        gm.give_prestige(character=id_of(ann), amount=0, reason="For nothing")


@pytest.mark.rule("C7.4")
def test_opening_every_secret_opens_the_story_too(court, gm):
    gm.end_game()
    with court.move() as table:
        court.match.act(gm.seat, {"type": "open_every_secret"}, table)
    assert table.unveiled
