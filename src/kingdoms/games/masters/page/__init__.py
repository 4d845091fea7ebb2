"""The tables, wording and pictures that the templates use."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from kingdoms.games.masters.lore import barters, foes, gems, goods, growth, recipes, runes
from kingdoms.games.masters.lore.barters import Barter
from kingdoms.games.masters.lore.bestiary import SPECIES, species_of
from kingdoms.games.masters.lore.goods import GOODS, WARES, Good, Kind
from kingdoms.games.masters.lore.pages import PAGES
from kingdoms.games.masters.page import celestial, realm, war
from kingdoms.games.masters.page.mapping import (
    SQUARE,
    atlas,
    frame,
    houses,
    patches,
    pawns,
)
from kingdoms.games.masters.pieces.boards import CAVE, COLUMNS, Ground, place_of
from kingdoms.games.masters.pieces.hero import Slot
from kingdoms.games.masters.rules.castle import ROOMS
from kingdoms.games.masters.rules.groups.deals import can_change_hands
from kingdoms.games.masters.rules.play import HEADS
from kingdoms.games.masters.view.purchases import worded
from kingdoms.games.masters.view.world import Figure, Land

_AISLES = {
    "Weapons": {Kind.WEAPON, Kind.SMALL_WEAPON, Kind.ARROWS},
    "Armour": goods.ARMOUR,
    "Potions and supplies": {Kind.POTION, Kind.SUPPLY},
    "Tools": {Kind.PICK, Kind.TOOL, Kind.WORKSHOP},
    "Gems and finds": {Kind.GEM, Kind.ORE, Kind.MATERIAL, Kind.TREASURE},
    "Runes": {Kind.RUNE},
}
_PICTURED = {
    *("axe", "sword", "spear", "bow", "rock", "rope", "cart", "tent", "chest", "shovel", "hammer"),
    *("anvil", "forge", "agate", "petrified_wood", "lucky_horseshoe", "pack_upgrade"),
}
_PICTURES = {
    "silver_bar": "bar",
    "gold_bar": "bar",
    "platinum_bar": "bar",
    "enchanted_iron": "bar",
    "ring_mold": "ring",
}
_PICTURES |= {"carving_blade": "small_weapon"}
_TINTS = {
    "wood",
    "stone",
    "chain",
    "iron",
    "steel",
    "silver",
    "gold",
    "platinum",
    "maple",
    "yew",
    *gems.GEMS,
}


def picture(id: str) -> tuple[str, str]:
    """A good's symbol in art.html, and the tint that says what it is made of."""
    good, plain = GOODS[id], id.partition("+")[0]
    symbol = next((name for name in (plain, good.style) if name in _PICTURED), good.kind.value)
    tints = (good.gem.id if good.gem else id, plain.partition("_")[0])
    return _PICTURES.get(plain, symbol), next((tint for tint in tints if tint in _TINTS), "plain")


def _by_aisle(things: Iterable[Good]) -> dict[str, list[Good]]:
    listed = list(things)
    aisles = {
        name: [good for good in listed if good.kind in kinds] for name, kinds in _AISLES.items()
    }
    return {name: aisle for name, aisle in aisles.items() if aisle}


def worth_listing(stall: Mapping[str, Barter], hitches: Mapping[str, str]) -> list[tuple[str, str]]:
    """Every barter that can be made, and one line for each kind that cannot."""
    listed = {stall[id].any_of for id, hitch in hitches.items() if not hitch}
    lines = []
    for id, hitch in hitches.items():
        if not (hitch and stall[id].any_of and stall[id].any_of in listed):
            listed.add(stall[id].any_of)
            lines.append((id, hitch))
    return lines


def caves_in_use(figures: Sequence[Figure], lands: Sequence[Land]) -> list[int]:
    return sorted({place_of(f.place).board for f in figures} - {land.id for land in lands})


def belongings(*bags: Mapping[str, int]) -> Mapping[str, int]:
    return sum(map(Counter, bags), Counter[str]())


