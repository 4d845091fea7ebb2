"""What follows a successful Overthrow (K7.3, K7.4)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, Refusal, Seat, SomeOf, Tone, Words, listed
from kingdoms.games.kingdom.pieces.items import Fate, Item, Kind, labels
from kingdoms.games.kingdom.pieces.sheets import Role
from kingdoms.games.kingdom.procedure.floor import Floor
from kingdoms.games.kingdom.procedure.move import Move, narrated
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.rules.changing import other_roles, switch
from kingdoms.games.kingdom.state import Kingdom


class Overthrown(Event):
    tone = Tone.MILESTONE
    says = "{attacker} takes {role} from {defender}."
    attacker: str
    defender: str
    role: str


def bring_down(
    game: Kingdom, table: Context, role: Role, victories: list[tuple[Seat, Seat]], first: Seat
) -> None:
    """All cancelling comes before any new Role, the first declarer first (K7.7)."""
    for attacker, defender in victories:
        winner, loser = game.name(attacker), game.name(defender)
        table.tell(Overthrown(attacker=winner, defender=loser, role=role.label))
        for vote in game.standing(Kind.VOTE):
            if vote.owner == defender:
                _cancel(game, vote)  # K9.2
    victors = {defender: attacker for attacker, defender in victories}
    losers = game.leftwards(first, victors)
    game.steps.push(
        *(Cancelling(attacker=a, defender=d, role=role) for a, d in victories),
        *(TakingNewRole(loser=seat, victor=victors[seat]) for seat in losers),
    )


def _cancel(game: Kingdom, item: Item) -> None:
    if item.standing:
        game.steps.get(Floor).use_stopped(game, item)
    game.set_fate(item, Fate.OVERTHROWN)


class Cancelling(KingdomStep):
    title = "the cancelling after an Overthrow"
    rule = "K7.3"
    ask = "Choose what to cancel of all that they did with the Role."
    hint = "What you leave stays true, but they no longer control it."
    doing = "choose what the Overthrow cancels"

    attacker: Seat
    defender: Seat
    role: Role

    def cancellable(self, game: Kingdom) -> list[Item]:
        # A prediction that was only averted can still be disproved (K8.11).
        disputed = {id for pair in game.contradictions for id in pair}
        return [
            item
            for item in game.items
            if (item.owner, item.role) == (self.defender, self.role)
            and not item.from_past_crossroad
            and (item.standing or (item.fate is Fate.STOPPED and item.id in disputed))
        ]

    def awaited(self, game: Kingdom) -> list[Seat]:
        return [self.attacker] if self.cancellable(game) else []


class ItemsCancelled(Event):
    who: str
    cancelled: list[str]

    def headline(self) -> str:
        if self.cancelled:
            return f"{self.who} cancels {listed(self.cancelled)}."
        return f"{self.who} lets it all stand."


class CancelItems(Move):
    """Pick what is countermanded, disproved or shown to be false. You may pick none (K7.3)."""

    during = (Cancelling,)
    items: list[int] = Field(default_factory=list, title="Cancel")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        step = game.steps.get(Cancelling)
        if seat != step.attacker:
            raise Refusal(f"{game.player_name(step.attacker)} chooses what is cancelled.")
        why = "You can cancel only what they established with that Role during this Crossroad."
        items = SomeOf(labels(step.cancellable(game)), why=why)
        return Offer("Done", {"items": items}, primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.top.over = True
        items = list(map(game.item, self.items))
        for item in items:
            _cancel(game, item)
        cancelled = [item.label for item in items]
        table.tell(ItemsCancelled(by=seat, who=game.name(seat), cancelled=cancelled))


class TakingNewRole(KingdomStep):
    title = "the choice of a new Role"
    rule = "K7.4"
    ask = "You have been Overthrown. Take one of the other two Roles, and tell us why it fits."
    doing = "take a new Role"
    hint = "You lose no influence in the game, and you pay no price."

    loser: Seat
    victor: Seat | None = None

    def awaited(self, game: Kingdom) -> list[Seat]:
        return [self.loser]

    def close(self, game: Kingdom, table: Context) -> None:
        if not self.over and self.loser in game.characters:
            role = next(iter(other_roles(game, self.loser).choices))
            switch(game, self.loser, table, role, words="", price="")


class TakeNewRole(Move):
    """Tell us briefly what has become of your character, and why the new Role fits (K7.4)."""

    during = (TakingNewRole,)
    role: Role = Field(title="Your new Role")
    words: Words = Field(default="", title="What has changed in them?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        loser = game.steps.get(TakingNewRole).loser
        if seat != loser:
            raise Refusal(f"{game.player_name(loser)} chooses their own new Role.")
        fields = {"role": other_roles(game, seat), **narrated(game, "words")}
        return Offer("Take this Role", fields, primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.top.over = True
        switch(game, seat, table, self.role, self.words, price="")


ACTIONS = (CancelItems, TakeNewRole)
