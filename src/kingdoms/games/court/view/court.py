"""The whole table, as one reader may know it."""

from dataclasses import dataclass

from kingdoms.engine import Seat
from kingdoms.evenings.view import StagedView, handouts_of, runners_binder, scene_view, story_so_far
from kingdoms.games.court.options import CourtOptions
from kingdoms.games.court.pieces.cards import Card
from kingdoms.games.court.pieces.gear import WARES, Kind, Ware
from kingdoms.games.court.pieces.skills import House, Skill
from kingdoms.games.court.rules.ending import contenders, house_totals, leaders, verdict, winners
from kingdoms.games.court.rules.notes import answered_notes
from kingdoms.games.court.state import Court
from kingdoms.games.court.view import cards, play, sheets, staging

_ANSWERS_ON_VIEW = 3


@dataclass(slots=True)
class AspectView:
    id: str
    text: str
    secret: bool


@dataclass(slots=True)
class NoteView:
    id: str
    author: str | None
    signed: str
    text: str
    answer: str | None
    deeds: list[str]
    exposed: bool


@dataclass(slots=True)
class TradeView:
    id: str
    proposer: str
    partner: str
    offered: str
    asked: str


@dataclass(slots=True)
class WareView:
    id: str
    name: str
    price: int
    kind: Kind
    skill: Skill | None
    effect: str
    about: str
    ours: bool


@dataclass(slots=True)
class Standings:
    verdict: str
    characters: list[str]
    houses: dict[House, int]
    winners: list[str]
    winning_houses: list[House]


class CourtView(StagedView):
    options: CourtOptions
    gm: Seat
    between_evenings: bool
    me: sheets.CharacterView | None
    """The reader's latest character, who is also among `characters`."""
    characters: list[sheets.CharacterView]
    hand: list[Card]
    piles: list[cards.PilesView]
    asks: list[cards.AskView]
    tests: list[play.TestView]
    results: list[play.ResultView]
    owed: list[play.OwedView]
    aspects: list[AspectView]
    fight: play.FightView | None
    notes: list[NoteView]
    trades: list[TradeView]
    market_open: bool
    market: list[WareView]
    standings: Standings | None
    """Once the game has ended."""
    unveiled: bool


def _notes(game: Court, reader: Seat | None) -> list[NoteView]:
    notes = game.known_to(reader, game.notes)
    if len(notes) > _ANSWERS_ON_VIEW and not game.unveiled:
        latest = {note.id for note in answered_notes(notes)[-_ANSWERS_ON_VIEW:]}
        notes = [note for note in notes if note.answer is None or note.id in latest]
    return [
        NoteView(
            id=note.id,
            author=note.author,
            signed=note.signed,
            text=note.text,
            answer=note.answer,
            deeds=note.deeds,
            exposed=note.exposed,
        )
        for note in notes
    ]


def _trades(game: Court, reader: Seat | None) -> list[TradeView]:
    return [
        TradeView(
            id=trade.id,
            proposer=trade.proposer,
            partner=trade.partner,
            offered=trade.offered.label,
            asked=trade.asked.label,
        )
        for trade in game.known_to(reader, game.trades)
    ]


def _ware(ware: Ware) -> WareView:
    return WareView(
        id=ware.id,
        name=ware.name,
        price=ware.price,
        kind=ware.kind,
        skill=ware.skill,
        effect=ware.effect,
        about=ware.about,
        ours=ware.ours,
    )


_ALWAYS_ON_SALE = [_ware(ware) for ware in WARES.values()]


def _standings(game: Court) -> Standings:
    houses = house_totals(game)
    return Standings(
        verdict=verdict(game),
        characters=[character.id for character in contenders(game)],
        houses=houses,
        winners=[character.id for character in winners(game)],
        winning_houses=leaders(houses),
    )


def view(game: Court, reader: Seat | None, public: CourtView | None = None) -> CourtView:
    """A seat's view can borrow from the spectator's, if that has been made."""
    me = game.character_of(reader)
    characters = sheets.characters_for(game, reader, public.characters if public else None)
    aspects = game.known_to(reader, game.aspects)
    return CourtView(
        **story_so_far(game),
        scene=public.scene
        if public
        else scene_view(game, lambda id: staging.face_of(game.characters[id])),
        handouts=handouts_of(game, reader, all_open=game.unveiled),
        ready_characters=staging.ready_for(game, reader),
        binder=runners_binder(game) if reader == game.gm else None,
        between_evenings=game.between_evenings,
        options=game.options,
        gm=game.gm,
        me=next(each for each in characters if each.id == me.id) if me else None,
        characters=characters,
        hand=cards.hand_of(game, reader),
        piles=cards.piles_for(game, reader),
        asks=cards.asks_for(game, reader),
        tests=play.tests_for(game, reader),
        results=play.results_for(game, reader, public.results if public else ()),
        owed=play.owed_for(game, reader),
        aspects=[AspectView(id=each.id, text=each.text, secret=each.secret) for each in aspects],
        fight=public.fight if public else play.fight_view(game),
        notes=_notes(game, reader),
        trades=_trades(game, reader),
        market_open=game.market_open,
        market=[*_ALWAYS_ON_SALE, *map(_ware, game.added_wares.values())],
        standings=_standings(game) if game.ended else None,
        unveiled=game.unveiled,
    )
