"""Staying alive: battles, standing orders and rest."""

from kingdoms.games.masters.pieces.boards import place_of
from kingdoms.games.masters.pieces.realm import block_at
from kingdoms.games.masters.playtest.outlook import WAIT, Choice, Outlook, do

WEARY = 70
"""The percentage of health below which an order breaks off to heal."""
SPENT = 50
"""And below which the hero heals before anything else."""
DESPERATE = 35
"""And below which they drink a potion, which costs more than a battle pays."""


def fight(me: Outlook) -> Choice | None:
    return me.attempt("use_skill", weapon="axe") or me.attempt("fight_on")


def keep_habits(me: Outlook, **habits: object) -> Choice | None:
    changes = {name: new for name, new in habits.items() if getattr(me.hero.habits, name) != new}
    return do("set_habits", **changes) if changes else None


def take_care(me: Outlook) -> Choice | None:
    return keep_habits(me, rest_below=WEARY, drink_below=DESPERATE, stop_below=0, bosses="fight")


def go_to_own_land(me: Outlook, within: int = 0) -> Choice | None:
    """Or to the house, until there is a kingdom. Nothing, once within so many squares of it."""
    blocks = (key for each in me.view.domains if each.ruler == me.hero.seat for key in each.blocks)
    land = [at for key in blocks for at in block_at(place_of(key))]
    here = place_of(me.view.landmarks["cave"] if me.view.board.is_cave else me.place)
    haven = min(land, key=here.steps_to, default=place_of(me.view.landmarks["home"]))
    is_near = haven.board == me.view.board.id and here.steps_to(haven) <= within
    return None if is_near else me.go(haven.key)


def sleep(me: Outlook, days: int = 1) -> Choice:
    """Under the real clock, days pass only by waiting."""
    if me.scene.time is None and me.health == 100:
        return WAIT
    return go_to_own_land(me) or do("sleep", **({"days": days} if me.scene.time else {}))


def rest(me: Outlook) -> Choice | None:
    return sleep(me) if me.health < SPENT else None


def go_underground(me: Outlook) -> Choice | None:
    """Nothing, once in a cave and fit to stay there."""
    if me.view.board.is_cave:
        return rest(me)
    return rest(me) or me.go_to("cave") or do("go_through")
