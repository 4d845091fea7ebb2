"""The actions of a ruler."""

from kingdoms.games.masters.rules.realm import (
    army,
    buildings,
    faith,
    industry,
    inventions,
    jobs,
    land,
    learning,
    training,
    villagers,
)

MOVES = (
    *land.ACTIONS,
    *buildings.ACTIONS,
    *villagers.ACTIONS,
    *jobs.ACTIONS,
    *army.ACTIONS,
    *training.ACTIONS,
    *learning.ACTIONS,
    *inventions.ACTIONS,
    *industry.ACTIONS,
    *faith.ACTIONS,
)
