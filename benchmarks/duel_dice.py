"""`latency` at the fullest Duel Dice table: a Storyguide and eight players with written sheets.

.venv/bin/python -m benchmarks.duel_dice
"""

from benchmarks.latency import Bot, arguments, early_and_late
from tests.support.api import Party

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


if __name__ == "__main__":
    early_and_late(arguments(__doc__).parse_args(), lambda client: Bot(full_table(client), ALSO))
