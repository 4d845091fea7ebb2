"""`kingdoms play GAME`, with its input and output in pipes."""

import json
import re

import pytest

from kingdoms.terminal.forms import pictures_kept
from kingdoms.terminal.menu import Menu
from tests.support.keyboard import kingdoms

HERO = ["1", "Wren", "1"]
ANN_AND_BO = ("--name", "Ann", "--name", "Bo")


def tables():
    return json.loads(kingdoms("tables", "--json").said)


def test_a_new_game_asks_who_plays_and_with_what_options():
    typing = ["0", "2", "Ann", "ann", "Bo", "bare", "3", "1", *HERO]

    status, said, error = kingdoms("play", "masters", typing=typing)

    assert (status, error) == (0, "")
    assert "Give a whole number from 1 to 32" in said
    assert "already has that name" in said
    # 3 for bare hands, and a tenth of the usual 30 Strength.
    assert "Attack 6" in said
    assert [table["players"] for table in tables()] == [["Ann", "Bo"]]
    assert "\x1b" not in said


def test_the_same_command_goes_on_where_it_stopped():
    kingdoms("play", "masters", "--name", "Ann", typing=HERO)

    again = kingdoms("play", "masters").said
    [first] = tables()
    other = kingdoms("play", "masters", "--name", "Bo").said
    anew = kingdoms("play", "masters", "--name", "Ann", "--new").said
    by_id = kingdoms("play", "masters", "--table", first["table"]).said

    assert ["Wren sets out" in said for said in (again, other, anew, by_id)] == [1, 0, 0, 1]
    assert len(tables()) == 3


def test_a_table_begun_in_a_browser_is_never_taken_up(lobby, tmp_path):
    database = f"sqlite:///{tmp_path / 'kingdoms.db'}"

    fresh = kingdoms("play", "kingdom", "--database", database)
    named = kingdoms("play", "kingdom", "--database", database, "--table", lobby.table)

    assert "How many players?" in fresh.said
    assert "give its seat link" in named.error


@pytest.mark.parametrize("lines", range(4))
def test_input_that_ends_during_set_up_leaves_no_table(lines):
    status, _, error = kingdoms("play", "kingdom", typing=["2", "Ann", "Bo"][:lines])

    assert (status, error, tables()) == (0, "", [])


def test_a_refused_move_keeps_what_was_typed():
    typing = ["1", "Wren", "strength", "50", "1", "endurance", "0", "1"]

    said = kingdoms("play", "masters", "--name", "Ann", typing=typing).said

    assert said.count("\n! ") == 1
    assert "Wren sets out" in said
    assert "Attack 10" in said


def test_the_keyboard_follows_whose_move_it_is_and_tells_each_thing_once():
    typing = ["1", "Mara", "1", "", "frame", ""]

    said = kingdoms("play", "duel-dice", *ANN_AND_BO, typing=typing).said

    assert re.findall(r"^(\w+)> ", said, re.MULTILINE) == ["Bo", "Ann", "Bo"]
    assert said.count("Bo plays Mara") == 1
    assert re.search(r"Roll +75% +█+░+ +1/2 free · 1/4 for a token", said)
    assert "Pass the keyboard" not in said


def test_the_story_leaves_out_what_was_undone_and_shows_what_was_reworded():
    typing = [*HERO, "u", "c", "Helo", "t", "reword", "", "Hello", "", "s"]

    said = kingdoms("play", "masters", "--name", "Ann", typing=typing).said
    story = said.rpartition("Ann> s\n")[2]

    assert "Hello" in story
    assert re.search(r"Ann says: \(entry \d+\)", story)
    assert "Helo" not in story
    assert "Wren sets out" not in story


def test_withdrawn_words_are_told_again_as_withdrawn():
    typing = ["c", "Helo", "t", "withdraw", "", "", "y"]

    said = kingdoms("play", "masters", "--name", "Ann", typing=typing).said

    assert "(withdrawn) Ann says" in said


def test_no_move_drops_a_picture_that_was_set_in_a_browser():
    picture, name = {"x-picture": True, "default": "a-1x1"}, {"type": "string"}
    offers = [
        {"type": kind, "primary": False, "schema": {"properties": fields}}
        for kind, fields in {"portrait": {"p": picture}, "sheet": {"p": picture, "n": name}}.items()
    ]

    [offer] = Menu.for_view({"actions": offers, "table_actions": []}).offers.values()

    assert (offer["type"], pictures_kept(offer["schema"])) == ("sheet", {"p": "a-1x1"})


def test_players_text_sends_no_control_codes_and_is_never_markup():
    words = "\x1b]0;owned\x07\x9b2J\r[red]x[/bold] :skull: \u202eb"
    typing = ["1", "[/b]Wren[link=x]", "1", "c", words, "l", "s", "?", words]

    status, said, _ = kingdoms("play", "masters", "--name", "[/i]Ann", typing=typing)

    assert status == 0
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", said)
    assert "    ]0;owned2J[red]x[/bold] :skull: b" in said
    assert "─ [/b]Wren[link=x] · level 0 ─" in said


def test_a_game_with_no_drawing_of_its_own_is_drawn_plainly(monkeypatch):
    monkeypatch.setattr("kingdoms.terminal.boards.optional_module", lambda game, name: None)

    said = kingdoms("play", "duel-dice", *ANN_AND_BO, typing=["1", "Mara", "1", ""]).said

    assert "Storyguide: Ann" in said
    assert "Tokens: 3" in said


def test_others_moves_do_not_renumber_the_choices_of_a_player_who_is_choosing():
    def view(*types):
        offers = [{"type": each, "label": each, "primary": each != "aside"} for each in types]
        return {
            "actions": [o | {"schema": {"properties": {}}} for o in offers],
            "table_actions": [],
        }

    waiting = Menu.for_view(view("aside"))
    choosing = Menu.for_view(view("aside", "vote", "abstain"), replacing=waiting)
    later = Menu.for_view(view("aside", "abstain", "end"), replacing=choosing)

    assert choosing.meant("1")["type"] == "vote"
    assert [(each.key, each.value) for each in later.choices] == [
        ("2", "abstain"),
        ("3", "aside"),
        ("4", "end"),
    ]
    assert later.meant("1") is None


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("master", "Did you mean masters?"),
        ("court --option hand=3", "Did you mean hand_size?"),
        ("court --option hand_size=30", "from 1 to 13"),
        ("kingdom --name Ann", "from 2 to 5 players"),
        ("kingdom --name Ann --name ann", "already has that name"),
        ("masters --name \x1b[2J", "one line"),
        ("masters --table nothing", "No table nothing"),
        ("masters --table nothing --new", "either"),
        ("http://127.0.0.1/tables/abc/s1", "not a link to a seat"),
        ("http://127.0.0.1/seat/abc --new", "not a link"),
    ],
)
def test_bad_input_gets_one_line_and_makes_no_table(arguments, advice):
    status, _, error = kingdoms("play", *arguments.split())

    assert (status, error.count("\n"), tables()) == (1, 1, [])
    assert advice in error
