"""Kingdom for `kingdoms simulate`."""

from kingdoms.engine import Playtest
from kingdoms.games.kingdom.playtest.bot import CROSSROADS, Citizen
from kingdoms.games.kingdom.playtest.measures import MEASURES, Historian

PLAYTEST = Playtest(
    bot=Citizen,
    observer=Historian,
    measures=MEASURES,
    manner=(
        "The bots use their Roles in most scenes, and now and then Challenge, Change or Overthrow. "
        "Two checks in three go to the Crossroad. In a Crisis, a bot that has had its way tends to "
        "vote stand, and one that has been crossed or Overthrown tends to vote fall. "
        f"The group ends the game after {CROSSROADS} Crossroads, unless the Kingdom falls first."
    ),
    players=4,
    games=100,
)
