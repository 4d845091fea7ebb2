"""The actions of war and treaties."""

from kingdoms.engine import Action
from kingdoms.games.masters.rules.war import campaign, declaring, rivals, signing, votes
from kingdoms.games.masters.state import World

MOVES: tuple[type[Action[World]], ...] = (
    *campaign.ACTIONS,
    *declaring.ACTIONS,
    *votes.ACTIONS,
    *signing.ACTIONS,
    *rivals.ACTIONS,
)
