"""What a player sees. Nothing is secret, but a pasted list is shown only to its writer."""

from pydantic import BaseModel

from kingdoms.engine import Seat
from kingdoms.games.duel_dice.options import DuelDiceOptions
from kingdoms.games.duel_dice.pieces.dice import Die, Price
from kingdoms.games.duel_dice.pieces.sheets import Character, Disaster, Morality, Shade
from kingdoms.games.duel_dice.pieces.trait_lists import TraitList
from kingdoms.games.duel_dice.pieces.traits import Kind, Rank, Situation
from kingdoms.games.duel_dice.state import Chronicle, Complication
from kingdoms.games.duel_dice.view_of_challenge import ChallengeView, view_of_challenge


class TraitView(BaseModel):
    id: int
    name: str
    kind: Kind
    suits: list[Situation]
    ranks: list[Rank]
    suits_now: bool
    excepted: bool


class CharacterView(BaseModel):
    seat: Seat
    player: str
    away: bool
    name: str
    about: str
    morality: Morality
    favored: Shade
    opposed: Shade
    traits: list[TraitView]
    drama: int
    momentum: int
    tokens: int
    disaster: Disaster | None
    disasters_taken: int
    price: Price | None
    """What an Opposed die would cost them. None if they cannot pay."""
    challenge: ChallengeView | None
    """The one that they are in, or have just ended."""


class ChronicleView(BaseModel):
    options: DuelDiceOptions
    title: str
    step: str
    evening: int
    finale: bool
    situation: Situation
    storyguide: Seat
    storyguide_name: str
    pool: int
    complication: Complication | None
    characters: list[CharacterView]
    newcomers: list[str]
    pasted: TraitList | None


def view(game: Chronicle, reader: Seat | None) -> ChronicleView:
    own = game.characters.get(reader) if reader else None
    return ChronicleView(
        options=game.options,
        title=game.title,
        step=game.steps.top.slug,
        evening=game.evening,
        finale=game.finale,
        situation=game.situation,
        storyguide=game.storyguide,
        storyguide_name=game.player_name(game.storyguide),
        pool=game.pool,
        complication=game.complication,
        characters=[_character(game, seat, sheet) for seat, sheet in game.characters.items()],
        newcomers=[game.player_name(seat) for seat in game.newcomers],
        pasted=own.pasted if own else None,
    )


def _character(game: Chronicle, seat: Seat, character: Character) -> CharacterView:
    situation = game.situation_of(character)
    return CharacterView(
        seat=seat,
        player=game.player_name(seat),
        away=not game.is_here(seat),
        name=character.name,
        about=character.about,
        morality=character.morality,
        favored=character.morality.shade_of(Die.FAVORED),
        opposed=character.morality.shade_of(Die.OPPOSED),
        traits=[
            TraitView(
                id=trait.id,
                name=trait.name,
                kind=trait.kind,
                suits=trait.suits,
                ranks=trait.ranks,
                suits_now=trait.suited_to(situation),
                excepted=trait.excepted,
            )
            for trait in character.traits
        ],
        drama=character.drama,
        momentum=character.momentum,
        tokens=character.tokens,
        disaster=character.disaster,
        disasters_taken=character.disasters_taken,
        price=game.price_for(character),
        challenge=view_of_challenge(game, character),
    )
