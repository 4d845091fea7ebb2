"""Who can fetch a picture, and what its owner can do with it."""

from pathlib import Path

import pytest

from tests.support.api import Party
from tests.support.pictures import drawn, fetched, uploaded
from tests.support.workers import everything_in


def statuses(party, picture):
    return [fetched(each, picture).status_code for each in (*party.players, party.spectator)]


def test_an_upload_is_its_owners_alone_until_it_is_shown(party):
    ann, bo = party.players
    before = bo.view, bo.journal

    picture = uploaded(ann)

    assert statuses(party, picture) == [200, 404, 404]
    assert fetched(bo, picture).content == fetched(bo, "0" * 32 + "-60x40").content
    assert (bo.view, bo.journal) == before
    ann.act("narrate", text="The ford.", picture=f"{picture} A river at dusk")
    assert statuses(party, picture) == [200, 200, 200]
    assert bo.journal[-1]["facts"]["picture"] == f"{picture} A river at dusk"


def test_only_its_uploader_can_send_a_picture_and_only_at_that_table(client, party):
    ann, bo = party.players
    elsewhere = uploaded(Party(client, "kingdom", "Ann").players[0])

    for picture in (uploaded(bo), elsewhere):
        assert ann.send("narrate", text="Mine.", picture=picture).status_code == 409
        assert fetched(ann, picture).status_code == 404
    assert ann.send("narrate", text="Mine.", picture="https://a.example/b.png").status_code == 422


def test_whoever_is_handed_a_seat_does_not_own_its_uploads(party):
    ann, bo = party.players
    picture = uploaded(bo)

    token = ann.post("links", {"link": bo.seat, "name": "Cy"}).json()["token"]

    bo.headers = {"Authorization": f"Bearer {token}"}
    assert fetched(bo, picture).status_code == 404


def test_a_withdrawn_picture_leaves_every_entry_and_the_database_and_the_words_stay(client, party):
    ann, bo = party.players
    picture = uploaded(ann, drawn("orange"))
    content = fetched(ann, picture).content
    ann.act("narrate", text="The ford.", picture=picture)
    ann.act("narrate", text="The ford again.", picture=f"{picture} At dawn")
    [number] = [w["number"] for w in ann.get("words").json()["words"] if w["text"] == picture]

    ann.act("withdraw_words", which=[number])

    told = [each for each in bo.journal if each["kind"] == "narrated" and "amends" not in each]
    assert [(each["words"], each["facts"]["picture"]) for each in told] == [
        ("The ford.", ""),
        ("The ford again.", ""),
    ]
    assert statuses(party, picture) == [404, 404, 404]
    assert ann.send("reword", which=number, text="Back").status_code == 409
    database = Path(client.app.state.site.tables.store.database.engine.url.database)
    assert not any(content in file.read_bytes() for file in database.parent.iterdir())


def test_rewording_a_picture_changes_its_description(party):
    ann, bo = party.players
    picture = uploaded(ann)
    ann.act("narrate", text="The ford.", picture=f"{picture} A rivr")
    [number] = [w["number"] for w in ann.get("words").json()["words"] if "picture" in w]

    ann.act("reword", which=number, text="A river\nat dusk")

    assert bo.journal[-1]["facts"]["picture"] == f"{picture} A river at dusk"


def test_removing_a_players_words_removes_their_pictures(party):
    ann, bo = party.players
    picture = uploaded(bo)
    bo.act("narrate", text="Look.", picture=picture)
    ann.act("remove_player", player=bo.seat)

    ann.act("remove_words", player=bo.seat)

    assert fetched(ann, picture).status_code == 404


def test_only_the_latest_ten_uploads_that_were_never_sent_are_kept(party):
    ann, bo = party.players
    sent, others = uploaded(ann), uploaded(bo)
    ann.act("narrate", text="The ford.", picture=sent)

    unsent = [uploaded(ann) for _ in range(12)]

    assert sum(fetched(ann, each).is_success for each in unsent) == 10
    assert all(fetched(*each).is_success for each in [(ann, unsent[-1]), (ann, sent), (bo, others)])


def all_that_is_sent_to(client, reader):
    client.cookies.clear()
    page = client.get(f"/seat/{reader.token}")
    routes = ("view", "journal", "chronicle.html", "chronicle.md")
    return [page.content, *(reader.get(route).content for route in routes)]


def test_a_secret_picture_changes_no_byte_for_others(client, party):
    ann, bo = party.players
    ann.act("start")
    others = [ann, party.spectator]
    before = [all_that_is_sent_to(client, each) for each in others]

    picture = uploaded(bo)
    bo.act("write_note", text="My plan", private=True, picture=picture)
    assert statuses(party, picture) == [404, 200, 404]
    assert [all_that_is_sent_to(client, each) for each in others] == before
    bo.act("withdraw_words")

    assert bo.view["private_notes"][0]["picture"] == ""
    assert [all_that_is_sent_to(client, each) for each in others] == before


