"""Drawing weapons and wearing armour, which everyone sees (C3.3, C5.2, C5.3, C6.5)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, OneOf, Refusal, Seat
from kingdoms.games.court.pieces.characters import Character
from kingdoms.games.court.pieces.gear import SLOTS, Goods, Kind, Ware
from kingdoms.games.court.rules.arriving import GearChanged
from kingdoms.games.court.rules.combat import acting_now, end_turn
from kingdoms.games.court.rules.move import GmMove, Id, Move, acting, actor, cast_of, someone
from kingdoms.games.court.state import Court

_READYING = {Kind.WEAPON: "draws", Kind.SHIELD: "takes up", Kind.ARMOUR: "puts on"}
_STOWING = {Kind.WEAPON: "puts away", Kind.SHIELD: "slings", Kind.ARMOUR: "takes off"}


def gear_of(character: Character) -> list[str]:
    return [*character.carried, *character.readied.values()]


def take_from(character: Character, goods: Goods, table: Context) -> None:
    """Take what is carried if there is one, or else what is held or worn."""
    if goods.ware and goods.ware.id not in character.carried:
        character.stow(goods.ware.kind)
        table.reveal()
    character.part_with(goods)


def hindrance(game: Court, character: Character, ware: Ware) -> Refusal | None:
    """Why this cannot be readied or stowed now, if it cannot."""
    if ware.kind not in SLOTS:
        return Refusal("Only a weapon, a shield or armour is held or worn.", "C6.5")
    if game.is_fighting(character) and ware.kind is Kind.ARMOUR:
        return Refusal("There is no time to change armour in a fight.", "C5.2")
    if game.is_fighting(character) and acting_now(game) is not character:
        return Refusal("In a fight that takes your turn. Wait for it.", "C3.3")
    weapon = game.readied(character, Kind.WEAPON)
    if ware.kind is Kind.SHIELD and weapon and weapon.two_handed:
        return Refusal(f"The {weapon.name} takes both hands. Put it away first.", "C5.3")
    return None


class ChangeGear(Move):
    """What readying and stowing share."""

    who: Id | None = Field(default=None, title="Who")
    item: Id = Field(title="What")

    @classmethod
    def pile(cls, character: Character) -> list[str]:
        raise NotImplementedError

    @classmethod
    def _offer(cls, game: Court, seat: Seat, label: str, otherwise: str) -> Offer:
        held = [(one, game.ware(id)) for one in cast_of(game, seat) for id in cls.pile(one)]
        held = [(one, ware) for one, ware in held if ware.kind in SLOTS]
        hindrances = [hindrance(game, one, ware) for one, ware in held]
        free = [pair for pair, why in zip(held, hindrances, strict=True) if why is None]
        if not free:
            raise next(filter(None, hindrances), Refusal(otherwise))
        items = OneOf({ware.id: ware.name for _, ware in free})
        if why := next(filter(None, hindrances), None):
            items.why, items.rule = f"That is not a choice now. {why.message}", why.rule
        who = acting(game, seat, [one for one, _ in free], otherwise)
        return Offer(label, {"who": who, "item": items})

    def check(self, game: Court, seat: Seat) -> None:
        character = actor(game, seat, self.who)
        if self.item not in self.pile(character):
            raise Refusal(f"{character.name} cannot do that with it.", field="item")
        if why := hindrance(game, character, game.ware(self.item)):
            raise why

    def _done(self, game: Court, seat: Seat, verbs: dict[Kind, str], table: Context) -> None:
        character, ware = actor(game, seat, self.who), game.ware(self.item)
        table.reveal()
        table.tell(GearChanged(by=seat, who=character.name, does=verbs[ware.kind], item=ware.name))
        if game.is_fighting(character):
            end_turn(game, table)


class Ready(ChangeGear):
    """Draw a weapon, take up a shield or put on armour, for all to see. In a fight it takes your
    turn (C3.3)."""

    @classmethod
    def pile(cls, character: Character) -> list[str]:
        return [id for id in character.carried if id not in character.readied.values()]

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        return cls._offer(game, seat, "Draw or wear", "You carry nothing to draw or wear.")

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        character, ware = actor(game, seat, self.who), game.ware(self.item)
        character.stow(ware.kind)
        if ware.two_handed:
            character.stow(Kind.SHIELD)
        character.unpack(ware.id)
        character.readied[ware.kind] = ware.id
        self._done(game, seat, _READYING, table)


class Stow(ChangeGear):
    """Put away what you hold or wear. What you merely carry is hidden from the other players
    (C6.5)."""

    @classmethod
    def pile(cls, character: Character) -> list[str]:
        return list(character.readied.values())

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        return cls._offer(game, seat, "Put away", "You hold and wear nothing.")

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        actor(game, seat, self.who).stow(game.ware(self.item).kind)
        self._done(game, seat, _STOWING, table)


class Disarmed(Event):
    says = "{who} is disarmed of the {item}."
    who: str
    item: str


class Disarm(GmMove):
    """Knock a weapon out of a combatant’s hand, for an Ace or a Joker. Drawing it again takes
    their turn (C3.5)."""

    character: Id = Field(title="Who")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        fighting = (character for character in game.at_court if game.is_fighting(character))
        armed = (character for character in fighting if Kind.WEAPON in character.readied)
        return Offer("Disarm", {"character": someone(armed, "Nobody is fighting with a weapon.")})

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        character = game.characters[self.character]
        weapon = game.ware(character.readied[Kind.WEAPON])
        character.stow(Kind.WEAPON)
        table.tell(Disarmed(who=character.name, item=weapon.name))


ACTIONS = (Ready, Stow, Disarm)
