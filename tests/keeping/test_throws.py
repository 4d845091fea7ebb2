import json
from collections import Counter

import pytest

from kingdoms.tables.keeping import throws
from kingdoms.tables.keeping.reading import read
from tests.support.keeping import Arrived, every_game, exported, in_mid_play, play_on, resealed


def verdict(document):
    return throws.verify(read(json.dumps(document).encode()))


def thrown(document):
    return [move["throws"] for move in document["moves"] if move["throws"]]


@pytest.fixture
def document(client, gossip):
    """Four flips, and two more after an import."""
    copy = Arrived(client, exported(gossip))
    play_on(copy.players, 2 * 3)
    return json.loads(exported(copy))


@every_game
def test_an_honest_table_passes(client, game):
    party = in_mid_play(client, game)
    exported(party)
    play_on(party.players, 10)

    assert verdict(json.loads(exported(party))).faults == []


def test_throws_are_checked_across_an_import(document):
    found = verdict(document)

    assert (found.throws, len(found.seals), found.faults) == (6, 2, [])


@pytest.mark.parametrize("which", [0, 5])
def test_one_altered_throw_is_caught(document, which):
    [throw] = thrown(document)[which]
    throw[4] = 3 - throw[4]

    [fault] = verdict(resealed(document)).faults
    assert fault.startswith(f"Throw {which + 1} ")
    assert fault.endswith(f"shows {throw[4]}, but the seed gives {3 - throw[4]}.")
    assert verdict(document).faults[0] == fault


@pytest.mark.parametrize("which", [1, 5])
def test_a_dropped_throw_is_caught(document, which):
    thrown(document)[which].clear()

    assert len(verdict(resealed(document)).faults) == 1


def test_another_seed_is_caught(document):
    document["chance"]["seeds"][1] = "0" * 64

    assert "Seed 2 does not match" in verdict(resealed(document)).faults[0]


def test_a_hash_published_after_its_throws_is_caught(document):
    sealed = next(row for row in document["journal"] if row["entry"]["kind"] == "seed_sealed")
    sealed["move"] = len(document["moves"])

    assert "under no published hash" in verdict(resealed(document)).faults[0]


def test_the_list_and_the_spread_agree_with_the_story(gossip, monkeypatch):
    monkeypatch.setattr(throws, "PAGE", 3)
    flips = [e["facts"]["face"] for e in gossip.spectator.journal if e["kind"] == "flipped"]
    faces = [{"heads": 1, "tails": 2}[flip] for flip in flips]

    latest = gossip.spectator.get("throws").json()
    earlier = gossip.spectator.get("throws", before=latest["throws"][0]["n"]).json()

    assert [each["face"] for each in earlier["throws"] + latest["throws"]] == faces
    assert latest["spread"] == {"2": Counter(map(str, faces))}


def test_secret_throws_are_withheld_even_from_the_host(client, blind):
    ann = blind.players[0]
    address = client.get(f"/seat/{ann.token}").url.path + "/throws"
    before = client.get(address).text

    play_on(blind.players, 3)

    assert ann.get("throws").status_code == 409
    assert client.get(address).text == before
    ann.act("unveil")
    assert "Throws 1 to 5 of 5" in client.get(address).text
    assert "Still secret" in client.get(address).text
