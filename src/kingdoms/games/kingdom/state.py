"""Everything on the table, and the questions that many rules ask of it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from pydantic import Field

from kingdoms.engine import Refusal, Seat, Stack, State
from kingdoms.games.kingdom.options import Pace, Uncontrolled
from kingdoms.games.kingdom.pieces.answers import AnsweredCard
from kingdoms.games.kingdom.pieces.cards import Card, CardName, Crossroad
from kingdoms.games.kingdom.pieces.guide import Guide
from kingdoms.games.kingdom.pieces.hands import ShowOfHands
from kingdoms.games.kingdom.pieces.items import MOST_ITEMS, Fate, Item, Kind
from kingdoms.games.kingdom.pieces.objections import Objection
from kingdoms.games.kingdom.pieces.plans import Plan
from kingdoms.games.kingdom.pieces.sheets import (
    MOST_DEPARTED,
    Character,
    Departed,
    Exit,
    KingdomSheet,
    Role,
)
from kingdoms.games.kingdom.pieces.stop import Stop
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.settings.in_use import SettingInUse


class Kingdom(State):
    pace: Pace
    uncontrolled: Uncontrolled
    guide: Guide | None = None
    stop: Stop | None = None
    steps: Stack[KingdomStep] = Field(default_factory=Stack[KingdomStep])

    setting: SettingInUse = Field(default_factory=SettingInUse)
    sheet: KingdomSheet = Field(default_factory=KingdomSheet)
    characters: dict[Seat, Character] = Field(default_factory=dict)
    departed: list[Departed] = Field(default_factory=list)
    may_swap: list[Seat] = Field(default_factory=list)
    """Whose free swap of Role has outlasted a Quick start that began play at once (K12.4)."""
    newcomers: list[Seat] = Field(default_factory=list)
    """Seated, and waiting for a moment between turns to come in (K0.6)."""

    crossroad_in_play: Crossroad | None = None
    crisis: Card
    time_passes: Card
    items: list[Item] = Field(default_factory=list)
    contradictions: list[tuple[int, int]] = Field(default_factory=list)
    show_of_hands: ShowOfHands | None = None
    answered: AnsweredCard | None = None
    """The last Crossroad. Like a show of hands, it stays on the table until the next scene."""
    to_sum_up: dict[Seat, int] = Field(default_factory=dict)
    """Who is invited to sum up which scene (K3.9)."""
    plans: dict[Seat, dict[str, Plan]] = Field(default_factory=dict)
    aimed_at: dict[Seat, Seat] = Field(default_factory=dict)
    """Who has yet to answer a use of authority on them this turn (K0.12). Only the keys are read:
    it is a dict because saved tables hold one."""
    plans_dropped: dict[Seat, int] = Field(default_factory=dict)
    objections: list[Objection] = Field(default_factory=list)

    current: Seat
    turn: int = 0
    scenes_begun: int = 0
    scenes_ended: int = 0
    made_crossroad: list[Seat] = Field(default_factory=list)
    ending: bool = False
    last_id: int = 0

    def steps_of(self, seat: Seat) -> Stack[KingdomStep]:
        return self.steps

    def next_id(self) -> int:
        self.last_id += 1
        return self.last_id

    # Seating

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in self.seats if seat not in self.newcomers]

    @property
    def cast(self) -> list[Seat]:
        """The seats that have a character, in seating order."""
        characters = self.characters
        return [seat for seat in self.players if seat in characters]

    def leftwards(self, start: Seat, among: Iterable[Seat]) -> list[Seat]:
        """`among` in turn order, beginning at `start`, who need not be one of them (K1.1)."""
        return list(filter(set(among).__contains__, _round_from(start, *self.players)))

    def left_of(self, seat: Seat, among: Iterable[Seat]) -> Seat:
        for other in self.leftwards(seat, among):
            if other != seat:
                return other
        return seat

    def right_of(self, seat: Seat, among: Iterable[Seat]) -> Seat:
        others = self.leftwards(seat, set(among) - {seat})
        return others[-1] if others else seat

    def stand_in(self, seat: Seat, avoiding: Seat | None = None) -> Seat:
        """Who does this seat's duty: it passes left from anyone absent (K0.5)."""
        if self.is_here(seat):
            return seat
        here = self.leftwards(seat, self.present)
        return min(here, key=lambda s: (s == avoiding, s in self.newcomers), default=seat)

    # Characters

    def name(self, seat: Seat) -> str:
        """The character's name, or the player's until there is one."""
        character = self.characters.get(seat)
        return character.name if character and character.name else self.player_name(seat)

    def last_played(self, seat: Seat) -> Character | None:
        """This seat's character, even one who has left the story and has no named successor."""
        character = self.characters.get(seat)
        gone = (each.character for each in reversed(self.departed) if each.player == seat)
        return character if character and character.name else next(gone, character)

    def last_name(self, seat: Seat) -> str:
        character = self.last_played(seat)
        return character.name if character and character.name else self.player_name(seat)

    def names(self, seats: Iterable[Seat]) -> dict[Seat, str]:
        name = self.name
        return {seat: name(seat) for seat in seats}

    def character(self, seat: Seat) -> Character:
        if (character := self.characters.get(seat)) is None:
            raise Refusal("You have no character just now. You will make one between turns.")
        return character

    def holders(self, role: Role) -> list[Seat]:
        characters = self.characters
        return [seat for seat in self.cast if characters[seat].role is role]

    def give_role(self, seat: Seat, role: Role) -> None:
        """What the old Role established stays, but is no longer controlled (K5.2)."""
        character = self.characters[seat]
        if self.turn and character.name:
            character.first_role = character.first_role or character.role
        character.role, character.pawn_of = role, ""
        character.role_gained_in_turn = self.turn
        character.role_gained_after_scene = self.scenes_begun
        for item in self.items:
            if item.owner == seat and item.role:
                item.controlled = False

    def hold_to_role(self, *seats: Seat) -> None:
        self.may_swap = [seat for seat in self.may_swap if seat not in seats]

    def require_room_to_depart(self) -> None:
        if len(self.departed) >= MOST_DEPARTED:
            raise Refusal(f"The cast holds {MOST_DEPARTED} characters who have left.", "K0.10")

    def remove_character(self, seat: Seat, how: Exit | None) -> None:
        """`how` is None for one who only changes hands."""
        character = self.characters.pop(seat, None)
        self.hold_to_role(seat)
        if character and character.name and how and self.turn:
            self.departed.append(Departed(character=character, player=seat, exit=how))
        for item in self.items:
            if item.owner == seat:
                item.owner, item.controlled = None, False

    # Cards

    @property
    def crossroad(self) -> Crossroad:
        if self.crossroad_in_play is None:
            raise Refusal("No Crossroad is in play yet.", "K2.1")
        return self.crossroad_in_play

    @property
    def cards(self) -> dict[CardName, Card]:
        crossroad = {CardName.CROSSROAD: self.crossroad} if self.crossroad_in_play else {}
        return {**crossroad, CardName.CRISIS: self.crisis, CardName.TIME_PASSES: self.time_passes}

    def boxes_for(self, card: CardName) -> int:
        return boxes_for(card, len(self.playing))

    # Items

    def establish(self, kind: Kind, seat: Seat, text: str, **details: Any) -> Item:
        item = Item(
            id=self.next_id(),
            kind=kind,
            text=text,
            author=self.name(seat),
            owner=seat,
            step=self.steps.top.number,
            **details,
        )
        self.items.append(item)
        self.hold_to_role(seat)
        return item

    def item(self, id: int) -> Item:
        return next(item for item in self.items if item.id == id)

    def standing(self, *kinds: Kind) -> list[Item]:
        standing = Fate.STANDING
        return [item for item in self.items if item.fate is standing and item.kind in kinds]

    def set_fate(self, item: Item, fate: Fate) -> None:
        """Striking out a Touchstone's Crisis change reverses it; restoring it does it again."""
        was_standing, item.fate = item.standing, fate
        if was_standing and not item.standing:
            item.undone = self.crisis.mark(-item.shift)
        elif item.standing and not was_standing:
            self.crisis.mark(-item.undone)

    def require_room(self) -> None:
        if len(self.items) >= MOST_ITEMS:
            raise Refusal(f"The table holds {MOST_ITEMS} items for each Crossroad.", "K0.10")

    def discard(self, *kinds: Kind) -> None:
        self.items = [item for item in self.items if item.kind not in kinds]


@lru_cache(maxsize=256)
def _round_from(start: Seat, *order: Seat) -> tuple[Seat, ...]:
    at = order.index(start)
    return order[at:] + order[:at]


def boxes_for(card: CardName, players: int) -> int:
    """K1.12."""
    return max(players, 3) + (card is not CardName.TIME_PASSES)
