"""What a designer would ask of Duel Dice."""

from collections import Counter
from typing import Any

from kingdoms.engine import Event, Measure, Observer, Seat
from kingdoms.games.duel_dice.pieces.dice import Die, Price
from kingdoms.games.duel_dice.rules.evenings import ChronicleEnded, EveningEnded
from kingdoms.games.duel_dice.rules.relying import ChallengeDecided
from kingdoms.games.duel_dice.rules.rolling import DiceLanded

DISASTERS = Measure("disasters", "Disasters in an evening", "Disasters")
STRICKEN = Measure("stricken", "Characters who ever take a Disaster")
TOKENS = Measure("complications", "Complications given in an evening", "tokens")
MOMENTUM = Measure("momentum", "Momentum gained in an evening", "Momentum")
BY_EVENING = Measure("disasters_by_evening", "Disasters as the chronicle goes on", "Disasters")
_ENDINGS = {None: "Free success", Price.TOKEN: "For a token", Price.DISASTER: "For a Disaster"}
ENDINGS = Measure("endings", "How a challenge ends", groups=(*_ENDINGS.values(), "Failure"))
ROLLS = Measure("rolls", "Rolls in which some die succeeds")
SUCCESSES = Measure("successes", "Challenges won, after re-rolls and refusals")
MEASURES = (DISASTERS, STRICKEN, TOKENS, MOMENTUM, BY_EVENING, ENDINGS, ROLLS, SUCCESSES)


class Chronicler(Observer):
    def __init__(self, options: Any) -> None:
        super().__init__(options)
        self.evening: Counter[Measure] = Counter()
        self.terms: dict[Seat | None, str] = {}
        """Of each player's latest roll."""
        self.stricken: set[Seat | None] = set()

    def hear(self, event: Event) -> None:
        match event:
            case DiceLanded(roll=roll, target=target):
                self.terms[event.by] = f"Target {target}{', Reckless' if roll.reckless else ''}"
                self.note(
                    ROLLS, any(roll.succeeds(die, target) for die in Die), self.terms[event.by]
                )
            case ChallengeDecided():
                self._decided(event)
            case EveningEnded():
                for measure in (DISASTERS, TOKENS, MOMENTUM):
                    self.note(measure, self.evening[measure])
                self.note(BY_EVENING, self.evening[DISASTERS], f"Evening {event.number}")
                self.evening.clear()
            case ChronicleEnded():
                for seat in self.terms:
                    self.note(STRICKEN, seat in self.stricken)

    def _decided(self, event: ChallengeDecided) -> None:
        ending = _ENDINGS[event.price] if event.relied_on else "Failure"
        for group in ENDINGS.groups:
            self.note(ENDINGS, group == ending, group)
        self.note(SUCCESSES, event.relied_on is not None, self.terms[event.by])
        self.evening[MOMENTUM] += event.momentum
        self.evening[TOKENS] += event.price is Price.TOKEN
        if event.price is Price.DISASTER:
            self.evening[DISASTERS] += 1
            self.stricken.add(event.by)
