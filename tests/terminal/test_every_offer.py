"""Random play of every game: each view can be drawn, and each offer can be filled in."""

import io
import json
import os
import sys
from contextlib import redirect_stdout
from datetime import UTC, datetime
from random import Random

import pytest

from kingdoms.brought import brought_by
from kingdoms.conformance.whims import Whims
from kingdoms.engine import Refusal
from kingdoms.engine.filling import fresh_texts
from kingdoms.engine.match import Match
from kingdoms.engine.registry import installed_games
from kingdoms.engine.saving import load, save
from kingdoms.tables.table import Table
from kingdoms.tables.views import View
from kingdoms.terminal.forms import Form
from kingdoms.terminal.screen import Screen
from tests.support.keyboard import Keyboard, first_answer

NOW = datetime(2026, 1, 1, tzinfo=UTC)
MOVES = int(os.environ.get("CONFORMANCE_MOVES", "250"))
HOSTILE = "[red]\u202e[/bold] :skull:"


def moments(game):
    """The match after each random move, with what the move told."""
    match = Match.open(game, {}, "terminal")
    seats = [match.join(name, match.context(NOW)) for name in ("Ann", "Bo", f"Cy {HOSTILE}")]
    whims = Whims(Random(1), fresh_texts(HOSTILE))
    for _ in range(MOVES):
        if match.finished:
            return
        seat, offer = whims.choose([(s, offer) for s in seats for offer in match.offers(s)])
        table = match.context(NOW)
        try:
            match.act(seat, {"type": offer.type, **whims.fill(offer.schema)}, table)
        except Refusal:
            continue
        yield match, [told.event.as_json() for told in table.told]


def fill_in(screen, drawing, view, offer):
    """With the game's own advice and ideas, whose faults `Board` would hide."""

    def asked(hook):
        own = getattr(drawing, hook, lambda *given: None)
        return lambda so_far, name: own(view, {"type": offer["type"], **so_far}, name)

    return Form(screen, asked("advice"), asked("ideas")).fill(offer["schema"])


@pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())
def test_each_new_kind_of_offer_is_drawn_filled_in_and_accepted(game, monkeypatch):
    drawing, said, tried = brought_by(game.id, "terminal"), io.StringIO(), set()
    monkeypatch.setattr(sys, "stdin", Keyboard(said, [first_answer] * 2000))

    with redirect_stdout(said):
        screen = Screen()
        for match, entries in moments(game):
            for entry in entries if hasattr(drawing, "headline") else ():
                drawing.headline(entry)
            for seat in [None, *match.state.present]:
                new = {offer.type for offer in match.offers(seat)} - tried if seat else set()
                if not new and (seat or tried):
                    continue
                view = json.loads(View.of(Table("table", match), seat).json)
                screen.show(*filter(None, [*drawing.board(view), *drawing.sheets(view)]))
                for offer in (each for each in view["actions"] if each["type"] in new):
                    move = {"type": offer["type"], **fill_in(screen, drawing, view, offer)}
                    twin = load(save(match), installed_games())
                    twin.act(seat, move, twin.context(NOW), offer["occasion"])
                tried |= new

    assert len(tried) >= 20
    assert "[red][/bold] :skull:" in said.getvalue()
    assert "\u202e" not in said.getvalue()
