"""Everything on the table, secret or not."""

from collections.abc import Iterable

from pydantic import Field

from kingdoms.engine import Refusal, Seat
from kingdoms.evenings.state import Staged
from kingdoms.games.court.options import CourtOptions
from kingdoms.games.court.pieces.binder import CourtBinder
from kingdoms.games.court.pieces.characters import Character
from kingdoms.games.court.pieces.circles import OPEN, Circle, KnownT
from kingdoms.games.court.pieces.decks import Deck
from kingdoms.games.court.pieces.fight import Fight
from kingdoms.games.court.pieces.gear import WARES, Kind, Ware
from kingdoms.games.court.pieces.papers import Note, Trade
from kingdoms.games.court.pieces.tests import Aspect, Owed, Result, Test


class Court(Staged):
    options: CourtOptions
    gm: Seat
    binder: CourtBinder = Field(default_factory=CourtBinder)
    between_evenings: bool = False
    decks: dict[Seat, Deck] = Field(default_factory=dict)
    characters: dict[str, Character] = Field(default_factory=dict)
    playing: dict[Seat, str] = Field(default_factory=dict)
    """The id of each player's latest character."""
    tests: list[Test] = Field(default_factory=list)
    results: list[Result] = Field(default_factory=list)
    owed: list[Owed] = Field(default_factory=list)
    aspects: list[Aspect] = Field(default_factory=list)
    fight: Fight | None = None
    notes: list[Note] = Field(default_factory=list)
    trades: list[Trade] = Field(default_factory=list)
    market_open: bool = False
    added_wares: dict[str, Ware] = Field(default_factory=dict)
    in_circulation: int = 0
    """The pounds that came into play less those that left it. Purses and trades add up to this."""
    counts: dict[str, int] = Field(default_factory=dict)
    ended: bool = False
    unveiled: bool = False

    def require_play(self) -> None:
        if self.ended:
            raise Refusal("The game is over.", "C7.4")

    def require_runner(self, seat: Seat) -> None:
        if seat != self.gm:
            raise Refusal("Only the Game Master does that. You could ask for it in a note.")
        self.require_play()

    def name(self, seat: Seat) -> str:
        if seat == self.gm:
            return "The Game Master"
        character = self.character_of(seat)
        return character.name if character and not character.dead else self.player_name(seat)

    def people(self) -> dict[str, str]:
        return {one.id: one.name for one in self.at_court if one.seat is None}

    def sweep(self) -> None:
        self.results.clear()

    def new_id(self, kind: str, circle: Circle = OPEN) -> str:
        """Each circle counts for itself, so that no gap in the numbers betrays a secret."""
        series = kind if circle is None else "-".join((kind, "secret", *circle))
        return f"{series}-{self.count(series)}"

    def count(self, series: str) -> int:
        """The next number of a series, from 1."""
        self.counts[series] = self.counts.get(series, 0) + 1
        return self.counts[series]

    def circle(self, *characters: Character) -> tuple[Seat, ...]:
        return tuple(sorted({character.seat for character in characters if character.seat}))

    def audience(self, circle: Circle) -> set[Seat] | None:
        return None if circle is None else {self.gm, *circle}

    def privy(self, *characters: Character) -> set[Seat]:
        """Their players and the GM."""
        return {self.gm, *self.circle(*characters)}

    def witnesses(self, character: Character) -> set[Seat] | None:
        """Who learns of what happens to this character in plain sight."""
        return {self.gm} if character.unseen else None

    def known_to(self, reader: Seat | None, things: Iterable[KnownT]) -> list[KnownT]:
        if reader == self.gm or self.unveiled:
            return list(things)
        return [thing for thing in things if thing.circle is None or reader in thing.circle]

    def player_of(self, character: str) -> Seat:
        return self.characters[character].seat or self.gm

    def is_fighting(self, character: Character) -> bool:
        return self.fight is not None and character.id in self.fight

    def character_of(self, seat: Seat | None) -> Character | None:
        """A player's latest character, alive or not."""
        return self.characters[self.playing[seat]] if seat in self.playing else None

    @property
    def living(self) -> list[Character]:
        """The unseen included: for the GM's eyes."""
        return [character for character in self.characters.values() if not character.dead]

    @property
    def at_court(self) -> list[Character]:
        """The living whom everyone knows."""
        return [one for one in self.characters.values() if not one.dead and not one.unseen]

    @property
    def wares(self) -> dict[str, Ware]:
        return WARES | self.added_wares

    def ware(self, id: str) -> Ware:
        return WARES.get(id) or self.added_wares[id]

    def readied(self, character: Character, slot: Kind) -> Ware | None:
        return self.ware(character.readied[slot]) if slot in character.readied else None

    def pay(self, character: Character, amount: int) -> None:
        """Bring money into play, or with a negative amount take it out."""
        character.wealth += amount
        self.in_circulation += amount
