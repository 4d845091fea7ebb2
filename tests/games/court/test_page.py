"""What the page draws, short of a browser."""

import pytest

from kingdoms.games.court.page.card_art import card_art
from tests.games.court.court_table import id_of, seated
from tests.support.api import Party
from tests.support.keeping import stored

HOSTILE = "<i x='\"'>"


@pytest.mark.parametrize("pips", range(2, 11))
def test_a_card_shows_its_number_of_pips_besides_its_two_corners(pips):
    art = card_art(f"{pips}D")

    assert art.count('href="#diamonds"') == pips + 2
    assert f'aria-label="{pips} of Diamonds"' in art


def test_the_reference_is_drawn_from_the_games_tables(client):
    page = client.get("/rules/court/at_a_glance").raise_for_status().text

    assert "<td>Longsword</td><td>£900</td><td>Swordsmanship, damage 3, parry +1</td>" in page


def test_all_that_players_write_stays_text(client):
    party = Party(client, "court", "Gil", HOSTILE, "Bo")
    gm, ann, bo = party.players
    moves = [
        (gm, "start", {}),
        (gm, "add_ware", {"name": HOSTILE, "about": HOSTILE, "price": 1, "kind": "weapon"}),
        (gm, "add_npc", {"stock": "guard", "name": HOSTILE, "unseen": True}),
        (ann, "make_one_for_me", {"name": HOSTILE}),
        (bo, "make_one_for_me", {}),
        (ann, "buy", {"item": "ware-1"}),
        (ann, "ready", {"item": "ware-1"}),
        (ann, "enter_court", {"words": HOSTILE}),
        (bo, "enter_court", {}),
        (ann, "record_traits", {"traits": HOSTILE}),
        (bo, "record_relationship", {"other": "s2-1", "text": HOSTILE}),
        (bo, "add_ambition", {"text": HOSTILE, "involves": "s2-1"}),
        (bo, "offer_trade", {"to": "s2-1", "pounds": 1, "for_item": "ware-1"}),
        (ann, "pass_note", {"text": HOSTILE}),
        (gm, "deal_damage", {"victim": "s2-1", "damage": 3, "note": "note-secret-s2-1"}),
        (gm, "name_wound", {"wound": "s2-1:1", "effect": HOSTILE}),
        (gm, "start_fight", {"combatants": ["s2-1", "npc-secret-1"]}),
        (
            gm,
            "call_test",
            {"characters": ["s2-1"], "skill": "charm", "difficulty": 6, "about": HOSTILE},
        ),
        (gm, "end_game", {"words": HOSTILE}),
        (gm, "open_every_secret", {}),
    ]
    for player, action, fields in moves:
        player.act(action, **fields)
        if action not in {"make_one_for_me", "call_test", "open_every_secret"}:
            continue
        for reader in party.players:
            page = client.get(f"/seat/{reader.token}").raise_for_status()
            offers = reader.view["actions"]
            forms = [client.get(f"{page.url}/moves/{offer['type']}") for offer in offers]
            assert "&lt;i x=" in page.text
            assert not any("<i x" in each.raise_for_status().text for each in (page, *forms))


def page_of(client, player):
    return client.get(f"/seat/{player.token}").raise_for_status().text


@pytest.mark.rule("C1.1")
def test_someone_with_no_character_sees_that_the_gms_seat_can_be_taken(client):
    gm, ann, *_ = stored(client, seated())
    gm.act("leave")

    board = page_of(client, ann).partition("Everything you can do now")[0]

    assert 'data-opens="take_over"' in board


@pytest.mark.rule("C5.7")
def test_being_away_is_not_taken_for_an_empty_purse(client, court, ann, bo):
    ann.offer_trade(to=id_of(bo), pounds=1, for_pounds=2)
    bo.go_away()

    page = page_of(client, stored(client, court)[2])

    assert "£1 for £2" in page
    assert "You do not have that to spare" not in page
