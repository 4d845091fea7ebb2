"""Staying alive: battles, standing orders and rest."""

from kingdoms.games.masters.bot.outlook import Choice, Outlook, do

WEARY = 70
"""The percentage of health below which a hero rests before seeking more battles."""
SPENT = 50
"""And below which they leave a cave."""


def fight(me: Outlook) -> Choice | None:
    return me.attempt("use_skill", weapon="axe") or me.attempt("fight_on")


def keep_habits(me: Outlook, **habits: object) -> Choice | None:
    changes = {name: new for name, new in habits.items() if getattr(me.hero.habits, name) != new}
    return do("set_habits", **changes) if changes else None


def take_care(me: Outlook) -> Choice | None:
    return keep_habits(me, rest_below=WEARY, stop_below=SPENT)


def rest(me: Outlook) -> Choice | None:
    return me.go_to("home") or do("sleep") if me.health < SPENT else None


def go_underground(me: Outlook) -> Choice | None:
    """Nothing, once in a cave and fit to stay there."""
    if me.view.board.is_cave:
        return rest(me)
    return rest(me) or me.go_to("cave") or do("go_through")
