"""The next step of the road, as advice: what it lacks, and where to go for it."""

from collections.abc import Iterator

from kingdoms.engine import counted, listed
from kingdoms.games.masters.lore.barters import BARTERS
from kingdoms.games.masters.lore.gems import gems_of_tier
from kingdoms.games.masters.lore.goods import WARES, Kind, described
from kingdoms.games.masters.lore.road import STEPS
from kingdoms.games.masters.lore.runes import MOST_AGATES
from kingdoms.games.masters.pieces.celestial import Feat, Vow
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.rules import sums
from kingdoms.games.masters.rules.carrying import of_kind, owns, shortfall
from kingdoms.games.masters.rules.celestial.blessing import CARVING_SKILL, HEADS_IN_A_ROW
from kingdoms.games.masters.rules.celestial.vows import awaited
from kingdoms.games.masters.state import DAYS_A_MONTH, World
from kingdoms.games.masters.view.advice import Goal, founding, nearest_land, saving_for
from kingdoms.games.masters.view.celestial import OwnCelestialView

_PICK_PRICE = BARTERS["dwarf"]["tier_2_pick"].costs["gold"]
_GIFTS = {"book": BARTERS["heart"]["book_and_staff"], "pipe": BARTERS["mind"]["pipe_and_box"]}
_KEEPING: dict[Feat | None, tuple[str, str | None, str | None]] = {
    "boss": ("One waits in the castle every day.", "castle", "enter_castle"),
    "craft": (
        "Rings and jewelled gear are made at your house, and runes anywhere.",
        None,
        "dig_and_carve",
    ),
    "build": ("Begin one on your land, and keep a builder at it.", None, None),
    None: ("Another Avatar must be here to attest it. You can change your task.", None, None),
}


def _site(game: World, hero: Hero, step: str) -> str | None:
    """Where a step of the road is taken."""
    pet = hero.ascent.pet
    if step in ("gate", "hall", "blessing"):
        return nearest_land(game, hero)
    if step in ("fee", "catch") and pet:
        return pet.trapper if step == "fee" else pet.tracks
    if step == "offering":
        return hero.ascent.rite.spirit_gate
    return "cave" if step in ("mine", "dwarfs", "pick") else None


def _before_carving(game: World, hero: Hero) -> Iterator[Goal]:
    why = "The spirit gate asks for a rune."
    for stat, least in CARVING_SKILL.items():
        if (has := sums.stat(game, hero, stat)) < least:
            hunt = {"level": hero.level + 1}
            yield Goal(f"Raise {stat.title()} to {least}", why, (has, least), hunt=hunt)
    if not owns(hero, "carving_blade"):
        yield saving_for(hero, WARES["carving_blade"], why)
    if not owns(hero, "shovel") and hero.pack.get("agate", 0) < MOST_AGATES:
        yield saving_for(hero, WARES["shovel"], "It digs up agates for the spirit gate’s rune.")


def _gems_lacking(hero: Hero, step: str) -> str:
    """What Elves or a wizard would find the hero short of."""
    if step == "stones":
        carried = sum(hero.pack.get(gem.id, 0) for gem in gems_of_tier(2))
        return "two tier 2 gems" if carried < 2 else ""
    short = shortfall(_GIFTS[step].costs, hero.pack, hero.house) if step in _GIFTS else None
    return described(short) if short else ""


def _vowed(game: World, hero: Hero, vow: Vow) -> Goal:
    text = f"Keep your vow to {vow.words}"
    if others := awaited(game, hero):
        to = "agree to it" if vow.tally is None else "attest it"
        return Goal(text, f"{listed(other.name for other in others)} must {to}.", step="vow")
    how, place, move = _KEEPING[vow.feat]
    return Goal(text, how, place=place, step="vow", move=move)


def onward_goal(game: World, hero: Hero, come: OwnCelestialView) -> Goal:
    """The next step of the road, or what it is waiting for."""
    id, step, ascent = come.step, STEPS[come.step], hero.ascent
    if id == "mine" and not of_kind(hero.pack, Kind.PICK):
        return saving_for(hero, WARES["iron_pick"], "Mines gems and ore in caves.")
    if id == "land":
        return founding(hero)
    if id == "rune" and (first := next(_before_carving(game, hero), None)):
        first.step = id
        return first
    if id == "vow" and ascent.vow:
        return _vowed(game, hero, ascent.vow)
    if id == "blessing" and ascent.rite.feigning:
        how = "It takes three heads in a row, and one is flipped each day."
        heads, land = (ascent.rite.heads, HEADS_IN_A_ROW), nearest_land(game, hero)
        return Goal("Keep up the show", how, heads, land, step=id, days=DAYS_A_MONTH)
    progress = (come.road.get(id, 0), step.need) if step.need > 1 else None
    goal = Goal(step.title, step.how, progress, _site(game, hero, id), step=id, move=step.move)
    _find_means(game, hero, goal, come)
    return goal


def _find_means(game: World, hero: Hero, goal: Goal, come: OwnCelestialView) -> None:
    """Add the gold, the gems or the days that stand between the hero and this step."""
    id = come.step
    if id == "pick" and (gold := hero.gold + hero.house.get("gold", 0)) < _PICK_PRICE:
        goal.progress, goal.hunt = (gold, _PICK_PRICE), {"gold": hero.gold + _PICK_PRICE - gold}
    elif gems := _gems_lacking(hero, id):
        goal.how, goal.place, goal.move = f"{goal.how} First mine {gems}.", "cave", "keep_mining"
    elif id == "stones":
        goal.hunt = None if game.in_cave(hero) else {"meeting": True}
        goal.place = nearest_land(game, hero)
    elif id in _GIFTS:
        goal.days = max(hero.calendar.wizard_day - game.day_of(hero), 0)
    elif id == "wheel":
        goal.days = come.days_to_click
    if goal.days:
        goal.how += f" The next chance comes in {counted(goal.days, 'day')}."
        goal.place = nearest_land(game, hero)
