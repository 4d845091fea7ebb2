"""One playing of a game, from its lobby to its end. Every move comes through here."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from kingdoms.engine.actions import Action, Offered
from kingdoms.engine.chance import Chance
from kingdoms.engine.context import Context
from kingdoms.engine.game import Game, Options
from kingdoms.engine.limits import Limit
from kingdoms.engine.lobby import LOBBY, Lobby, Start
from kingdoms.engine.names import as_seen, is_visible
from kingdoms.engine.notices import HostChanged, Joined, PresenceChanged, SeedPublished, SeedSealed
from kingdoms.engine.refusals import Malformed, Refusal, Stale
from kingdoms.engine.seats import Player, Presence, Seat, SeatChange, State

MOST_SEATS_EVER = Limit("seats_ever", 200)
"""Departed players stay in the state, so their number is bounded."""


@dataclass(slots=True)
class MatchView:
    """All that one reader may know of a match now."""

    finished: bool
    prompt: str
    waiting_on: list[Seat]
    state: BaseModel | None
    offers: list[Offered]
    private: bool = False
    """Whether others should not see this reader's screen."""

    def as_json(self) -> dict[str, Any]:
        return {
            "finished": self.finished,
            "prompt": self.prompt,
            "waiting_on": self.waiting_on,
            "state": self.state.model_dump(mode="json") if self.state else {},
            "actions": [offer.as_json() for offer in self.offers],
        }


def read_options(game: Game[Any, Any], options: Mapping[str, Any]) -> Options:
    try:
        chosen: Options = game.options_type.model_validate_json(to_json(options), strict=True)
    except ValidationError as error:
        wrong = Malformed.explaining(error)
        raise Malformed(wrong.message, field=f"options.{wrong.field or ''}".rstrip(".")) from None
    except PydanticSerializationError:
        raise Malformed("The options hold invalid text.", field="options") from None
    return chosen


