"""A bot that plays from a new hero to Nirvana, by its seat's view and offers alone.

`plan` lists its aims in order, and each move serves the first that is not yet met. An aim reads
like advice: `earn(…) or me.go_to("store") or do("buy", …)` is the first of these that is needed.
"""

from kingdoms.engine import Playtest
from kingdoms.games.masters.playtest.measures import DAYS, TURNS, Timekeeper
from kingdoms.games.masters.playtest.plan import Pilgrim

PLAYTEST = Playtest(
    bot=Pilgrim,
    observer=Timekeeper,
    measures=(TURNS, DAYS),
    manner="Each bot follows one plan from a new hero to Nirvana, and gives orders where it can.",
    players=1,
    games=10,
    most_moves=50_000,
)
