"""What next: the nearest goals, most pressing first. They are advice, and bind nobody."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice

from kingdoms.engine import counted
from kingdoms.games.masters import sums
from kingdoms.games.masters.lore.goods import WARES, Good, Kind, described
from kingdoms.games.masters.lore.growth import Stat, experience_to_leave
from kingdoms.games.masters.lore.runes import CARVING_NEEDS
from kingdoms.games.masters.pieces.boards import Ground
from kingdoms.games.masters.pieces.hero import Hero, Slot
from kingdoms.games.masters.rules.battle.foes import boss_is_near
from kingdoms.games.masters.rules.carrying import of_kind, owns
from kingdoms.games.masters.state import World
from kingdoms.games.masters.view.counters import Fit, changes_on_buying

MOST_GOALS = 3
_HEALTH_AN_ATTACK = 6
"""How the advice weighs armour against weapons."""


@dataclass(slots=True)
class Goal:
    text: str
    how: str
    progress: tuple[int, int] | None = None
    place: str | None = None
    """Where to go for it: a landmark's name, or a square's key."""
    hunt: dict[str, int] | None = None
    """The fields of the order to hunt that would reach it."""
    ware: str | None = None
    points: int = 0
    """To spend."""


def _saving_for(hero: Hero, ware: Good, why: str) -> Goal:
    text = f"Buy: {ware.name}"
    if hero.gold >= ware.price:
        return Goal(text, f"{why} You have the {ware.price} gold.", place="store", ware=ware.id)
    how = f"{why} It costs {ware.price} gold."
    return Goal(text, how, (hero.gold, ware.price), hunt={"gold": ware.price})


def _pressing(game: World, hero: Hero, most_health: int) -> Iterator[Goal]:
    if hero.health * 2 < most_health:
        yield Goal(
            "Heal", "Sleep at your house. A defeat costs all the gold you carry.", place="home"
        )
    if hero.points:
        yield Goal(
            f"Spend {counted(hero.points, 'point')}",
            "Your sheet says what each stat does.",
            points=hero.points,
        )
    for key, chest in hero.chests.items():
        yield Goal("Go back for your chest", f"It holds {described(chest)}.", place=key)
    if not hero.kills and not game.battle_of(hero):
        yield Goal("Win your first battle", "Flip to move. After each move, heads brings a foe.")
    if hero.hideout_crossing is not None:
        left = counted(hero.hideout_crossing - hero.crossings, "more time")
        yield Goal("Find the Riders’ hideout", f"Cross the board {left}.")
    if boss_is_near(game, hero):
        yield Goal("A boss is near", "Any battle may bring it. Stay healed, and carry a potion.")


@lru_cache(maxsize=256)
def _improvements(fit: Fit) -> list[tuple[Good, str]]:
    """The wares that would only help, the best first. With bare hands, a weapon comes first."""
    gains = {id: (a, h) for id, (a, h) in changes_on_buying(fit).items() if a >= 0 and h >= 0}
    if Slot.MAIN_HAND not in dict(fit.worn):
        gains = {id: gain for id, gain in gains.items() if WARES[id].kind is Kind.WEAPON}
    ranked = sorted(gains.items(), key=lambda it: -it[1][0] * _HEALTH_AN_ATTACK - it[1][1])
    return [(WARES[id], f"+{a} attack." if a else f"+{h} health.") for id, (a, h) in ranked]


def _better_gear(hero: Hero) -> Iterator[Goal]:
    """The best buy within reach, or else the cheapest that would help."""
    gold, wares = hero.gold, _improvements(Fit.of(hero))
    if wares:
        best = next((each for each in wares if each[0].price <= gold), None)
        yield _saving_for(hero, *(best or min(wares, key=lambda each: each[0].price)))


def _studying(game: World, hero: Hero, stat: Stat, least: int, why: str) -> Iterator[Goal]:
    if (has := sums.stat(game, hero, stat)) < least:
        yield Goal(f"Raise {stat.title()} to {least}", why, (has, least))


def _kit(hero: Hero, tools: tuple[str, ...], why: str) -> Iterator[Goal]:
    return (_saving_for(hero, WARES[tool], why) for tool in tools if not owns(hero, tool))


def _the_road(game: World, hero: Hero) -> Iterator[Goal]:
    """Each of the game's pursuits in turn, until it has been done once."""
    if "mined" not in hero.deeds:
        if not of_kind(hero.pack, Kind.PICK):
            yield _saving_for(hero, WARES["iron_pick"], "Mines gems and ore in caves.")
        yield Goal("Mine in a cave", "Stand next to an ore spot with your pick.", place="cave")
    if "made_a_ring" not in hero.deeds:
        yield from _kit(hero, ("forge", "ring_mold"), "For making rings.")
        yield from _studying(game, hero, Stat.INTELLIGENCE, 50, "A silver ring needs it.")
        yield Goal("Make a ring", "Forge ore into a bar, and add a gem.", place="home")
    if "took_the_castle" not in hero.deeds and any(game.boards[1].find(Ground.CASTLE)):
        yield Goal("Take the castle", "Four rooms and a boss guard a chest.", place="castle")
    if "dwarf" not in hero.meetings:
        yield Goal("Meet a Dwarf", "Flip for one each half hour in a cave.", place="cave")
    if "set_a_gem" not in hero.deeds:
        yield from _kit(hero, ("anvil", "hammer"), "For setting gems in gear.")
        yield from _studying(game, hero, Stat.INTELLIGENCE, 80, "A gem in armour needs it.")
        yield Goal("Set a gem in your gear", "At your workbench.", place="home")
    yield from _the_far_road(game, hero)


def _the_far_road(game: World, hero: Hero) -> Iterator[Goal]:
    if "carved" not in hero.deeds:
        yield from _kit(hero, ("carving_blade",), "For carving runes.")
        yield from _studying(game, hero, Stat.CHARISMA, CARVING_NEEDS, "Runes need it.")
        yield Goal("Carve a rune", "A shovel or the Elves give agates and petrified wood.")
    if not owns(hero, "tier_2_pick"):
        how = "Dwarfs sell it for 10000 gold, from your sixth meeting."
        yield Goal("Get the tier 2 pick", how, (min(hero.meetings.get("dwarf", 0), 6), 6), "cave")
    if not owns(hero, "book_and_staff"):
        yield Goal("Win the Book and Staff", "Bring the Master of Heart one of each tier 2 gem.")
    if not owns(hero, "pipe_and_box"):
        yield Goal("Win the Pipe and Box", "Bring the Master of Mind four Light Sapphires.")


def goals(game: World, hero: Hero, most_health: int) -> list[Goal]:
    level, progress = hero.level + 1, (hero.experience, experience_to_leave(hero.level))
    growing = Goal(
        f"Reach level {level}", "Battles give experience.", progress, hunt={"level": level}
    )
    onward = islice(_the_road(game, hero), 1)
    return list(
        islice(
            chain(_pressing(game, hero, most_health), _better_gear(hero), [growing], onward),
            MOST_GOALS,
        )
    )
