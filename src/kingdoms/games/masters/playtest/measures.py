"""What `kingdoms simulate masters` reports: how long a hero takes to each milestone."""

from collections.abc import Callable
from typing import Any

from kingdoms.engine import Glance, Measure, Observer, Seat
from kingdoms.games.masters.lore.barters import GIFTS
from kingdoms.games.masters.playtest.outlook import Outlook
from kingdoms.games.masters.playtest.treasures import PICK, stones_lacking
from kingdoms.games.masters.view.world import MastersView

MILESTONES: dict[str, Callable[[Outlook], object]] = {
    "A kingdom": lambda me: me.view.realm,
    "Level 10": lambda me: me.hero.level >= 10,
    "Level 25": lambda me: me.hero.level >= 25,
    "The tier 2 pick": lambda me: me.goods[PICK.id],
    "Ten sacred stones": lambda me: not stones_lacking(me),
    "Level 50": lambda me: me.hero.level >= 50,
    "Both wizards’ gifts": lambda me: all(me.goods[gift.id] for gift in GIFTS.values()),
    "The Hall of Time": lambda me: me.is_seated,
    "The blessing": lambda me: me.ascent.blessed,
    "Avatar": lambda me: me.ascent.avatar,
}
NIRVANA = "Nirvana"
TURNS = Measure("turns", "Turns to each milestone", "turns", (*MILESTONES, NIRVANA))
DAYS = Measure("days", "Days to each milestone", "days", (*MILESTONES, NIRVANA))


class Timekeeper(Observer):
    """Notes each hero's turn and day on first seeing them past a milestone."""

    def __init__(self, options: Any) -> None:
        super().__init__(options)
        self.reached: set[tuple[Seat, str]] = set()

    def look(self, seat: Seat, glance: Glance[MastersView]) -> None:
        if me := Outlook.of(glance):
            for milestone, is_reached in MILESTONES.items():
                if (seat, milestone) not in self.reached and is_reached(me):
                    self._reach(seat, milestone, me.scene.turn, me.scene.day)
        legend = glance.view.celestial.hall.legends.get(seat)
        if legend and (seat, NIRVANA) not in self.reached:
            self._reach(seat, NIRVANA, legend.turns, legend.days)

    def _reach(self, seat: Seat, milestone: str, turns: int, days: int) -> None:
        self.reached.add((seat, milestone))
        self.note(TURNS, turns, milestone)
        self.note(DAYS, days, milestone)
