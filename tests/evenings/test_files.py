"""An evening as a file: saved, written by hand, and loaded."""

import re
from base64 import b64encode
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kingdoms.evenings.page import as_file
from kingdoms.evenings.pages import Handout
from kingdoms.evenings.reading import Fault, read
from kingdoms.evenings.writing import written
from kingdoms.games.court.pieces.binder import CourtBinder
from tests.evenings.running import (
    FIRST,
    a_character,
    both_games,
    every_scenario,
    pages,
    prepare,
    seated,
)
from tests.support.sitting import refused

MANUAL = Path(__file__).parents[2] / "docs" / "preparing.md"
HUNT = re.search(r"```\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1].replace("'", "’")


def loaded(game, file):
    gm = seated(game, start=False).players[0]
    gm.load_evening(file=b64encode(file).decode())
    return pages(gm)


def test_the_manuals_example_reads_as_it_says():
    opening, scene, wat = loaded("court", HUNT.encode())

    assert (opening.name, opening.notes[:11]) == ("The Wolf Hunt", "He is alive")
    assert (scene.place, scene.who) == ("Behind the hunting lodge", [wat.id])
    assert scene.words == "The horse is lathered, and its girth has been cut."
    assert [(test.skill, test.difficulty) for test in scene.tests] == [("inquiry", 12)]
    assert (wat.stock, wat.hides) == ("servant", "He was paid to saddle the wrong horse")


@pytest.mark.parametrize(
    "file",
    [
        HUNT.encode("utf-8-sig"),
        HUNT.encode("utf-16"),
        HUNT.encode("utf-16-be"),
        HUNT.replace("\n", "\r\n").encode("cp1252"),
        HUNT.replace("\n", "\r").encode(),
        HUNT.replace("\n", "\r\r\n").encode(),
        HUNT.replace("\n", " \t\n  ").encode(),
        HUNT.replace(": ", ":\N{NO-BREAK SPACE}").encode(),
        HUNT.replace("\n", "\n\n").strip().encode(),
        HUNT.replace("## ", "").replace("# ", "").encode(),
        HUNT.replace("Evening: ", "").encode(),
        HUNT.replace("\n## ", "\n---\n\n### ").encode(),
        HUNT.replace("paid to ", "paid\nto ").replace("burner’s ", "burner’s\n").encode(),
        re.sub(r"(?m)^(\w+):", r"- **\1:**", HUNT).encode(),
        re.sub(r"\w+:", lambda label: label[0].upper(), HUNT).encode(),
    ],
    ids=range(15),
)
def test_it_reads_the_same_however_it_was_saved(file):
    assert loaded("court", file) == loaded("court", HUNT.encode())


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Secret:", "Secert:", "Line 18: “Secert:” means nothing here"),
        ("Who: Wat", "Who: Watt", "Line 9: No person in this file is called “Watt”"),
        ("Inquiry", "Gossip", "Line 10: “Gossip” is not a skill"),
        ("Average", "Middling", "Line 10: “Middling” is not a difficulty"),
        (" (Inquiry, Average)", "", "Line 10: Write a test as"),
        ("## Person:", "## Villain:", "Line 14: A heading begins with"),
        ("Person: Wat", "Person:", "Line 14: Give it a name"),
        ("been cut.", "been cut.\nWat did it.", "Line 13: Begin this line with >"),
        ("Role: Groom", "Role: Groom\nRole: Spy", "Line 16: Wat has a “Role:” already"),
        ("Groom", "G" * 101, "Line 15: There is room here for 100 characters"),
        ("a straight answer", "x" * 20_001, "Line 10: There is room here for 20,000"),
        ("## Person:", "# Evening: Two\n## Person:", "Line 14: A file holds one evening"),
        (HUNT, "# Shopping\nEggs\nMilk", "Line 1: This is not an evening"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named_with_its_line_and_nothing_is_loaded(old, new, fault):
    gm = seated("court", scenario="the-cold-crown").players[0]
    before = pages(gm)

    with refused(field="text", saying=fault):
        gm.load_evening(text=HUNT.replace(old, new))

    assert pages(gm) == before


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (HUNT, "Line 10: “Test:” means nothing here"),
        ("## Character: Mara", "Line 1: Mara needs a line that begins “Morality:”"),
        ("## Character: Mara\nMorality: Moral\nTraits: Lore 2, Song", "Line 3: “Song” needs"),
        ("## Scene: Bar\nChallenge: Run (quickly)", "Line 2: “quickly” is not a situation"),
    ],
    ids=range(4),
)
def test_duel_dice_names_its_own_faults(text, fault):
    with refused(saying=fault):
        seated("duel-dice").players[0].load_evening(text=text)


def test_a_document_that_is_not_text_is_refused_by_name():
    with refused(field="file", saying="a Word document"):
        loaded("court", b"PK\x03\x04 and so on")


@every_scenario
def test_a_ready_evening_is_saved_and_loaded_at_another_table(game, scenario):
    gm = seated(game, scenario=scenario).players[0]

    assert loaded(game, as_file(gm.view.binder).encode()) == pages(gm)


@both_games
def test_what_was_made_by_hand_is_saved_and_loaded_whatever_it_says(game):
    gm = seated(game).players[0]
    odd = {"words": "## Scene: No\nSecret: no\n\n> no", "notes": "# One\n\n> Two\n\nWho: three"}
    gm.prepare_opening(name="Scene: the first", **odd)
    test = {
        "stakes": "Run (fast)",
        **({"skill": "evade", "difficulty": 13} if game == "court" else {}),
    }
    scene = prepare(gm, "scene", name="#1", **odd)
    wat = prepare(gm, "person", name="Wat, the younger (groom)", hides="Role: spy")
    gm.prepare_scene(page=scene, name="#1", who=[wat], tests=[test])
    prepare(gm, "character", **a_character(game))

    assert loaded(game, as_file(gm.view.binder).encode()) == pages(gm)


