"""A reader's own hand, with what each card would do, and the piles that they may count (C2.1)."""

from dataclasses import dataclass

from kingdoms.engine import Seat
from kingdoms.games.court.pieces.cards import Card, Term, face, passes, value_of
from kingdoms.games.court.pieces.skills import Skill
from kingdoms.games.court.pieces.tests import written
from kingdoms.games.court.prompts import request
from kingdoms.games.court.rules.asks import Ask, initiative_terms, next_ask, skills_for, terms_of
from kingdoms.games.court.state import Court


@dataclass(slots=True)
class Prospect:
    card: Card
    total: int
    succeeds: bool | None
    """None when there is no difficulty to go by."""


@dataclass(slots=True)
class WayView:
    """One skill that could be used, or none for initiative."""

    skill: Skill | None
    modifier: int
    working: str
    prospects: list[Prospect]


@dataclass(slots=True)
class AskView:
    id: str
    who: str
    purpose: str
    about: str
    secret: bool
    face_down: bool
    difficulty: int | None
    most_cards: int
    ways: list[WayView]


@dataclass(slots=True)
class PilesView:
    seat: Seat
    deck: int
    discards: list[Card]


def hand_of(game: Court, reader: Seat | None) -> list[Card]:
    """From low to high, so that the order says nothing of when each was drawn."""
    hand = game.decks[reader].hand if reader else []
    return sorted(hand, key=lambda card: (face(card).value, card))


def _way(hand: list[Card], skill: Skill | None, terms: list[Term], mark: int | None) -> WayView:
    prospects = [
        Prospect(
            card=card,
            total=value_of([card], terms),
            succeeds=None if mark is None else passes([card], terms, mark),
        )
        for card in hand
    ]
    modifier = value_of([], terms)
    return WayView(skill=skill, modifier=modifier, working=written(terms), prospects=prospects)


def _ask(game: Court, ask: Ask) -> AskView:
    hand, test, side = hand_of(game, ask.seat), ask.test, ask.side
    if test and side:
        ways = [
            _way(hand, skill, terms_of(game, test, side, skill), test.difficulty)
            for skill in skills_for(game, test, side)
        ]
    else:
        ways = [_way(hand, None, initiative_terms(game, ask.character), None)]
    return AskView(
        id=ask.id,
        who=ask.character.name,
        purpose=request(game, ask),
        about=test.about if test else "",
        secret=ask.secret,
        face_down=test is not None and test.difficulty is None,
        difficulty=test.difficulty if test else None,
        most_cards=game.options.cards_per_test if test else 1,
        ways=ways,
    )


def asks_for(game: Court, reader: Seat | None) -> list[AskView]:
    """The next open test and the next secret one."""
    found = (next_ask(game, reader, secret=secret) for secret in (False, True))
    return [_ask(game, ask) for ask in found if ask]


def piles_for(game: Court, reader: Seat | None) -> list[PilesView]:
    return [
        PilesView(seat=seat, deck=len(game.decks[seat].pile), discards=game.decks[seat].discards)
        for seat in game.seats
        if reader in (seat, game.gm)
    ]
