"""Preparing scenes, people and ready characters (C8.1)."""

from collections.abc import Mapping

from kingdoms.engine import Narrowing, OneOf, Seat, SomeOf
from kingdoms.evenings import preparing
from kingdoms.evenings.binder import Binder
from kingdoms.evenings.move import HasBinder
from kingdoms.games.court.pieces import binder as pages
from kingdoms.games.court.pieces.gear import WARES
from kingdoms.games.court.pieces.skills import HOUSE_LABELS, SKILL_LABELS
from kingdoms.games.court.pieces.stock import STOCK_LABELS

_PERSON = {
    "stock": OneOf(STOCK_LABELS, "courtier", required=False),
    "house": OneOf({None: "None"} | HOUSE_LABELS, required=False),
}
_CHARACTER = {
    "skills": SomeOf(SKILL_LABELS, 3, 3, default=pages.USUAL_SKILLS),
    "gear": SomeOf({id: ware.name for id, ware in WARES.items()}),
}


class PrepareScene(pages.SceneFields, preparing.PrepareScene):
    """Words to read aloud, who is there, and the tests that you expect. Nobody sees it until you
    open it (C8.1)."""


class PreparePerson(pages.PersonFields, preparing.Prepare):
    """Someone for you to play. The players never see what they want, or their secret (C8.1)."""

    makes = pages.Person
    label = "Prepare a person"

    @classmethod
    def narrowed(cls, binder: Binder) -> Mapping[str, Narrowing]:
        return _PERSON


class PrepareCharacter(pages.CharacterFields, preparing.Prepare):
    """A character for a player to take in one tap. The role spreads their points (C8.2)."""

    makes = pages.ReadyCharacter
    label = "Prepare a character"

    @classmethod
    def narrowed(cls, binder: Binder) -> Mapping[str, Narrowing]:
        return _CHARACTER

    def check(self, game: HasBinder, seat: Seat) -> None:
        super().check(game, seat)
        rivals = (ambition.against for ambition in self.ambitions)
        preparing.require_pages(game, self.makes, rivals, "ambitions")


ACTIONS = (PrepareScene, PreparePerson, PrepareCharacter, *preparing.ACTIONS)
