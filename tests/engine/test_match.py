"""The lobby, the seats and the wall clock."""

from datetime import timedelta

import pytest

from kingdoms.engine import Malformed
from kingdoms.engine.refusals import Stale
from tests.conformance.toy import Pennies
from tests.support.sitting import Sitting, refused


@pytest.mark.parametrize(
    ("options", "field"),
    [({"pot": 0}, "options.pot"), ({"pot": "3"}, "options.pot"), ({"ante": 1}, "options.ante")],
)
def test_a_bad_option_is_named(options, field):
    with pytest.raises(Malformed) as caught:
        Sitting(Pennies(), "Ann", **options)

    assert caught.value.field == field


def test_the_host_starts_once_enough_are_seated(lobby):
    [ann] = lobby.players
    assert (ann.offers, ann.waiting_on) == ({}, [])
    with refused(saying="1 more player"):
        ann.start()

    bo = lobby.join("Bo")
    with refused(saying="Ann starts"):
        bo.start()
    with refused(saying="not started"):
        ann.call(face="heads")
    assert bo.waiting_on == [ann]

    ann.start()
    assert list(bo.offers) == ["call"]


def test_a_game_starts_only_once(sitting):
    ann, _ = sitting.players
    with refused(saying="already started"):
        ann.start()
    with pytest.raises(Stale):
        ann.start(occasion="lobby")


def test_someone_else_may_start_while_the_host_is_away(lobby):
    bo = lobby.join("Bo")
    lobby.players[0].go_away()

    assert list(bo.offers) == ["start"]


def test_a_name_is_used_once_and_a_full_table_takes_nobody(lobby):
    with refused(field="name"):
        lobby.join("ANN")

    for name in ("Bo", "Cy", "Di"):
        lobby.join(name)
    with refused(saying="full"):
        lobby.join("Ed")


def test_leaving_frees_the_place_and_the_name_but_never_the_seat(lobby):
    first = lobby.join("Bo")
    first.leave()

    assert lobby.join("Bo").seat != first.seat
    with refused():
        first.come_back()


def test_departed_players_cannot_pile_up_for_ever(lobby, monkeypatch):
    monkeypatch.setattr("kingdoms.engine.match.MOST_SEATS_EVER", 2)
    lobby.join("Bo").leave()
    with refused(saying="full"):
        lobby.join("Cy")


def test_a_departing_host_hands_over_to_someone_who_is_here(lobby):
    [ann], bo, cy = list(lobby.players), lobby.join("Bo"), lobby.join("Cy")
    bo.go_away()
    ann.leave()

    assert cy.facts("host_changed") == [{"player": "Cy"}]


def test_the_last_player_cannot_leave(lobby):
    with refused(saying="last one"):
        lobby.players[0].leave()


def test_play_settles_without_someone_away_who_is_offered_nothing(sitting):
    ann, bo = sitting.players
    ann.call(face="heads")
    bo.go_away()
    assert ann.facts("flipped")
    assert bo.offers == {}
    with refused(saying="away"):
        bo.call(face="heads")

    bo.come_back()
    assert "call" in bo.offers


def test_a_spectator_sees_the_game_and_is_offered_nothing(sitting):
    sitting.players[0].call(face="heads")
    sight = sitting.spectator.sight.as_json()

    assert (sight["actions"], sight["state"]) == ([], {"pot": 3, "purses": {}, "my_call": None})


def test_the_wall_clock_settles_all_that_fell_due_and_nothing_early(sitting):
    sitting.wait(timedelta(hours=23))
    assert sitting.spectator.view.pot == 3

    sitting.wait(timedelta(days=2))
    assert sitting.spectator.view.pot == 5
    assert not sitting.match.is_due(sitting.now)


def test_nothing_falls_due_in_the_lobby(lobby):
    assert not lobby.match.is_due(lobby.now + timedelta(days=9))
