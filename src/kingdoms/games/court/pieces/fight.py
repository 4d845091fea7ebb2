"""The order of a fight (C3.1, C3.2)."""

from pydantic import BaseModel, Field

from kingdoms.games.court.pieces.cards import Card


class Combatant(BaseModel):
    character: str
    cards: list[Card] = Field(default_factory=list)
    initiative: list[int] = Field(default_factory=list)
    """The first total, then one for each tie-break. Compared as lists, they give the order."""
    modifier: int = 0
    acted: bool = False


class Fight(BaseModel):
    id: str
    combatants: list[Combatant]
    round: int = 1
    turns: int = 0
    turn: str | None = None
    """The character who is acting."""
    on_adrenaline: bool = False
    """Whether they began this turn dying, so that it is one of their last."""

    def __contains__(self, character: str) -> bool:
        return any(combatant.character == character for combatant in self.combatants)

    def combatant(self, character: str) -> Combatant:
        return next(each for each in self.combatants if each.character == character)

    @property
    def order(self) -> list[Combatant]:
        return sorted(self.combatants, key=lambda each: each.initiative, reverse=True)

    @property
    def unplaced(self) -> list[Combatant]:
        """Those who owe a card: they have played none, or are level with someone so far."""
        totals = [each.initiative for each in self.combatants]
        return [
            one
            for one in self.combatants
            if not (own := one.initiative) or [other[: len(own)] for other in totals].count(own) > 1
        ]
