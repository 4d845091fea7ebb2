"""The plan, from a hero with no gold to Nirvana."""

from collections.abc import Callable

from kingdoms.engine import Bot, Glance
from kingdoms.games.masters.bot import crafts, growing, keeping_well, meetings, treasures
from kingdoms.games.masters.bot.outlook import Choice, Outlook, do
from kingdoms.games.masters.view.world import MastersView

Aim = Callable[[Outlook], Choice | None]
"""Gives the next move towards something, or nothing once it is achieved."""


def _buy(*wares: str) -> Aim:
    return lambda me: growing.buy(me, *wares)


def _reach(level: int) -> Aim:
    return lambda me: growing.reach_level(me, level)


PLAN: tuple[Aim, ...] = (
    keeping_well.take_care,
    growing.spend_points,
    treasures.seek_creatures,
    _buy("stone_axe"),
    _buy("chain_helmet", "chain_leggings", "chain_gauntlets", "wood_chest_plate", "small_shield"),
    _buy("diamond_axe"),
    _reach(25),
    crafts.set_gems,
    treasures.get_the_pick,
    treasures.mine_gems,
    treasures.gather_stones,
    _reach(50),
    treasures.win_the_gifts,
    crafts.carve_an_offering,
)


class Pilgrim(Bot[MastersView]):
    """Follows the plan. It remembers nothing, so it can take up a hero at any point."""

    def choose(self, glance: Glance[MastersView]) -> Choice | None:
        if not (me := Outlook.of(glance)):
            return do("make_hero", name=f"Pilgrim {self.seat}")
        if me.scene.battle:
            return keeping_well.fight(me)
        if me.scene.meeting:
            return meetings.meet(me)
        return next(filter(None, (aim(me) for aim in PLAN)), None)
