from ferry.game import RiverView
from ferry.rules import Crossed
from kingdoms.engine import Bot, Event, Glance, Measure, Move, Observer, Playtest

CROSSES = Measure("crosses", "Loads that get across")


class Shepherd(Bot[RiverView]):
    def choose(self, glance: Glance[RiverView]) -> Move | None:
        offer = glance.offer("load")
        return self.fill(offer, sheep=self.luck.randint(1, 3)) if offer else None


class Ferryman(Observer):
    def hear(self, event: Event) -> None:
        if isinstance(event, Crossed):
            for name, sheep in event.loads.items():
                self.note(CROSSES, name not in event.left_behind, group=f"{sheep} sheep")


PLAYTEST = Playtest(
    bot=Shepherd, observer=Ferryman, measures=(CROSSES,), manner="Bots load at random.", players=3
)
