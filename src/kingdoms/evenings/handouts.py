"""Showing a handout, to everyone or to a few."""

from pydantic import Field

from kingdoms.engine import Context, Event, Limit, Offer, Refusal, Seat, SomeOf
from kingdoms.engine.text import NAME_LIMIT
from kingdoms.evenings.move import RunnersMove, a_page
from kingdoms.evenings.pages import Handout
from kingdoms.evenings.staging import quoting
from kingdoms.evenings.state import Shown, Staged

EVERYONE = "everyone"
MOST_SHOWN = Limit("shown_handouts", 200)


class HandoutShown(Event):
    says = "{who} is shown: {name}"
    who: str
    name: str
    picture: str


class ShowHandout(RunnersMove):
    """It stays with those whom you pick. The others do not learn that anything was shown."""

    secret = True
    handout: int = Field(title="Handout")
    to: list[str] = Field(title="To")

    @classmethod
    def offer(cls, game: Staged, seat: Seat) -> Offer:
        handouts = a_page(game, Handout, "Prepare a handout first.")
        if len(game.handouts) >= MOST_SHOWN:
            raise Refusal(f"The players hold {MOST_SHOWN} handouts, and the table takes no more.")
        players = {other: game.name(other) for other in game.seats if other != seat}
        to = SomeOf({EVERYONE: "Everyone", **players}, 1)
        return Offer("Show a handout", {"handout": handouts, "to": to})

    def confidants(self, game: Staged, seat: Seat) -> set[Seat]:
        return {seat, *(game.seats if EVERYONE in self.to else map(Seat, self.to))}

    def apply(self, game: Staged, seat: Seat, table: Context) -> None:
        page = game.binder[Handout, self.handout]
        quote, holders = (
            quoting(game, page, table),
            None if EVERYONE in self.to else [*map(Seat, self.to)],
        )
        copy = {
            "name": quote(page.name, NAME_LIMIT),
            "words": quote(page.words),
            "picture": page.picture,
        }
        # A copy for everyone replaces only its like, and so does one for a few.
        for old in [each for each in game.handouts if each.page == page.id]:
            if holders and old.holders:
                old.holders = [each for each in old.holders if each not in holders]
            if old.holders == [] or (holders is None and old.holders is None):
                game.handouts = [each for each in game.handouts if each is not old]
        moment = game.binder.next_moment()
        game.handouts.append(Shown(page=page.id, holders=holders, moment=moment, **copy))
        table.reveal()
        if holders is None:
            table.tell(HandoutShown(by=seat, who="Everyone", **copy))
        for holder in holders or ():
            shown = HandoutShown(by=seat, who=game.name(holder), **copy)
            table.tell(shown, to={seat, holder})
