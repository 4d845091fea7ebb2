"""One game, played by bots from its lobby to its end."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any, Self

from kingdoms.engine import Bot, Context, Game, Glance, Playtest, Refusal, Seat
from kingdoms.engine.match import Match

FIRST_MOMENT = datetime(2026, 1, 1, tzinfo=UTC)
A_MOVE = timedelta(seconds=10)
A_LULL = timedelta(hours=1)
"""How far the clock goes on when no bot has a move, for games in which waiting brings something."""
LONGEST_LULL = 24 * 40


class BotRefused(Exception):
    """A bot made a move that the rules do not allow."""


class BotTable:
    """Asks each seat in turn for one move. All that happens follows from `seed`."""

    def __init__(
        self,
        match: Match,
        seed: str,
        playtest: Playtest | None = None,
        now: datetime = FIRST_MOMENT,
    ) -> None:
        """Take up a match wherever it stands, with a bot in every seat."""
        self.match, self.seed, self.now = match, seed, now
        self.playtest = playtest or match.game.playtest()
        self.observer = self.playtest.observer(match.options)
        self.bots = [self._bot(seat) for seat in match.state.present]
        self.moves = 0
        self._asked = 0

    @classmethod
    def begin(
        cls,
        game: Game[Any, Any],
        players: int,
        seed: str,
        options: Mapping[str, Any] | None = None,
        playtest: Playtest | None = None,
    ) -> Self:
        table = cls(Match.open(game, options or {}, seed), seed, playtest)
        for _ in range(players):
            table._seat()
        table._make(table.bots[0], {"type": "start"})
        return table

    def play(self) -> Self:
        """Play until the game ends, the moves run out, or no bot will ever move again."""
        while not self.match.finished and self.moves < self.playtest.most_moves and self.step():
            pass
        for bot in self.bots:
            self._glance(bot.seat)
        self.observer.close()
        return self

    def step(self) -> bool:
        """Make the next move, and say whether there was one."""
        for _ in range(LONGEST_LULL):
            self._catch_up()
            if self.match.finished:
                break
            if any(self._ask_next() for _ in range(len(self.bots))):
                return True
            self.now += A_LULL
        return False

    def _ask_next(self) -> bool:
        bot = self.bots[self._asked % len(self.bots)]
        self._asked += 1
        choice = bot.choose(self._glance(bot.seat))
        if choice:
            self._make(bot, choice)
        return bool(choice)

    def _glance(self, seat: Seat) -> Glance[Any]:
        glance: Glance[Any] = Glance(self.match, seat, self.now)
        self.observer.look(seat, glance)
        return glance

    def _seat(self) -> None:
        table = self.match.context(self.now)
        seat = self.match.join(f"Bot {len(self.match.state.players) + 1}", table)
        self.bots.append(self._bot(seat))
        self._tell(table)

    def _bot(self, seat: Seat) -> Bot[Any]:
        host = self.playtest.host if seat == self.match.state.host else None
        kind = host or self.playtest.bot
        return kind(seat, self.match.options, Random(f"{self.seed} {seat}"))

    def _make(self, bot: Bot[Any], move: Mapping[str, Any]) -> None:
        table = self.match.context(self.now)
        try:
            self.match.act(bot.seat, move, table)
        except Refusal as refusal:
            raise BotRefused(f"Move {self.moves} of {self.seed!r}, {move}: {refusal}") from refusal
        self.moves += 1
        self.now += A_MOVE
        self._tell(table)

    def _catch_up(self) -> None:
        if self.match.is_due(self.now):
            table = self.match.context(self.now)
            self.match.advance(table)
            self._tell(table)

    def _tell(self, table: Context) -> None:
        for told in table.told:
            self.observer.hear(told.event)
            for bot in self.bots:
                if told.reaches(bot.seat):
                    bot.hear(told.event)
