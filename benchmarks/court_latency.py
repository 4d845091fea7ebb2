"""`latency` for Kingdom Come, with a Game Master and eight players and a mix of real play.

    .venv/bin/python -m benchmarks.court_latency

Default moves alone would test one character for ever, so this bot also fights, plots and trades.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path
from random import Random

import httpx

from benchmarks.latency import Bot, measure, report
from kingdoms.engine.filling import plain
from tests.support.api import Party
from tests.support.server import Server

URGENT = (
    *("make_one_for_me", "enter_court", "play_card", "play_in_secret", "name_effect"),
    *("name_mishap", "answer_note", "rule_saved", "heal_wound", "attack"),
)
PASTIMES = (
    *("call_test", "call_secret_test", "call_contest", "start_fight", "give_prestige"),
    *("speak", "whisper", "pass_note", "add_ambition", "give"),
)


class Courtier(Bot):
    def __init__(self, party):
        self.party, self.rng, self.moves, self.waiting_on = party, Random(1), 0, []

    def choose(self):
        self.moves += 1
        views = {player: player.view for player in self.party.players}
        gm = self.party.players[0]
        fight = views[gm]["state"].get("fight")
        if fight and fight["round"] > 2:
            return gm, {"type": "stop_fight"}
        offers = [(player, offer) for player, view in views.items() for offer in view["actions"]]
        for wanted in ("start", *URGENT, *self.rng.sample(PASTIMES, len(PASTIMES))):
            if found := [(player, offer) for player, offer in offers if offer["type"] == wanted]:
                player, offer = self.rng.choice(found)
                return player, {"type": wanted, **self._fields(offer["schema"])}
        raise SystemExit(f"Nobody has a move after {self.moves} moves.")

    def _fields(self, schema):
        fields = plain(schema)
        for name in {"characters", "combatants"} & set(fields):
            cast = [choice["const"] for choice in schema["properties"][name]["items"]["oneOf"]]
            fields[name] = self.rng.sample(cast, self.rng.randint(len(fields[name]), 3))
        return fields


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
        bot = Courtier(Party(client, "court", "GM", *(f"Player {n + 1}" for n in range(8))))
        for start in asked.at:
            bot.play_to(start)
            report(f"from move {bot.moves}", asyncio.run(measure(server.url, bot, asked.moves)))


if __name__ == "__main__":
    main()
