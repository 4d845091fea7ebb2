"""How far a hero has come along each step of `lore.road`."""

from kingdoms.games.masters.lore.gems import GEMS
from kingdoms.games.masters.lore.goods import ARMOUR, GOODS, WEAPONS
from kingdoms.games.masters.lore.growth import Stat
from kingdoms.games.masters.lore.pets import FOOD
from kingdoms.games.masters.lore.road import CHAPTERS, STEPS
from kingdoms.games.masters.lore.runes import CARVING_SKILL
from kingdoms.games.masters.pieces.boards import Ground
from kingdoms.games.masters.pieces.celestial import GATE_STONES
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.rules.carrying import owns
from kingdoms.games.masters.rules.celestial.blessing import OFFERING
from kingdoms.games.masters.rules.celestial.gate import is_grounded, stones_needed, stones_of
from kingdoms.games.masters.rules.celestial.vows import unmet
from kingdoms.games.masters.rules.mining import has_geologist
from kingdoms.games.masters.state import World

Road = dict[str, int]
"""By step. One is done when it reaches that step's `need`, and one not begun is left out."""


_GEMS_MINED = frozenset(f"mined_{gem}" for gem in GEMS)


def _growing_up(hero: Hero) -> Road:
    deeds, gear = hero.deeds, [GOODS[id] for id in hero.worn.values()]
    return {
        "battle": hero.kills > 0,
        "weapon": any(good.kind in WEAPONS for good in gear),
        "level": hero.level > 0,
        "cave": "entered_cave" in deeds,
        "habit": hero.habits.rest_below > 0 or "chose_rest" in deeds,
        "armour": min(sum(good.kind in ARMOUR for good in gear), STEPS["armour"].need),
        "elves": "elves" in hero.meetings,
        "boss": "killed_boss" in deeds,
        "land": hero.realm is not None,
        "castle": "took_the_castle" in deeds,
        "seasoned": min(hero.level, STEPS["seasoned"].need),
        "mine": not _GEMS_MINED.isdisjoint(deeds),
        "dwarf": "dwarf" in hero.meetings,
        "ring_made": "made_a_ring" in deeds,
        "clever": min(hero.stats[Stat.INTELLIGENCE], STEPS["clever"].need),
        "jewels": min(sum(bool(good.gem) for good in gear), STEPS["jewels"].need),
        "renown": min(hero.level, STEPS["renown"].need),
        "villager": "found_villager" in deeds,
        "wits": all(hero.stats[stat] >= least for stat, least in CARVING_SKILL.items()),
    }


def _has_outpost(game: World, realm: Realm) -> bool:
    """A second block will do, wherever it is: the land by the cave may be taken."""
    caves = (cave for at in realm.blocks for cave in game.boards[at.board].find(Ground.CAVE))
    return len(realm.blocks) > 1 or any(
        cave.steps_to(at) <= 1 for cave in caves for at in realm.land
    )


def _to_the_hall(game: World, hero: Hero) -> Road:
    realm, gate, seated = game.realm_of(hero), hero.ascent.gate, game.hall.holds(hero.seat)
    stones = GATE_STONES if gate else sum(stones_of(hero)) + GATE_STONES - stones_needed(realm)
    book, pipe = seated or owns(hero, "book_and_staff"), seated or owns(hero, "pipe_and_box")
    geologist = has_geologist(game, hero)
    # The pick is only a means, so it is not asked of a hero who has done without.
    equipped = geologist or stones >= GATE_STONES or owns(hero, "tier_2_pick")
    dwarfs = STEPS["dwarfs"].need
    return {
        "outpost": realm is not None and _has_outpost(game, realm),
        "geologist": geologist,
        "dwarfs": dwarfs if equipped else min(hero.meetings.get("dwarf", 0), dwarfs),
        "pick": equipped,
        "stones": min(stones, GATE_STONES),
        "book": book,
        "pipe": pipe,
        "ring": is_grounded(hero),
        "gate": gate is not None,
        "hall": seated,
    }


def _the_tasks(game: World, hero: Hero) -> Road:
    ascent, rite, pet = hero.ascent, hero.ascent.rite, hero.ascent.pet
    blessed = ascent.blessed is not None
    offered = blessed or rite.offered or rite.feigning
    road: Road = {
        "spirit_gate": offered or rite.spirit_gate is not None,
        "rune": offered or owns(hero, OFFERING),
        "offering": offered,
        "blessing": blessed,
        "newcomer": ascent.newcomer is not None,
    }
    if pet:
        road |= {
            "pet": 1,
            "food": pet.lives == "given" or FOOD in hero.pack,
            "tracks": pet.tracks is not None,
            "trapper": pet.crossings,
            "fee": pet.hired,
            "catch": pet.lives != "wild",
            "gift": pet.lives == "given",
        }
    if ascent.avatar:
        road |= {
            "meeting": not unmet(game, hero),
            "shrine": game.hall.thrones[hero.seat].shrine is not None,
            "vow": ascent.vow is not None and ascent.vow.done,
            "wheel": abs(game.hall.wheel),
        }
    return road


def road(game: World, hero: Hero) -> Road:
    steps = _growing_up(hero) | _to_the_hall(game, hero)
    if hero.seat in game.hall.thrones:
        steps |= _the_tasks(game, hero)
    return {id: int(come) for id, come in steps.items() if come}


def next_step(hero: Hero, road: Road) -> str:
    """The first that is undone, of the chapters that the hero has neither outgrown nor passed."""
    for number, chapter in enumerate(CHAPTERS, 1):
        is_behind = "pick" in road or number < hero.chapter
        if chapter.outgrown and (is_behind or hero.level >= chapter.outgrown):
            continue
        for id, step in chapter.steps.items():
            if road.get(id, 0) < step.need and not step.optional:
                return id
    return "wheel"
