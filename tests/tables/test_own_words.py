"""Taking back one's own words, and nobody else's."""

import json
import shutil

import pytest

from kingdoms.tables.model.texts import WITHDRAWN
from tests.kept.make import KEPT
from tests.support.api import Party, Remote, client_in
from tests.support.keeping import Arrived, exported, resealed, send_import, table_offers

REGRET = "Something that I wish I had never said, at such length that a label would have to clip it"


def stored(folder):
    return b"".join(file.read_bytes() for file in folder.glob("kingdoms.db*"))


def entry_with(player, words):
    return next(entry for entry in player.journal if words in entry["text"])


@pytest.mark.parametrize("action", ["chat", "narrate"])
def test_reworded_talk_amends_its_entry(lobby, action):
    ann, bo, _ = lobby.players
    ann.act(action, text="Teh gate")
    ann.act(action, text="Teh gate")

    ann.act("reword", entry=4, text="The gate")

    first, second, amendment = bo.journal[3:]
    assert [first["words"], second["words"]] == ["The gate", "Teh gate"]
    assert (amendment["amends"], amendment["words"]) == (4, "The gate")


def test_withdrawn_talk_is_gone_from_the_files(lobby, tmp_path):
    ann = lobby.players[0]
    ann.act("chat", text="A first draft")
    ann.act("reword", text=REGRET)
    assert REGRET.encode() in stored(tmp_path)

    ann.act("withdraw_words")

    assert ann.journal[3]["words"] == WITHDRAWN
    assert [
        text for text in (b"wish I had never", b"first draft") if text in stored(tmp_path)
    ] == []


def test_withdrawn_words_leave_the_card_its_quotations_and_the_past(party, tmp_path):
    ann, bo, _ = party.players
    ann.act("give_order", side="yes", text=REGRET)
    [item] = ann.view["state"]["crossroad"]["yes"]
    bo.act("challenge", targets=[item["id"]])

    ann.act("withdraw_words", entry=entry_with(ann, REGRET)["n"])

    assert [each["text"] for each in bo.view["state"]["crossroad"]["yes"]] == [WITHDRAWN]
    assert b"wish I had never" not in stored(tmp_path)
    assert bo.act("undo")["state"]["crossroad"]["yes"][0]["text"] == WITHDRAWN


@pytest.mark.parametrize("word", ["yes", "s1", "scene", "power"])
def test_withdrawing_a_word_that_the_game_uses_does_no_harm(party, word):
    ann = party.players[0]
    ann.act("give_order", side="yes", text=word)

    ann.act("withdraw_words", entry=ann.journal[-1]["n"])

    assert WITHDRAWN in ann.journal[-1]["text"]
    assert len(ann.act("end_scene")["state"]["crossroad"]["yes"]) == 1


def test_nobody_changes_anothers_words_even_by_echoing_them(party):
    ann, bo, _ = party.players
    ann.act("give_order", side="yes", text=REGRET)
    hers = entry_with(bo, REGRET)
    assert bo.send("withdraw_words", entry=hers["n"]).status_code == 409

    bo.act("speak", words=REGRET)
    bo.act("withdraw_words")

    assert bo.journal[hers["n"] - 1] == hers
    assert bo.view["state"]["crossroad"]["yes"][0]["text"] == REGRET


def test_a_rewording_may_hold_the_old_words(lobby):
    ann = lobby.players[0]
    ann.act("chat", text="See you at eight")

    ann.act("reword", text="See you at eight tomorrow")

    assert [entry["words"] for entry in ann.journal[3:]] == ["See you at eight tomorrow"] * 2


def test_withdrawing_a_word_does_not_break_anothers_answer_ahead(party):
    ann, bo, _ = party.players
    bo.act("plan_pass")
    ann.act("speak", words="pass")

    ann.act("withdraw_words")

    assert bo.seat in ann.act("end_scene")["state"]["play"]["passed"]


