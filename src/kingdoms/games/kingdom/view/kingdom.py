"""The whole view, with the sheets and the cards."""

from datetime import datetime

from pydantic import BaseModel

from kingdoms.engine import Seat
from kingdoms.games.kingdom.options import Pace
from kingdoms.games.kingdom.pieces.answers import AnsweredCard
from kingdoms.games.kingdom.pieces.cards import Card, Side
from kingdoms.games.kingdom.pieces.hands import ShowOfHands
from kingdoms.games.kingdom.pieces.items import ON_CARD, Fate, Item, Kind
from kingdoms.games.kingdom.pieces.sheets import Role, SupportingCharacter, WishOrFear
from kingdoms.games.kingdom.rules.characters import bond_of, neighbour
from kingdoms.games.kingdom.rules.reactions import React, held_reaction
from kingdoms.games.kingdom.settings.ideas import Ideas
from kingdoms.games.kingdom.settings.shelf import shelf
from kingdoms.games.kingdom.state import Kingdom
from kingdoms.games.kingdom.view.guide import GuideView, ScenePrompt, guide, scene_prompts
from kingdoms.games.kingdom.view.play import PlayView, view_of_play
from kingdoms.games.kingdom.view.setting import (
    CoverView,
    PreviewView,
    covers,
    ideas,
    introduction,
    preview,
)


class LocationView(BaseModel):
    id: int
    name: str
    found_here: list[str]


class SheetView(BaseModel):
    name: str
    concept: str
    threats: list[str]
    locations: list[LocationView]
    supporting: list[SupportingCharacter]


class BondView(BaseModel):
    other: str
    text: str
    to_the_left: bool


class CharacterView(BaseModel):
    seat: Seat
    player: str
    name: str
    role: Role
    about: str
    locations: list[str]
    wish_or_fear: WishOrFear | None
    issue: str
    bonds: list[BondView]
    pawn_of: str
    picture: str


class ItemView(BaseModel):
    id: int
    kind: Kind
    text: str
    label: str
    author: str
    controller: Seat | None
    side: Side | None
    fate: Fate
    happens: bool | None
    contradicts: list[int]


class CardView(BaseModel):
    boxes: int
    checks: int


class CrossroadView(CardView):
    question: str
    situation: str
    maker: Seat
    yes_label: str
    no_label: str
    yes: list[ItemView]
    no: list[ItemView]
    last: bool
    decided: Side | None


class StopView(BaseModel):
    at: datetime
    is_near: bool


class KingdomView(BaseModel):
    pace: Pace
    turn: int
    current: Seat | None
    ending: bool
    sheet: SheetView
    characters: list[CharacterView]
    crossroad: CrossroadView | None
    crisis: CardView | None
    time_passes: CardView | None
    off_card: list[ItemView]
    """What is in play but by design not on the Crossroad card: attitudes, authority, votes."""
    show_of_hands: ShowOfHands | None
    answered: AnsweredCard | None
    """The Crossroad from its decision until the next scene."""
    to_sum_up: dict[Seat, int]
    """Who is invited to sum up which scene."""
    play: PlayView
    plans: dict[str, str]
    """The reader's own answers given ahead."""
    held_back: str
    """Their reaction, if it was written ahead and now waits for them to send it again (K0.11)."""
    covers: list[CoverView]
    preview: PreviewView | None
    introduction: list[str]
    ideas: Ideas
    cover: str
    """The key of the table's setting, if it is one of ours."""
    guide: GuideView | None
    scene_prompts: list[ScenePrompt]
    stop: StopView | None

    @property
    def everything(self) -> list[ItemView]:
        on_card = [*self.crossroad.yes, *self.crossroad.no] if self.crossroad else []
        return [*on_card, *self.off_card]


