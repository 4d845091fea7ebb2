"""The army that a side can field, lent soldiers included, and who falls (M11.9, M13.6)."""

from kingdoms.games.masters.lore.realm import Graduate, Product
from kingdoms.games.masters.lore.war import RIFLE_BULLETS
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.pieces.war import Force, Party, Side
from kingdoms.games.masters.rules.realm.morale import morale
from kingdoms.games.masters.rules.realm.people import lose_people
from kingdoms.games.masters.rules.war.parties import kingdom
from kingdoms.games.masters.state import World


def health_of(realm: Realm) -> int:
    return realm.population // 2


def own_force(game: World, realm: Realm) -> Force:
    arms, graduates = realm.army.arms, realm.graduates
    return Force(
        soldiers=realm.soldiers,
        tanks=arms.get(Product.TANKS, 0),
        ships=realm.ships,
        aircraft=arms.get(Product.AIRCRAFT, 0),
        rifles=Graduate.RIFLE_EXPERT in graduates and arms.get(Product.BULLETS, 0) >= RIFLE_BULLETS,
        explosives=Graduate.EXPLOSIVES_EXPERT in graduates,
        morale=morale(game, realm),
        doctor=Graduate.DOCTOR in graduates,
    )


def lent_to(game: World, side: Side) -> dict[Party, int]:
    """An ally may have fewer by now than it promised."""
    return {ally: min(n, kingdom(game, ally).soldiers) for ally, n in side.lent.items()}


def soldiers_of(game: World, side: Side) -> int:
    return kingdom(game, side.party).soldiers + sum(lent_to(game, side).values())


def force_of(game: World, side: Side) -> Force:
    return own_force(game, kingdom(game, side.party))._replace(soldiers=soldiers_of(game, side))


def suffer(game: World, side: Side, fallen: int) -> None:
    """Its own soldiers fall first, then those lent to it, and then its villagers."""
    realm = kingdom(game, side.party)
    fallen -= lose_people(realm, min(fallen, realm.soldiers))
    for ally, lent in lent_to(game, side).items():
        lost = lose_people(kingdom(game, ally), min(fallen, lent))
        side.lent[ally] = lent - lost
        fallen -= lost
    side.lent = {ally: lent for ally, lent in side.lent.items() if lent}
    lose_people(realm, fallen)


def recall(game: World, ally: Party) -> None:
    for war in game.affairs.wars.values():
        for side in war.sides:
            side.lent.pop(ally, None)
