"""A newcomer's armour, and what the page shows someone who is still shopping."""

import pytest

from tests.games.court.court_table import KNIGHT, add_npc, call, character, id_of, play, seated
from tests.support.keeping import stored

pytestmark = pytest.mark.rule("C1.7", "C5.2")


@pytest.fixture
def court():
    court = seated()
    court.players[1].create_character(**KNIGHT)
    return court


def worn(player):
    return [gear.id for gear in character(player).readied]


def page_of(client, player):
    remotes = {each.seat: each for each in stored(client, player.sitting)}
    return client.get(f"/seat/{remotes[player.seat].token}").text


@pytest.mark.parametrize("way", ["entering", "a test", "a fight", "joining a fight"])
def test_the_best_armour_is_put_on_however_one_comes_to_court(gm, ann, way):
    for item in ("chainmail", "plate"):
        ann.buy(item=item)

    if way == "entering":
        ann.enter_court()
    elif way == "a test":
        call(ann)
        play(ann, "9S")
    elif way == "a fight":
        gm.start_fight(combatants=[id_of(ann), add_npc(gm)])
    else:
        gm.start_fight(combatants=[add_npc(gm), add_npc(gm)])
        gm.add_combatant(character=id_of(ann))

    assert worn(ann) == ["plate"]
    assert "Aldith puts on the Plate" in gm.story


def test_the_suit_that_was_chosen_stays_on_and_a_weapon_stays_hidden(ann):
    for item in ("chainmail", "bastard_sword"):
        ann.buy(item=item)
    ann.ready(item="chainmail")
    ann.enter_court()

    assert worn(ann) == ["chainmail"]


def test_armour_that_is_only_carried_is_warned_of(client, ann):
    ann.buy(item="plate")
    ann.enter_court()
    ann.stow(item="plate")

    assert "Not worn, and a fight leaves no time" in page_of(client, ann)


@pytest.mark.rule("C6.1", "C6.2")
def test_a_shopper_sees_what_came_of_a_secret_test_and_of_a_note(client, gm, ann):
    ann.pass_note(text="I pocket a ring")
    gm.call_secret_test(characters=[id_of(ann)], skill="stealth", difficulty=6)
    ann.play_in_secret(cards=ann.view.hand[-1:])
    gm.answer_note(note=gm.view.notes[0].id, text="Nobody sees")

    board = page_of(client, ann).partition('id="story"')[0]

    assert "Aldith succeeds at Stealth" in board
    assert "Nobody sees" in board


def test_a_newcomer_returns_only_what_they_bought(client, gm, ann, bo):
    bo.make_one_for_me()
    bo.buy(item="plate")
    bo.give(to=id_of(ann), item="plate")
    assert "return_purchase" not in ann.offers

    ann.buy(item="plate")
    ann.return_purchase(item="plate")
    ann.buy(item="shield")

    assert list(ann.choices("return_purchase", "item")) == ["shield"]
    assert page_of(client, ann).count('data-does="return_purchase"') == 1
