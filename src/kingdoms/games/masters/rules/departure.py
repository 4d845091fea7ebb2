"""A hero leaves the world: with their player (M0.6), or for Nirvana (M15.15)."""

from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.play import Play
from kingdoms.games.masters.rules.celestial import course as celestial
from kingdoms.games.masters.rules.groups.leaving import retire
from kingdoms.games.masters.rules.realm.crown import crown
from kingdoms.games.masters.rules.war import course as war


def depart(play: Play, hero: Hero) -> None:
    game = play.game
    war.leave(play, hero)
    celestial.leave(play, hero)
    if realm := game.realm_of(hero):
        crown(game, realm, None)
        del game.realms[realm.id]
    retire(play, hero)
