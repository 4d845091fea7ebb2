"""Putting a hero on a square, and what follows from being there (M1.12, M3.7)."""

from kingdoms.games.masters.lore.goods import GOODS, Kind, described
from kingdoms.games.masters.lore.wheel import RENUNCIATION
from kingdoms.games.masters.pieces.boards import Ground, Place
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.rules import sums
from kingdoms.games.masters.rules.carrying import PLENTY, add_all, pocket, take_all
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.state import World

MINUTES_BETWEEN_DWARFS = 30
_LOST_IN_DEFEAT = {Kind.GOLD, Kind.GEM, Kind.ORE}


def is_shelter(game: World, hero: Hero, place: Place) -> bool:
    """Where there is neither battle nor dig (M3.4)."""
    return place == hero.home or game.ground(place) == Ground.STORE


def is_haven(game: World, hero: Hero, place: Place) -> bool:
    """Where the hero can sleep (M0.4)."""
    return place == hero.home or game.on_own_land(hero, place)


def _heal_on_own_land(play: Play, hero: Hero) -> None:
    """M10.2. One who has fallen is healed by waking."""
    is_home = hero.health and play.game.on_own_land(hero, hero.place)
    if is_home and (healed := sums.heal(play.game, hero, PLENTY)):
        play.say("{hero}’s own land heals {healed}.", hero=hero.name, healed=healed)


def touch_edges(game: World, hero: Hero) -> int:
    """Note the edges that the hero stands on, and give the crossings that this completes."""
    board, crossed = game.boards[hero.place.board], 0
    if not board.is_cave:
        for axis, at in (("x", hero.place.x), ("y", hero.place.y)):
            if at in (0, board.size - 1):
                crossed += hero.edges.get(axis, at) != at
                hero.edges[axis] = at
    return crossed


def walk(play: Play, hero: Hero, path: list[Place]) -> None:
    for place in path:
        if place.board != hero.place.board:
            hero.edges = {}
        hero.place = place
        _heal_on_own_land(play, hero)
        if touch_edges(play.game, hero):
            hero.crossings += 1
            play.note(hero, "crossed")
            play.say("{hero} has crossed the board.", hero=hero.name)
    _arrive(play, hero)


def carry_to(play: Play, hero: Hero, place: Place) -> None:
    """Arrive without walking, which crosses no board."""
    game = play.game
    if place.board != hero.place.board and game.boards[place.board].is_cave:
        hero.calendar.dwarf_minute = game.minute_of(hero) + MINUTES_BETWEEN_DWARFS
        play.note(hero, "entered_cave")
    hero.place, hero.edges = place, {}
    touch_edges(game, hero)
    _heal_on_own_land(play, hero)
    _arrive(play, hero)


def _arrive(play: Play, hero: Hero) -> None:
    sums.trim_health(play.game, hero)
    if hero.chests and (chest := hero.chests.pop(hero.place.key, None)):
        rest = pocket(hero, chest)
        take_all(chest, rest)
        play.narrate(
            "{hero} is back at the chest, and recovers {chest}.",
            hero=hero.name,
            chest=described(chest),
        )
        if rest:
            hero.chests[hero.place.key] = rest
            play.say(f"The pack is full, so {described(rest)} must wait here.")


def break_off(hero: Hero) -> None:
    """Drop whatever the hero was in the middle of."""
    while not hero.is_roaming:
        hero.steps.pop()


def gold_at_risk(game: World, hero: Hero) -> int:
    """What a fall would lose for good."""
    return 0 if game.hall.focus is RENUNCIATION or "chest" in hero.pack else hero.gold


def fall(play: Play, hero: Hero) -> None:
    """M1.12."""
    lost = {good: n for good, n in hero.pack.items() if GOODS[good].kind in _LOST_IN_DEFEAT}
    if play.game.hall.focus is RENUNCIATION:
        lost = {}
    fate = f", without {described(lost)}." if lost else "."
    if lost and "chest" in hero.pack:
        fate = f". A chest waits at {hero.place.square} with {described(lost)}."
        lost["chest"] = 1
        add_all(hero.chests.setdefault(hero.place.key, {}), lost)
    take_all(hero.pack, lost)
    play.recount("{hero} falls, and wakes at the house{fate}", hero=hero.name, fate=fate)
    play.note(hero, "fell")
    break_off(hero)
    carry_to(play, hero, hero.home)
    hero.health = sums.most_health(play.game, hero)
