"""Kingdom Come for `kingdoms simulate`."""

from kingdoms.engine import Playtest
from kingdoms.games.court.playtest.courtier import Courtier
from kingdoms.games.court.playtest.game_master import MOST_ROUNDS, SCENES, GameMaster
from kingdoms.games.court.playtest.measures import MEASURES, Herald

PLAYTEST = Playtest(
    bot=Courtier,
    host=GameMaster,
    observer=Herald,
    measures=MEASURES,
    manner=(
        f"The Game Master runs {SCENES} scenes. Two in three test everyone, and the rest are "
        f"duels of up to {MOST_ROUNDS} rounds, mostly to the first grave (major or mortal) wound. "
        "A success or a victory earns prestige. Players spend their wealth on arms at random, play "
        "the cheapest card that passes a test, and play their best in a duel. Nobody poisons, "
        "bribes or steals."
    ),
    players=5,
    games=100,
)
