import json
from datetime import UTC, datetime, timedelta

import pytest

import kingdoms
from kingdoms.conformance import check

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
GAMES = [game.id for game in kingdoms.list_games()]


def begun(game, seed=1):
    return kingdoms.start(game, ["Ann", "Bo", "Cy"], seed=seed, clock=lambda: NOON)


def carry_on(table, moves):
    for _ in range(moves):
        offers = ((seat, offer) for seat in reversed(table.seats) for offer in table.offers(seat))
        seat, offer = next((seat, offer) for seat, offer in offers if offer.primary)
        table.act(seat, offer.fill())
    return table


@pytest.mark.parametrize("game", GAMES)
def test_saving_and_loading_changes_nothing_that_follows(game):
    halfway = kingdoms.load(carry_on(begun(game), 15).save(), clock=lambda: NOON)

    assert carry_on(halfway, 15).save() == carry_on(begun(game), 30).save()


def test_without_a_seed_each_table_has_its_own_throws():
    first, second = (begun("court", seed=None).view("s2").state["hand"] for _ in range(2))

    assert first != second


def test_a_secret_reaches_only_its_circle_until_it_is_opened():
    table = begun("court")
    [entry] = table.act("s2", {"type": "pass_note", "text": "Poison the wine"})
    table = kingdoms.load(table.save())

    assert [entry in table.journal(seat) for seat in ("s1", "s2", "s3", None)] == [1, 1, 0, 0]

    table.act("s1", {"type": "end_game"})
    table.act("s1", {"type": "open_every_secret"})

    assert table.finished
    assert table.journal().count(entry) == 1


def test_changing_an_answer_changes_no_game():
    table = carry_on(begun("court"), 2)
    before = table.save(), table.offers("s1")
    answers = [table.view("s2").state, *(entry.facts for entry in table.journal())]
    for answer in [*answers, *(offer.schema["properties"] for offer in table.offers("s1"))]:
        answer.clear()

    assert (table.save(), table.offers("s1")) == before
    assert any(offer.schema["properties"] for offer in table.offers("s1"))


def test_the_clock_brings_what_is_due():
    now = NOON
    table = kingdoms.start("masters", ["Ann"], options={"clock": "real"}, seed=1, clock=lambda: now)
    before = carry_on(table, 1).view("s1").state
    now += timedelta(days=3)

    assert table.view("s1").state != before


def test_a_newcomer_gets_the_next_seat():
    table = begun("duel-dice")

    assert table.join("Di") == "s4"
    assert [offer.type for offer in table.offers("s4")] == ["make_character"]


@pytest.mark.parametrize(
    ("arguments", "keywords", "saying"),
    [
        (("kingdum", ["Ann", "Bo"]), {}, "Did you mean kingdom?"),
        (("kingdom", ["Ann"]), {}, "from 2 to 5, not 1"),
        (("kingdom", "Ann"), {}, "list of names"),
        (("kingdom", ["Ann", "ann"]), {}, "already has that name"),
        (("kingdom", ["Ann", " "]), {}, "name: "),
        (("kingdom", ["Ann", 7]), {}, "name: "),
        (("court", ["Ann", "Bo"]), {"options": {"joker": 1}}, "Did you mean jokers?"),
        (("court", ["Ann", "Bo"]), {"options": {"jokers": 9}}, "from 0 to 8, not 9"),
        (("court", ["Ann", "Bo"]), {"options": {"jokers": object()}}, "plain text or numbers"),
        (("court", ["Ann", "Bo"]), {"clock": datetime.now}, "zone"),
    ],
)
def test_a_bad_start_says_what_would_do(arguments, keywords, saying):
    with pytest.raises(kingdoms.Refusal) as caught:
        kingdoms.start(*arguments, **keywords)

    assert saying in caught.value.message


@pytest.mark.parametrize(
    ("seat", "action", "code", "saying"),
    [
        ("Bo", {"type": "roll"}, "malformed", "Did you mean s2?"),
        ("nobody", {"type": "roll"}, "malformed", "s1, s2 or s3"),
        ("s2", "roll", "malformed", "Offer.fill"),
        ("s2", {"type": "rol"}, "malformed", "Did you mean roll?"),
        ("s2", {"type": "make_character"}, "malformed", "name"),
        ("s2", {"type": "end_evening"}, "not_allowed", "Storyguide"),
        ("s1", {"type": "start"}, "not_allowed", "already started"),
    ],
)
def test_a_bad_move_is_refused_and_changes_nothing(seat, action, code, saying):
    table = begun("duel-dice")
    before = table.save()

    with pytest.raises(kingdoms.Refusal) as caught:
        table.act(seat, action)

    assert (caught.value.code, table.save()) == (code, before)
    assert saying in caught.value.message


@pytest.mark.parametrize(
    "damage",
    [
        {"game": "chess"},
        {"game": []},
        {"format": 99},
        {"state": {}},
        {"chance": None},
        {"started": False, "state": {"players": {}, "min_seats": 2}},
    ],
    ids=str,
)
def test_a_damaged_save_is_unreadable(damage):
    saved = json.loads(begun("kingdom").save())
    saved["match"] |= damage

    for text in (json.dumps(saved), json.dumps(saved)[:-1], b"\xff"):
        with pytest.raises(kingdoms.Refusal) as caught:
            kingdoms.load(text)
        assert caught.value.code == "unreadable"


def test_the_checks_can_begin_from_a_save():
    table = carry_on(begun("kingdom"), 40)

    from_the_lobby = check("kingdom", seeds=[0], moves=8)
    from_the_save = check("kingdom", seeds=[0, 1], moves=25, saved=table.save())

    assert "end_scene" in from_the_lobby.never_taken
    assert "end_scene" not in from_the_save.never_taken
    assert from_the_save.games == 2
