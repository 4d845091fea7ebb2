"""The whole state of a chronicle. Its story is in the journal."""

from typing import Any

from pydantic import BaseModel, Field

from kingdoms.engine import Refusal, Seat, Stack, clipped
from kingdoms.evenings.state import Staged
from kingdoms.games.duel_dice.options import Disasters, DuelDiceOptions
from kingdoms.games.duel_dice.pieces.binder import DuelBinder
from kingdoms.games.duel_dice.pieces.dice import Outcome, Price, outcomes
from kingdoms.games.duel_dice.pieces.sheets import TOKENS, Character
from kingdoms.games.duel_dice.pieces.steps import ChronicleStep, Evening, Finished, Rolled
from kingdoms.games.duel_dice.pieces.traits import Situation, Trait

_GIST = 280


class Complication(BaseModel):
    """The token last spent, or the Disaster last written. It lies there until play moves on."""

    id: int
    hits: str
    gist: str
    disaster: bool = False
    seat: Seat | None = None


class Foe(BaseModel):
    """What the players have seen of one of the Storyguide's people."""

    name: str
    role: str
    about: str
    picture: str


class Chronicle(Staged):
    options: DuelDiceOptions
    storyguide: Seat
    binder: DuelBinder = Field(default_factory=DuelBinder)
    foes: dict[str, Foe] = Field(default_factory=dict)
    finale: bool = False
    situation: Situation = Situation.OTHER
    characters: dict[Seat, Character] = Field(default_factory=dict)
    steps: Stack[ChronicleStep] = Field(default_factory=Stack[ChronicleStep])
    complication: Complication | None = None
    numbered: int = 0

    def steps_of(self, seat: Seat) -> Stack[Any]:
        character = self.characters.get(seat)
        return character.steps if character and character.steps else self.steps

    def next_id(self) -> int:
        """For whatever must be told apart from its like. None is used twice."""
        self.numbered += 1
        return self.numbered

    def sweep(self) -> None:
        self.complication = None
        for character in self.characters.values():
            character.result = None

    def show_complication(self, hits: Seat, words: str, disaster: bool = False) -> None:
        self.complication = Complication(
            id=self.next_id(),
            hits=self.name(hits),
            gist=clipped(words, _GIST),
            disaster=disaster,
            seat=hits,
        )

    @property
    def in_play(self) -> bool:
        return type(self.steps.top) is Evening

    @property
    def finished(self) -> bool:
        return type(self.steps.top) is Finished

    @property
    def pool(self) -> int:
        """The Storyguide holds the tokens that the players lack, so none is ever lost (D4.3)."""
        return sum(TOKENS - character.tokens for character in self.characters.values())

    @property
    def newcomers(self) -> list[Seat]:
        """The players who have no character yet."""
        return [s for s in self.seats if s != self.storyguide and s not in self.characters]

    @property
    def challenged(self) -> list[Seat]:
        """The players who are here and in a challenge."""
        return [
            s for s, character in self.characters.items() if character.steps and self.is_here(s)
        ]

    @property
    def free(self) -> list[Seat]:
        """The players who are here and could be given a challenge."""
        return [
            s for s, character in self.characters.items() if not character.steps and self.is_here(s)
        ]

    def character(self, seat: Seat) -> Character:
        if seat == self.storyguide:
            raise Refusal("That is for players: the Storyguide has no character.", "D1.1")
        if seat not in self.characters:
            raise Refusal("Make your character first.", "D1.2")
        return self.characters[seat]

    def name(self, seat: Seat) -> str:
        if seat == self.storyguide:
            return "The Storyguide"
        return self.characters[seat].name if seat in self.characters else self.player_name(seat)

    def require_runner(self, seat: Seat) -> None:
        if self.finished:
            raise Refusal("The chronicle is over.", "D5.5")
        if seat != self.storyguide:
            raise Refusal(f"Only the Storyguide, {self.player_name(self.storyguide)}, does that.")

    def people(self) -> dict[str, str]:
        return {id: foe.name for id, foe in self.foes.items()}

    def names(self, seats: list[Seat]) -> dict[Seat, str]:
        return {seat: self.name(seat) for seat in seats}

    def trait(self, id: int) -> tuple[Character, Trait]:
        return next((c, trait) for c in self.characters.values() if (trait := c.trait(id)))

    def situation_of(self, character: Character) -> Situation:
        return character.steps.top.challenge.situation if character.steps else self.situation

    def end_challenge(self, character: Character) -> None:
        if self.situation_of(character) is not self.situation:
            character.lose_exceptions()
        character.steps.clear()

    def price_for(self, character: Character) -> Price | None:
        """What an Opposed die would cost, or None if the character cannot pay (D4.1, D4.5)."""
        if character.tokens:
            return Price.TOKEN
        once = self.options.disasters is Disasters.ONCE
        barred = character.disaster is not None or (once and character.disasters_taken > 0)
        return None if barred else Price.DISASTER

    def outcomes_for(self, character: Character) -> list[Outcome]:
        """What a character whose dice have landed may choose from."""
        step, forces = character.steps.get(Rolled), self.options.reckless_forces
        return outcomes(step.roll, step.challenge.target, self.price_for(character), forces)
