"""Changing Role of your own accord (K5)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, OneOf, Refusal, Seat, Words
from kingdoms.games.kingdom.pieces.sheets import ROLE_LABELS, Role
from kingdoms.games.kingdom.procedure.floor import Floor
from kingdoms.games.kingdom.procedure.move import InWindow, Move, narrated
from kingdoms.games.kingdom.rules.reactions import Reactions
from kingdoms.games.kingdom.rules.resolution.interrupts import ResolutionStep
from kingdoms.games.kingdom.rules.scenes import Scene
from kingdoms.games.kingdom.state import Kingdom

PRICE = "What do they lose or leave behind, besides the Role?"


def require_may_switch(game: Kingdom, seat: Seat) -> None:
    character = game.character(seat)
    game.steps.get(Floor).check_switch(game, seat)
    if game.scenes_ended <= character.role_gained_after_scene:
        raise Refusal(
            f"You must hold {character.role.label} through one whole scene before you can switch.",
            "K5.3",
        )


def other_roles(game: Kingdom, seat: Seat) -> OneOf:
    held = game.characters[seat].role
    return OneOf({role: label for role, label in ROLE_LABELS.items() if role is not held})


class RoleChanged(Event):
    says = "{who} changes from {old} to {new}."
    who: str
    old: str
    new: str


class PricePaid(Event):
    says = "{who} pays a price."
    who: str


def switch(game: Kingdom, seat: Seat, table: Context, to: Role, words: str, price: str) -> None:
    who, old = game.name(seat), game.characters[seat].role
    game.give_role(seat, to)
    table.tell(RoleChanged(by=seat, who=who, old=old.label, new=to.label, words=words))
    if price:
        table.tell(PricePaid(by=seat, who=who, words=price))


class ChangeRole(Move):
    """Show the change in your character and pay a price. What you established stays, but you
    no longer control it (K5.1)."""

    during = (Scene, Reactions, ResolutionStep)
    in_window = InWindow.RESPONSE
    to: Role = Field(title="Your new Role")
    words: Words = Field(default="", title="Show us the change")
    price: Words = Field(default="", title="The price", description=PRICE)

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        game.steps.get(Floor).admit(game, seat)
        require_may_switch(game, seat)
        fields = {"to": other_roles(game, seat), **narrated(game, "words", "price")}
        return Offer("Change Role", fields)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(Floor).spend(game, seat)
        switch(game, seat, table, self.to, self.words, self.price)


ACTIONS = (ChangeRole,)
