"""How far a hero has come along each step of `lore.road`."""

from kingdoms.games.masters.lore.pets import FOOD
from kingdoms.games.masters.lore.realm import Graduate
from kingdoms.games.masters.lore.road import STEPS
from kingdoms.games.masters.pieces.celestial import GATE_STONES
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.rules.carrying import owns
from kingdoms.games.masters.rules.celestial.blessing import CARVING_SKILL, OFFERING
from kingdoms.games.masters.rules.celestial.gate import is_grounded, stones_needed, stones_of
from kingdoms.games.masters.rules.celestial.vows import unmet
from kingdoms.games.masters.state import World

Road = dict[str, int]
"""By step. One is done when it reaches that step's `need`, and one not begun is left out."""


def _to_the_hall(game: World, hero: Hero) -> Road:
    realm, gate, seated = game.realm_of(hero), hero.ascent.gate, game.hall.holds(hero.seat)
    stones = GATE_STONES if gate else sum(stones_of(hero)) + GATE_STONES - stones_needed(realm)
    book, pipe = seated or owns(hero, "book_and_staff"), seated or owns(hero, "pipe_and_box")
    # The pick is only a means, so it is not asked of a hero who has done without.
    equipped = (stones >= GATE_STONES and book and pipe) or owns(hero, "tier_2_pick")
    dwarfs = STEPS["dwarfs"].need
    return {
        "mine": equipped or "mined" in hero.deeds,
        "land": realm is not None,
        "castle": "took_the_castle" in hero.deeds,
        "geologist": realm is not None and Graduate.GEOLOGIST in realm.graduates,
        "wits": all(hero.stats[stat] >= least for stat, least in CARVING_SKILL.items()),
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
    steps = _to_the_hall(game, hero)
    if hero.seat in game.hall.thrones:
        steps |= _the_tasks(game, hero)
    return {id: int(come) for id, come in steps.items() if come}


def next_step(road: Road) -> str:
    undone = (id for id, step in STEPS.items() if road.get(id, 0) < step.need and not step.optional)
    return next(undone, "wheel")
