"""The next step of the road, as advice: what it lacks, and the next tap towards it."""

from collections import Counter
from collections.abc import Callable, Container

from kingdoms.engine import counted
from kingdoms.games.masters.lore.barters import GEMS_A_STONE, GIFTS
from kingdoms.games.masters.lore.goods import ARMOUR, GOODS, WARES, Kind, described
from kingdoms.games.masters.lore.growth import Stat, experience_to_leave
from kingdoms.games.masters.lore.pets import TRAPPER_FEE
from kingdoms.games.masters.lore.realm import BLOCK_PRICE
from kingdoms.games.masters.lore.recipes import RECIPES
from kingdoms.games.masters.lore.road import STEPS
from kingdoms.games.masters.pieces.boards import Place
from kingdoms.games.masters.pieces.pet import Pet
from kingdoms.games.masters.pieces.realm import block_at
from kingdoms.games.masters.pieces.steps import InCastle
from kingdoms.games.masters.rules import sums
from kingdoms.games.masters.rules.carrying import of_kind, owns, room_for, shortfall
from kingdoms.games.masters.rules.celestial.blessing import HEADS_IN_A_ROW, OFFERING
from kingdoms.games.masters.rules.celestial.gate import is_grounded, stones_needed, stones_of
from kingdoms.games.masters.rules.realm.land import free_blocks
from kingdoms.games.masters.rules.whereabouts import gold_at_risk
from kingdoms.games.masters.state import DAYS_A_MONTH
from kingdoms.games.masters.view.advice import Goal, Taps, form, tap
from kingdoms.games.masters.view.celestial import OwnCelestialView
from kingdoms.games.masters.view.means import FINE_GEMS, Means
from kingdoms.games.masters.view.risk import chance_of_falling_in_the_castle
from kingdoms.games.masters.view.shopping import best_buy, saving_for
from kingdoms.games.masters.view.vowing import turning, vowing

SMALL_CHANGE = 500
"""Gold that is not worth a walk home."""
_TOO_RISKY = 0.3
_A_FEW_VEINS = 24
"""In turns."""


def _shop(means: Means, goal: Goal) -> None:
    worn = {GOODS[id].kind for id in means.hero.worn.values()}
    kinds = ARMOUR - worn if goal.step == "armour" else {Kind.WEAPON}
    _put_first(goal, best_buy(means, lambda ware, _: ware.kind in kinds))


def _outpost(means: Means) -> Taps:
    game, hero, cave = means.game, means.hero, Place.read(means.landmarks.get("cave", ""))
    free = [at for at in free_blocks(game, hero) if cave and at.board == cave.board]
    if not (cave and free and means.realm):
        return means.claim_land()
    corner = min(free, key=lambda at: min(map(cave.steps_to, block_at(at))))
    label = f"Claim {corner.square} for {BLOCK_PRICE} gold"
    return means.earn(BLOCK_PRICE) or tap(label, "claim_land", at=corner.key)


def _jewels(means: Means, goal: Goal) -> None:
    hero = means.hero
    plain = [good for id in hero.worn.values() if not (good := GOODS[id]).gem]
    settings = {good.id: "diamond" for good in plain if good.kind in ARMOUR}
    settings |= {good.id: "topaz" for good in plain if good.kind is Kind.WEAPON}
    if not settings:
        _put_first(goal, best_buy(means, lambda ware, _: ware.kind in ARMOUR))
        return
    gear, gem = next(iter(settings.items()))
    made = RECIPES[f"{gear}+{gem}"]
    tools = [tool for tool in made.tools if not owns(hero, tool)]
    if tools:
        _put_first(goal, saving_for(means, WARES[tools[0]], WARES[tools[0]].about))
    elif short := shortfall(Counter(settings.values()), hero.pack, hero.house):
        goal.how += f" Dwarfs sell what you lack: {described(short)}."
        goal.taps = means.buy_from_a_dwarf(next(iter(short)), of=sum(short.values()))
    elif hero.stats[Stat.INTELLIGENCE] < made.intelligence:
        goal.how += f" The next takes Intelligence {made.intelligence}."
        goal.taps = means.reach_level(hero.level + 1)
    else:
        label = f"Set the {GOODS[gem].name}"
        goal.taps = means.go("home", "Go home") or tap(label, "craft", item=made.makes)


def _put_first(goal: Goal, purchase: Goal | None) -> None:
    if purchase:
        goal.how, goal.taps = f"{goal.how} {purchase.text}: {purchase.how}", purchase.taps
        goal.progress = purchase.progress or goal.progress


