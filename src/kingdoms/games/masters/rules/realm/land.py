"""Claiming land, which founds a kingdom (M10.1)."""

from functools import lru_cache

from pydantic import Field

from kingdoms.engine import (
    Limit,
    MaybeName,
    Name,
    Narrowing,
    Offer,
    Omitted,
    Prefilled,
    Refusal,
    Seat,
)
from kingdoms.games.masters.lore.realm import BLOCK_PRICE
from kingdoms.games.masters.pieces.boards import Ground, Place, place_of
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Realm, block_at
from kingdoms.games.masters.rules.move import Decree
from kingdoms.games.masters.rules.plaid import weave_base
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.crown import buy, cannot_afford, found_realm
from kingdoms.games.masters.state import World

MOST_BLOCKS = Limit("masters.blocks", 256)


def _neighbours_homes(game: World, ruler: Hero | None) -> frozenset[Place]:
    homes = frozenset([hero.home for hero in game.heroes.values()])
    return homes - {ruler.home} if ruler else homes


def cannot_claim(game: World, corner: Place, ruler: Hero | None = None) -> Refusal | None:
    board, homes = game.boards[corner.board], _neighbours_homes(game, ruler)
    if board.is_cave:
        return Refusal("Only land above ground can be claimed.", "M10.1", "at")
    if not board.holds(corner.x + 1, corner.y + 1):
        return Refusal("A block of 2 by 2 from there runs off the board.", "M10.1", "at")
    for place in block_at(corner):
        if owner := game.owner_of(place):
            return Refusal(f"{place.square} belongs to {owner.name}.", "M10.1", "at")
        if game.ground(place) == Ground.STORE:
            return Refusal(f"The store on {place.square} is not for sale.", "M10.1", "at")
        if place in homes:
            return Refusal(f"Another hero lives on {place.square}.", "M10.1", "at")
    return None


@lru_cache(maxsize=512)
def blocks_left(
    near: Place, rows: tuple[str, ...], claimed: tuple[Place, ...], homes: frozenset[Place]
) -> tuple[Place, ...]:
    taken, span = homes.union(*map(block_at, claimed)), range(len(rows) - 1)
    free = [
        corner
        for corner in (Place(near.board, x, y) for y in span for x in span)
        if not any(at in taken or rows[at.y][at.x] == Ground.STORE for at in block_at(corner))
    ]
    return tuple(sorted(free, key=near.steps_to))


def free_blocks(game: World, ruler: Hero) -> tuple[Place, ...]:
    """On the hero's own board, or else the first that has any. The nearest to home come first."""
    claimed = tuple([corner for realm in game.realms.values() for corner in realm.blocks])
    homes, home = _neighbours_homes(game, ruler), ruler.home
    for board in (game.boards[home.board], *game.boards.values()):
        near = Place(board.id, home.x, home.y)
        if board.berth and (free := blocks_left(near, board.rows, claimed, homes)):
            return free
    return ()


def houses_and_holy_places(game: World) -> set[Place]:
    """What stands on land without being one of a kingdom's buildings."""
    heroes = game.heroes.values()
    holy = [key for t in game.hall.thrones.values() if t.shrine for key in t.shrine.squares]
    holy += [hero.ascent.gate.place for hero in heroes if hero.ascent.gate]
    return {hero.home for hero in heroes}.union(map(place_of, holy))


def bare_blocks(game: World, realm: Realm) -> list[Place]:
    """Those on which nothing is built. Only they can change hands."""
    built_on = houses_and_holy_places(game).union(*(each.squares for each in realm.buildings))
    return [corner for corner in realm.blocks if built_on.isdisjoint(block_at(corner))]


def cede(giver: Realm, taker: Realm, corner: Place) -> None:
    giver.blocks.remove(corner)
    taker.blocks.append(corner)


class ClaimLand(Decree):
    """A block of 2 by 2 costs 150 gold. On your own land no monster comes, and you are healed
    whenever you enter it (M10.1)."""

    at: Name = Field(title="Its top left square", description="As 1:A1, board first.")
    name: MaybeName = Field(default="", title="Your kingdom’s name")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if refusal := cannot_afford(hero, BLOCK_PRICE, "A block of land"):
            raise refusal
        realm = game.realm_of(hero)
        if realm and len(realm.blocks) >= MOST_BLOCKS:
            raise Refusal(f"A kingdom holds at most {MOST_BLOCKS} blocks.")
        if not (free := free_blocks(game, hero)):
            raise Refusal("No block of 2 by 2 is free. Draw another board to make room.")
        fields: dict[str, Narrowing] = {"at": Prefilled(free[0].key, required=True)}
        if realm:
            return Offer("Claim land", fields | {"name": Omitted("Your kingdom has its name.")})
        return Offer("Found a kingdom", fields | {"name": Prefilled("Newhold", required=True)})

    def check(self, game: World, seat: Seat) -> None:
        hero = game.heroes[seat]
        if hero.realm is None and not self.name:
            raise Refusal("Name your kingdom.", field="name")
        if refusal := cannot_claim(game, game.locate(self.at, "at"), hero):
            raise refusal

    def play(self, play: Play, hero: Hero) -> None:
        game, corner = play.game, play.game.locate(self.at, "at")
        block = f"{corner.square} to {block_at(corner)[-1].square}"
        buy(hero, BLOCK_PRICE)
        if realm := game.realm_of(hero):
            play.narrate("{realm} grows by the land from {block}.", realm=realm.name, block=block)
        else:
            realm = found_realm(game, self.name, hero)
            play.proclaim(
                "{hero} founds the kingdom of {realm}, from {block}.",
                hero=hero.name,
                realm=realm.name,
                block=block,
            )
            play.note(hero, "founded")
            weave_base(play, hero)
        realm.blocks.append(corner)


ACTIONS = (ClaimLand,)