def own_view(game: Kingdom, seat: Seat, public: KingdomView) -> KingdomView:
    """A player's view is the spectator's, with their own secrets added."""
    plans = {key: plan.label for key, plan in game.plans.get(seat, {}).items()}
    if held_back := held_reaction(game, seat):
        del plans[React.slug]
    play = view_of_play(game, seat) if public.play.ballot else public.play
    own = {"plans": plans, "play": play, "ideas": ideas(game, seat), "guide": guide(game, seat)}
    own |= {"held_back": held_back, "scene_prompts": scene_prompts(game, seat)}
    return public.model_copy(update=own)


def public_view(game: Kingdom) -> KingdomView:
    return KingdomView(
        pace=game.pace,
        turn=game.turn,
        current=game.current if game.turn else None,
        ending=game.ending,
        sheet=_sheet(game),
        characters=[_character(game, seat) for seat in game.cast],
        crossroad=_crossroad(game, [_item(game, i) for i in game.items if i.kind in ON_CARD]),
        crisis=_card(game.crisis) if game.turn else None,
        time_passes=_card(game.time_passes) if game.turn else None,
        off_card=[_item(game, item) for item in game.items if item.kind not in ON_CARD],
        show_of_hands=game.show_of_hands,
        answered=_answered(game),
        to_sum_up=game.to_sum_up,
        play=view_of_play(game, None),
        plans={},
        held_back="",
        covers=covers(game),
        preview=preview(game),
        introduction=introduction(game),
        ideas=ideas(game, None),
        cover=game.setting.key if game.setting.key in shelf() else "",
        guide=guide(game, None),
        scene_prompts=[],
        stop=StopView(at=game.stop.at, is_near=game.stop.is_near) if game.stop else None,
    )


def _sheet(game: Kingdom) -> SheetView:
    sheet, cast = game.sheet, game.cast
    locations = [
        LocationView(
            id=id,
            name=name,
            found_here=[game.name(seat) for seat in cast if id in game.characters[seat].locations],
        )
        for id, name in enumerate(sheet.locations)
    ]
    return SheetView(
        name=sheet.name,
        concept=sheet.concept,
        threats=sheet.threats,
        locations=locations,
        supporting=sheet.supporting,
    )


def _character(game: Kingdom, seat: Seat) -> CharacterView:
    sheet, right = game.characters[seat], game.right_of(seat, game.cast)
    bonds = [
        BondView(other=game.name(other), text=bond.text, to_the_left=maker == seat)
        for maker, other in ((seat, neighbour(game, seat)), (right, right))
        if other != seat and (bond := bond_of(game, maker))
    ]
    return CharacterView(
        seat=seat,
        player=game.player_name(seat),
        name=sheet.name,
        role=sheet.role,
        about=sheet.about,
        locations=[game.sheet.locations[location] for location in sheet.locations],
        wish_or_fear=sheet.wish_or_fear,
        issue=sheet.issue,
        bonds=bonds,
        pawn_of=sheet.pawn_of,
        picture=sheet.picture,
    )


def _item(game: Kingdom, item: Item) -> ItemView:
    return ItemView(
        id=item.id,
        kind=item.kind,
        text=item.text,
        label=item.shown,
        author=item.author,
        controller=item.controller,
        side=item.side,
        fate=item.fate,
        happens=item.happens,
        contradicts=[sum(pair) - item.id for pair in game.contradictions if item.id in pair],
    )


def _answered(game: Kingdom) -> AnsweredCard | None:
    card = game.crossroad_in_play
    return AnsweredCard.of(card, game.items) if card and card.decided else game.answered


def _card(card: Card) -> CardView:
    return CardView(boxes=card.boxes, checks=card.checks)


def _crossroad(game: Kingdom, items: list[ItemView]) -> CrossroadView | None:
    card = game.crossroad_in_play
    if card is None:
        return None
    return CrossroadView(
        boxes=card.boxes,
        checks=card.checks,
        question=card.question,
        situation=card.situation,
        maker=card.maker,
        yes_label=card.yes_label,
        no_label=card.no_label,
        yes=[item for item in items if item.side is Side.YES],
        no=[item for item in items if item.side is Side.NO],
        last=card.last,
        decided=card.decided,
    )