def test_rewording_leaves_what_another_player_wrote_later(party):
    ann, bo, _ = party.players
    ann.act("use_authority", words="the blacksmith")
    bo.act("give_order", side="yes", text="Pardon the blacksmith at once")

    ann.act("reword", text="a traitor")

    state = bo.view["state"]
    assert [state["off_card"][0]["text"], state["crossroad"]["yes"][0]["text"]] == [
        "a traitor",
        "Pardon the blacksmith at once",
    ]
    assert entry_with(bo, "Pardon the blacksmith at once")["by"] == bo.seat


def test_a_short_line_on_a_sheet_can_be_withdrawn_even_if_given_ahead(lobby, tmp_path):
    ann, bo, _ = lobby.players
    ann.act("start")
    bo.act("plan_location", which=1, name="Bad Dock")
    ann.act("found_kingdom", name="Port", concept="A port", threats=["a", "b", "c"])
    ann.act("add_location", name="Mud Row")

    bo.act("withdraw_words", entry=entry_with(bo, "Bad Dock")["n"])
    ann.act("withdraw_words")

    assert [text for text in (b"Bad Dock", b"Mud Row") if text in stored(tmp_path)] == []


@pytest.mark.parametrize(("action", "field"), [("chat", "text"), ("use_authority", "words")])
@pytest.mark.parametrize("name", ["Ann", "Bo"])
def test_rewording_a_players_name_changes_nobodys_name(party, action, field, name):
    ann, bo, _ = party.players
    ann.act(action, **{field: name})
    bo.act("chat", text="Yes?")
    before = [entry["headline"] for entry in bo.journal if entry["kind"] in {"joined", "chatted"}]

    ann.act("reword", text="Carla")

    told = [entry for entry in bo.journal if "amends" not in entry]
    assert [each["headline"] for each in told if each["kind"] in {"joined", "chatted"}] == before
    assert [each["words"] for each in told if "Carla" in each["text"]] == ["Carla"]
    assert "Carla" not in str(bo.view["players"])


def test_whoever_is_handed_a_seat_cannot_change_the_last_players_words(lobby):
    ann, bo, _ = lobby.players
    bo.act("narrate", text=REGRET)
    made = bo.post("links", {"link": bo.seat, "name": "Dee"}).json()
    dee = Remote(lobby.client, lobby.table, made["token"], bo.seat)
    dee.act("chat", text="Hello")
    theirs = entry_with(dee, REGRET)

    assert dee.send("withdraw_words", entry=theirs["n"]).status_code == 409
    assert [each["text"] for each in dee.get("words").json()["words"]] == ["Hello"]
    dee.act("withdraw_words", which=[1])
    assert entry_with(ann, REGRET)["words"] == REGRET


def test_the_host_removes_the_words_only_of_a_player_who_was_removed(lobby, tmp_path):
    ann, bo, cy = lobby.players
    bo.act("narrate", text=REGRET)
    bo.act("chat", text="And another thing")
    cy.act("chat", text="Steady on")
    assert ann.send("remove_words", player=bo.seat).status_code == 409
    ann.act("remove_player", player=bo.seat)
    assert ann.send("remove_words", player=cy.seat).status_code == 409
    assert cy.send("remove_words", player=bo.seat).status_code != 200

    ann.act("remove_words", player=bo.seat)

    words = [entry["words"] for entry in cy.journal if entry["words"] and "amends" not in entry]
    assert words == [WITHDRAWN, WITHDRAWN, "Steady on"]
    assert [text for text in (b"wish I had", b"another thing") if text in stored(tmp_path)] == []


def test_an_entry_lists_each_of_its_texts_and_one_can_go_alone(lobby):
    ann, bo, _ = lobby.players
    ann.act("start")
    ann.act("found_kingdom", name="Port", concept="A port", threats=["Silt", "Debt", "Fog"])
    listed = ann.get("words", entry=entry_with(ann, "Silt")["n"]).json()["words"]
    numbers = {each["text"]: each["number"] for each in listed}
    assert numbers.keys() == {"Port", "A port", "Silt", "Debt", "Fog"}

    ann.act("withdraw_words", which=[numbers["Debt"]])

    assert bo.view["state"]["sheet"]["threats"] == ["Silt", WITHDRAWN, "Fog"]


