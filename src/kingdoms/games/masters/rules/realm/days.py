"""A day in the life of a kingdom."""

from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.play import Play


def pass_day(play: Play, realm: Realm) -> None:
    realm.age += 1
    realm.searches = 0
