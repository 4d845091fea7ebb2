"""The terminal’s main loop: show the table, ask for a move, make it, and again."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from uuid import uuid4

from kingdoms.drawing import Json, dotted
from kingdoms.engine import Refusal
from kingdoms.engine.refusals import Stale
from kingdoms.tables.errors import BadToken, NotFound, Unavailable
from kingdoms.terminal.backend import Backend
from kingdoms.terminal.choices import doubt
from kingdoms.terminal.display import Display
from kingdoms.terminal.fields import BACK, BLOCK, CLEAR, Field, WentBack, ask_for
from kingdoms.terminal.forms import Form, pictures_kept, words_typed
from kingdoms.terminal.hot_seat import Curtain, name_of, whose_move
from kingdoms.terminal.menu import Menu, help_for
from kingdoms.terminal.screen import Screen
from kingdoms.terminal.updates import LiveUpdates

_HELP = (
    "Type a move’s number, or some of its words. Enter shows the table again.\n"
    f"While filling in a move, Enter keeps what is in [brackets], {CLEAR} clears it, "
    f"{BLOCK} begins several lines, and {BACK} drops the move."
)


_FOR_GOOD = {"leave", "remove_player", "remove_words", "withdraw_words"}
"""Moves that cannot be taken back, and so are asked about."""


class _Left(Exception):
    """The last seat that is played here has been given up."""


class Key(NamedTuple):
    label: str
    press: Callable[[], None]


class Session:
    def __init__(self, backend: Backend, screen: Screen) -> None:
        self._backend, self._screen = backend, screen
        self._display, self._curtain = Display(backend, screen), Curtain(screen)
        self._updates = LiveUpdates(backend, self._tell_news)
        self._shared = len(backend.seats) > 1
        self._cut_off = False

    def play(self) -> bool:
        """Until the player quits, presses Ctrl-C or ends the input. Whether a seat is left."""
        try:
            with self._updates.listening(), suppress(EOFError, KeyboardInterrupt):
                self._turn_to(whose_move(self._backend, self._display.seat))
                while (answer := self._next_answer()).casefold() not in {"q", "quit"}:
                    try:
                        self._obey(answer)
                    except WentBack:
                        self._show_menu()
                    except Unavailable as trouble:
                        self._screen.warn(trouble.message)
        except _Left:
            return False
        finally:
            self._curtain.close()
        return True

    @property
    def _prompt(self) -> str:
        return f"{self._display.name}> "

    def _next_answer(self) -> str:
        with self._updates.allowed():
            return self._screen.ask(self._prompt).strip()

    def _obey(self, answer: str) -> None:
        menu, keys, typed = self._display.menu, self._keys, answer.casefold()
        if not answer:
            self._turn_to(self._display.seat)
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
        return {offer["type"]: offer for offer in self._display.view["table_actions"]}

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
        self._screen.show(*self._display.board.in_full(self._display.view))
        self._show_menu()

    def _retell(self) -> None:
        self._display.show_story()
        self._show_menu()

    def _help(self) -> None:
        self._display.menu.explain(self._screen)
        self._screen.show(_HELP)

    def _use_the_table(self) -> None:
        offers = self._table_offers
        self._make(offers[self._choose("The table", {t: o["label"] for t, o in offers.items()})])

    def _change_player(self) -> None:
        names = {seat: name_of(self._display.view, seat) for seat in self._backend.seats}
        self._turn_to(self._choose("Who takes the keyboard?", names))

    def _choose(self, title: str, labels: dict[str, str]) -> str:
        branches = [{"const": value, "title": label} for value, label in labels.items()]
        chosen = ask_for(self._screen, Field(title, {"oneOf": branches}, required=False))
        if chosen not in labels:
            raise WentBack
        return str(chosen)

    def _make(self, offer: Json) -> None:
        display, schema = self._display, offer["schema"]
        move = {"type": offer["type"], **pictures_kept(schema)}
        form = Form(
            self._screen,
            lambda so_far, name: display.board.advice(display.view, move | so_far, name),
            lambda so_far, name: display.board.ideas(display.view, move | so_far, name),
        )
        if schema["properties"] or offer["type"] in _FOR_GOOD:
            self._screen.show(help_for(offer), style="dim")
        answers, request_id = form.fill(schema), uuid4().hex
        if offer["type"] in _FOR_GOOD and not self._says_yes(f"{offer['label']}?"):
            raise WentBack
        is_last_seat = len(self._backend.seats) == 1
        while True:
            try:
                self._backend.act(display.seat, answers | move, offer["occasion"], request_id)
                if offer["type"] == "leave" and is_last_seat:
                    self._screen.show("You have left this table.")
                    raise _Left
                break
            except (BadToken, NotFound):
                raise
            except Refusal as refusal:
                self._screen.warn(str(refusal))
                if isinstance(refusal, Stale):
                    self._offer_to_post(words_typed(schema, answers))
                if isinstance(refusal, Stale) or not answers:
                    break
            self._screen.show(f"Change an answer, try again, or type {BACK}.", style="dim")
            answers = form.revise(schema, answers)
        self._move_on()

    def _offer_to_post(self, words: str) -> None:
        """Words whose moment has passed are never sent for another, but need not be lost."""
        if not words:
            return
        self._screen.show("You wrote:", words)
        narrate = self._table_offers.get("narrate")
        if narrate and self._says_yes("Post that to the story, for everyone to read?"):
            try:
                post = {"type": "narrate", "text": words}
                self._backend.act(self._display.seat, post, narrate["occasion"], uuid4().hex)
            except Refusal as refusal:
                self._screen.warn(str(refusal))

    def _says_yes(self, question: str) -> bool:
        sure = Field(question, {"type": "boolean"}, required=True, value=False)
        return bool(ask_for(self._screen, sure))

    def _move_on(self) -> None:
        display = self._display
        seat = whose_move(self._backend, display.seat)
        if seat != display.seat and self._curtain.drawn_for and display.seat in self._backend.seats:
            display.look(display.seat)
            if display.view["private"]:
                # The mover sees what came of it before the curtain falls.
                display.show_board(only_changes=True)
                display.show_news()
                name = name_of(display.view, seat)
                if (
                    self._screen.ask(
                        f"Enter to hide this and pass to {name}, or p to stay > "
                    ).strip()
                    == "p"
                ):
                    seat = display.seat
        self._turn_to(seat)

    def _turn_to(self, seat: str) -> None:
        display = self._display
        display.look(seat)
        private = display.view["private"]
        if self._shared and self._curtain.show_to(seat, display.name, private=private):
            display.forget_the_screen()
        display.menu = Menu.for_view(display.view)
        display.show_heading()
        display.show_board()
        display.show_news()
        self._show_menu()

    def _show_menu(self) -> None:
        keys = (f"{letter} {key.label}" for letter, key in self._keys.items())
        self._display.show_menu(dotted(*keys, "q quit"))

    def _tell_news(self) -> bool:
        """Says whether there can be any more."""
        display, before = self._display, self._display.view
        try:
            display.look(display.seat)
        except Refusal as refusal:
            passing = not isinstance(refusal, BadToken | NotFound)
            if not (passing and self._cut_off):
                with self._screen.interrupting(self._prompt):
                    self._screen.warn(refusal.message + " Trying again…" * passing)
            self._cut_off = True
            return passing
        if self._cut_off or display.view != before or display.story.untold:
            with self._screen.interrupting(self._prompt):
                self._show_changes(before)
        return True

    def _show_changes(self, before: Json) -> None:
        display, menu = self._display, self._display.menu
        if self._cut_off:
            self._cut_off = False
            self._screen.show("The table is back.", style="green")
        display.menu = Menu.for_view(display.view, replacing=menu)
        display.show_board(only_changes=True)
        display.show_news()
        if (display.menu.choices, display.view["prompt"]) != (menu.choices, before["prompt"]):
            self._show_menu()
