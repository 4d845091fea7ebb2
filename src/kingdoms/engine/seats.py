"""Who sits at the table."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NewType

from kingdoms.engine.saved import Saved
from kingdoms.engine.steps import Stack

Seat = NewType("Seat", str)


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    LEFT = "left"


_HERE, _LEFT = Presence.HERE, Presence.LEFT  # Python 3.11 is slow to look a member up.


@dataclass(slots=True, kw_only=True)
class Player:
    seat: Seat
    name: str
    presence: Presence = Presence.HERE
    host: bool = False


@dataclass(frozen=True, slots=True)
class SeatChange:
    """Someone joined (`before` is None), went away, came back or left."""

    seat: Seat
    before: Presence | None
    now: Presence


class State(Saved):
    """The base of every game's state. The engine keeps `players`; the game keeps the rest."""

    players: dict[Seat, Player]
    """In joining order. Those who left stay listed, so that old references still resolve."""

    def steps_of(self, seat: Seat) -> Stack[Any] | None:
        """The stack whose top step decides what this seat is offered, in a game that has one."""
        return None

    @property
    def seats(self) -> list[Seat]:
        """Everyone who has not left, away or not."""
        return [p.seat for p in self.players.values() if p.presence is not _LEFT]

    @property
    def present(self) -> list[Seat]:
        return [p.seat for p in self.players.values() if p.presence is _HERE]

    @property
    def host(self) -> Seat:
        for player in self.players.values():
            if player.host:
                return player.seat
        raise LookupError("Nobody has sat down")

    def has_others(self, seat: Seat) -> bool:
        return any(p.presence is not _LEFT and p.seat != seat for p in self.players.values())

    def is_seated(self, seat: Seat | None) -> bool:
        return seat in self.players and self.players[seat].presence is not _LEFT

    def is_here(self, seat: Seat) -> bool:
        return self.players[seat].presence is _HERE

    def player_name(self, seat: Seat) -> str:
        return self.players[seat].name
