"""Duel Dice for `kingdoms simulate`."""

from kingdoms.engine import Playtest
from kingdoms.games.duel_dice.playtest.bots import CHALLENGES, EVENINGS, Angel, Storyguide
from kingdoms.games.duel_dice.playtest.measures import MEASURES, Chronicler

PLAYTEST = Playtest(
    bot=Angel,
    host=Storyguide,
    observer=Chronicler,
    measures=MEASURES,
    manner=(
        f"A chronicle is {EVENINGS} evenings of {CHALLENGES} challenges for each player. Players "
        "spend ranks on hard challenges, go Reckless on half of those that stay hard, and re-roll "
        "failures with Momentum. To avoid failing they mostly give a token, and half the time "
        "accept a Disaster. The Storyguide spends a token after every other round of challenges."
    ),
    players=4,
    games=100,
)