@both_games
def test_loading_a_saved_file_again_brings_nobody_on_twice(game):
    gm, ann, _ = seated(game).players
    gm.bring_in(person=prepare(gm, "person", name="Wat"))

    gm.load_evening(text=as_file(gm.view.binder) + "\n## Scene: Later\nWho: Wat")
    gm.open_scene(scene=pages(gm, "scene")[0].id)

    assert len(pages(gm, "person")) == len(ann.view.scene.who) == ann.story.count("Enter Wat") == 1


BITS = [
    "## Scene: a",
    "Person: b",
    "Character: c",
    "Who:",
    "Test:",
    "Skills:",
    "Gear:",
    "Ambition:",
]
BITS += ["(against c)", "(charm, ²)", "Notes:", *"ab >#*-,:()\n\n\n\x00", "Handout:"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(BITS)).map("".join))
def test_any_text_is_read_or_refused_and_notes_never_become_words(text):
    try:
        read(text, CourtBinder.kinds, lambda place, *_: place)
    except Fault as fault:
        assert str(fault).startswith("Line ")  # noqa: PT017

    file = written([Handout(id=0, name="A", words="Shown", notes=text)])
    [page] = read(file, CourtBinder.kinds, lambda place, *_: place)
    assert page.words == "Shown"


@pytest.mark.rule("C8.1", "D6.1")
@pytest.mark.parametrize(
    ("game", "text", "line"),
    [
        ("court", "## Person: Wat\nRole: Groom\nHe cut the girth himself.", 3),
        ("court", "## Person: Wat\nRole:\nHe cut the girth himself.", 3),
        ("court", "## Scene: The yard\nPlace: The lodge\nthe queen hides here", 3),
        ("court", "## Character: Nan\nRole: Nurse\nShe is the heir.", 3),
        ("court", "## Character: Nan\nAmbition: Win\nShe is the heir.", 3),
        ("court", "## Person: Wat\n\nCharacter: a born traitor", 3),
        ("court", "Notes: the queen poisoned him\n\n## Scene: The yard", 1),
        ("court", "# Notes: the queen poisoned him\n\n## Scene: The yard", 1),
        ("court", "\nThe queen poisoned him\n\n## Scene: The yard", 2),
        ("duel-dice", "## Scene: Bar\nChallenge: Ask him\nHe is the killer.", 3),
        ("duel-dice", "## Character: Mara\nMorality: Moral\nTraits: Lore 2\nShe fell.", 3),
    ],
    ids=range(11),
)
def test_a_stray_note_never_joins_what_players_see(game, text, line):
    with refused(saying=f"Line {line}: "):
        seated(game).players[0].load_evening(text=text)


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("court", "## Character: Nan\nAmbition: See her|hanged|(against|Nan)"),
        ("court", "## Scene: Bar\nTest: Ask|Wat (Inquiry,|Hard)"),
        ("duel-dice", "## Scene: Bar\nChallenge: Hold the|door (against|Wat)\n## Foe: Wat"),
    ],
    ids=range(3),
)
def test_a_long_line_may_be_wrapped(game, text):
    wrapped, whole = (text.replace("|", gap).encode() for gap in "\n ")

    assert loaded(game, wrapped) == loaded(game, whole)


@both_games
def test_namesakes_and_brackets_are_saved_and_loaded(game):
    gm = seated(game).players[0]
    scene = prepare(gm, "scene", name="The gate")
    names = ("Guard", "guard", "Guard #2", "Guard", "Wat :)")
    who = [prepare(gm, "person", name=name) for name in names]
    rivals = [prepare(gm, "character", **a_character(game, name)) for name in names]
    texts = ("Win the vote (against all odds)", "Wait ()")
    if game == "court":
        gm.prepare_scene(page=scene, name="The gate", who=who[1:])
        aims = [{"text": text, "against": id} for text in texts for id in (None, *rivals[1:])]
        prepare(gm, "character", **a_character(game, ambitions=aims))
    else:
        tests = [{"stakes": "Pass", "foe": id} for id in who[1:]] + [{"stakes": t} for t in texts]
        gm.prepare_scene(page=scene, name="The gate", who=who[1:], tests=tests)

    assert loaded(game, as_file(gm.view.binder).encode()) == pages(gm)


@both_games
def test_an_opening_with_only_notes_is_saved_and_loaded(game):
    gm = seated(game).players[0]
    gm.prepare_opening(name="The Wolf Hunt", notes="He is hiding.")

    assert loaded(game, as_file(gm.view.binder).encode()) == pages(gm)


@both_games
def test_a_reloaded_opening_is_told_again_only_if_it_has_changed(game):
    gm = seated(game, scenario=FIRST[game]).players[0]
    file = as_file(gm.view.binder)

    for _ in range(2):
        gm.load_evening(text=file)
        assert "introduce" not in gm.offers

    gm.load_evening(text=file.replace("\n> ", "\n> A year later. ", 1))
    assert gm.offers["introduce"].label == "Tell the opening"


@both_games
def test_loading_needs_a_text_or_a_file(game):
    with refused(field="text"):
        seated(game).players[0].load_evening()


@pytest.mark.rule("C8.2")
def test_a_characters_skills_start_the_same_in_a_file_and_in_the_form():
    [nan] = loaded("court", b"## Character: Nan")
    form = seated("court").players[0].offers["prepare_character"].schema

    assert form["properties"]["skills"]["default"] == nan.skills