@dataclass(slots=True)
class Match:
    game: Game[Any, Any]
    options: Options
    state: State
    chance: Chance

    @classmethod
    def open(cls, game: Game[Any, Any], options: Mapping[str, Any], secret: str) -> "Match":
        """An empty lobby. All chance will follow from `secret`."""
        lobby = game.lobby_type(players={}, min_seats=game.min_seats)
        return cls(game, lobby.follow(read_options(game, options)), lobby, Chance(secret=secret))

    def set_options(self, options: Mapping[str, Any]) -> None:
        """Before the start. Those that are left out stay as they are."""
        assert isinstance(self.state, Lobby)
        self.options = self.state.follow(
            read_options(self.game, self.options.model_dump() | dict(options))
        )

    @property
    def started(self) -> bool:
        return type(self.state) is not self.game.lobby_type

    @property
    def finished(self) -> bool:
        return self.started and self.game.finished(self.state)

    @property
    def narrator(self) -> Seat | None:
        return self.game.narrator(self.state) if self.started else None

    def context(self, now: datetime) -> Context:
        return Context(self.chance, now)

    def offers(self, seat: Seat | None) -> list[Offered]:
        if seat is None or not self.state.is_here(seat):
            return []
        return (self.game.repertoire if self.started else self.game.lobby_repertoire).offers(
            self.state, seat
        )

    def offer(self, seat: Seat, slug: str) -> Offered:
        """One offer by its type, or the `Refusal` that says why it is not made."""
        action = Start if slug in LOBBY else self.game.repertoire.named(slug)
        self._check_may_move(seat, slug)
        return action.offered(self.state, seat)  # type: ignore[arg-type]

    def waiting_on(self, reader: Seat | None) -> list[Seat]:
        if isinstance(self.state, Lobby):
            return [] if self.state.short_by else [self.state.starter]
        return self.game.waiting_on(self.state, reader)

    def shown(self, reader: Seat | None, public: BaseModel | None = None) -> BaseModel | None:
        """`public` is what a spectator is shown of this same state, if that has been made."""
        if isinstance(self.state, Lobby):
            return self.state.view(reader)
        if public is None:
            return self.game.view(self.state, reader)
        return self.game.own_view(self.state, reader, public) if reader else public

    def view(self, reader: Seat | None, public: BaseModel | None = None) -> MatchView:
        state, shown = self.state, self.shown(reader, public)
        prompt = (
            state.prompt(reader) if isinstance(state, Lobby) else self.game.prompt(state, reader)
        )
        if reader and not state.is_here(reader):
            prompt = "You are marked away, so play goes on without you."
        offers = self.offers(reader)
        private = bool(reader and self.knows_secret(reader)) or any(
            offer.primary and offer.model.secret for offer in offers
        )
        return MatchView(self.finished, prompt, self.waiting_on(reader), shown, offers, private)

    def knows_secret(self, seat: Seat) -> bool:
        if isinstance(self.state, Lobby):
            return self.state.knows_secret(seat)
        return self.game.hidden_moves or self.game.knows_secret(self.state, seat)

    def bystanders(self, earlier: "Match") -> Collection[Seat]:
        """Those whose `view` can be `carried_over` from the match as it was."""
        if not (self.game.common_parts and earlier.started):
            return ()
        return self.game.bystanders(earlier.state, self.state)

    def carried_over(self, own: MatchView, public: MatchView) -> MatchView:
        """A bystander's view, from the one that they had and the spectator's of today."""
        assert own.state
        common = {part: getattr(public.state, part) for part in self.game.common_parts}
        view = own.state.model_copy(update=common)
        return MatchView(
            public.finished, own.prompt, public.waiting_on, view, own.offers, own.private
        )

    def vet(
        self, seat: Seat, move: Mapping[str, Any], occasion: str | None
    ) -> tuple[Action[Any], Offered]:
        """Read a move and find the offer that it takes up, or raise a `Refusal`."""
        repertoire = LOBBY if move.get("type") in LOBBY else self.game.repertoire
        action = repertoire.read(move)
        if self.started and occasion == "lobby":
            raise Stale("The game has already started.")
        self._check_may_move(seat, action.slug)
        return action, repertoire.vet(action, self.state, seat, occasion)

    def act(
        self, seat: Seat, move: Mapping[str, Any], table: Context, occasion: str | None = None
    ) -> str:
        """Make a move, `{type, ...fields}`, and return its label. A `Refusal` changes nothing."""
        action, offered = self.vet(seat, move, occasion)
        if table.typing:
            table.typing.claim(action, offered.fields, offered.suggestions)
        if action.slug in LOBBY:
            self._start(table)
        else:
            action.apply(self.state, seat, table)
        if isinstance(self.state, Lobby):
            self.options = self.state.follow(self.options)
        else:
            self._settle(table)
        return offered.label

    def _start(self, table: Context) -> None:
        lobby = self.state
        assert isinstance(lobby, Lobby)
        table.tell(SeedSealed(era=self.chance.era, seal=self.chance.seal))
        self.state = self.game.setup(self.options, lobby.players, table)
        lobby.equip(self.state, table)

    def go_back(self, earlier: State, table: Context) -> None:
        """Return to a state with the same seats. Chance does not go back, so throws are new."""
        abandoned, self.state = self.state, earlier
        self.game.gone_back(earlier, abandoned)
        before, earlier.players = earlier.players, abandoned.players
        for seat, player in earlier.players.items():
            if player.presence is not before[seat].presence:
                change = SeatChange(seat, before[seat].presence, player.presence)
                self.game.seat_changed(earlier, change, table)
        self._settle(table)

    def _check_may_move(self, seat: Seat, slug: str) -> None:
        if not self.state.is_here(seat):
            raise Refusal("You are marked away. Come back to the table first.")
        if self.started and slug in LOBBY:
            raise Refusal("The game has already started.")
        if not self.started and slug not in self.game.lobby_repertoire:
            raise Refusal("The game has not started yet.")

    def is_due(self, now: datetime) -> bool:
        return self.started and self.game.is_due(self.state, now)

    def advance(self, table: Context) -> None:
        self.game.advance(self.state, table)
        self._settle(table)

    def play_default(self, seat: Seat, table: Context) -> str | None:
        if deed := self.game.play_default(self.state, seat, table):
            self._settle(table)
        return deed

    def check_join(self) -> SeatChange:
        state, most = self.state, self.game.max_seats
        if len(state.seats) >= most:
            raise Refusal(f"This table is full: {self.game.title} seats {most}.")
        if len(state.players) >= MOST_SEATS_EVER:
            raise Refusal(f"This table is full: {MOST_SEATS_EVER} have sat at it, and no more may.")
        change = SeatChange(Seat(f"s{len(state.players) + 1}"), None, Presence.HERE)
        if self.started:
            self.game.check_seat_change(state, change)
        return change

    def seat_named(self, name: str) -> Seat | None:
        """Names that look alike are one name."""
        state, wanted = self.state, as_seen(name)
        return next((s for s in state.seats if as_seen(state.player_name(s)) == wanted), None)

    def check_name(self, name: str, besides: Seat | None = None) -> None:
        if not is_visible(name):
            raise Malformed("A name needs a letter or a sign that can be seen.", field="name")
        if self.seat_named(name) not in {None, besides}:
            raise Refusal("Someone at this table already has that name.", field="name")

    def join(self, name: str, table: Context) -> Seat:
        change, state = self.check_join(), self.state
        self.check_name(name)
        state.players[change.seat] = Player(seat=change.seat, name=name, host=not state.players)
        table.tell(Joined(by=change.seat, player=name))
        self._seat_changed(change, table)
        return change.seat

    def check_presence(self, seat: Seat, now: Presence) -> SeatChange:
        before = self.state.players[seat].presence
        if before in {now, Presence.LEFT}:
            raise Refusal(f"{self.state.player_name(seat)} is already marked as {before}.")
        if now is Presence.LEFT and not self.state.has_others(seat):
            raise Refusal("You are the last one at this table. You can simply close the page.")
        change = SeatChange(seat, before, now)
        if self.started:
            self.game.check_seat_change(self.state, change)
        return change

    def set_presence(self, seat: Seat, now: Presence, table: Context) -> None:
        """Go away, come back, or leave for good."""
        change, player = self.check_presence(seat, now), self.state.players[seat]
        player.presence = now
        table.tell(PresenceChanged(by=seat, player=player.name, presence=now))
        if now is Presence.LEFT and player.host:
            heir = self.state.players[(self.state.present or self.state.seats)[0]]
            player.host, heir.host = False, True
            table.tell(HostChanged(player=heir.name))
            if not self.started:
                table.reveal()  # What the host prepared in the lobby goes to the heir.
        self._seat_changed(change, table)

    def _seat_changed(self, change: SeatChange, table: Context) -> None:
        if self.started:
            self.game.seat_changed(self.state, change, table)
            self._settle(table)

    def _settle(self, table: Context) -> None:
        self.game.settle(self.state, table)
        if self.finished:
            self._publish_seeds(table)
        elif self.chance.published:
            self._seal_new_seed(table)

    @property
    def seed_is_live(self) -> bool:
        """Whether knowing the seed would foretell a throw."""
        return self.started and not self.chance.published

    def reseed(self, table: Context) -> None:
        """Go on with a new seed, because an export has shown the old one."""
        table.reveal()
        if self.seed_is_live:
            self._publish_seeds(table)
            self._seal_new_seed(table)
            self.game.reseeded(self.state, table)

    def _publish_seeds(self, table: Context) -> None:
        chance = self.chance
        if not self.game.keeps_secrets(self.state):
            for era in range(chance.eras_published, chance.era + 1):
                table.tell(SeedPublished(era=era, seed=chance.seed_of(era)))
            chance.eras_published = chance.era + 1

    def _seal_new_seed(self, table: Context) -> None:
        self.chance.renew()
        table.tell(SeedSealed(era=self.chance.era, seal=self.chance.seal))
