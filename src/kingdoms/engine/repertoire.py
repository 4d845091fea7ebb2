"""A set of actions: reading a move, listing offers, and checking one against the other."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, Generic

from kingdoms.engine.actions import Action, Offer, Offered, S, Summary
from kingdoms.engine.limits import check_lengths, lengths_are_lowered
from kingdoms.engine.refusals import Malformed, Refusal, Stale
from kingdoms.engine.schemas import schema_of
from kingdoms.engine.seats import Seat

SeatCheck = Callable[[Any, Seat], None]
Candidates = list[tuple[Callable[[Any, Seat], Offer], Summary]]
_PASSED = "That moment has passed, so nothing was done. Look at the table again."


class Repertoire(Generic[S]):
    def __init__(self, actions: Iterable[type[Action[S]]]) -> None:
        self.actions: dict[str, type[Action[S]]] = {}
        for action in actions:
            if self.actions.setdefault(action.slug, action) is not action:
                raise ValueError(f"Two actions are called {action.slug}")
        self.has_secrets = any(action.secret for action in self.actions.values())
        checks = dict.fromkeys(action.check_seat for action in self.actions.values())
        self._seat_checks: list[SeatCheck] = [
            check for check in checks if check is not Action.check_seat
        ]
        self._candidates: Callable[..., Candidates] = cache(self._find_candidates)

    def __contains__(self, slug: object) -> bool:
        return isinstance(slug, str) and slug in self.actions

    def named(self, slug: object) -> type[Action[S]]:
        if slug not in self:
            raise Malformed("type: There is no action of that type at this table.", field="type")
        return self.actions[str(slug)]

    def read(self, move: Mapping[str, Any]) -> Action[S]:
        """Turn `{type, ...fields}` into an action. Raises `Malformed`."""
        action = self.named(move.get("type")).from_move(move)
        if lengths_are_lowered():
            check_lengths(dict(move), schema_of(type(action)))
        return action

    def offers(self, game: S, seat: Seat) -> list[Offered]:
        """`Action.offered` for every action, with the step and each `check_seat` asked once."""
        stack = game.steps_of(seat)
        step = stack.top if stack else None
        refusing: tuple[SeatCheck, ...] = ()
        for check in self._seat_checks:
            try:
                check(game, seat)
            except Refusal:
                refusing += (check,)
        now, offers = step.occasion if step else "any", []
        for ask, summary in self._candidates(type(step), refusing):
            try:
                offer = ask(game, seat)
            except Refusal as refusal:
                refusal.__traceback__ = None  # Its frames may point back at it, and hold the game.
                continue
            offers.append(summary.offered(offer, now))
        return offers

    def _find_candidates(self, step: type, refusing: tuple[SeatCheck, ...]) -> Candidates:
        return [
            (action.offer, Summary.of(action))
            for action in self.actions.values()
            if action.check_seat not in refusing
            and (not action.during or issubclass(step, action.during))
        ]

    def vet(self, action: Action[S], game: S, seat: Seat, occasion: str | None) -> Offered:
        """Raise `Stale` if the occasion has passed, or another `Refusal` if the move is illegal."""
        if occasion is not None:
            try:
                now = action.offered(game, seat).occasion
            except Refusal:
                if occasion in self._occasions(game, seat):
                    raise
                now = None
            if now != occasion:
                raise Stale(_PASSED)
        return action.vet(game, seat)

    def _occasions(self, game: S, seat: Seat) -> set[str]:
        stack = game.steps_of(seat)
        interrupted = {step.occasion for step in stack.steps} if stack else set()
        return {"any", *interrupted, *(offer.occasion for offer in self.offers(game, seat))}
