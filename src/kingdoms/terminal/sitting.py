"""A sitting at the terminal: show the table, ask for a move, make it, and again."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from uuid import uuid4

from kingdoms.drawing import Json, dotted
from kingdoms.engine import Refusal
from kingdoms.engine.refusals import Stale
from kingdoms.tables.errors import BadToken, NotFound, Unavailable
from kingdoms.terminal.choices import doubt
from kingdoms.terminal.fields import BACK, BLOCK, CLEAR, Field, WentBack, ask_for
from kingdoms.terminal.forms import Form
from kingdoms.terminal.hot_seat import Curtain, name_of, whose_move
from kingdoms.terminal.menu import Menu, help_for
from kingdoms.terminal.news import News
from kingdoms.terminal.outlook import Outlook
from kingdoms.terminal.screen import Screen
from kingdoms.terminal.venue import Venue

_HELP = (
    "Type a move’s number, or some of its words. Enter shows the table again.\n"
    f"While filling in a move, Enter keeps what is in [brackets], {CLEAR} clears it, "
    f"{BLOCK} begins several lines, and {BACK} drops the move."
)


_FOR_GOOD = {"leave"}
"""Moves that cannot be taken back, and so are asked about."""


class Key(NamedTuple):
    label: str
    press: Callable[[], None]


class Sitting:
    def __init__(self, venue: Venue, screen: Screen) -> None:
        self._venue, self._screen = venue, screen
        self._outlook, self._curtain = Outlook(venue, screen), Curtain(screen)
        self._news = News(venue, self._tell_news)
        self._shared = len(venue.seats) > 1
        self._cut_off = False

    def play(self) -> None:
        """Until the player quits, presses Ctrl-C or ends the input."""
        try:
            with self._news.listening(), suppress(EOFError, KeyboardInterrupt):
                self._turn_to(whose_move(self._venue, self._outlook.seat))
                while (answer := self._next_answer()).casefold() not in {"q", "quit"}:
                    try:
                        self._obey(answer)
                    except WentBack:
                        self._show_menu()
                    except Unavailable as trouble:
                        self._screen.warn(trouble.message)
        finally:
            self._curtain.close()

    @property
    def _prompt(self) -> str:
        return f"{self._outlook.name}> "

    def _next_answer(self) -> str:
        with self._news.welcome():
            return self._screen.ask(self._prompt).strip()

    def _obey(self, answer: str) -> None:
        menu, keys, typed = self._outlook.menu, self._keys, answer.casefold()
        if not answer:
            self._turn_to(self._outlook.seat)
        elif key := keys.get(typed) or next((k for k in keys.values() if k.label == typed), None):
            key.press()
        elif offer := menu.meant(answer):
            self._make(offer)
        elif answer in menu.numbers.values():
            self._screen.warn("That move is no longer on offer.")
        else:
            numbers = f"a number from 1 to {menu.choices[-1].key}, or " if menu.offers else ""
            hint = f"Type {numbers}one of these: {' '.join(keys)} q"
            self._screen.warn(doubt(answer, menu.choices) or hint)

    @property
    def _table_offers(self) -> dict[str, Json]:
        return {offer["type"]: offer for offer in self._outlook.view["table_actions"]}

    @property
    def _keys(self) -> dict[str, Key]:
        offers = self._table_offers
        keys = {
            "l": Key("look", self._look),
            "s": Key("story", self._retell),
            "c": "chat" in offers and Key("chat", lambda: self._make(offers["chat"])),
            "u": "undo" in offers and Key("undo", lambda: self._make(offers["undo"])),
            "t": bool(offers) and Key("table", self._use_the_table),
            "p": self._shared and Key("player", self._change_player),
            "?": Key("help", self._help),
        }
        return {letter: key for letter, key in keys.items() if isinstance(key, Key)}

    def _look(self) -> None:
        self._screen.show(*self._outlook.board.in_full(self._outlook.view))
        self._show_menu()

    def _retell(self) -> None:
        self._outlook.show_story()
        self._show_menu()

    def _help(self) -> None:
        self._outlook.menu.explain(self._screen)
        self._screen.show(_HELP)

    def _use_the_table(self) -> None:
        offers = self._table_offers
        self._make(offers[self._choose("The table", {t: o["label"] for t, o in offers.items()})])

    def _change_player(self) -> None:
        names = {seat: name_of(self._outlook.view, seat) for seat in self._venue.seats}
        self._turn_to(self._choose("Who takes the keyboard?", names))

    def _choose(self, title: str, labels: dict[str, str]) -> str:
        branches = [{"const": value, "title": label} for value, label in labels.items()]
        chosen = ask_for(self._screen, Field(title, {"oneOf": branches}, required=False))
        if chosen not in labels:
            raise WentBack
        return str(chosen)

    def _make(self, offer: Json) -> None:
        outlook, schema, move = self._outlook, offer["schema"], {"type": offer["type"]}
        form = Form(
            self._screen,
            lambda so_far, name: outlook.board.advice(outlook.view, move | so_far, name),
            lambda so_far, name: outlook.board.ideas(outlook.view, move | so_far, name),
        )
        if schema["properties"] or offer["type"] in _FOR_GOOD:
            self._screen.show(help_for(offer), style="dim")
        if offer["type"] in _FOR_GOOD and not self._is_sure(offer):
            raise WentBack
        answers, request_id = form.fill(schema), uuid4().hex
        while True:
            try:
                self._venue.act(outlook.seat, answers | move, offer["occasion"], request_id)
                break
            except (BadToken, NotFound):
                raise
            except Refusal as refusal:
                self._screen.warn(str(refusal))
                if isinstance(refusal, Stale) or not answers:
                    break
            self._screen.show(f"Change an answer, try again, or type {BACK}.", style="dim")
            answers = form.revise(schema, answers)
        self._move_on()

    def _is_sure(self, offer: Json) -> bool:
        sure = Field(f"{offer['label']}?", {"type": "boolean"}, required=True, value=False)
        return bool(ask_for(self._screen, sure))

    def _move_on(self) -> None:
        outlook = self._outlook
        seat = whose_move(self._venue, outlook.seat)
        if seat != outlook.seat and self._curtain.drawn_for and outlook.seat in self._venue.seats:
            outlook.look(outlook.seat)
            if self._venue.is_private(outlook.view):
                # The mover sees what came of it before the curtain falls.
                outlook.show_board(only_changes=True)
                outlook.show_news()
                name = name_of(outlook.view, seat)
                if (
                    self._screen.ask(
                        f"Enter to hide this and pass to {name}, or p to stay > "
                    ).strip()
                    == "p"
                ):
                    seat = outlook.seat
        self._turn_to(seat)

    def _turn_to(self, seat: str) -> None:
        outlook = self._outlook
        outlook.look(seat)
        if self._shared:
            private = self._venue.is_private(outlook.view)
            private = private or any(entry["secret"] for entry in outlook.story.untold)
            if self._curtain.show_to(seat, outlook.name, private=private):
                outlook.forget_the_screen()
        outlook.menu = Menu.for_view(outlook.view)
        outlook.show_heading()
        outlook.show_board()
        outlook.show_news()
        self._show_menu()

    def _show_menu(self) -> None:
        keys = (f"{letter} {key.label}" for letter, key in self._keys.items())
        self._outlook.show_menu(dotted(*keys, "q quit"))

    def _tell_news(self) -> bool:
        """Says whether there can be any more."""
        outlook, before = self._outlook, self._outlook.view
        try:
            outlook.look(outlook.seat)
        except Refusal as refusal:
            passing = not isinstance(refusal, BadToken | NotFound)
            if not (passing and self._cut_off):
                with self._screen.interrupting(self._prompt):
                    self._screen.warn(refusal.message + " Trying again…" * passing)
            self._cut_off = True
            return passing
        if self._cut_off or outlook.view != before or outlook.story.untold:
            with self._screen.interrupting(self._prompt):
                self._show_changes(before)
        return True

    def _show_changes(self, before: Json) -> None:
        outlook, menu = self._outlook, self._outlook.menu
        if self._cut_off:
            self._cut_off = False
            self._screen.show("The table is back.", style="green")
        outlook.menu = Menu.for_view(outlook.view, replacing=menu)
        outlook.show_board(only_changes=True)
        outlook.show_news()
        if (outlook.menu.choices, outlook.view["prompt"]) != (menu.choices, before["prompt"]):
            self._show_menu()
