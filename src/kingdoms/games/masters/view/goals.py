"""What next: whatever is pressing, the next step of the road, and something better to wear."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from kingdoms.engine import counted
from kingdoms.games.masters.lore.goods import Kind, described
from kingdoms.games.masters.lore.growth import Stat
from kingdoms.games.masters.lore.road import CHAPTER_OF
from kingdoms.games.masters.pieces.hero import Slot
from kingdoms.games.masters.pieces.steps import InCastle
from kingdoms.games.masters.rules.battle.foes import boss_is_near
from kingdoms.games.masters.rules.carrying import of_kind
from kingdoms.games.masters.rules.whereabouts import gold_at_risk, is_haven
from kingdoms.games.masters.view.advice import Goal, tap
from kingdoms.games.masters.view.celestial import OwnCelestialView
from kingdoms.games.masters.view.means import Means
from kingdoms.games.masters.view.onward import step_goal
from kingdoms.games.masters.view.risk import chance_of_falling
from kingdoms.games.masters.view.scene import MeetingView
from kingdoms.games.masters.view.shopping import WORTH_THE_WALK, best_buy, worth

MOST_PRESSING, MOST_GOALS = 2, 4
_LAND_LEVEL = 10
"""From about here, a battle's wounds cost more in potions than it pays."""
_STRONG_ENOUGH, _TO_SET_ANY_GEM = 80, 100
_WORTH_A_DETOUR = 12
"""What gear must bring, in health, to come before the road."""
_BOSSES_TO_LEARN = 3
_A_REAL_RISK = 0.05


def _healing(means: Means) -> Goal:
    game, hero = means.game, means.hero
    if is_haven(game, hero, hero.place):
        return Goal("Heal", "A night’s sleep heals everything.", tap("Sleep", "sleep"))
    land = means.nearest_land()
    goal = Goal("Heal", "Your land heals you." if land else "Sleep at your house.")
    goal.taps, goal.others = means.go_to_bed(), tap("Ride the cart home", "ride_cart")
    goal.others += tap("Teleport home", "teleport", to="house")
    for potion in of_kind(hero.pack, Kind.POTION):
        goal.others += tap(f"Drink a {potion.name.lower()}", "drink", potion=potion.id)
    if hero.steps.find(InCastle):
        goal.how = "If you leave to rest, the castle’s rooms fill again behind you."
    if not hero.is_roaming or goal.taps[0].move != "travel":
        return goal
    risk = chance_of_falling(game, hero, land or hero.home)
    loss = f", and losing your {gold} gold" if (gold := gold_at_risk(game, hero)) else ""
    if percent := round(100 * risk):
        goal.how += f" There is about a {percent}% chance of falling on the way{loss}."
        goal.taps = [replace(goal.taps[0], label=f"{goal.taps[0].label}: {percent}% risk")]
    else:
        goal.how += " The way there is all but safe."
    if risk >= _A_REAL_RISK:
        goal.others += tap("Buy a potion", "buy", item="small_potion")
        goal.taps, goal.others = goal.others + goal.taps, goal.others + goal.taps
    return goal


def _best_stat(means: Means, come: OwnCelestialView) -> tuple[str, str]:
    hero = means.hero
    is_strong = hero.stats[Stat.STRENGTH] >= _STRONG_ENOUGH
    wants_gems = come.step in ("clever", "jewels") or (is_strong and "pick" not in come.road)
    if wants_gems and hero.stats[Stat.INTELLIGENCE] < _TO_SET_ANY_GEM:
        return "intelligence", "Intelligence 80 sets gems in armour, and 100 in a weapon."
    wants_a_rune = come.step in ("rune", "vow") or (is_strong and not hero.ascent.blessed)
    if wants_a_rune and (wits := means.lacking_wits()):
        return next(
            iter(wits)
        ), "The Hall asks for a rune, which takes 50 in Charisma and Intelligence."
    return "strength", "Every 10 in Strength adds 1 to your attack."