def _castle(means: Means, goal: Goal) -> None:
    hero, storm = means.hero, means.storm_the_castle()
    if hero.steps.find(InCastle):
        return
    risk = chance_of_falling_in_the_castle(means.game, hero)
    goal.how += f" As you are now, you would fall there about {round(100 * risk)}% of the time"
    gold = gold_at_risk(means.game, hero)
    goal.how += f", and lose the {gold} gold that you carry." if gold else "."
    goal.taps = storm
    if risk > _TOO_RISKY:
        is_hurt = hero.health < sums.total(sums.health_terms(means.game, hero)) * 3 // 4
        rest = means.go_to_bed() or tap("Sleep", "sleep")
        goal.taps = rest if is_hurt else means.hunt("Grow stronger first", level=hero.level + 1)
        goal.others = storm


def _first_gem(means: Means, goal: Goal) -> None:
    goal.taps = tap("Mine", "mine") + means.mine(turns=_A_FEW_VEINS)
    if not of_kind(means.hero.pack | means.hero.house, Kind.PICK):
        _put_first(goal, saving_for(means, WARES["iron_pick"], "It mines gems and ore"))


def _pick(means: Means, goal: Goal) -> None:
    price = means.dwarfs_ask("tier_2_pick")
    goal.taps, goal.progress = (
        means.buy_from_a_dwarf("tier_2_pick"),
        (min(means.wealth, price), price),
    )


def promised_gems(pet: Pet | None, owned: Container[str]) -> Counter[str]:
    """The gems that the wizards and the trapper will ask for, for which no other will do."""
    gems = Counter({} if pet and pet.hired else TRAPPER_FEE)
    for gift in GIFTS.values():
        gems.update({} if gift.id in owned else gift.costs)
    return gems


def _stones(means: Means, goal: Goal) -> None:
    hero = means.hero
    carried, stored = (
        Counter({g: bag[g] for g in FINE_GEMS if g in bag}) for bag in (hero.pack, hero.house)
    )
    # A few are put by with each stone, so that the first stone does not wait for all twelve.
    held, promised = sum(stones_of(hero)), promised_gems(hero.ascent.pet, hero.pack | hero.house)
    spare = carried + stored - Counter({gem: min(n, held) for gem, n in promised.items()})
    at_hand, room = spare & carried, room_for(hero, GOODS[FINE_GEMS[0]])
    lacking = GEMS_A_STONE * (stones_needed(means.game.realm_of(hero)) - held)
    is_mining = means.game.in_cave(hero) and room and spare.total() < lacking
    if at_hand.total() >= GEMS_A_STONE and not is_mining:
        pair = "_and_".join(sorted(list(at_hand.elements())[:GEMS_A_STONE], key=FINE_GEMS.index))
        goal.taps = tap("Take a stone", "swap", barter=f"stone_for_{pair}") + means.find_elves()
    elif spare.total() >= GEMS_A_STONE and room and not is_mining:
        gem, count = (spare - at_hand).most_common(1)[0]
        goal.how += " You have gems to spare at your house."
        goal.taps = means.fetch(carried + Counter({gem: min(count, room)}))
    else:
        goal.how += " First mine gems to spare: the wizards and a trapper will want twelve."
        goal.taps = means.mine()


def _gifts(means: Means, goal: Goal) -> None:
    """Either Master may be at home, so the gems for both are gathered first."""
    hero, wanted = means.hero, [gift for gift in GIFTS.values() if not owns(means.hero, gift.id)]
    gems = sum((Counter(gift.costs) for gift in wanted), Counter[str]())
    goal.taps = [each for gift in wanted for each in tap("Take his gift", "swap", barter=gift.id)]
    if short := shortfall(gems, hero.pack, hero.house):
        goal.how += f" First mine {described(short)}."
        goal.taps += means.mine(next(iter(short)))
        return
    goal.taps += means.find_a_wizard()
    if (days := hero.calendar.wizard_day - means.game.day_of(hero)) > 0:
        goal.how += f" The next chance comes in {counted(days, 'day')}."


def _rune(means: Means, goal: Goal) -> None:
    goal.taps, goal.others = means.carve(), tap("Fool them with the cloud", "feign_godhood")
    if wits := means.lacking_wits():
        points = counted(sum(wits.values()), "more point")
        goal.how += f" That takes {points}, at 5 a level."


def _blessing(means: Means, goal: Goal) -> None:
    rite = means.hero.ascent.rite
    goal.taps = means.go_to_own_land() or tap("Wait for a sign", "await_blessing")
    if rite.feigning:
        goal.text, goal.progress = "Keep up the show", (rite.heads, HEADS_IN_A_ROW)
        goal.how = "It takes three heads in a row, and one is flipped each day."
        goal.taps = means.sleep(DAYS_A_MONTH, "Let the days pass")