def test_a_picture_in_a_secret_entry_is_its_readers_until_it_is_unveiled(client):
    party = Party(client, "parlour", "Ann", "Bo", "Cy")
    ann, bo, cy = party.players
    ann.act("start")
    before = all_that_is_sent_to(client, cy)

    ann.act("slip", to=bo.seat, picture=(picture := uploaded(ann)))

    assert statuses(party, picture) == [200, 200, 404, 404]
    assert all_that_is_sent_to(client, cy) == before
    ann.act("unveil")
    assert statuses(party, picture) == [200] * 4


def test_a_shared_notes_picture_is_the_players_and_goes_with_its_note(party):
    ann, bo = party.players
    picture = uploaded(ann)
    ann.act("write_note", text="The map", picture=picture)

    bo.act("edit_note", text="Our map", note=1, edition=1, picture=picture)
    bo.act("edit_note", text="Our own map", note=1, edition=2)

    assert ann.view["notes"][0]["picture"] == picture
    assert statuses(party, picture) == [200, 200, 404]
    bo.act("remove_note", note=1, edition=3)
    assert statuses(party, picture) == [404, 404, 404]


@pytest.mark.parametrize("going", ["leaves", "hands the seat on"])
def test_a_players_private_pictures_go_with_them(client, party, going):
    bo, store = party.players[1], client.app.state.site.tables.store
    shown, private, _ = (uploaded(bo) for _ in range(3))
    bo.act("narrate", text="The ford.", picture=shown)
    bo.act("write_note", text="Mine", private=True, picture=shown)
    bo.act("write_note", text="Mine too", private=True, picture=f"{private} My diary")

    if going == "leaves":
        bo.act("leave")
    else:
        bo.post("links", {"link": bo.seat, "name": "Cy"}).raise_for_status()

    assert [each.id for each in store.pictures.all_of(party.table)] == [shown]
    assert "My diary" not in everything_in(store.database)


def test_a_picture_goes_with_its_note_though_it_was_described_anew(client, party):
    bo, store = party.players[1], client.app.state.site.tables.store
    picture = uploaded(bo)
    bo.act("write_note", text="Mine", private=True, picture=f"{picture} A map")
    bo.act("edit_note", text="Mine", private=True, note=1, edition=1, picture=f"{picture} My map")
    assert fetched(bo, picture).is_success

    bo.act("remove_note", private=True, note=1, edition=2)

    assert fetched(bo, picture).status_code == 404
    assert "map" not in str(store.past.texts(party.table, ["s2:1", "s2:2"]))


def test_rewording_a_private_notes_picture_changes_no_other_note(party):
    ann, bo = party.players
    picture = uploaded(bo)
    bo.act("write_note", text="Mine", private=True, picture=picture)
    bo.act("write_note", text="Ours", picture=picture)

    bo.act("reword", which=1, text="Where it is buried")

    assert bo.view["private_notes"][0]["picture"] == f"{picture} Where it is buried"
    assert ann.view["notes"][0]["picture"] == picture


def test_an_edit_is_kept_though_the_notes_picture_was_changed_meanwhile(party):
    ann, bo = party.players
    old, new = uploaded(ann), uploaded(ann)
    ann.act("write_note", text="The map", picture=old)
    ann.act("edit_note", text="The map", note=1, edition=1, picture=new)

    bo.act("edit_note", text="Our map", note=1, edition=1, picture=old)
    ann.act("remove_note", note=1, edition=2)

    assert [(each["text"], each["picture"]) for each in ann.view["notes"]] == [("Our map", new)]
    assert statuses(party, new) == [200, 200, 404]


def test_a_picture_outlasts_its_note_if_the_story_shows_it_too(party):
    ann, _ = party.players
    picture = uploaded(ann)
    ann.act("write_note", text="The map", picture=picture)
    ann.act("narrate", text="The map", picture=picture)

    ann.act("edit_note", text="No map", note=1, edition=1, picture="")

    assert statuses(party, picture) == [200, 200, 200]


def test_a_browser_fetches_with_any_seat_that_it_holds(client, party):
    ann, bo = party.players
    address = f"/tables/{party.table}/pictures/{uploaded(bo)}"
    client.cookies.clear()

    client.get(f"/seat/{ann.token}")
    assert client.get(address).status_code == 404
    client.get(f"/seat/{bo.token}")
    assert client.get(address).status_code == 200
