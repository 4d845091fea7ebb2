"""What a player sees of wars, treaties, votes and other kingdoms."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel

from kingdoms.engine import Seat
from kingdoms.games.masters.lore.realm import Stance
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.pieces.war import Lot, Party, Terms, Treaty, Vote
from kingdoms.games.masters.rules.karma import stance
from kingdoms.games.masters.rules.war import challenges, lots, parties, treaties, votes
from kingdoms.games.masters.rules.war.bargaining import asks
from kingdoms.games.masters.rules.war.signing import hostable
from kingdoms.games.masters.state import World
from kingdoms.games.masters.view.front import Banner, Front, banner, front
from kingdoms.games.masters.view.unchecked import Unchecked


class Power(NamedTuple):
    """A kingdom, as its neighbours know it."""

    party: Party
    """How moves name it."""
    name: str
    ruler: str
    stance: Stance
    people: int
    soldiers: int
    at_war: bool


@dataclass(slots=True)
class RivalView:
    character: str
    holdings: Lot
    prices: dict[str, int]
    """What it asks for one of each."""


@dataclass(slots=True)
class VoteView:
    id: int
    kind: str
    champion: Seat
    against: Seat
    text: str
    ballots: dict[Seat, bool | None]
    needed: int


@dataclass(slots=True)
class ChallengeView:
    id: int
    by: Party
    to: Party
    gives: Lot
    wants: Lot
    ends_at: int
    forfeit: int
    text: str
    days_left: int | None
    """Until it becomes a raid, if it must be answered."""
    hitch: str
    """Why it cannot be accepted now."""


@dataclass(slots=True)
class TreatyView:
    id: int
    by: Party
    to: Party
    names: tuple[str, str]
    text: str
    gives: Lot
    wants: Lot
    every: int
    alliance: bool
    host: str | None
    stage: str
    days_to_transfer: int | None
    hitch: str
    """Why it cannot come into force now."""


class WarView(BaseModel):
    """What everybody sees."""

    powers: Unchecked[list[Power]]
    rivals: dict[Party, RivalView]
    wars: list[tuple[Banner, Banner]]
    votes: list[VoteView]


class OwnWarView(BaseModel):
    """The reader's own part."""

    war: Front | None
    """The one being fought, or else the last."""
    challenges: list[ChallengeView]
    treaties: list[TreatyView]
    """The reader's, and those that they could host."""
    allies: list[Party]
    seated: bool
    """In the Hall of Time, and so with a voice in its votes."""
    holdings: Lot
    """What the reader's kingdom could trade, besides gold and goods."""


def _power(game: World, party: Party, realm: Realm) -> Power:
    return Power(
        party,
        realm.name,
        parties.ruler_name(game, party),
        stance(game, realm),
        realm.population,
        realm.soldiers,
        realm.at_war,
    )


def _rival(game: World, realm: Realm, character: str) -> RivalView:
    holdings = lots.holdings(game, realm)
    prices = {thing: asks({thing: 1}) for thing in holdings}
    return RivalView(character, holdings | realm.treasury, prices)


def _vote(game: World, vote: Vote) -> VoteView:
    text, ballots = votes.wording(game, vote), dict(vote.ballots)
    return VoteView(
        vote.id, vote.kind, vote.champion, vote.against, text, ballots, votes.needed(vote)
    )


def _fields(deal: Terms | Treaty, besides: set[str]) -> dict[str, Any]:
    return {name: value for name, value in deal.dumped().items() if name not in besides}


def _challenge(game: World, terms: Terms) -> ChallengeView:
    hitch = challenges.cannot_accept(game, terms)
    return ChallengeView(
        **_fields(terms, besides={"binding", "made_on"}),
        text=challenges.wording(game, terms),
        days_left=challenges.days_to_answer(game, terms) if challenges.binds(game, terms) else None,
        hitch=hitch.message if hitch else "",
    )


def _treaty(game: World, treaty: Treaty) -> TreatyView:
    hitch = None if treaty.stage == "in_force" else treaties.cannot_perform(game, treaty)
    return TreatyView(
        **_fields(treaty, besides={"host", "since", "transfers", "missed"}),
        names=(parties.name_of(game, treaty.by), parties.name_of(game, treaty.to)),
        host=parties.name_of(game, treaty.host) if treaty.host else None,
        days_to_transfer=treaties.days_to_transfer(game, treaty),
        hitch=hitch.message if hitch else "",
    )


def public_war(game: World) -> WarView:
    affairs, realms = game.affairs, parties.kingdoms(game)
    return WarView(
        powers=[_power(game, party, realm) for party, realm in realms.items()],
        rivals={
            key: _rival(game, realms[key], rival.character) for key, rival in affairs.rivals.items()
        },
        wars=[
            (banner(game, w, w.sides[0]), banner(game, w, w.sides[1]))
            for w in affairs.wars.values()
        ],
        votes=[_vote(game, vote) for vote in affairs.votes.values()],
    )


def own_war(game: World, hero: Hero) -> OwnWarView | None:
    affairs, seat, realm = game.affairs, hero.seat, game.realm_of(hero)
    signed = [treaty for treaty in affairs.treaties.values() if seat in (treaty.by, treaty.to)]
    if not (realm or signed):
        return None
    war = affairs.war_of(seat) or next((w for w in affairs.ended[::-1] if seat in w.parties), None)
    return OwnWarView(
        war=front(game, war, seat) if war else None,
        challenges=[
            _challenge(game, c) for c in affairs.challenges.values() if seat in (c.by, c.to)
        ],
        treaties=[_treaty(game, treaty) for treaty in (*signed, *hostable(game, hero))],
        allies=affairs.allies_of(seat),
        seated=game.hall.holds(seat),
        holdings=lots.holdings(game, realm) if realm else {},
    )
