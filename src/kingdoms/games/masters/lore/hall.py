"""What each kingdom has become in the Hall's future (M15.12)."""

from collections.abc import Set
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from kingdoms.games.masters.lore.realm import Stance


class Trait(StrEnum):
    """Something true of a kingdom."""

    HARMONY = "a religion of harmony"
    WISDOM = "a religion of wisdom"
    KNOWLEDGE = "a religion of knowledge"
    EVIL_RELIGION = "an evil religion"
    NO_RELIGION = "no religion"
    MILITARY = "an army"
    NO_MILITARY = "no army"
    MILITARY_FOCUS = "a military focus"
    FIFTH_ENLISTED = "20% or more enlisted"
    FEW_ENLISTED = "under 10% enlisted"
    AGRICULTURE = "agriculture"
    NO_AGRICULTURE = "no agriculture"
    UNIVERSITIES = "universities"
    FOUR_UNIVERSITIES = "four universities"


class Region(NamedTuple):
    name: str
    karma: Stance
    traits: tuple[Trait, ...]
    about: str


REGIONS = {
    "desert": Region(
        "Desert Wasteland",
        Stance.OFFENSIVE,
        (Trait.KNOWLEDGE, Trait.MILITARY_FOCUS),
        "Dunes have closed over the parade grounds and the libraries alike.",
    ),
    "swamp": Region(
        "Swamp and Ruins",
        Stance.OFFENSIVE,
        (Trait.WISDOM, Trait.NO_MILITARY),
        "Frogs hold debates on the steps of drowned temples.",
    ),
    "oasis": Region(
        "Oasis",
        Stance.OFFENSIVE,
        (Trait.EVIL_RELIGION, Trait.MILITARY, Trait.AGRICULTURE),
        "One old well still runs, with palms round it and sand beyond.",
    ),
    "flats": Region(
        "Barren Flats",
        Stance.OFFENSIVE,
        (Trait.NO_RELIGION, Trait.MILITARY, Trait.AGRICULTURE),
        "The fields were marched flat, and the wind has them now.",
    ),
    "decay": Region(
        "Decaying Forests",
        Stance.NEUTRAL,
        (Trait.HARMONY, Trait.FIFTH_ENLISTED),
        "It is always autumn, and helmets rust among the leaves.",
    ),
    "meadows": Region(
        "Dwarf Meadows",
        Stance.NEUTRAL,
        (Trait.WISDOM, Trait.FEW_ENLISTED, Trait.FOUR_UNIVERSITIES),
        "The Dwarfs have come up into the sun, and keep bees.",
    ),
    "gardens": Region(
        "Ancient Gardens",
        Stance.PEACEFUL,
        (Trait.HARMONY, Trait.NO_MILITARY, Trait.NO_AGRICULTURE),
        "Nobody is seen to clip the hedges, and they are never ragged.",
    ),
    "fungi": Region(
        "Fungi and Mosses",
        Stance.PEACEFUL,
        (Trait.KNOWLEDGE, Trait.NO_MILITARY, Trait.AGRICULTURE, Trait.UNIVERSITIES),
        "Toadstools as tall as houses glow enough to read by.",
    ),
    "overgrown": Region(
        "Overgrown Land",
        Stance.PEACEFUL,
        (Trait.NO_RELIGION, Trait.NO_MILITARY, Trait.AGRICULTURE),
        "The crops went on without their farmers, over every wall.",
    ),
    "jungle": Region(
        "Fertile Jungle",
        Stance.PEACEFUL,
        (Trait.HARMONY, Trait.NO_MILITARY, Trait.UNIVERSITIES, Trait.NO_AGRICULTURE),
        "Parrots recite what is left of the lectures.",
    ),
}


def region_for(karma: Stance, traits: Set[Trait]) -> str:
    """The greatest share of its conditions met, then the most met, then the first listed."""

    def fit(id: str) -> tuple[Fraction, int]:
        met = len(traits & set(REGIONS[id].traits))
        return Fraction(met, len(REGIONS[id].traits)), met

    return max((id for id, region in REGIONS.items() if region.karma == karma), key=fit)