def _fee(means: Means, goal: Goal) -> None:
    hero, pet = means.hero, means.hero.ascent.pet
    assert pet
    assert pet.trapper
    if short := shortfall(TRAPPER_FEE, hero.pack, hero.house):
        goal.how, goal.taps = f"{goal.how} First mine {described(short)}.", means.mine("ruby")
    elif fetching := means.fetch(TRAPPER_FEE):
        goal.how, goal.taps = "He asks four Rubies, and yours are at your house.", fetching
    else:
        goal.taps = means.go(pet.trapper, "Go to his hut") or tap("Hire him", "hire_trapper")


def _catch(means: Means, goal: Goal) -> None:
    pet = means.hero.ascent.pet
    assert pet
    assert pet.tracks
    wait = {} if means.game.real_time else {"days": DAYS_A_MONTH}
    goal.taps = means.go(pet.tracks, "Go to the tracks") or tap("Lie in wait", "catch_pet", **wait)


_WORKED_OUT: dict[str, Callable[[Means, Goal], None]] = {
    **dict.fromkeys(("weapon", "armour"), _shop),
    **dict.fromkeys(("book", "pipe"), _gifts),
    "castle": _castle,
    "mine": _first_gem,
    "jewels": _jewels,
    "pick": _pick,
    "stones": _stones,
    "rune": _rune,
    "blessing": _blessing,
    "fee": _fee,
    "catch": _catch,
    "vow": vowing,
    "wheel": turning,
}


def _on_own_land(means: Means, label: str, move: str) -> Taps:
    return (means.go_to_own_land() or form(label, move)) if means.realm else means.claim_land()


def _passage(means: Means) -> Taps:
    """Without an Amethyst ring the gate takes gold and gems, so those go to the house first."""
    hero, through = means.hero, _on_own_land(means, "Pass through the gate", "pass_gate")
    if is_grounded(hero):
        return through
    savings = means.stow("gold", "Take your gold home") if hero.gold > SMALL_CHANGE else []
    return means.unload() or savings or through


def _offering(means: Means) -> Taps:
    gate = means.hero.ascent.rite.spirit_gate or "home"
    return means.fetch({OFFERING: 1}) or means.go(gate) or tap("Offer it", "offer_rune")


_TAPS: dict[str, Callable[[Means], Taps]] = {
    "battle": lambda _: [],
    "level": lambda means: means.reach_level(1),
    "cave": Means.go_underground,
    "habit": lambda _: tap("Let them", "set_habits", rest_below=75),
    "elves": Means.find_elves,
    "boss": Means.hunt,
    "land": Means.claim_land,
    "seasoned": lambda means: means.reach_level(STEPS["seasoned"].need),
    "outpost": _outpost,
    "clever": lambda means: means.reach_level(means.hero.level + 1),
    "dwarf": Means.find_a_dwarf,
    "renown": lambda means: means.reach_level(STEPS["renown"].need),
    "villager": Means.find_a_villager,
    "dwarfs": Means.find_a_dwarf,
    "gate": lambda means: _on_own_land(means, "Build the time gate", "build_gate"),
    "hall": _passage,
    "spirit_gate": lambda means: (
        means.go_above_ground() or tap("Seek the spirit gate", "seek_spirit_gate")
    ),
    "offering": _offering,
    "newcomer": lambda _: form("Take in a novice", "make_novice"),
    "pet": lambda _: form("Choose your pet", "choose_pet"),
    "food": Means.get_pet_food,
    "tracks": lambda means: means.go_above_ground() or tap("Look for tracks", "seek_tracks"),
    "trapper": lambda means: means.go_above_ground() or tap("Seek the trapper", "seek_trapper"),
    "meeting": lambda means: means.go_above_ground() or form("Roam the Hall", "roam_hall"),
    "gift": lambda _: form("Give your pet away", "give_pet"),
    "shrine": lambda means: means.pay_for_a_plot() or form("Build your shrine", "build_shrine"),
}
_OTHER_WAYS = {
    "spirit_gate": tap("Fool them with the cloud", "feign_godhood"),
    "newcomer": tap("Invite a friend", "invite_newcomer"),
    "food": form("Ask another hero", "ask_for_food"),
}


def step_goal(means: Means, id: str, come: OwnCelestialView) -> Goal:
    step = STEPS[id]
    goal = Goal(step.title, step.how, others=_OTHER_WAYS.get(id, []), step=id)
    if step.need > 1:
        goal.progress = come.road.get(id, 0), step.need
    elif id == "level":
        goal.progress = means.hero.experience, experience_to_leave(0)
    if id in _WORKED_OUT:
        _WORKED_OUT[id](means, goal)
    else:
        goal.taps = _TAPS[id](means)
    return goal
