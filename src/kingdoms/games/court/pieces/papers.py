"""What is passed under the table: notes to the GM, and offers of trade (C5.7, C6.1)."""

from pydantic import Field

from kingdoms.games.court.pieces.circles import Known
from kingdoms.games.court.pieces.gear import Goods


class Note(Known):
    author: str | None
    """A character's id. None from a player who has yet to make one."""
    signed: str
    text: str
    answer: str | None = None
    """None while the note is open."""
    answered: int = 0
    """Its place in the order of answers."""
    deeds: list[str] = Field(default_factory=list)
    """What the GM made of it, with the names left in."""
    exposed: bool = False


class Trade(Known):
    """What is offered is set aside meanwhile, so that an answer says nothing of a purse."""

    proposer: str
    partner: str
    offered: Goods
    asked: Goods
