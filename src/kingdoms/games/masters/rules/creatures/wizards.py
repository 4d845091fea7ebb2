"""A hero's answer to a wizard (M14.1)."""

from typing import Literal

from pydantic import Field

from kingdoms.engine import Offer, OneOf, Refusal
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.steps import Roaming, WizardMeeting
from kingdoms.games.masters.rules.move import Move
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.state import World

WIZARDS_WORD = "A wizard’s word"
WIZARD_KARMA = 10
_WAYS = {"light": "Towards the light: karma +10", "dark": "Towards the dark: karma −10"}


def owes_a_choice(hero: Hero) -> bool:
    return "wizard" in hero.meetings and WIZARDS_WORD not in hero.karma


class HeedWizard(Move):
    """Having met a wizard, move your karma by 10 either way, once (M14.1)."""

    during = (Roaming, WizardMeeting)
    way: Literal["light", "dark"] = Field(title="Which way")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if not owes_a_choice(hero):
            raise Refusal("That choice is made once, after meeting a wizard.")
        return Offer("Heed the wizard", {"way": OneOf(_WAYS)})

    def play(self, play: Play, hero: Hero) -> None:
        hero.karma[WIZARDS_WORD] = WIZARD_KARMA if self.way == "light" else -WIZARD_KARMA
        play.narrate(
            "{hero} heeds the wizard, and turns towards the {way}.", hero=hero.name, way=self.way
        )


ACTIONS = (HeedWizard,)
