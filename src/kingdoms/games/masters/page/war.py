"""What the templates of war and treaties use."""

from collections.abc import Iterator
from typing import Any

from kingdoms.games.masters.lore import war as lore
from kingdoms.games.masters.lore.realm import COURSES, OUTPUTS
from kingdoms.games.masters.lore.rivals import CHARACTERS
from kingdoms.games.masters.rules.war import lots
from kingdoms.games.masters.rules.war.challenges import RAID

_FILES, _RANKS = 5, 4
_STORES = {lots.LAND: "Blocks of land"}
_STORES |= {id.value: made.many[0].upper() + made.many[1:] for id, made in OUTPUTS.items()}
_GRADUATES = {d.graduate.value: d.graduate.label for course in COURSES.values() for d in course}


def ranks(soldiers: int) -> Iterator[tuple[int, int]]:
    """Where to draw an army, back rank first: a figure for two soldiers, while there is room."""
    for n in reversed(range(min(-(-soldiers // 2), _FILES * _RANKS))):
        file, rank = divmod(n, _RANKS)
        yield 122 - 15 * file - 5 * rank, 124 - 9 * rank


TEMPLATE_VALUES: dict[str, Any] = {
    "CHARACTERS": CHARACTERS,
    "KINGDOM_SHELVES": {"Land and arms": [*_STORES], "Graduates": [*_GRADUATES]},
    "KINGDOM_WARES": _STORES | _GRADUATES,
    "RAID": RAID,
    "WAR_ENDS": {
        75: ("A skirmish", "to 75% health"),
        50: ("A war", "to half health"),
        25: ("A bitter war", "to 25% health"),
        0: ("To the last", "The loser keeps no villagers"),
    },
    "lots": lots,
    "ranks": ranks,
    "warfare": lore,
}