@lru_cache(maxsize=128)
def coins(flips: str) -> Markup:
    spoken = ", ".join("heads" if coin == HEADS else "tails" for coin in flips)
    discs = Markup().join(Markup('<b class="coin-{0}">{0}</b>').format(coin) for coin in flips)
    row = Markup('<span class="coins" role="img" aria-label="{}">{}</span>')
    return row.format(spoken, discs) if flips else Markup()


def beats(written: Sequence[str]) -> list[list[str]]:
    return [beat.split("|", 1) for beat in written]


TEMPLATE_VALUES: dict[str, Any] = {
    "AISLES": _by_aisle(WARES.values()),
    "TRADE_SHELVES": {
        name: [good.id for good in aisle]
        for name, aisle in _by_aisle(filter(can_change_hands, GOODS.values())).items()
    },
    "BARTERS": barters.BARTERS,
    "CASTLE_ROOMS": ROOMS,
    "CAVE": CAVE,
    "COLUMNS": COLUMNS,
    "GOODS": GOODS,
    "PAGES": PAGES,
    "SPECIES": SPECIES,
    "RECIPES": recipes.RECIPES,
    "RUNES": runes.RUNES,
    "SKILL_NEEDED": recipes.SKILL_NEEDED,
    "SLOTS": list(Slot),
    "SQUARE": SQUARE,
    "TILES": {
        Ground.FOREST: "trees",
        Ground.LAKESIDE: "pond",
        Ground.STORE: "store",
        Ground.CAVE: "cave",
        Ground.CASTLE: "castle",
        Ground.ROOM: "ruin",
        Ground.ORE: "vein",
        Ground.EXIT: "ladder",
    },
    "ARROWS": {"north": "↑", "east": "→", "south": "↓", "west": "←"}
    | {"northeast": "↗", "southeast": "↘", "southwest": "↙", "northwest": "↖"},
    "CALLINGS": {
        "Warrior": (30, 0, 0, 20, 0),
        "Archer": (10, 0, 0, 10, 30),
        "Smith": (20, 30, 0, 0, 0),
        "Rune carver": (0, 25, 25, 0, 0),
    },
    "GREETINGS": {
        "dwarf": "Mind the lantern. Brought any agates down from the daylight?",
        "elves": "You tread softly, for a stranger. Sit, and show us what shines.",
        "elves wary": "Our elders sleep under that moss. Take your boots off it.",
        "riders wary": "You have seen much on these roads. Tell us all of it.",
        "hideout wary": "Ten of us by this fire, and one of you in the bushes.",
        "heart": "You are late, or I am early. What does your heart carry?",
        "mind": "I worked out that you would come. Did you bring the sapphires?",
    },
    "ORDERS": (
        ("hunt", "Hunt…", "Fight and dig until a level, a sum or a meeting."),
        ("keep_mining", "Keep mining…", "Work a cave’s ore spots until a gem or a full pack."),
        ("travel", "Travel…", "Go to a square. You can also tap it on the map."),
        ("cross_board", "Cross…", "March from edge to edge."),
        ("track_riders", "Track…", "Hunt for the Dark Riders’ hideout."),
        ("await_wizard", "Await…", "Sleep month after month, until a wizard is at home."),
        ("sleep", "Sleep…", "Rest at home or on your land for days, until something happens."),
        ("wait", "Wait…", "Stand still for minutes or hours."),
    ),
    "barters_at": barters.barters_at,
    "belongings": belongings,
    "caves_in_use": caves_in_use,
    "coins": coins,
    "frame": frame,
    "houses": houses,
    "worth_listing": worth_listing,
    "foes": foes,
    "gems": gems,
    "goods": goods,
    "growth": growth,
    "atlas": atlas,
    "beats": beats,
    "can_change_hands": can_change_hands,
    "species_of": species_of,
    "worded": worded,
    "patches": patches,
    "pawns": pawns,
    "picture": picture,
    "place_of": place_of,
    **realm.TEMPLATE_VALUES,
    **war.TEMPLATE_VALUES,
    **celestial.TEMPLATE_VALUES,
}
