"""The Game Master's seat and the players', as people come and go."""

import pytest

from kingdoms.games.court import GAME
from tests.games.court.court_table import (
    call,
    character,
    id_of,
    kill,
    named,
    seated,
    wealth,
)
from tests.support.sitting import Sitting, refused


@pytest.mark.rule("C1.1")
def test_the_host_is_gm_to_between_one_and_eight_players():
    sitting = Sitting(GAME, "Gil", start=False)
    with refused():
        sitting.players[0].start()
    sitting.join("Player 1")
    sitting.players[0].start()
    for number in range(2, 9):
        sitting.join(f"Player {number}").make_one_for_me()

    assert sitting.spectator.view.gm == sitting.players[0].seat
    assert len(sitting.players[-1].view.hand) == 5
    with refused(saying="full"):
        sitting.join("Player 9")
    with refused("C1.9"):
        sitting.players[0].make_one_for_me()


@pytest.mark.rule("C1.1")
def test_only_a_dead_character_is_replaced(ann):
    with refused("C1.1"):
        ann.make_one_for_me()
    kill(ann)
    ann.make_one_for_me(name="Nesta")

    assert (character(ann).name, wealth(ann)) == ("Nesta", 2000)


@pytest.mark.rule("C1.1")
@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("pass_note", {"text": "I rise"}),
        ("speak", {"text": "Boo"}),
        ("whisper", {"to": "s3", "text": "Boo"}),
        ("give", {"to": "s3-1", "pounds": 1}),
        ("buy", {"item": "bow"}),
        ("play_card", {"cards": ["2H"]}),
        ("add_ambition", {"text": "Live"}),
    ],
)
def test_the_dead_do_nothing(ann, action, fields):
    kill(ann)
    with refused("C1.1", saying="Aldith is dead"):
        ann.act(action, **fields)


@pytest.mark.rule("C1.1")
def test_the_gms_seat_is_handed_over_with_its_secrets(gm, ann, bo):
    aldith = id_of(ann)
    bo.pass_note(text="I bribe the cook")
    with refused():
        ann.take_over()
    gm.hand_over(to=ann)

    assert [note.text for note in ann.view.notes] == ["I bribe the cook"]
    assert gm.view.notes == []
    assert named(ann, aldith).seat is None
    assert "make_one_for_me" in gm.offers


@pytest.mark.rule("C1.1")
def test_nobody_inherits_the_secrets_of_a_gm_who_left_until_they_take_the_seat(gm, ann, bo):
    bo.pass_note(text="I bribe the cook")
    gm.leave()
    assert ann.view.notes == []
    ann.take_over()

    assert len(ann.view.notes) == 1


@pytest.mark.rule("C1.1")
def test_players_can_carry_on_while_the_gm_is_away(gm, ann):
    assert not ann.offers["speak"].primary
    gm.go_away()

    assert ann.offers["speak"].primary
    assert "take_over" not in ann.offers


@pytest.mark.rule("C1.1")
def test_the_gm_plays_for_someone_who_has_left(gm, ann):
    call(ann)
    ann.leave()

    assert [ask.who for ask in gm.view.asks] == ["Aldith"]


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("call_test", {"characters": ["s3-1"], "skill": "charm", "difficulty": 6}),
        ("correct_sheet", {"character": "s2-1", "wealth": 9000}),
        ("deal_damage", {"victim": "s3-1", "damage": 9}),
        ("steal", {"thief": "s2-1", "victim": "s3-1", "pounds": 9999}),
        ("poison", {"dose": "s3-1:minor_poison", "victim": "s3-1"}),
        ("give_prestige", {"character": "s2-1", "amount": 9, "reason": "Me"}),
        ("answer_note", {"note": "note-secret-s3-1"}),
        ("set_market", {"open": True}),
        ("end_game", {}),
        ("open_every_secret", {}),
    ],
)
def test_players_cannot_make_the_gms_moves(ann, action, fields):
    with refused(saying="Only the Game Master"):
        ann.act(action, **fields)


@pytest.mark.rule("C1.1")
def test_the_gm_is_told_so_while_the_players_arrive():
    gm, ann, *_ = seated().players
    ann.make_one_for_me()

    assert gm.sight.prompt.startswith("You are the Game Master. Waiting for Ann, Bo and Cy")


@pytest.mark.rule("C1.1", "C7.4")
def test_the_character_of_someone_who_has_left_can_still_win(gm, ann, bo):
    aldith = id_of(ann)
    gm.give_prestige(character=aldith, amount=1, reason="Wit")
    ann.leave()
    gm.end_game()

    assert bo.view.standings.winners == [aldith]


@pytest.mark.rule("C1.1")
def test_a_player_makes_thirty_characters_at_most(court, ann):
    court.match.state.counts[ann.seat] = 29
    kill(ann)
    ann.make_one_for_me()
    kill(ann)
    with refused("C1.1", saying="at most 30"):
        ann.make_one_for_me()


@pytest.mark.rule("C1.1")
def test_a_former_gm_makes_a_new_character_and_the_old_one_stays_with_the_gm(gm, ann):
    aldith = id_of(ann)
    gm.hand_over(to=ann)
    ann.hand_over(to=gm)
    ann.make_one_for_me()
    assert id_of(ann) != aldith
    assert not named(gm, aldith).outfitting
