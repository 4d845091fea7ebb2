"""The limits that hold through a whole resolution: one interrupt and one Role each (K9)."""

from typing import ClassVar

from pydantic import BaseModel, Field

from kingdoms.engine import Context, Refusal, Seat
from kingdoms.games.kingdom.pieces.items import Item, Kind
from kingdoms.games.kingdom.pieces.sheets import Role
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.procedure.windows import Window
from kingdoms.games.kingdom.rules.roles import require_role
from kingdoms.games.kingdom.state import Kingdom


class Use(BaseModel):
    seat: Seat
    role: Role
    item: int


class Resolution(KingdomStep):
    """Lies under the steps of one attempt to resolve a Crossroad, and remembers for them."""

    title = "a Crossroad’s resolution"

    roles_at_start: dict[Seat, Role]
    interrupted: list[Seat] = Field(default_factory=list)
    uses: list[Use] = Field(default_factory=list)

    def used(self, seat: Seat) -> Role | None:
        return next((use.role for use in self.uses if use.seat == seat), None)


class ResolutionStep(Window):
    """One of the steps that belong to a Role, and that anyone may interrupt."""

    title = "a Crossroad’s resolution"
    role: ClassVar[Role]
    does: ClassVar[str]
    """What only that Role does here."""
    invitation = "Anyone may interrupt: Challenge, Change Role or Overthrow."

    def open(self, game: Kingdom, table: Context) -> None:
        self.lead = game.crossroad.maker

    def admit(self, game: Kingdom, seat: Seat) -> None:
        game.character(seat)
        if seat in game.steps.get(Resolution).interrupted:
            raise Refusal("You have spent your one interrupt on this resolution.", "K9.1")

    def spend(self, game: Kingdom, seat: Seat) -> None:
        game.steps.get(Resolution).interrupted.append(seat)
        self.stir(seat)

    def refund(self, game: Kingdom, seat: Seat) -> None:
        super().refund(game, seat)
        game.steps.get(Resolution).interrupted.remove(seat)

    def check_switch(self, game: Kingdom, seat: Seat) -> None:
        resolution = game.steps.get(Resolution)
        if used := resolution.used(seat):
            raise Refusal(
                f"You have used {used.label} in this resolution, and cannot switch.", "K9.4"
            )
        if resolution.roles_at_start.get(seat) is not game.characters[seat].role:
            raise Refusal("You gained your Role in this resolution, and cannot switch.", "K9.4")

    def use_stopped(self, game: Kingdom, item: Item) -> None:
        resolution = game.steps.get(Resolution)
        resolution.uses = [use for use in resolution.uses if use.item != item.id]

    def actors(self, game: Kingdom) -> list[Seat]:
        """Who holds this step's Role and has used no other (K9.3)."""
        resolution = game.steps.get(Resolution)
        return [s for s in game.holders(self.role) if resolution.used(s) in {None, self.role}]

    def require_actor(self, game: Kingdom, seat: Seat) -> None:
        require_role(game, seat, self.role, self.does)
        if seat not in self.actors(game):
            raise Refusal("You have already affected this resolution with another Role.", "K9.3")

    def record_use(self, game: Kingdom, seat: Seat, item: Item) -> None:
        game.steps.get(Resolution).uses.append(Use(seat=seat, role=self.role, item=item.id))

    def count_use(self, game: Kingdom, seat: Seat, item: Item) -> None:
        """Record a use that the player has just made, which everyone may then answer."""
        self.record_use(game, seat, item)
        self.stir(seat)

    def made_here(self, game: Kingdom, *kinds: Kind) -> list[Item]:
        return [item for item in game.items if item.step == self.number and item.kind in kinds]

    def at_stake(self, game: Kingdom) -> list[Item]:
        """What this step is about, struck out or not."""
        raise NotImplementedError

    def may_contradict(self, game: Kingdom) -> list[Item]:
        return []

    def open_to_challenge(self, game: Kingdom) -> list[Item]:
        """Each thing is Challenged in its own step (K9.2)."""
        standing = [item for item in self.at_stake(game) if item.standing]
        return standing + game.standing(Kind.CHALLENGE)

    def close(self, game: Kingdom, table: Context) -> None:
        self.settle(game, table)
        game.contradictions = []
        game.discard(Kind.CHALLENGE, Kind.DEED, Kind.VOTE)
        settled = self.made_here(game, Kind.CRISIS_SHIFT)
        game.items = [item for item in game.items if item not in settled]

    def settle(self, game: Kingdom, table: Context) -> None:
        """Nothing in a step is settled until it closes (K8.1)."""
