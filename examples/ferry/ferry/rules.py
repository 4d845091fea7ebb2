from pydantic import Field

from kingdoms.engine import (
    Action,
    Between,
    Context,
    Event,
    Offer,
    Options,
    Refusal,
    Seat,
    State,
    listed,
)


class FerryOptions(Options):
    flock: int = Field(default=12, ge=3, le=50, title="Sheep to get across")


class River(State):
    flock: int
    crossing: int = 1
    across: dict[Seat, int] = Field(default_factory=dict)
    loads: dict[Seat, int] = Field(default_factory=dict)

    @property
    def winners(self) -> list[Seat]:
        most = max([self.flock, *self.across.values()])
        return [seat for seat, sheep in self.across.items() if sheep == most]

    @property
    def loading(self) -> list[Seat]:
        return [] if self.winners else [seat for seat in self.present if seat not in self.loads]


class Load(Action[River]):
    """Lead some sheep aboard. Nobody sees how many until all have loaded (F1.1)."""

    secret = True
    sheep: int = Field(title="Sheep")

    @classmethod
    def offer(cls, game: River, seat: Seat) -> Offer:
        if seat not in game.loading:
            raise Refusal("The game is over." if game.winners else "Your sheep are aboard.")
        occasion = f"crossing-{game.crossing}"
        return Offer("Load", {"sheep": Between(1, 3)}, primary=True, occasion=occasion)

    def apply(self, game: River, seat: Seat, table: Context) -> None:
        game.loads[seat] = self.sheep


class Crossed(Event):
    loads: dict[str, int]
    bears: int
    left_behind: list[str]

    def headline(self) -> str:
        loads = listed(f"{sheep} from {name}" for name, sheep in self.loads.items())
        behind = f" Left behind: {listed(self.left_behind)}." if self.left_behind else ""
        return f"The ferry bears {self.bears}, and is loaded with {loads}.{behind}"


def cross(game: River, table: Context) -> None:
    """F1.2 and F1.3."""
    loads, game.loads = game.loads, {}
    bears = len(loads) + table.die("river")
    too_many = max(loads.values()) if sum(loads.values()) > bears else None
    for seat, sheep in loads.items():
        if sheep != too_many:
            game.across[seat] = game.across.get(seat, 0) + sheep
    game.crossing += 1
    named = {game.player_name(seat): sheep for seat, sheep in loads.items()}
    behind = [name for name, sheep in named.items() if sheep == too_many]
    table.reveal()
    table.tell(Crossed(loads=named, bears=bears, left_behind=behind))
