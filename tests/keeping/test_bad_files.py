import json
import sqlite3
from contextlib import closing
from datetime import timedelta
from functools import reduce
from operator import getitem

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from kingdoms.storage import sql_archive
from kingdoms.tables.errors import Unavailable
from kingdoms.tables.keeping.deleting import clear_expired
from tests.support.keeping import Arrived, every_game, exported, in_mid_play, resealed, send_import

QUICK = settings(
    max_examples=60,
    phases=[Phase.generate],
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)


def rows(folder):
    with closing(sqlite3.connect(folder / "kingdoms.db")) as database:
        names = ("tables", "moves", "entries", "secret_readers", "links")
        return [database.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in names]


@pytest.fixture
def document(gossip):
    gossip.players[1].act("whisper", to="s3", text="Café ❄️ \x01")
    return json.loads(exported(gossip))


@pytest.fixture
def cause(client, tmp_path, document):
    """Why a file is refused. Nothing of it may be stored."""
    before = rows(tmp_path)

    def refused(file):
        response = send_import(client, file)
        assert (response.status_code, rows(tmp_path)) == (422, before), response.text
        return response.json()["error"]["message"]

    return refused


def test_a_truncated_file_is_told_so_wherever_it_was_cut(document, cause):
    whole = json.dumps(document, ensure_ascii=False).encode()
    awkward = whole.index(b"Caf")

    for end in [*range(1, len(whole), 211), *range(awkward, awkward + 25), len(whole) - 1]:
        assert "truncated" in cause(whole[:end]), whole[:end][-40:]


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (b"", "not a table"),
        (b"[1, 2]", "not a table"),
        (b'{"name": "a package"}', "not a table"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe and so on", "not a table"),
        (b'{"kind": oops, "version": 1}', "not valid JSON"),
        (b"{} {}", "not valid JSON"),
        (b'{"a":' + b"[" * 50_000, "nested too deeply"),
        (b'{"moves": [NaN]}', "no table could"),
        (b'{"moves": ["\\ud800"]}', "no table could"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_other_files_are_told_what_they_are_not(cause, file, why):
    assert why in cause(file)


def test_a_newer_version_is_named_even_if_its_shape_has_changed(document, cause):
    newer = {"moves": [1, 2], "kind": document["kind"], "version": document["version"] + 1}
    assert "newer version" in cause(newer)

    document["match"]["format"] += 1
    assert "newer version" in cause(resealed(document))


def test_one_changed_word_fails_the_checksum(document, cause):
    assert "checksum" in cause(json.dumps(document).replace("heads", "tails", 1).encode())


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        (("moves", 2, "at"), "noon", "moves.2.at"),
        (("journal", 1, "entry", "tone"), "loud", "journal.1.entry.tone"),
        (("journal",), None, "journal: A list"),
        (("match", "state", "pot"), "full", "schema"),
        (("match", "game"), "chess", "not installed"),
        (("match", "state", "pot"), 1000, "appeared or vanished"),
        (("match", "state", "players", "s2", "host"), True, "one host"),
        (("journal", 1, "to"), ["s9"], "a seat that it does not have"),
        (("moves",), [], "Moves are missing"),
        (("chance", "seeds"), [], "Seeds are missing"),
    ],
)
def test_a_good_checksum_does_not_excuse_a_bad_table(document, cause, path, value, why):
    reduce(getitem, path[:-1], document)[path[-1]] = value

    assert why in cause(resealed(document))


def test_a_table_whose_page_cannot_be_drawn_is_refused(client, document, cause, monkeypatch):
    monkeypatch.setattr(client.app.state.site.renderer, "regions", lambda *_: [][0])

    assert "can be played" in cause(document)


def test_an_import_has_its_own_limit(client, gossip):
    for _ in range(30):
        gossip.players[0].act("narrate", text="x" * 20_000)
    document = exported(gossip)
    assert len(document) > 1_000_000

    assert send_import(client, document).status_code == 201
    assert client.post("/api/tables", content=document).status_code == 413


def test_a_failure_half_way_leaves_nothing(client, tmp_path, document, monkeypatch):
    before = rows(tmp_path)

    def disk_full(change):
        assert rows(tmp_path) != before
        raise Unavailable("The disk is full.")

    monkeypatch.setattr(client.app.state.site.tables.store, "commit", disk_full)

    assert send_import(client, document).status_code == 503
    assert rows(tmp_path) == before


def test_what_a_crash_left_is_no_table_and_is_swept_away(client, tmp_path, document):
    tables = client.app.state.site.tables
    long_ago = tables.clock() - sql_archive.ABANDONED_AFTER - timedelta(seconds=1)
    tables.store.archive.stage("half", [], [], {}, long_ago)

    assert tables.store.load("half") is None
    assert len(tables.store.archive.tables()) == 1
    clear_expired(tables)
    assert rows(tmp_path)[0] == 1


def test_batches_join_up(client, gossip, monkeypatch):
    monkeypatch.setattr(sql_archive, "BATCH", 2)
    gossip.players[1].act("whisper", to="s3", text="Psst")
    journal = gossip.players[1].journal

    assert Arrived(client, exported(gossip)).players[1].journal[: len(journal)] == journal


def test_no_bytes_crash_the_importer(client, document):
    whole = json.dumps(document).encode()

    @QUICK
    @given(st.integers(0, len(whole)), st.integers(0, 20), st.binary(max_size=8))
    def spliced(at, dropped, added):
        file = whole[:at] + added + whole[at + dropped :]
        if send_import(client, file).status_code != 422:
            assert json.loads(file) == document

    spliced()


def paths(value, to=()):
    inside = enumerate(value) if isinstance(value, list) else ()
    for key, part in value.items() if isinstance(value, dict) else inside:
        yield (*to, key)
        yield from paths(part, (*to, key))


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=4) | st.sampled_from(["s1", "s9"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)


@every_game
def test_a_forged_file_is_refused_or_else_opens(client, game):
    whole = exported(in_mid_play(client, game, moves=25))
    parts = json.loads(whole)
    places = [st.sampled_from([(name,), *paths(parts[name], (name,))]) for name in parts]

    @QUICK
    @given(st.one_of(places), ANY_JSON)
    def forged(path, value):
        document = json.loads(whole)
        reduce(getitem, path[:-1], document)[path[-1]] = value
        response = send_import(client, resealed(document))
        assert response.status_code in {201, 422}
        if response.status_code == 201:
            made = response.json()
            host = made["seats"][0]
            assert client.get(f"/seat/{host['token']}").status_code == 200
            page = f"/tables/{made['table']}/{host['seat']}"
            for route in ("chronicle.md", "chronicle.html", "throws"):
                assert client.get(f"{page}/{route}").status_code == 200
            client.cookies.clear()

    forged()


def test_a_note_is_held_to_the_length_of_a_text(client, cause, document):
    def with_a_note(length):
        notes = {"notes": [{"id": 1, "text": "x" * length}], "last_id": 1}
        return resealed(document | {"record": document["record"] | {"shared_notes": notes}})

    assert "longer than 20,000" in cause(with_a_note(20_001))
    assert send_import(client, with_a_note(20_000)).status_code == 201


def test_long_entries_full_of_brackets_and_quotes_arrive_whole(client, gossip):
    said = [(f'{n}"[{{,\\' * 4000)[:20_000] for n in range(5)]
    for text in said:
        gossip.players[1].act("chat", text=text)

    arrived = Arrived(client, exported(gossip)).players[0].journal

    assert [entry["words"] for entry in arrived if len(entry["words"]) > 1000] == said