def test_words_keep_their_authors_through_an_export(client, party):
    party.players[0].act("give_order", side="yes", text=REGRET)
    ann, bo, _ = Arrived(client, exported(party)).players
    hers = entry_with(bo, REGRET)["n"]
    assert bo.send("withdraw_words", entry=hers).status_code == 409

    ann.act("withdraw_words", entry=hers)

    assert bo.view["state"]["crossroad"]["yes"][0]["text"] == WITHDRAWN


@pytest.mark.parametrize("fault", ["a text is missing", "an author has typed fewer"])
def test_a_file_whose_texts_do_not_fit_is_refused(client, lobby, fault):
    lobby.players[0].act("chat", text=REGRET)
    document = json.loads(exported(lobby))
    if fault == "a text is missing":
        document["texts"].clear()
    else:
        document["record"]["authors"]["s1"]["count"] = 0

    refused = send_import(client, resealed(document))

    assert refused.status_code == 422
    assert "text" in refused.json()["error"]["message"]


@pytest.mark.parametrize("kept_as", ["database", "export"])
def test_a_text_of_the_first_release_changes_only_in_its_entry_and_the_page_says_so(
    tmp_path, kept_as
):
    kept = KEPT / "kingdom-1.1"
    known = json.loads((kept / "seats.json").read_bytes())
    shutil.copy(kept / "database.sqlite", tmp_path / "kingdoms.db")
    with client_in(tmp_path) as client:
        cy = Remote(client, known["table"], known["seats"][2]["token"], "s3")
        if kept_as == "export":
            cy = Arrived(client, (kept / "export.json").read_bytes()).players[2]
        added = entry_with(cy, "suggests a Crossroad: text 29")["n"]
        cookie = {"Cookie": f"kingdoms-{cy.table}-s3={cy.token}"}

        dialog = client.get(f"/tables/{cy.table}/s3/words?entry={added}", headers=cookie).text
        cy.act("withdraw_words", entry=added)

        assert "reaches only its entry" in dialog
        assert cy.journal[added - 1]["text"] == f"Cy suggests a Crossroad: {WITHDRAWN}"
        assert "text 29" in json.dumps(cy.view["state"])


@pytest.mark.parametrize("move", [{"which": [1, 2]}, {"which": 2, "text": "Mine now"}])
def test_a_text_that_was_never_typed_is_refused_and_nothing_changes(lobby, move):
    ann = lobby.players[0]
    ann.act("chat", text=REGRET)

    refused = ann.send("reword" if "text" in move else "withdraw_words", **move)

    assert (refused.status_code, refused.json()["error"]["field"]) == (409, "which")
    assert ann.journal[-1]["words"] == REGRET


def test_new_words_must_fit_where_the_old_ones_stand(client):
    gil, ann = Party(client, "court", "Gil", "Ann").players
    gil.act("start")
    ann.act("make_one_for_me", name="Osric")

    refused = ann.send("reword", text="O" * 101)

    assert refused.json()["error"]["message"] == "There is room there for 100 characters."


def test_nobodys_words_can_be_removed_while_nobody_has_been(lobby):
    assert "remove_words" not in table_offers(lobby.players[0])


@pytest.mark.parametrize("earlier", [False, True])
def test_the_host_chooses_whether_a_seats_earlier_words_go_too(party, earlier):
    ann, bo, _ = party.players
    bo.act("narrate", text="Before")
    token = bo.post("links", {"link": bo.seat, "name": "Bobby"}).json()["token"]
    bo.headers = {"Authorization": f"Bearer {token}"}
    bo.act("narrate", text="After")
    ann.act("remove_player", player=bo.seat)

    ann.act("remove_words", player=bo.seat, earlier=earlier)

    assert ["Before" in str(ann.journal), "After" in str(ann.journal)] == [not earlier, False]
