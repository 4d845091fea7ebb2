"""Voting a kingdom of the Hall into a death match or a celestial war (M15.4)."""

from math import ceil
from typing import Literal

from pydantic import Field

from kingdoms.engine import Offer, OneOf, Refusal, Seat, counted, phrase
from kingdoms.games.masters.lore.war import DAYS_TO_ANSWER, MAJORITIES, QUARRELS
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.war import Since, Vote
from kingdoms.games.masters.rules.move import Decree, Open
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.war import parties
from kingdoms.games.masters.rules.war.fighting import begin_war
from kingdoms.games.masters.rules.war.parties import kingdom
from kingdoms.games.masters.state import World

_FEWEST_VOTERS = 2
"""For a death match. The accused has no vote."""


def _seated(game: World) -> list[Seat]:
    return [seat for seat in game.hall.seated if seat in game.heroes]


def _kind(game: World, against: Seat) -> Literal["death_match", "celestial_war"]:
    return "celestial_war" if game.hall.thrones[against].dark else "death_match"


def _cannot_accuse(game: World, hero: Hero, against: Seat, seated: list[Seat]) -> Refusal | None:
    if against == hero.seat or against not in seated:
        return Refusal("Name another hero whose kingdom is seated in the Hall.")
    if len(seated) <= _FEWEST_VOTERS and _kind(game, against) == "death_match":
        return Refusal("A death match needs two other kingdoms in the Hall to vote on it.")
    if any(vote.against == against for vote in game.affairs.votes.values()):
        return Refusal(f"The Hall is voting on {kingdom(game, against).name} already.")
    if against in game.affairs.allies_of(hero.seat):
        return Refusal(f"{kingdom(game, against).name} is an ally. End that treaty first.", "M11.7")
    if days := parties.truce_left(game, hero.seat, against):
        name = kingdom(game, against).name
        return Refusal(f"Your truce with {name} holds for {counted(days, 'more day')}.")
    return None


def needed(vote: Vote) -> int:
    return ceil(MAJORITIES[vote.kind] * len(vote.ballots))


def wording(game: World, vote: Vote) -> str:
    champion, against = kingdom(game, vote.champion).name, kingdom(game, vote.against).name
    return phrase(
        "{champion} asks the Hall for a {quarrel} against {against}",
        champion=champion,
        quarrel=QUARRELS[vote.kind],
        against=against,
    )


def _has_lapsed(game: World, vote: Vote, voter: Seat) -> bool:
    since: Since = {party: vote.since[party] for party in (vote.champion, voter)}
    return parties.is_away(game, voter) or parties.days_since(game, since) >= DAYS_TO_ANSWER


def count(play: Play, vote: Vote) -> None:
    """One who is away, or silent for three days, has not voted for it (M0.6)."""
    game, seated = play.game, _seated(play.game)
    vote.ballots = {seat: cast for seat, cast in vote.ballots.items() if seat in seated}
    if vote.champion not in seated or vote.against not in seated:
        del game.affairs.votes[vote.id]
        play.narrate(f"The vote on a {QUARRELS[vote.kind]} falls with its kingdom.")
        return
    if vote.against in game.affairs.allies_of(vote.champion):
        del game.affairs.votes[vote.id]
        play.narrate(f"The vote on a {QUARRELS[vote.kind]} falls, for the two are now allies.")
        return
    if vote.kind == "death_match" and len(vote.ballots) < _FEWEST_VOTERS:
        del game.affairs.votes[vote.id]
        play.narrate("The vote on a death match falls, for only its caller is left to vote.")
        return
    ayes = [seat for seat, cast in vote.ballots.items() if cast]
    silent = [
        s for s, cast in vote.ballots.items() if cast is None and not _has_lapsed(game, vote, s)
    ]
    tally = phrase(
        "{vote}, and gets {ayes} of {votes}",
        vote=wording(game, vote),
        ayes=len(ayes),
        votes=counted(len(vote.ballots), "vote"),
    )
    if len(ayes) + len(silent) < needed(vote):
        del game.affairs.votes[vote.id]
        parties.begin_truce(game, vote.champion, vote.against)
        play.proclaim(
            "{tally}. It needed {needed}, so there is none.", tally=tally, needed=needed(vote)
        )
    elif len(ayes) >= needed(vote) and not any(
        kingdom(game, seat).at_war for seat in (vote.champion, vote.against)
    ):
        del game.affairs.votes[vote.id]
        play.proclaim("{tally}. It is carried.", tally=tally)
        war = begin_war(play, vote.kind, {vote.champion: {}, vote.against: {}}, 0)
        war.backers = list(ayes)


class CallVote(Decree):
    """Ask the Hall to let you fight a seated kingdom to zero (M15.4).

    Against one of Darkness it takes half of the others, and otherwise nine in ten.
    """

    against: Seat = Field(title="Against")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if not game.hall.holds(hero.seat):
            raise Refusal("Only a kingdom that is seated in the Hall of Time can call a vote.")
        if any(vote.champion == hero.seat for vote in game.affairs.votes.values()):
            raise Refusal("The Hall has not finished with your last vote.")
        seated = _seated(game)
        others = [seat for seat in seated if seat != hero.seat]
        if not others:
            raise Refusal("Yours is the only kingdom in the Hall.")
        # Every seat lists every other after each move, so only the doubtful are looked into.
        affairs, realms = game.affairs, parties.kingdoms(game)
        doubtful = {vote.against for vote in affairs.votes.values()}.union(
            others if len(seated) <= _FEWEST_VOTERS else (),
            affairs.allies_of(hero.seat),
            *(truce.since for truce in affairs.truces if hero.seat in truce.since),
        )
        accused = {
            seat: f"{realms[seat].name}: a {QUARRELS[_kind(game, seat)]}"
            for seat in others
            if seat not in doubtful or not _cannot_accuse(game, hero, seat, seated)
        }
        against = Open.of(accused, lambda seat: _cannot_accuse(game, hero, seat, seated))
        if not accused:
            against.check(others[0], sent=True)
        return Offer("Call a vote", {"against": against})

    def play(self, play: Play, hero: Hero) -> None:
        game = play.game
        voters = [seat for seat in _seated(game) if seat != self.against]
        vote = Vote(
            id=game.next_number(),
            kind=_kind(game, self.against),
            champion=hero.seat,
            against=self.against,
            ballots=dict.fromkeys(voters) | {hero.seat: True},
            since=parties.now(game, *voters),
        )
        game.affairs.votes[vote.id] = vote
        news = play.narrate("{vote}.", vote=wording(game, vote))
        parties.interrupt(play, news, *(seat for seat in _seated(game) if seat != hero.seat))


class CastVote(Decree):
    """Say whether the war should be fought. Its backers may lend it soldiers (M15.4)."""

    vote: int = Field(title="Which vote")
    aye: bool = Field(default=False, title="Let it be fought")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        pending = {
            id: wording(game, vote)
            for id, vote in game.affairs.votes.items()
            if vote.ballots.get(hero.seat, False) is None
        }
        if not pending:
            raise Refusal("No vote is waiting for you.")
        return Offer("Vote", {"vote": OneOf(pending)})

    def play(self, play: Play, hero: Hero) -> None:
        vote = play.game.affairs.votes[self.vote]
        vote.ballots[hero.seat] = self.aye
        play.narrate(
            "{hero} votes {way} the {quarrel}.",
            hero=hero.name,
            way="for" if self.aye else "against",
            quarrel=QUARRELS[vote.kind],
        )


ACTIONS = (CastVote, CallVote)
