"""Stats, levels and titles (M1)."""

from enum import StrEnum

STARTING_POINTS = 50
STARTING_HEALTH = 70
POINTS_A_LEVEL = 5
SMALL_WEAPON_STRENGTH = 200
TWO_WEAPON_STRENGTH = 400
TITLES = {50: "Hero", 88: "Master", 100: "Grand Master"}
PEOPLES = (
    "Swedish Viking",
    "German Barbarian",
    "Celtic Druid",
    "Mongol",
    "Hopi Warrior",
    "African Bushman",
    "Japanese Samurai",
    "Australian Aboriginal",
)


class Stat(StrEnum):
    STRENGTH = "strength"
    INTELLIGENCE = "intelligence"
    CHARISMA = "charisma"
    ENDURANCE = "endurance"
    DEXTERITY = "dexterity"


USES = {
    Stat.STRENGTH: "Every 10 adds 1 to your attack.",
    Stat.INTELLIGENCE: "Opens rings and runes at 50, and finer crafts above.",
    Stat.CHARISMA: "Opens runes at 50, and strengthens a clan.",
    Stat.ENDURANCE: "Every 20 adds 1 health at each new level.",
    Stat.DEXTERITY: "Every 10 adds 1 to a bow. Sharpens skills.",
}


def experience_to_leave(level: int) -> int:
    """M1.5."""
    return 100 + 15 * level


def title_at(level: int) -> str:
    return next((TITLES[least] for least in reversed(TITLES) if level >= least), "")
