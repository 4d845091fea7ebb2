"""What is to be simulated, and what its games add up to."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from kingdoms.engine import Malformed, Measure
from kingdoms.engine.choosing import typed_options, within
from kingdoms.engine.registry import find_game
from kingdoms.simulation.bot_table import BotTable
from kingdoms.simulation.tallies import Tally

MOST_GAMES = 10_000_000
LENGTH = Measure("moves", "Moves in a game", "moves")


@dataclass(frozen=True, slots=True)
class Totals:
    games: int = 0
    finished: int = 0
    actions: int = 0
    tallies: dict[tuple[Measure, str], Tally] = field(default_factory=dict)
    """By measure and group."""

    def __add__(self, other: "Totals") -> "Totals":
        added = {key: self.tallies.get(key, Tally()) + new for key, new in other.tallies.items()}
        return Totals(
            self.games + other.games,
            self.finished + other.finished,
            self.actions + other.actions,
            self.tallies | added,
        )


@dataclass(frozen=True, slots=True)
class Trial:
    game: str
    players: int
    games: int
    seed: str
    options: dict[str, Any]

    @classmethod
    def asked(
        cls, id: str, players: int | None, games: int | None, seed: str, options: Iterable[str]
    ) -> "Trial":
        """From a command line, with the game's own choice for what is None. Raises `Malformed`."""
        if not seed.isprintable():
            raise Malformed("--seed takes a number, or printable text.")
        game = find_game(id)
        playtest = game.playtest()
        players = playtest.players or game.min_seats if players is None else players
        return cls(
            id,
            within("--players", players, game.min_seats, game.max_seats),
            within("--games", playtest.games if games is None else games, 1, MOST_GAMES),
            seed,
            typed_options(game.options_type, options).model_dump(mode="json"),
        )

    def play(self, number: int) -> Totals:
        """One game. It depends on the seed and its own number, and not on who plays it or when."""
        seed = f"{self.seed}/{number}"
        table = BotTable.begin(find_game(self.game), self.players, seed, self.options).play()
        values = defaultdict(list, {(LENGTH, ""): [table.moves]} if table.match.finished else {})
        for measure, group, value in table.observer.readings:
            values[measure, group].append(value)
        tallies = {key: Tally.of_one_game(readings) for key, readings in values.items()}
        return Totals(1, int(table.match.finished), table.moves, tallies)
