"""Where a hero's play stands. Each hero has a stack of these, with `Roaming` at the bottom."""

from typing import ClassVar, Literal

from kingdoms.engine import Step


class HeroStep(Step):
    pass


class Roaming(HeroStep):
    title = "the pause between turns"
    turn: int = 0

    @property
    def occasion(self) -> str:
        return f"turn-{self.turn}"


class Moving(HeroStep):
    title = "a move"
    coins: str


class Fighting(HeroStep):
    title = "a battle"
    battle: int


class InCastle(HeroStep):
    title = "a raid on the castle"
    cleared: int = 0


class Meeting(HeroStep):
    title = "a meeting"
    creature: ClassVar[str]
    had_once: bool = False
    """Whether the barter that is made once a meeting has been made."""
    favoured: bool = False
    """Whether the hero came as a peaceful ruler (M14.6)."""

    @property
    def stall(self) -> str | None:
        """Whose barters are open."""
        return None


class DwarfMeeting(Meeting):
    title = "a meeting with a Dwarf"
    creature = "dwarf"

    @property
    def stall(self) -> str:
        return "dwarf"


class ElfMeeting(Meeting):
    title = "a meeting with Elves"
    creature = "elves"
    welcome: bool

    @property
    def stall(self) -> str | None:
        return "elves" if self.welcome else None


class RiderMeeting(Meeting):
    title = "a meeting with Dark Riders"
    creature = "riders"


class Hideout(Meeting):
    title = "the finding of the Riders’ hideout"
    creature = "hideout"


class WizardMeeting(Meeting):
    title = "a meeting with a wizard"
    creature = "wizard"
    master_of: Literal["heart", "mind"]

    @property
    def stall(self) -> str:
        return self.master_of


OUT_OF_BATTLE = (Roaming, Moving, InCastle, Meeting)
AT_ANY_TIME = (*OUT_OF_BATTLE, Fighting)
