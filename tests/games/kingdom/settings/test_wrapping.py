"""Lists that were wrapped, and have no bullets to show where an entry begins."""

import re
import textwrap
from importlib.resources import files
from pathlib import Path

import pytest

from kingdoms.games.kingdom.settings.reading import read_text

pytestmark = pytest.mark.rule("K12.1", "K12.3")

BULLETS = re.compile(r"^- (?:[☐□] )?", re.MULTILINE)
SALT_ROAD = Path(__file__).with_name("salt-road.txt").read_text("utf-8")
SHELF = {
    file.name: file.read_text("utf-8")
    for file in files("kingdoms.games.kingdom.settings.shelf").iterdir()
    if file.name.endswith(".txt")
}
# Helvetica, in thousandths of an em.
GLYPHS = {"ijl’": 222, "ft .,:I[]|": 278, "r-": 333, "cksvxyz": 500, "w": 722, "mM": 833, "W": 944}
WIDTHS = {glyph: width for glyphs, width in GLYPHS.items() for glyph in glyphs}


def typed(text, width, indent=""):
    lines = BULLETS.sub("", text).split("\n")
    return "\n".join(textwrap.fill(line, width, subsequent_indent=indent) for line in lines)


def printed(text, width):
    lines = []
    for paragraph in BULLETS.sub("", text).split("\n"):
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            longer = f"{lines[-1]} {word}"
            size = sum(WIDTHS.get(glyph, 690 if glyph.isupper() else 556) for glyph in longer)
            lines[-1:] = [longer] if size <= width * 440 else [lines[-1], word]
    return "\n".join(lines)


def mended(text, doubt):
    lines = text.split("\n")
    lines[doubt.line - 1] = doubt.mend + lines[doubt.line - 1]
    return "\n".join(lines)


def with_list(heading, *entries):
    listed = "".join(f"- {entry}\n" for entry in entries)
    return re.sub(rf"(?s)(?<=\n{heading}\n\n).*?(?=\n[A-Z]{{5}})", listed, SALT_ROAD, count=1)


@pytest.mark.parametrize("wrap", [typed, printed])
def test_the_margin_is_found_whether_letters_are_counted_or_measured(wrap):
    clean = read_text(SALT_ROAD).setting

    assert [w for w in range(44, 100, 2) if read_text(wrap(SALT_ROAD, w)).setting != clean] == []


@pytest.mark.parametrize("wrap", [typed, printed])
@pytest.mark.parametrize("name", sorted(SHELF))
def test_each_wrong_guess_is_pointed_out_with_a_mend_that_rights_it(name, wrap):
    clean = read_text(SHELF[name]).setting
    entries = BULLETS.sub("", SHELF[name]).split("\n")
    for width in (56, 64, 72, 80):
        text = wrap(SHELF[name], width)
        for doubt in reversed(read_text(text).doubts):
            opens = any(entry.startswith(doubt.text) for entry in entries)
            if opens != ("a new entry" in doubt.message):
                text = mended(text, doubt)

        assert read_text(text).setting == clean, width


@pytest.mark.parametrize(
    ("heading", "full", "rest", "others"),
    [
        (
            "THREATS",
            "Wolves. The pack has followed us for three days and nights.",
            " They are in no hurry.",
            ["Fog. It lies until noon.", "Debt. The bank wants its mules back."],
        ),
        (
            "THREATS",
            "Wolves. The pack has followed us for three days and nights.",
            "\n- Thaw. The ford will be too deep by the time we reach it.",
            [
                "Fog. It lies on the road until noon each day.",
                "Debt. The bank wants its mules back.",
            ],
        ),
        (
            "LOCATIONS",
            "A roofless chapel that was given to the carters by the",
            " Duchess of Orle",
            ["The ford below the second milestone", "A barn that smells of every mule we ever had"],
        ),
        (
            "CUSTOMIZE \\(pick one answer for each\\)",
            "Our wagons are drawn by [mules | oxen | debtors | hope]",
            "\n- When the season is over and the last of the salt is sold we [rest | drink]",
            [],
        ),
        (
            "CROSSROADS",
            "Raise our price? The bakers in the valley are poorer than us.",
            " Would they ever forgive it?",
            ["Cross in winter?", "Sell the mules?"],
        ),
    ],
    ids=["leans back", "opens alike", "a name", "a long question", "a question within"],
)
def test_a_break_that_the_words_settle_is_read_without_a_doubt(heading, full, rest, others):
    text = with_list(heading, *others, full + rest)

    reading = read_text(typed(text, len(full)))

    assert (reading.setting, reading.doubts) == (read_text(text).setting, [])


WOLVES = "Wolves. The pack has followed us for three days and nights."
EITHER_WAY = with_list(
    "THREATS",
    "Fog. It lies until noon.",
    "The bank wants its mules back.",
    f"{WOLVES}\nFood is short.",
)


def test_a_break_that_could_go_either_way_is_pointed_out_and_can_be_mended_to_the_other():
    text = typed(EITHER_WAY, len(WOLVES))
    reading = read_text(text)

    [doubt] = reading.doubts
    other = read_text(mended(text, doubt))

    assert text.split("\n")[doubt.line - 1] == doubt.text == "Food is short."
    assert other.doubts == []
    assert sorted([reading.setting.threats[2:], other.setting.threats[2:]]) == [
        [WOLVES, "Food is short."],
        [f"{WOLVES} Food is short."],
    ]


def test_an_indent_does_as_well_as_a_bullet():
    reading = read_text(typed(EITHER_WAY, len(WOLVES), indent="  "))

    assert (reading.setting.threats[2:], reading.doubts) == ([WOLVES, "Food is short."], [])
