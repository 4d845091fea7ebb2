"""`latency` for Kingdom Come, with a Game Master and eight players and a mix of real play.

    .venv/bin/python -m benchmarks.court_latency

Default moves alone would test one character for ever, so this bot also fights, plots and trades.
"""

from random import Random

from benchmarks.latency import Bot, arguments, early_and_late
from kingdoms.engine.filling import plain
from tests.support.api import Party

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


if __name__ == "__main__":
    names = ["GM", *(f"Player {n + 1}" for n in range(8))]
    asked = arguments(__doc__).parse_args()
    early_and_late(asked, lambda client: Courtier(Party(client, "court", *names)))
