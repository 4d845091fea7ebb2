"""What Dwarfs, Elves and wizards give, and for what (M8)."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations_with_replacement

from kingdoms.games.masters.lore.gems import gems_of_tier
from kingdoms.games.masters.lore.goods import described

GEMS_A_STONE = 2


@dataclass(frozen=True, slots=True)
class Barter:
    id: str
    costs: Mapping[str, int]
    gets: Mapping[str, int]
    rule: str
    from_meeting: int = 1
    once: bool = False
    """Once a meeting."""
    any_of: str = ""
    """Where several barters differ only in which gems are paid: the price in words."""

    @property
    def label(self) -> str:
        return f"{described(self.gets)} for {described(self.costs)}"


def _dwarfs(rare_gem: int = 2000, pick: int = 10_000) -> Iterator[Barter]:
    for find in ("agate", "petrified_wood"):
        yield Barter(f"sell_{find}", {find: 1}, {"gold": 10}, "M8.2")
    for gem in gems_of_tier(1):
        yield Barter(gem.id, {"gold": 100}, {gem.id: 1}, "M8.2")
    for gem in gems_of_tier(2):
        yield Barter(gem.id, {"gold": rare_gem}, {gem.id: 1}, "M8.2", from_meeting=6)
    yield Barter("tier_2_pick", {"gold": pick}, {"tier_2_pick": 1}, "M8.2", from_meeting=6)


def _elves() -> Iterator[Barter]:
    bundle = {"agate": 10, "petrified_wood": 10}
    for gem in gems_of_tier(1):
        yield Barter(
            f"agates_for_{gem.id}", {gem.id: 1}, bundle, "M8.5", once=True, any_of="a tier 1 gem"
        )
    for pair in combinations_with_replacement([gem.id for gem in gems_of_tier(2)], GEMS_A_STONE):
        yield Barter(
            f"stone_for_{'_and_'.join(pair)}",
            Counter(pair),
            {"sacred_stone": 1},
            "M8.5",
            any_of="two tier 2 gems",
        )
    makings = {"enchanted_iron": 1, "emerald": 1}
    yield Barter("lucky_horseshoe", makings, {"lucky_horseshoe": 1}, "M8.5")


_IRON = Barter("enchanted_iron", {"gold": 5000}, {"enchanted_iron": 1}, "M8.10", from_meeting=3)
_ONE_OF_EACH = {gem.id: 1 for gem in gems_of_tier(2)}
_BOOK = Barter("book_and_staff", _ONE_OF_EACH, {"book_and_staff": 1}, "M8.10", once=True)
_PIPE = Barter("pipe_and_box", {"light_sapphire": 4}, {"pipe_and_box": 1}, "M8.10", once=True)
GIFTS = {"heart": _BOOK, "mind": _PIPE}
"""By the Master who gives it."""

BARTERS = {
    host: {barter.id: barter for barter in barters}
    for host, barters in (
        ("dwarf", _dwarfs()),
        ("elves", _elves()),
        ("heart", (_BOOK, _IRON)),
        ("mind", (_PIPE, _IRON)),
    )
}
_FAVOURS = BARTERS | {"dwarf": {barter.id: barter for barter in _dwarfs(1500, 8000)}}


def barters_at(stall: str, favoured: bool) -> dict[str, Barter]:
    """Dwarfs favour a peaceful ruler (M14.6)."""
    return (_FAVOURS if favoured else BARTERS)[stall]
