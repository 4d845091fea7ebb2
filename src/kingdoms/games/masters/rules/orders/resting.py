"""Breaking off an order to heal, on one's own land or in bed, and going back to it (M0.7)."""

from dataclasses import dataclass

from kingdoms.games.masters.pieces.boards import Place
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.rules.calendar import sleep
from kingdoms.games.masters.rules.orders.ways import Way
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.sums import most_health
from kingdoms.games.masters.state import World


def havens(game: World, hero: Hero) -> list[Place]:
    """Those on the board that the hero is on or under, if they have asked orders to rest."""
    if not hero.habits.rest_below:
        return []
    realm, board = game.realm_of(hero), game.above_ground(hero.place).board
    squares = [*sorted(realm.land if realm else ()), hero.home]
    return [square for square in squares if square.board == board]


@dataclass(slots=True)
class RestBreak:
    play: Play
    hero: Hero
    havens: list[Place]
    work: Place
    """Where the order was given."""

    def _is_weary(self) -> bool:
        hero = self.hero
        return hero.health * 100 < hero.habits.rest_below * most_health(self.play.game, hero)

    def detour(self) -> Way | None:
        """To the nearest haven while weary, and then back into the cave."""
        hero = self.hero
        if self._is_weary():
            here = self.play.game.above_ground(hero.place)
            # Land heals on entering, so the square that the hero stands on is no help.
            others = (haven for haven in self.havens if haven != hero.place)
            return Way(self.play, hero, min(others, key=here.steps_to, default=hero.home))
        return Way(self.play, hero, self.work) if hero.place.board != self.work.board else None

    def between_turns(self) -> bool:
        """Sleep, or go through the cave's mouth, and say whether it was time for either."""
        if self.hero.at_home and self._is_weary():
            sleep(self.play, self.hero)
            return True
        detour = self.detour()
        changes_board = detour and detour.goal.board != self.hero.place.board
        return bool(detour and changes_board and detour.take_passage())