def _spending(means: Means, come: OwnCelestialView) -> Goal:
    hero, (best, how) = means.hero, _best_stat(means, come)
    taps = {
        stat.value: tap(
            f"+{hero.points} {stat.title()}",
            "spend_points",
            **{"strength": 0, stat.value: hero.points},
        )
        for stat in Stat
    }
    others = [each for stat, [each] in taps.items() if stat != best]
    return Goal(f"Spend {counted(hero.points, 'point')}", how, taps[best], others)


def _pressing(means: Means, most_health: int, come: OwnCelestialView) -> Iterator[Goal]:
    hero, vow = means.hero, means.hero.ascent.vow
    if hero.health * 2 < most_health:
        yield _healing(means)
    if (pet := hero.ascent.pet) and pet.unfed and pet.lives == "tame":
        yield Goal(f"Feed {pet.name}", f"Forage in the {pet.terrain}.", means.get_pet_food())
    if hero.points:
        yield _spending(means, come)
    is_disarmed = Slot.MAIN_HAND not in hero.worn and not (vow and vow.feat == "renounce")
    for weapon in of_kind(hero.pack, Kind.WEAPON)[:1] if is_disarmed else ():
        yield Goal(
            f"Take up: {weapon.name}",
            "It is in your pack.",
            tap("Take it up", "wear", item=weapon.id),
        )
    for key, chest in hero.chests.items():
        yield Goal("Go back for your chest", f"It holds {described(chest)}.", means.go(key))
    if hero.realm is None and hero.level >= _LAND_LEVEL and come.step != "land":
        yield step_goal(means, "land", come)
    if hero.deeds.get("killed_boss") == _BOSSES_TO_LEARN and hero.habits.bosses == "ask":
        how = "Orders will still stop for a boss whom you have never beaten."
        let = tap("Let them", "set_habits", bosses="known")
        yield Goal("Let orders fight the bosses that you know", how, let, picture="ogre")


def _on_the_side(means: Means) -> Iterator[Goal]:
    game, hero = means.game, means.hero
    if hero.hideout_crossing is not None:
        left = max(hero.hideout_crossing - hero.crossings, 1)
        how = f"Cross the board {counted(left, 'more time')}."
        yield Goal("Find the Riders’ hideout", how, tap("Cross", "cross_board", times=left))
    if boss_is_near(game, hero):
        yield Goal("A boss is near", "Any battle may bring it. Stay healed, and carry a potion.")


def _gear(means: Means, come: OwnCelestialView) -> tuple[list[Goal], list[Goal]]:
    """What to buy before the road's next step, or else what to buy when it suits."""
    if come.step == "armour" or means.hero.ascent.gate:
        return [], []
    is_saving = CHAPTER_OF[come.step] >= CHAPTER_OF["jewels"] or come.step == "land"
    great = not is_saving and best_buy(
        means, lambda ware, by: worth(by) >= _WORTH_A_DETOUR and ware.price <= means.wealth
    )
    good = None if great else best_buy(means, lambda _, by: worth(by) >= WORTH_THE_WALK)
    return [great] if great else [], [good] if good else []


def _in_order(means: Means, most_health: int, come: OwnCelestialView) -> list[Goal]:
    """In the first chapter there is one at a time."""
    pressing = list(islice(_pressing(means, most_health, come), MOST_PRESSING))
    if CHAPTER_OF[come.step] == 1:
        return pressing[:1] or [step_goal(means, come.step, come)]
    first, later = _gear(means, come)
    return [*pressing, *first, step_goal(means, come.step, come), *later, *_on_the_side(means)]


def _trades_at(meeting: MeetingView, goal: Goal) -> bool:
    wanted = (each.fields["barter"] for each in goal.taps if each.move == "swap")
    return any(meeting.barters.get(barter) == "" for barter in wanted)


def goals(
    means: Means, most_health: int, come: OwnCelestialView, meeting: MeetingView | None
) -> list[Goal]:
    ahead = _in_order(means, most_health, come)[:MOST_GOALS]
    if meeting is None or meeting.creature == "hideout":
        return ahead
    # A meeting does not wait, so its trades come first. With none left, the way on is to leave.
    first, *others = sorted(ahead, key=lambda goal: not _trades_at(meeting, goal))
    return [replace(first, taps=first.taps + tap("Take your leave", "part")), *others]
