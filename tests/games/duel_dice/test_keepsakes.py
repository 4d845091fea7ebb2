"""What a group takes home."""

from tests.support.api import Party, client_in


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

    cast, _, story = chronicle.partition("Evening 1")
    assert "Immoral · played by Ann" in cast
    assert "Swordplay 3, Lore 1" in cast
    assert "Hold the bridge" in story
