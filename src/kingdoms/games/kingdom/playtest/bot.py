"""A player of Kingdom with habits and grudges, but no story."""

from typing import Any

from kingdoms.engine import Bot, Event, Glance, Luck, Move, Offered, Seat
from kingdoms.games.kingdom.pieces.cards import Side
from kingdoms.games.kingdom.rules.characters import CharacterIntroduced
from kingdoms.games.kingdom.rules.crisis import Stance
from kingdoms.games.kingdom.rules.crossroads import CrossroadMade
from kingdoms.games.kingdom.rules.downfall import Overthrown
from kingdoms.games.kingdom.rules.resolution.decision import Decided, Voted
from kingdoms.games.kingdom.view.kingdom import KingdomView

CROSSROADS = 4
GIVES_WAY = 0.5
"""How often a Power comes round to a vote that has been cast."""

FANCIES = {
    "vote": 0.95,
    "predict": 0.4,
    "give_order": 0.4,
    "show_attitude": 0.4,
    "use_authority": 0.15,
    "shift_crisis": 0.5,
    "judge_stalemate": 1,
    "predict_now": 0.7,
    "adopt": 0.6,
    "challenge": 0.04,
    "change_role": 0.01,
    "overthrow": 0.01,
    "escalate": 0.25,
    "duel": 0.3,
    "mark_contradiction": 0.05,
    "call_off": 0.1,
    "replace_wish_or_fear": 0.2,
    "retire": 0.15,
    "escape": 0.05,
}
"""The chance of taking each move, weighed once in every moment in which it is offered."""

LEANINGS = {"crossroad": 6, "crisis": 2, "say_yes_if": 2}
"""How much likelier some choices and answers are than the rest."""

_CLOSING = {"continue", "end_scene"}


class Citizen(Bot[KingdomView]):
    def __init__(self, seat: Seat, options: Any, luck: Luck) -> None:
        super().__init__(seat, options, luck)
        self.hope = Side.YES
        """How it wants this Crossroad to go."""
        self.vote = Side.YES
        self.content = 0
        self.crossroads = 0
        self.name = ""
        self.weighed: set[tuple[str, str]] = set()

    def hear(self, event: Event) -> None:
        match event:
            case CharacterIntroduced(by=self.seat):
                self.name = event.name
            case CrossroadMade():
                self.hope = self.vote = self.luck.choice(list(Side))
            case Voted() if self.luck.random() < GIVES_WAY:
                self.vote = _side(event.side)
            case Decided():
                self.content += 1 if _side(event.answer) is self.hope else -1
                self.crossroads += 1
            case Overthrown(defender=self.name):
                self.content -= 1

    def choose(self, glance: Glance[KingdomView]) -> Move | None:
        offers = glance.offers
        if "continue" in offers:  # It would cut the reactions short.
            offers = {action: each for action, each in offers.items() if action != "shift_crisis"}
        if self.crossroads >= CROSSROADS and "end_game" in offers:
            return self.fill(offers["end_game"])
        for action, offer in offers.items():
            if action in FANCIES and self._is_new(offer) and self.luck.random() < FANCIES[action]:
                return self._move(offer)
        duties = [action for action, offer in offers.items() if offer.primary]
        if not duties:
            return None
        offer = offers[self._leaning(duties)]
        # Let the others have their say before closing a scene or a window.
        return None if offer.type in _CLOSING and self._is_new(offer) else self._move(offer)

    def _is_new(self, offer: Offered) -> bool:
        new = (offer.type, offer.occasion) not in self.weighed
        self.weighed.add((offer.type, offer.occasion))
        return new

    def _move(self, offer: Offered) -> Move:
        move = self.fill(offer, **self._opinion(offer))
        for field in ("role", "to", "card", "shift"):
            if field in offer.fields:
                move[field] = self._leaning(self.choices(offer, field))
        return move

    def _opinion(self, offer: Offered) -> dict[str, Any]:
        match offer.type:
            case "vote":
                return {"side": self.vote}
            case "predict" | "give_order":
                return {"side": self.luck.choice(list(Side))}
            case "frame_scene":
                others = self.choices(offer, "others")
                return {"others": [seat for seat in others if self.luck.random() < 0.5]}
            case "challenge":
                return {"targets": [self.luck.choice(self.choices(offer, "targets"))]}
            case "overthrow" | "escalate":
                price = {"price": next(self.texts)} if "price" in offer.schema["properties"] else {}
                return {"defenders": [self.luck.choice(self.choices(offer, "defenders"))], **price}
            case "pick_fade":
                return {"checks": self.luck.randint(0, 5)}
            case "vote_on_crisis":
                return {"vote": self._stance()}
        return {}

    def _leaning(self, choices: list[Any]) -> Any:
        return self.luck.choice([c for c in choices for _ in range(LEANINGS.get(c, 1))])

    def _stance(self) -> Stance:
        feeling = self.content + self.luck.randint(-2, 4)
        return Stance.STAND if feeling > 0 else Stance.FALL if feeling < 0 else Stance.NEUTRAL


def _side(label: str) -> Side:
    return Side.YES if label.lower().startswith(Side.YES) else Side.NO
