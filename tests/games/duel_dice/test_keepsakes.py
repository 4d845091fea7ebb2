"""What a group takes home."""

import pytest

from tests.games.duel_dice.playing import chronicle, frame, roll
from tests.support.api import Party, client_in
from tests.support.keeping import stored


def test_the_chronicle_has_the_cast_and_the_story(tmp_path):
    with client_in(tmp_path) as client:
        party = Party(client, "duel-dice", "Sam", "Ann")
        sam, ann = party.players
        sam.act("start")
        ann.act("make_character", name="Mara", morality="immoral", about="Once a herald")
        ann.act("paste_traits", text="Swordplay ●●●, Lore: 1")
        ann.act("confirm_traits")
        sam.act("frame_challenge", players=[ann.seat], stakes="Hold the bridge")
        chronicle = party.spectator.get("chronicle.html").text

    cast, _, story = chronicle.partition("<h2>Evening 1")
    assert "Immoral · played by Ann" in cast
    assert "Swordplay 3, Lore 1" in cast
    assert "Hold the bridge" in story


def test_a_challenge_is_told_once_with_its_stakes_and_the_contents_list_the_scenes(tmp_path):
    sitting = chronicle()
    sam, ann, bo = sitting.players
    sam.set_scene(name="The toll", place="A bridge", situation="other")
    frame(bo, stakes="Never mind")
    sam.call_off_challenge(challenge=next(iter(sam.choices("call_off_challenge", "challenge"))))
    roll(ann, 1, 6, stakes="Hold the bridge", opponent="the troll")
    ann.rely(die="opposed")
    roll(bo, 1, 1, stakes="Swim for it")

    with client_in(tmp_path) as client:
        told = stored(client, sitting)[0].get("chronicle.md").text

    assert told.partition("## The history")[2].split("\n\n")[1:-2] == [
        "- **Evening 1**\n- The toll · A bridge",
        "## Evening 1",
        "### The toll · A bridge",
        "**Mara gives in to temptation, and succeeds against the troll.**  \n"
        "At stake: Hold the bridge",
        "**Azrel fails.**  \nAt stake: Swim for it",
        "*The story goes on.*",
    ]


def test_a_players_narration_is_signed_and_the_storyguides_is_not(tmp_path):
    with client_in(tmp_path) as client:
        sam, ann, _ = stored(client, chronicle())
        sam.act("narrate", text="The bridge is burning.")
        ann.act("narrate", text="I walk on.")
        told = sam.get("chronicle.md").text

    assert "\n\nThe bridge is burning.\n\n**Ann narrates:**  \nI walk on." in told


@pytest.mark.rule("D1.5")
def test_narration_stays_with_whoever_was_the_storyguide_then(client):
    sam, ann, _ = stored(client, chronicle())
    sam.act("narrate", text="The bridge is burning.")
    ann.act("narrate", text="I walk on.")
    sam.act("leave")
    ann.act("narrate", text="Night falls.")

    told = ann.get("chronicle.md").text

    assert "\n\nThe bridge is burning.\n\n**Ann narrates:**  \nI walk on." in told
    assert "\n\nNight falls." in told
