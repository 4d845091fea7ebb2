"""The whole view: the chronicle, the sheets, and what lies in front of each player."""

from functools import lru_cache

from pydantic import BaseModel

from kingdoms.engine import Seat
from kingdoms.evenings.staging import to_be_taken
from kingdoms.evenings.view import (
    FaceView,
    ReadyView,
    StagedView,
    handouts_of,
    runners_binder,
    scene_view,
    story_so_far,
)
from kingdoms.games.duel_dice.options import DuelDiceOptions
from kingdoms.games.duel_dice.pieces.binder import ReadyCharacter
from kingdoms.games.duel_dice.pieces.dice import Die, Price
from kingdoms.games.duel_dice.pieces.sheets import Character, Morality, Shade
from kingdoms.games.duel_dice.pieces.trait_lists import TraitList, read_traits
from kingdoms.games.duel_dice.pieces.traits import Kind, Rank, Situation
from kingdoms.games.duel_dice.state import Chronicle, Complication
from kingdoms.games.duel_dice.view.challenge import ChallengeView, view_of_challenge


class TraitView(BaseModel, frozen=True):
    id: int
    name: str
    kind: Kind
    suits: tuple[Situation, ...]
    ranks: tuple[Rank, ...]


class SheetView(BaseModel, frozen=True):
    """What is written down. It is apart from the rest because most moves leave it as it is."""

    seat: Seat
    player: str
    name: str
    about: str
    picture: str
    morality: Morality
    favored: Shade
    traits: tuple[TraitView, ...]
    drama: int
    disaster: str | None
    """Empty until the Storyguide has written it."""
    disasters_taken: int


class CharacterView(BaseModel):
    """What lies in front of a player."""

    seat: Seat
    name: str
    away: bool
    favored: Shade
    opposed: Shade
    momentum: int
    tokens: int
    stricken: bool
    price: Price | None
    """What an Opposed die would cost them. None if they cannot pay."""


class ChronicleView(StagedView):
    options: DuelDiceOptions
    step: str
    finale: bool
    situation: Situation
    storyguide: Seat
    storyguide_name: str
    pool: int
    complication: Complication | None
    characters: list[CharacterView]
    sheets: list[SheetView]
    challenges: dict[Seat, ChallengeView]
    """Those under way, and those just decided."""
    newcomers: list[str]
    pasted: TraitList | None


def own_view(game: Chronicle, seat: Seat, public: ChronicleView) -> ChronicleView:
    character, own = game.characters.get(seat), dict[str, object]()
    if seat == game.storyguide:
        own["binder"] = runners_binder(game)
    elif character is None:
        own["ready_characters"] = _ready(game)
    elif character.pasted:
        own["pasted"] = character.pasted
    if (handouts := handouts_of(game, seat)) != public.handouts:
        own["handouts"] = handouts
    return public.model_copy(update=own) if own else public


def _ready(game: Chronicle) -> list[ReadyView]:
    return [
        ReadyView(
            number=number,
            name=page.name,
            calling=page.morality.capitalize(),
            about=page.words,
            picture=page.picture,
            strengths=", ".join(f"{t.name} {t.ranks}" for t in read_traits(page.traits).traits),
            style=page.morality,
        )
        for number, page in to_be_taken(game).items()
        if isinstance(page, ReadyCharacter)
    ]


def view(game: Chronicle) -> ChronicleView:
    return ChronicleView(
        **story_so_far(game),
        scene=scene_view(game, lambda id: FaceView(id, **vars(game.foes[id]))),
        handouts=handouts_of(game, None),
        ready_characters=[],
        binder=None,
        options=game.options,
        step=game.steps.top.slug,
        finale=game.finale,
        situation=game.situation,
        storyguide=game.storyguide,
        storyguide_name=game.player_name(game.storyguide),
        pool=game.pool,
        complication=game.complication,
        characters=[_character(game, seat, each) for seat, each in game.characters.items()],
        sheets=[_sheet(game, seat, character) for seat, character in game.characters.items()],
        challenges={
            seat: view_of_challenge(game, character)
            for seat, character in game.characters.items()
            if character.steps or character.result
        },
        newcomers=[game.player_name(seat) for seat in game.newcomers],
        pasted=None,
    )


def _character(game: Chronicle, seat: Seat, character: Character) -> CharacterView:
    return CharacterView(
        seat=seat,
        name=character.name,
        away=not game.is_here(seat),
        favored=character.morality.shade_of(Die.FAVORED),
        opposed=character.morality.shade_of(Die.OPPOSED),
        momentum=character.momentum,
        tokens=character.tokens,
        stricken=character.disaster is not None,
        price=game.price_for(character),
    )


# Every reader sees the same sheets, move after move, so each is built once and shared.
_shared_trait = lru_cache(maxsize=4096)(TraitView)
_shared_sheet = lru_cache(maxsize=512)(SheetView)


def _sheet(game: Chronicle, seat: Seat, character: Character) -> SheetView:
    return _shared_sheet(
        seat=seat,
        player=game.player_name(seat),
        name=character.name,
        about=character.about,
        picture=character.picture,
        morality=character.morality,
        favored=character.morality.shade_of(Die.FAVORED),
        traits=tuple(
            _shared_trait(id=t.id, name=t.name, kind=t.kind, suits=(*t.suits,), ranks=(*t.ranks,))
            for t in character.traits
        ),
        drama=character.drama,
        disaster=character.disaster.text if character.disaster else None,
        disasters_taken=character.disasters_taken,
    )
