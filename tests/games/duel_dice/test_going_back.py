"""What an undo must keep true."""

import pytest

from tests.games.duel_dice.playing import chronicle, learn, trait
from tests.support.keeping import stored


def traits_of(player):
    sheet = next(each for each in player.view["state"]["sheets"] if each["seat"] == player.seat)
    return [(each["name"], len(each["ranks"])) for each in sheet["traits"]]


@pytest.mark.rule("D1.6")
def test_a_trait_that_comes_back_is_not_added_again_from_a_waiting_list(client):
    sitting = chronicle()
    learn(sitting.players[1], "Swordplay 3")
    _, ann, _ = stored(client, sitting)
    ann.act("revise_trait", trait=trait(sitting.players[1], "Swordplay").id, ranks=0)
    ann.act("paste_traits", text="Swordplay 4, Lore 1")
    ann.act("undo")
    ann.act("undo")

    ann.act("confirm_traits")

    assert traits_of(ann) == [("Swordplay", 3), ("Lore", 1)]


@pytest.mark.rule("D1.6")
def test_a_trait_that_goes_is_no_longer_left_out_of_a_waiting_list(client):
    _, ann, _ = stored(client, chronicle())
    ann.act("paste_traits", text="Swordplay 3")
    ann.act("confirm_traits")
    ann.act("paste_traits", text="Swordplay 4, Lore 1")
    ann.act("undo")
    ann.act("undo")

    ann.act("confirm_traits")

    assert sorted(traits_of(ann)) == [("Lore", 1), ("Swordplay", 4)]


@pytest.mark.rule("D2.9")
def test_a_new_challenge_is_not_taken_for_one_that_was_undone(client):
    sam, ann, bo = stored(client, chronicle())
    undone = sam.act("frame_challenge", players=[ann.seat])["state"]["challenges"][ann.seat]
    sam.act("undo")

    new = sam.act("frame_challenge", players=[bo.seat])["state"]["challenges"][bo.seat]

    assert new["id"] != undone["id"]
