"""Who rules a kingdom, and whose gold and coins serve it (M1.11, M10.1)."""

from kingdoms.engine import Refusal, Seat, counted, named, phrase
from kingdoms.games.masters.pieces.hero import Bag, Hero
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.rules.carrying import add, spend
from kingdoms.games.masters.rules.move import Move
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.state import DAYS_A_MONTH, World


def found_realm(game: World, name: str, ruler: Hero | None) -> Realm:
    id = game.next_number()
    realm = Realm(id=id, name=named(f"realm-{id}", name), ruler=None)
    game.realms[realm.id] = realm
    crown(game, realm, ruler)
    return realm


def crown(game: World, realm: Realm, heir: Hero | None) -> None:
    """Give the kingdom to a hero who has none, or to nobody. It keeps its age and its dates."""
    if ruler := game.ruler_of(realm):
        ruler.realm, ruler.on_cloud = None, False
    realm.ruler, realm.warned = heir.seat if heir else None, []
    if heir:
        heir.realm, realm.born = realm.id, game.day_of(heir) - realm.age


def require_realm(game: World, hero: Hero) -> Realm:
    if hero.realm is None:
        raise Refusal("You have no kingdom yet. Claim land to found one.", "M10.1")
    return game.realms[hero.realm]


class RulersMove(Move):
    """Only for a hero who has a kingdom."""

    @staticmethod
    def check_seat(game: World, seat: Seat) -> None:
        if seat in game.heroes:
            require_realm(game, game.heroes[seat])


def too_young(realm: Realm) -> Refusal | None:
    """Until it has stood a month, a kingdom has no social order (M10.6)."""
    if realm.age >= DAYS_A_MONTH:
        return None
    left = counted(DAYS_A_MONTH - realm.age, "more day")
    return Refusal(
        phrase("{realm} must stand for a month first: {left}.", realm=realm.name, left=left),
        "M10.6",
    )


def purses(game: World, realm: Realm) -> list[Bag]:
    """In the order in which the kingdom's costs are met."""
    ruler = game.ruler_of(realm)
    return [ruler.house, ruler.pack] if ruler else [realm.treasury]


def gold_of(game: World, realm: Realm) -> int:
    return sum([purse.get("gold", 0) for purse in purses(game, realm)])


def pay(game: World, realm: Realm, gold: int) -> bool:
    """All of it or nothing. Says which."""
    if gold_of(game, realm) < gold:
        return False
    spend({"gold": gold}, *purses(game, realm))
    return True


def cannot_afford(hero: Hero, price: int, what: str) -> Refusal | None:
    if (short := price - hero.gold - hero.house.get("gold", 0)) > 0:
        return Refusal(f"{what} costs {price} gold. You need {short} more, in pack or house.")
    return None


def buy(hero: Hero, price: int) -> None:
    """From the pack first, which leaves the house's gold for the kingdom's upkeep."""
    spend({"gold": price}, hero.pack, hero.house)


def earn(game: World, realm: Realm, gold: int) -> None:
    add(purses(game, realm)[0], "gold", gold)


def flip_for(play: Play, realm: Realm, times: int = 1) -> str:
    """Coins from the kingdom's own stream."""
    return play.toss(f"realm-{realm.id}", times)


def alarm(play: Play, realm: Realm, text: str) -> None:
    """Say something for which the ruler's sleep or order stops."""
    play.narrate(text)
    if ruler := play.game.ruler_of(realm):
        ruler.alarm = text
