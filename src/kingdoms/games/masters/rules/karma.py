"""Karma by its causes, the stance that it gives a kingdom, and what that does to waits (M14)."""

from kingdoms.games.masters.lore.realm import Graduate, Stance
from kingdoms.games.masters.lore.wheel import KNOWLEDGE
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.state import World

NEUTRAL_KARMA = 3
FREE_ENLISTMENT = 10
"""The percent of a population that can be enlisted at no cost in karma."""
SCHOLAR_DAYS = 2
DEEDS = {
    "traded_with_elves": ("Befriended Elves", 5),
    "killed_elf": ("Killed an Elf", -5),
    "traded_with_dwarf": ("Befriended Dwarfs", 5),
    "killed_dwarf": ("Killed a Dwarf", -5),
    "told_riders": ("Gave way to Dark Riders", -3),
    "fought_riders": ("Fought Dark Riders", 3),
}
KILLINGS = {"killed_elf": "Elves", "killed_dwarf": "Dwarfs"}
"""These count every time."""
LEARNED, PEACEFUL, EVIL, HEALED = WAYS = (
    ("Universities and no army", 4),
    ("A peaceful religion", 2),
    ("An evil religion", -2),
    ("A Doctor", 10),
)
_DAYS_LONGER = {Stance.OFFENSIVE: 2, Stance.NEUTRAL: 0, Stance.PEACEFUL: -1}


def _cause(deed: str, times: int) -> tuple[str, int]:
    cause, weight = DEEDS[deed]
    if deed in KILLINGS and times > 1:
        return f"Killed {times} {KILLINGS[deed]}", weight * times
    return cause, weight


def of_deeds(hero: Hero) -> dict[str, int]:
    """M14.1."""
    return dict([_cause(deed, n) for deed, n in hero.deeds.items() if deed in DEEDS]) | hero.karma


def most_at_no_cost(population: int) -> int:
    """How many can be enlisted, since the percent rounds down (M0.2, M14.2)."""
    return max((FREE_ENLISTMENT + 1) * population - 1, 0) // 100


def _of_society(realm: Realm) -> dict[str, int]:
    """M14.2."""
    causes = dict(realm.karma)
    if soldiers := realm.soldiers:
        if (enlisted := 100 * soldiers // realm.population) > FREE_ENLISTMENT:
            causes[f"{enlisted}% enlisted"] = FREE_ENLISTMENT - enlisted
    elif any(realm.faculties()):
        causes.update([LEARNED])
    if realm.religion:
        causes.update([PEACEFUL if realm.religion.peaceful else EVIL])
    if Graduate.DOCTOR in realm.graduates:
        causes.update([HEALED])
    return causes


def causes(game: World, whose: Hero | Realm) -> dict[str, int]:
    """A ruler and their kingdom have one karma."""
    if type(whose) is Hero:
        realm = game.realm_of(whose)
        return of_deeds(whose) | _of_society(realm) if realm else of_deeds(whose)
    assert type(whose) is Realm
    ruler = game.ruler_of(whose)
    return of_deeds(ruler) | _of_society(whose) if ruler else _of_society(whose)


def karma(game: World, whose: Hero | Realm) -> int:
    return sum(causes(game, whose).values())


def stance_at(karma: int) -> Stance:
    """M14.3."""
    if karma < -NEUTRAL_KARMA:
        return Stance.OFFENSIVE
    return Stance.PEACEFUL if karma > NEUTRAL_KARMA else Stance.NEUTRAL


def stance(game: World, realm: Realm) -> Stance:
    return stance_at(karma(game, realm))


def stance_of(game: World, hero: Hero) -> Stance | None:
    """None without a kingdom, since karma has no effect until then (M14.3)."""
    return None if hero.realm is None else stance(game, game.realms[hero.realm])


def is_offensive(game: World, hero: Hero) -> bool:
    """A large clan asks this of every member for every member, so most are answered by a bound:
    without an army, a kingdom's ways cost no more karma than an evil religion does."""
    if hero.realm is None:
        return False
    realm = game.realms[hero.realm]
    least = sum(of_deeds(hero).values()) + EVIL[1]
    if least >= -NEUTRAL_KARMA and not realm.karma and not realm.soldiers:
        return False
    return stance(game, realm) is Stance.OFFENSIVE


def wait_days(game: World, realm: Realm | None, days: int, *, graduate: bool = False) -> int:
    """How long a wait of so many days takes in this kingdom, or with none (M0.5)."""
    days -= game.hall.focus is KNOWLEDGE
    if realm is None:
        return days
    days += _DAYS_LONGER[stance(game, realm)]
    if graduate and Graduate.SCHOLAR in realm.graduates:
        days -= SCHOLAR_DAYS
    return max(days // 2 if realm.seated else days, 1)
