"""Moves a second in the bare engine, on one core, for each game.

    python benchmarks/engine.py [GAME ...] [--moves 2000] [--profile]

Bots play first, untimed, and their moves are then made again. A timed move is the listing of all
the mover's offers, and the reading, checking and carrying out of the move. The second figure also
writes every offer's schema. Each is the best of three passes, by CPU time.
"""

import argparse
import cProfile
import pstats
from dataclasses import replace
from time import process_time

from kingdoms.engine.match import Match
from kingdoms.engine.registry import find_game, installed_games
from kingdoms.simulation.bot_table import BotTable


class Recorder(BotTable):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.record = []

    def _make(self, bot, move):
        self.record.append((len(self.bots), bot.seat, move, self.now))
        super()._make(bot, move)


def recorded(game, moves):
    """Games of the usual size, as many as it takes."""
    playtest, tables = game.playtest(), []
    seats = playtest.players or game.min_seats
    while (left := moves - sum(table.moves for table in tables)) > 0:
        limited = replace(playtest, most_moves=left)
        tables.append(Recorder.begin(game, seats, str(len(tables)), playtest=limited).play())
    return tables


def replay(tables, schemas):
    began = process_time()
    for table in tables:
        match = Match.open(table.match.game, {}, table.seed)
        for seats, seat, move, now in table.record:
            while len(match.state.players) < seats:
                match.join(f"Bot {len(match.state.players) + 1}", match.context(now))
            offers = match.offers(seat)
            if schemas:
                [offer.as_json() for offer in offers]
            match.act(seat, move, match.context(now))
    return sum(table.moves for table in tables) / (process_time() - began)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--moves", type=int, default=2000)
    parser.add_argument("--profile", action="store_true", help="print where the time goes")
    asked = parser.parse_args()
    print(f"{'game':12}{'seats':>6}{'moves/s':>10}{'with schemas':>14}")
    for id in asked.games or installed_games():
        tables = recorded(find_game(id), asked.moves)
        bare, whole = (max(replay(tables, schemas) for _ in range(3)) for schemas in (False, True))
        print(f"{id:12}{tables[0].record[0][0]:>6}{bare:>10,.0f}{whole:>14,.0f}")
        if asked.profile:
            with cProfile.Profile() as profile:
                replay(tables, schemas=False)
            pstats.Stats(profile).strip_dirs().sort_stats("tottime").print_stats(45)
