"""The six runes (M7)."""

from dataclasses import dataclass

from kingdoms.games.masters.lore.growth import Stat

MOST_AGATES = 10
AURA_TURNS = 5
CARVING_NEEDS = 50
"""Of both Charisma and Intelligence."""
CARVING_SKILL = dict.fromkeys((Stat.CHARISMA, Stat.INTELLIGENCE), CARVING_NEEDS)


@dataclass(frozen=True, slots=True)
class Rune:
    effect: str
    coins: str
    about: str

    @property
    def is_aura(self) -> bool:
        return self.coins[0] == "0"

    def good(self, agates: int) -> str:
        return f"{self.effect}_rune_{agates}"


RUNES = {
    rune.effect: rune
    for rune in (
        Rune("health", "000", "Heals {} on each of five turns"),
        Rune("charisma", "010", "+{} Charisma for five turns"),
        Rune("dexterity", "001", "+{} Dexterity for five turns"),
        Rune("attack", "100", "+{} attack for one battle"),
        Rune("drain", "110", "Drains {} health each round of one battle"),
        Rune("teleport", "101", "To the house or the cave entrance, even from a battle"),
    )
}
