"""The eight gems, and what each gives in each setting (M5.3, M6)."""

from dataclasses import dataclass
from enum import StrEnum


class Setting(StrEnum):
    SILVER_RING = "silver_ring"
    GOLD_RING = "gold_ring"
    PLATINUM_RING = "platinum_ring"
    ARMOUR = "armour"
    WEAPON = "weapon"


class Boon(StrEnum):
    """What gear can give. One that raises a stat has that stat's name."""

    INTELLIGENCE = "intelligence"
    CHARISMA = "charisma"
    ENDURANCE = "endurance"
    DEXTERITY = "dexterity"
    DAMAGE = "damage"
    HEALTH = "health"
    WARD = "ward"
    DODGE = "dodge"
    MENDING = "mending"
    POISON = "poison"
    GROUP_ENDURANCE = "group_endurance"
    GROUP_HEALTH = "group_health"
    FLAME = "flame"
    STRIDE = "stride"
    IMMUNITY = "immunity"
    SHATTER = "shatter"
    HALVING = "halving"
    FIRST_STRIKE = "first_strike"
    TIME_GATE = "time_gate"


_WORDING = {
    Boon.INTELLIGENCE: "+{} Intelligence",
    Boon.CHARISMA: "+{} Charisma",
    Boon.ENDURANCE: "+{} Endurance",
    Boon.DEXTERITY: "+{} Dexterity",
    Boon.DAMAGE: "+{} damage",
    Boon.HEALTH: "+{} health",
    Boon.WARD: "{} less damage taken",
    Boon.DODGE: "Dodges each monster’s first hit",
    Boon.MENDING: "Heals {} on every second attack",
    Boon.POISON: "Poison takes half the foe’s health after each round",
    Boon.GROUP_ENDURANCE: "+{} Endurance for hero and group",
    Boon.GROUP_HEALTH: "+{} health for hero and group",
    Boon.FLAME: "Half as much damage again; three heads leave the foe at 1",
    Boon.STRIDE: "Moves may go {} further",
    Boon.IMMUNITY: "Immune to poison",
    Boon.SHATTER: "Heads shatters a rival hero’s shield",
    Boon.HALVING: "Heads halves each hit taken",
    Boon.FIRST_STRIKE: "A free attack before the first round",
    Boon.TIME_GATE: "Safe passage through a time gate",
}


@dataclass(frozen=True, slots=True)
class Gift:
    boon: Boon
    amount: int = 1

    def __str__(self) -> str:
        return _WORDING[self.boon].format(self.amount)


@dataclass(frozen=True, slots=True)
class Gem:
    name: str
    rule: str
    tier: int
    coins: str
    """The two flips that find it."""
    armour: Gift
    weapon: Gift
    ring: Boon
    in_silver: int
    in_gold: int

    @property
    def id(self) -> str:
        return self.name.lower().replace(" ", "_")

    def gift(self, setting: Setting) -> Gift:
        return {
            Setting.ARMOUR: self.armour,
            Setting.WEAPON: self.weapon,
            Setting.SILVER_RING: Gift(self.ring, self.in_silver),
            Setting.GOLD_RING: Gift(self.ring, self.in_gold),
            Setting.PLATINUM_RING: Gift(self.ring, self.in_silver + self.in_gold),
        }[setting]


# fmt: off
_GEMS = (
    Gem("Diamond", "M6.1", 1, "00",
        Gift(Boon.WARD, 2), Gift(Boon.DAMAGE, 5), Boon.DAMAGE, 1, 2),
    Gem("Topaz", "M6.2", 1, "10",
        Gift(Boon.HEALTH, 5), Gift(Boon.DODGE), Boon.HEALTH, 2, 3),
    Gem("Turquoise", "M6.3", 1, "01",
        Gift(Boon.DEXTERITY, 5), Gift(Boon.DAMAGE, 2), Boon.DEXTERITY, 3, 4),
    Gem("Jade", "M6.4", 1, "11",
        Gift(Boon.CHARISMA, 10), Gift(Boon.CHARISMA, 25), Boon.ENDURANCE, 5, 7),
    Gem("Emerald", "M6.5", 2, "00",
        Gift(Boon.MENDING, 2), Gift(Boon.POISON), Boon.GROUP_ENDURANCE, 10, 20),
    Gem("Ruby", "M6.6", 2, "10",
        Gift(Boon.GROUP_HEALTH, 20), Gift(Boon.FLAME), Boon.STRIDE, 1, 2),
    Gem("Light Sapphire", "M6.7", 2, "01",
        Gift(Boon.IMMUNITY), Gift(Boon.SHATTER), Boon.INTELLIGENCE, 50, 100),
    Gem("Amethyst", "M6.8", 2, "11",
        Gift(Boon.HALVING), Gift(Boon.FIRST_STRIKE), Boon.TIME_GATE, 1, 1),
)
# fmt: on
GEMS = {gem.id: gem for gem in _GEMS}


def gems_of_tier(tier: int) -> list[Gem]:
    return [gem for gem in _GEMS if gem.tier == tier]


def gem_found(tier: int, coins: str) -> Gem:
    return next(gem for gem in gems_of_tier(tier) if gem.coins == coins)
