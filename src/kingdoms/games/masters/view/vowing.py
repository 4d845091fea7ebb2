"""Advice to an Avatar: which task to take, how to keep it, and turning the Wheel."""

from collections.abc import Callable

from kingdoms.engine import counted, listed
from kingdoms.games.masters.lore.goods import GOODS, WEAPONS
from kingdoms.games.masters.lore.realm import Purpose
from kingdoms.games.masters.lore.wheel import EARNED_BY, GENEROSITY, MORALITY, VIRTUES, WAYS, Feat
from kingdoms.games.masters.rules.celestial import vows
from kingdoms.games.masters.state import DAYS_A_MONTH
from kingdoms.games.masters.view.advice import Goal, Taps, form, tap
from kingdoms.games.masters.view.means import Means


def _renounce(means: Means) -> Taps:
    held = [slot for slot, id in means.hero.worn.items() if GOODS[id].kind in WEAPONS]
    lay_down = tap("Lay down your weapon", "take_off", slot=held[0].value) if held else []
    return means.go("home", "Go home") or means.stow("gold") or lay_down


def _faith(means: Means) -> Taps:
    assert means.realm
    if means.realm.religion:
        return means.build(Purpose.TEMPLE)
    if means.realm.young:
        return means.sleep(DAYS_A_MONTH - means.realm.age)
    return form("Found a religion", "found_religion")


def _deal(means: Means) -> Taps:
    sell = [
        each
        for good in ("agate", "petrified_wood")
        for each in tap(f"Sell one {GOODS[good].name.lower()}", "swap", barter=f"sell_{good}")
    ]
    return sell + means.buy_from_a_dwarf("jade")


def _give(means: Means) -> Taps:
    gold = GENEROSITY.need
    return means.carry_gold(gold) or tap(
        f"Leave {gold} gold", "throw_away", item="gold", count=gold
    )


def _learn(means: Means) -> Taps:
    days = [each.days for each in means.realm.universities] if means.realm else []
    return means.sleep(min(days), "Wait for a graduate") if days else means.carve()


_KEEPING: dict[Feat, tuple[str, Callable[[Means], Taps]]] = {
    "renounce": ("You left that door with nothing. Come back to it so.", _renounce),
    "elves": (
        "Even if they are angry, only take your leave.",
        Means.find_elves,
    ),
    "villager": ("Twice a day, away from your land, heads finds one.", Means.find_a_villager),
    "faith": ("What it seeks will shape your land for ages.", _faith),
    "riders": (
        "They come to those who wait, and hit hard. Meet them rested.",
        lambda means: (
            tap("Refuse, and fight", "defy_riders") + means.sleep(DAYS_A_MONTH, "Wait for them")
        ),
    ),
    "wizard": ("Either Master will do, and you need bring nothing.", Means.find_a_wizard),
    "dwarf": ("Buy or sell anything, at his price.", _deal),
    "cross": (
        "From edge to edge, and back again.",
        lambda means: means.go_above_ground() or tap("Set out", "cross_board", times=3),
    ),
    "give": ("You will not see who finds it.", _give),
    "build": (
        "Any will do. Make it one that you will be glad of.",
        lambda means: means.build(Purpose.HALL),
    ),
    "boss": ("One waits in the castle every day.", Means.storm_the_castle),
    "craft": ("Rings and gear are made at your house, and runes anywhere.", _learn),
}


def vowing(means: Means, goal: Goal) -> None:
    game, hero, vow = means.game, means.hero, means.hero.ascent.vow
    onward = next(iter(vows.neighbours(game.hall).values()))
    if vow is None:
        goal.text = f"Take the task of {onward.name}"
        goal.how = f"You vow to {onward.task}. Then the Wheel turns, for everyone: {onward.effect}"
        goal.taps = tap("Take the vow", "take_vow", feat=onward.feat)
        goal.others = form("Another task", "take_vow")
        return
    goal.text, goal.others = f"Keep your vow to {vow.words}", form("Change your task", "take_vow")
    if others := vows.awaited(game, hero):
        to = "agree to it" if vow.tally is None else "attest it"
        goal.how = f"{listed(other.name for other in others)} must {to}."
    elif vow.feat is None:
        goal.how = "Another Avatar must be here to attest it."
    elif vow.feat == MORALITY.feat and game.hall.focus is MORALITY:
        goal.how = "No Dark Riders come while Morality is in focus, and only their hideout is left."
        goal.taps = tap("Refuse, and fight", "defy_riders") + tap("Storm it", "storm_hideout")
        goal.taps += tap(f"Take the task of {onward.name}", "take_vow", feat=onward.feat)
    else:
        virtue, (how, keep) = EARNED_BY[vow.feat], _KEEPING[vow.feat]
        goal.text, goal.how = f"Earn {virtue.name}", f"You have vowed to {vow.words}. {how}"
        goal.taps = keep(means)
        goal.progress = (vows.progress(hero, vow), virtue.need) if virtue.need > 1 else None


def turning(means: Means, goal: Goal) -> None:
    """A Wheel that others have moved on is not advised back."""
    game, hero = means.game, means.hero
    ways, onward = vows.ways_open(game, hero), next(iter(vows.neighbours(game.hall)))
    way = onward if game.hall.wheel or not ways else next(iter(ways))
    if way not in ways:
        days = hero.ascent.click_day - game.day_of(hero)
        goal.how += f" Your next click that way comes in {counted(days, 'day')}."
        goal.taps, goal.others = means.sleep(days), form("Turn it back", "turn_wheel")
    elif abs(game.hall.wheel + WAYS[way]) == len(VIRTUES):
        goal.text, goal.how = "Turn the Wheel full circle", "One click is left."
        goal.taps = form("Turn the Wheel", "turn_wheel")
    else:
        goal.text = f"Turn the Wheel to {ways[way].name}"
        goal.how = f"For everyone: {ways[way].effect}"
        goal.taps = tap("Turn the Wheel", "turn_wheel", way=way)
