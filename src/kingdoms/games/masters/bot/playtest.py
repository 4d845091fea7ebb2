"""What `kingdoms simulate masters` reports: how long a hero takes to each milestone."""

from collections.abc import Callable
from typing import Any

from kingdoms.engine import Glance, Measure, Observer, Playtest, Seat
from kingdoms.games.masters.bot.outlook import Outlook
from kingdoms.games.masters.bot.plan import Pilgrim
from kingdoms.games.masters.bot.treasures import GIFTS, PICK, stones_lacking

MILESTONES: dict[str, Callable[[Outlook], object]] = {
    "Level 10": lambda me: me.hero.level >= 10,
    "Level 25": lambda me: me.hero.level >= 25,
    "The tier 2 pick": lambda me: me.goods[PICK.id],
    "Ten sacred stones": lambda me: not stones_lacking(me),
    "Level 50": lambda me: me.hero.level >= 50,
    "Both wizards’ gifts": lambda me: all(me.goods[gift.id] for gift in GIFTS),
}
TURNS = Measure("turns", "Turns to each milestone", "turns", tuple(MILESTONES))
DAYS = Measure("days", "Days to each milestone", "days", tuple(MILESTONES))


class Timekeeper(Observer):
    def __init__(self, options: Any) -> None:
        super().__init__(options)
        self.reached: set[tuple[Seat, str]] = set()

    def look(self, seat: Seat, glance: Glance[Any]) -> None:
        if not (me := Outlook.of(glance)):
            return
        for milestone, is_reached in MILESTONES.items():
            if (seat, milestone) not in self.reached and is_reached(me):
                self.reached.add((seat, milestone))
                self.note(TURNS, me.scene.turn, milestone)
                self.note(DAYS, me.scene.day, milestone)


PLAYTEST = Playtest(
    bot=Pilgrim,
    observer=Timekeeper,
    measures=(TURNS, DAYS),
    manner="Each bot follows one plan from a new hero to Nirvana, and gives orders where it can.",
    players=1,
    games=10,
    most_moves=20_000,
)
