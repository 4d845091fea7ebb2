"""What must be true of every kingdom."""

from collections import Counter
from collections.abc import Iterator

from kingdoms.games.masters.lore.realm import COURSES, INDUSTRIES, Invention
from kingdoms.games.masters.pieces.boards import Ground
from kingdoms.games.masters.pieces.realm import Realm, block_at
from kingdoms.games.masters.state import World


def _of_the_land(game: World, realm: Realm) -> Iterator[str]:
    land = realm.land
    for at in land:
        board = game.boards[at.board]
        if board.is_cave or not board.holds(at.x, at.y) or game.ground(at) == Ground.STORE:
            yield f"owns {at.key}, which nobody can"
    built_on = [square for building in realm.buildings for square in building.squares]
    if len(set(built_on)) < len(built_on) or not land.issuperset(built_on):
        yield "has buildings that overlap, or stand off its land"
    for building in realm.buildings:
        parts = building.university is not None, building.industry is not None
        fits = parts == (building.purpose in COURSES, building.purpose in INDUSTRIES)
        if not fits or not 0 <= building.built <= building.size:
            yield f"has a misbuilt {building.name}"


def _of_the_books(realm: Realm) -> Iterator[str]:
    sizes = [unit.size for unit in realm.army.units]
    if min(*realm.people.values(), *sizes) < 0 or sum(sizes) != realm.soldiers:
        yield f"has units of {sizes} among {realm.people}"
    held = [*realm.graduates.values(), *realm.army.arms.values(), *realm.treasury.values()]
    if any(count < 1 for count in held + [batch.count for batch in realm.stores]):
        yield "holds less than one of something"
    if any(batch.spoils < realm.age for batch in realm.stores):
        yield "keeps spoiled goods"
    if len(set(realm.inventions)) < len(realm.inventions):
        yield "has an invention twice"


def faults(game: World) -> Iterator[str]:
    realms, heroes = game.realms.values(), game.heroes.values()
    crowned = {(hero.seat, hero.realm) for hero in heroes if hero.realm is not None}
    if crowned != {(realm.ruler, realm.id) for realm in realms if realm.ruler}:
        yield "Kingdoms and heroes disagree about who rules"
        return
    claims = Counter(at for realm in realms for corner in realm.blocks for at in block_at(corner))
    yield from (f"{at.key} is claimed twice" for at, count in claims.items() if count > 1)
    for realm in realms:
        yield from (
            f"{realm.name} {f}" for f in (*_of_the_land(game, realm), *_of_the_books(realm))
        )
    for hero in heroes:
        own = game.realm_of(hero)
        if hero.on_cloud and not (own and Invention.CLOUD in own.inventions):
            yield f"{hero.name} rides a cloud that is not there"
        if own and own.born + own.age > game.day_of(hero):
            yield f"{own.name} has lived days that its ruler has not"
