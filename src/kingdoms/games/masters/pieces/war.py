"""Wars, treaties, votes and rivals, as saved (M11.7 to M11.13, M13.6, M15.4)."""

from typing import Literal, NamedTuple

from pydantic import Field

from kingdoms.engine import Seat
from kingdoms.engine.saved import Saved
from kingdoms.games.masters.pieces.hero import Bag

Party = str
"""Whoever can sign or fight: a hero's seat, or a rival's key."""
Lot = dict[str, int]
"""How many of each thing that changes hands: goods, and what only a kingdom holds."""
Since = dict[Party, int]
"""A moment, as the day that each party had reached (M0.6)."""
Quarrel = Literal["war", "raid", "death_match", "celestial_war"]
"""A raid is the war that is forced on an offensive kingdom (M11.8)."""


class Force(NamedTuple):
    """All that counts in a day's attack (M11.10, M11.11)."""

    soldiers: int
    tanks: int = 0
    ships: int = 0
    aircraft: int = 0
    rifles: bool = False
    explosives: bool = False
    morale: int = 65
    doctor: bool = False


class Assault(Saved):
    """An attack that was made, with what is needed to write its sum out again."""

    by: Party
    number: int
    coins: str
    force: Force
    against_doctor: bool
    spared: int = 0
    """How many of its kills fell beyond the health at which the war ended (M11.12)."""


class Side(Saved):
    party: Party
    name: str
    most_health: int
    health: int
    falls_at: int
    stake: Lot = Field(default_factory=dict)
    """The table holds its gold and goods until the war ends."""
    acted_on: int = -1
    """The last day on which it attacked or passed."""
    passes: int = 0
    """In a row."""
    offers_peace: bool = False
    lent: dict[Party, int] = Field(default_factory=dict)
    """Soldiers, by the ally in whose kingdom they are still counted."""
    last: Assault | None = None


class War(Saved):
    id: int
    kind: Quarrel
    sides: tuple[Side, Side]
    """The challenger first."""
    turn: Party
    """Under `turns`: who attacks or passes next."""
    since: Since
    """Under `turns`: when that turn began."""
    day: int
    """Under `real`: the day that is being fought."""
    attacks: int = 0
    backers: list[Party] = Field(default_factory=list)
    """Those who voted for it, and may lend the challenger soldiers."""
    winner: Party | None = None
    result: str = ""
    """How it ended, once it has."""

    @property
    def parties(self) -> tuple[Party, Party]:
        return self.sides[0].party, self.sides[1].party

    def facing(self, party: Party) -> tuple[Side, Side]:
        """This party's side, and then its enemy's."""
        first, second = self.sides
        return (first, second) if first.party == party else (second, first)


class Terms(Saved):
    """A challenge that waits for its answer (M11.7, M11.8)."""

    id: int
    by: Party
    to: Party
    gives: Lot = Field(default_factory=dict)
    wants: Lot = Field(default_factory=dict)
    ends_at: int
    """The percent of its health at which a side has lost."""
    forfeit: int = 0
    """The gold for which the challenger would call it off."""
    binding: bool
    made_on: int


class Treaty(Saved):
    id: int
    by: Party
    to: Party
    text: str = ""
    gives: Lot = Field(default_factory=dict)
    wants: Lot = Field(default_factory=dict)
    every: int = 0
    """The days between its transfers, or 0 for just one."""
    alliance: bool = False
    host: Party | None = None
    stage: Literal["offered", "needs_host", "in_force"] = "offered"
    since: Since = Field(default_factory=dict)
    """When it was offered, and later when it came into force."""
    transfers: int = 0
    """Those that have fallen due, made or not."""
    missed: int = 0
    """In a row."""

    def other(self, party: Party) -> Party:
        return self.to if party == self.by else self.by


class Vote(Saved):
    id: int
    kind: Literal["death_match", "celestial_war"]
    champion: Seat
    against: Seat
    ballots: dict[Seat, bool | None]
    """Of all who were seated when it was called. None until cast."""
    since: Since


class Truce(Saved):
    since: Since
    """Its keys are the two who keep it."""


class Rival(Saved):
    realm: int
    character: str
    next_embassy: int
    """The age of its kingdom at which it next approaches its neighbours."""


class Affairs(Saved):
    challenges: dict[int, Terms] = Field(default_factory=dict)
    wars: dict[int, War] = Field(default_factory=dict)
    ended: list[War] = Field(default_factory=list)
    """Those that are some hero's latest."""
    truces: list[Truce] = Field(default_factory=list)
    treaties: dict[int, Treaty] = Field(default_factory=dict)
    votes: dict[int, Vote] = Field(default_factory=dict)
    rivals: dict[Party, Rival] = Field(default_factory=dict)
    held: Bag = Field(default_factory=dict)
    """Gold and goods that the table has taken from one party, and not yet given to any."""

    @property
    def papers(self) -> list[Terms | Treaty]:
        return [*self.challenges.values(), *self.treaties.values()]

    def war_of(self, party: Party) -> War | None:
        return next((war for war in self.wars.values() if party in war.parties), None)

    def drop_challenges(self, *parties: Party) -> None:
        """All that any of these has made, or has yet to answer."""
        pending = self.challenges.items()
        self.challenges = {
            id: c for id, c in pending if c.by not in parties and c.to not in parties
        }

    def allies_of(self, party: Party) -> list[Party]:
        pacts = (t for t in self.treaties.values() if t.alliance and t.stage == "in_force")
        return list(dict.fromkeys(t.other(party) for t in pacts if party in (t.by, t.to)))
