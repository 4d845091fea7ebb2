"""`latency` at the fullest Duel Dice table: a Storyguide and eight players with written sheets.

.venv/bin/python -m benchmarks.duel_dice
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

import httpx

from benchmarks.latency import Bot, measure, report
from tests.support.api import Party
from tests.support.server import Server

TRAITS = """
Professions: Medic 2, Courier 1, Priest 3
Maneuvers: Feint 2, Lunge 1, Disarm 2
Techniques: Silver Tongue 3, Wings of Ash 2, True Sight 1, Old Lore 2
"""
ALSO = ["spend_rank", "buy_maneuver", "reroll", "refresh", "spend_token", "close_disaster"]


def full_table(client):
    party = Party(client, "duel-dice", "Storyguide", *(f"Player {n + 1}" for n in range(8)))
    party.players[0].act("start")
    for n, player in enumerate(party.players[1:]):
        player.act("make_character", name=f"Angel {n + 1}", morality=("moral", "immoral")[n % 2])
        player.act("paste_traits", text=TRAITS)
        player.act("confirm_traits")
    return party


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--at", type=int, nargs="+", default=[50, 5000], help="move numbers")
    parser.add_argument("--moves", type=int, default=200, help="how many to time at each")
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        httpx.Client(base_url=server.url) as client,
    ):
        bot = Bot(full_table(client), ALSO)
        for start in asked.at:
            bot.play_to(start)
            report(f"from move {bot.moves}", asyncio.run(measure(server.url, bot, asked.moves)))


if __name__ == "__main__":
    main()
