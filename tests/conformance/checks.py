"""Random play of any game from its offers alone, checking the engine's promises after each move."""

import json
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from random import Random

from jsonschema import Draft202012Validator
from pydantic_core import to_json

from kingdoms.engine import Presence, Refusal
from kingdoms.engine.match import Match
from kingdoms.engine.saving import load, save
from kingdoms.engine.schemas import schema_of
from tests.conformance.whims import Whims
from tests.support.filling import choices_of, plain, varied

TWIN_LIFE = 12
"""For how many moves a table with one changed secret is played beside the real one."""
ALWAYS_TRIED = 3
"""How often each type of offer has its defaults tried, before they are only sampled."""


class Nonconforming(AssertionError):
    def __init__(self, check, detail):
        super().__init__(f"{check}: {detail}")
        self.check = check


@dataclass
class Twin:
    match: Match
    outsiders: list
    moves_left: int = TWIN_LIFE


@dataclass
class RandomPlay:
    match: Match
    rng: Random
    now: datetime = datetime(2026, 1, 1, tzinfo=UTC)
    twin: Twin | None = None
    played: list = field(default_factory=list)
    secrets_compared: int = 0
    """After how many moves outsiders' views were compared across two different secrets."""
    defaults_tried: Counter = field(default_factory=Counter)
    saved: str = ""
    """The match as it stood before the move being made."""

    def __post_init__(self):
        self.whims = Whims(self.rng)

    @classmethod
    def begin(cls, game, seats, seed, options=None):
        play = cls(Match.open(game, options or {}, f"seed {seed}"), Random(seed))
        for _ in range(seats):
            play.join()
        return play

    def run(self, moves):
        """Play until the game ends or the moves run out. Raises `Nonconforming`."""
        self.saved = ""
        try:
            for _ in range(moves):
                if self.match.finished:
                    break
                self.one_move()
        except Nonconforming as fault:
            fault.add_note(f"last moves: {self.played[-8:]}\nsaved game: {save(self.match)}")
            raise
        except Exception as error:
            raise Nonconforming("exception", f"{error!r} after {self.played[-8:]}") from error
        return self

    def one_move(self):
        self.now += timedelta(minutes=self.rng.choice([0, 0, 1, 30]))
        if self.match.is_due(self.now):
            self.twin, self.saved = None, ""
            self.match.advance(self.match.context(self.now))
        self.saved = self.saved or save(self.match)
        offers = self.some_offers()
        primary = [(seat, offer) for seat in offers for offer in offers[seat] if offer.primary]
        short = len(self.match.state.seats) < self.match.game.min_seats
        if offers and not (primary or short or self.match.finished):
            raise Nonconforming("dead end", self.match.sight(None).prompt)
        if not primary or self.rng.random() < 0.03:
            self.change_a_seat()
        else:
            every = [(seat, offer) for seat in offers for offer in offers[seat]]
            self.check_refusal(*self.rng.choice(list(offers.items())))
            self.sample_defaults(every)
            self.take(*self.whims.choose(every))
        self.check_state()

    def some_offers(self):
        """Those of two seats, or of as many more as it takes to find a primary one."""
        match, offers = self.match, {}
        seats = self.rng.sample(match.state.present, len(match.state.present))
        awaited = match.game.waiting_on(match.state, None) if match.started else []
        seats[1:] = sorted(seats[1:], key=lambda seat: seat not in awaited)
        for seat in seats:
            offers[seat] = match.offers(seat)
            if len(offers) > 1 and any(o.primary for some in offers.values() for o in some):
                break
        return offers

    def copy(self):
        game = self.match.game
        return load(self.saved, {game.id: game})

    def act(self, match, seat, move, occasion=None):
        table = match.context(self.now)
        match.act(seat, move, table, occasion)
        for told in table.told:
            told.event.as_json()  # An entry that cannot be worded is an exception too.
        return table

    def join(self):
        self.match.join(f"Player {len(self.match.state.players) + 1}", self.match.context(self.now))

    def change_a_seat(self):
        self.twin, state = None, self.match.state
        away = [seat for seat in state.seats if not state.is_here(seat)]
        seat = self.rng.choice(away if away and self.rng.random() < 0.7 else state.seats)
        presence = Presence.AWAY if state.is_here(seat) else Presence.HERE
        presence = self.rng.choices([presence, Presence.LEFT, None], [6, 1, 1])[0]
        self.played.append((seat, {"type": f"({presence or 'join'})"}))
        try:
            if presence is None:
                self.join()
            else:
                self.match.set_presence(seat, presence, self.match.context(self.now))
        except Refusal as refusal:
            self.check_unchanged(refusal)

    def take(self, seat, offer):
        move = {"type": offer.type, **self.whims.fill(offer.schema)}
        other = self.twin_for(seat, offer, move)
        self.played.append((seat, move))
        try:
            table = self.act(self.match, seat, move, offer.occasion)
        except Refusal as refusal:
            self.check_unchanged(refusal)
            self.twin, other = None if other else self.twin, None
            move = {"type": offer.type, **plain(offer.schema)}
            self.played[-1] = (seat, move)
            table = self.act_plainly(self.match, seat, offer, move)
        self.check_twin(seat, other or move, table)

    def twin_for(self, seat, offer, move):
        """Fork the table at a secret move, and give the twin another secret."""
        if self.twin or not offer.model.secret:
            return None
        others = ({"type": offer.type, **varied(offer.schema, self.rng)} for _ in range(5))
        other = next((other for other in others if other != move), None)
        if other is None:
            return None
        repertoire, state = self.match.game.repertoire, self.match.state
        try:
            actions = [repertoire.read(move), repertoire.read(other)]
            for action in actions:
                action.vet(state, seat)
        except Refusal:
            return None
        knowing = set().union(*(action.confidants(state, seat) for action in actions))
        self.twin = Twin(self.copy(), [s for s in [None, *state.seats] if s not in knowing])
        return other

    def check_twin(self, seat, move, table):
        twin, self.twin = self.twin, None
        if twin is None or not twin.moves_left:
            return
        try:
            twin_table = self.act(twin.match, seat, move)
        except Refusal as refusal:
            if seat in twin.outsiders and not table.revealed:
                raise Nonconforming("leak", f"{move} is refused by a secret: {refusal}") from None
            return
        if table.revealed or twin_table.revealed:
            return
        just_forked = twin.moves_left == TWIN_LIFE
        for reader in twin.outsiders if just_forked else [self.rng.choice(twin.outsiders)]:
            ours, theirs = (
                received(self.match, table, reader),
                received(twin.match, twin_table, reader),
            )
            if ours != theirs:
                raise Nonconforming("leak", f"{reader} can tell\n{ours}\nfrom\n{theirs}")
        self.secrets_compared += 1
        twin.moves_left -= 1
        self.twin = twin

    def sample_defaults(self, every):
        seat, offer = min(every, key=lambda pair: self.defaults_tried[pair[1].type])
        if self.defaults_tried[offer.type] < ALWAYS_TRIED:
            self.check_defaults(seat, offer)
        elif self.rng.random() < 0.25:
            self.check_defaults(*self.rng.choice(every))

    def check_defaults(self, seat, offer):
        self.defaults_tried[offer.type] += 1
        fields = plain(offer.schema)
        schema = json.loads(json.dumps(offer.schema))
        errors = list(Draft202012Validator(schema).iter_errors(json.loads(json.dumps(fields))))
        if errors or "$ref" in json.dumps(schema):
            raise Nonconforming("defaults", f"{offer.type} has a broken schema: {errors}")
        self.act_plainly(self.copy(), seat, offer, {"type": offer.type, **fields})

    def act_plainly(self, match, seat, offer, move):
        try:
            return self.act(match, seat, move, offer.occasion)
        except Refusal as refusal:
            raise Nonconforming("defaults", f"{move} was refused: {refusal}") from None

    def check_refusal(self, seat, offers):
        """Send something that was not offered: another action, or a choice that was left out."""
        offered = {offer.type: offer for offer in offers}
        slug, action = self.rng.choice(list(self.match.game.repertoire.actions.items()))
        move = {"type": slug, **varied(schema_of(action), self.rng)}
        if slug in offered and not _outside(offered[slug].schema, move):
            return
        try:
            self.act(self.match, seat, move)
        except Refusal as refusal:
            self.check_unchanged(refusal)
        else:
            raise Nonconforming("unoffered", f"{seat} got away with {move}")

    def check_unchanged(self, refusal):
        if save(self.match) != self.saved:
            raise Nonconforming("refusal", f"“{refusal}” changed the state")

    def check_state(self):
        self.saved = save(self.match)
        loaded = self.copy()
        if save(loaded) != self.saved:
            raise Nonconforming("saving", "the state is another after loading")
        # Views cost several times what a move does, so only some are compared.
        reader = self.rng.choice([None, *self.match.state.seats])
        sampled = len(self.played) < 10 or self.rng.random() < 0.2
        if sampled and seen(loaded, reader) != seen(self.match, reader):
            raise Nonconforming("saving", f"{reader} sees another game after loading")
        self.match = loaded
        if loaded.started and (faults := list(loaded.game.faults(loaded.state))):
            raise Nonconforming("invariant", faults)


def some_options(game, seed):
    """The defaults for seed 0, and otherwise a random pick wherever an option lists choices."""
    rng, options = Random(seed), {}
    for name, part in schema_of(game.options_type)["properties"].items():
        if seed and (choices := choices_of(part)):
            options[name] = choices[seed % len(choices)] if seed < 2 else rng.choice(choices)
    return options


def _outside(schema, move):
    """Whether the move picks a value that the offer's choices leave out."""
    return any(
        name in move and "oneOf" in part and not Draft202012Validator(part).is_valid(move[name])
        for name, part in schema["properties"].items()
    )


def seen(match, reader):
    return to_json(match.sight(reader).as_json()).decode()


def received(match, table, reader):
    entries = [told.event.as_json() for told in table.told if told.reaches(reader)]
    return seen(match, reader) + json.dumps(entries)
