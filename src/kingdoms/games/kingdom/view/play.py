"""The part of the view that shows where play stands."""

from typing import TypeGuard

from pydantic import BaseModel

from kingdoms.engine import Seat, listed
from kingdoms.games.kingdom.pieces.cards import Side
from kingdoms.games.kingdom.pieces.sheets import Role
from kingdoms.games.kingdom.procedure.ballots import Ballot
from kingdoms.games.kingdom.procedure.proposals import Agreeing
from kingdoms.games.kingdom.procedure.rounds import Round
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.procedure.tracks import CRISIS, TIME_PASSES, Place
from kingdoms.games.kingdom.procedure.windows import Window
from kingdoms.games.kingdom.rules.contests import Contested
from kingdoms.games.kingdom.rules.crisis import Verdict
from kingdoms.games.kingdom.rules.crossroads import MakingCrossroad
from kingdoms.games.kingdom.rules.downfall import Cancelling, TakingNewRole
from kingdoms.games.kingdom.rules.ending import Finished
from kingdoms.games.kingdom.rules.overthrow import Overthrowing
from kingdoms.games.kingdom.rules.reactions import Reactions
from kingdoms.games.kingdom.rules.resolution.consequences import Consequences
from kingdoms.games.kingdom.rules.resolution.decision import Decision
from kingdoms.games.kingdom.rules.resolution.interrupts import Resolution, ResolutionStep
from kingdoms.games.kingdom.rules.retiring import Farewells
from kingdoms.games.kingdom.rules.scenes import Scene
from kingdoms.games.kingdom.state import Kingdom


class TrackView(BaseModel):
    key: str
    title: str
    stops: list[str]
    position: int
    suggests_ending: bool


class QuestionView(BaseModel):
    maker: Seat
    text: str
    interested: dict[Seat, bool]


class SceneView(BaseModel):
    what: str
    where: str
    present: list[Seat]
    asking: list[Seat]


class ContestView(BaseModel):
    id: int
    attacker: str
    about: str
    condition: str | None
    won: bool | None


class DisputeView(BaseModel):
    attempt: str
    attacker: str
    how: str
    helpers: list[str]
    contests: list[ContestView]


class UsurpingView(BaseModel):
    attacker: str
    defender: str
    role: Role
    taken: bool


class ProposalView(BaseModel):
    proposer: Seat
    action: str
    summary: str


class ObjectionView(BaseModel):
    proposer: Seat
    action: str
    why: str
    words: str


class BallotView(BaseModel):
    voters: list[Seat]
    mine: str | None
    fled: list[Seat]
    """Whose vote on a Crisis was cast for them."""


class EpilogueView(BaseModel):
    seat: Seat
    who: str
    words: str
    """Empty until it is told."""


class PlayView(BaseModel):
    step: str
    title: str
    rule: str
    hint: str
    track: TrackView | None
    done: list[Seat]
    """Who has answered in this step, or made their reaction."""
    passed: list[Seat]
    hands: list[Seat]
    interrupted: list[Seat] | None
    """Who has spent their interrupt, during a resolution."""
    at_stake: list[int]
    """The items that this step of a resolution is about."""
    unadopted: list[int]
    """Those of them that are cancelled unless someone adopts them."""
    majority: Side | None
    """During the decision, the side that would win as the votes stand."""
    question: QuestionView | None
    scene: SceneView | None
    disputes: list[DisputeView]
    """The Challenges and Overthrows that are open, the one being answered last."""
    usurping: UsurpingView | None
    """An Overthrow, from its declaring until its loser has a new Role."""
    crisis: str
    """What the Crisis is, from its naming until its vote."""
    proposal: ProposalView | None
    objections: list[ObjectionView]
    """To proposals that their makers may still mend."""
    ballot: BallotView | None
    destroyed: bool
    epilogues: list[EpilogueView]


def view_of_play(game: Kingdom, reader: Seat | None) -> PlayView:
    step, window = game.steps.top, game.steps.find(Window)
    resolution, finished = game.steps.find(Resolution), game.steps.find(Finished)
    done = step.done if isinstance(step, Round) else []
    at_stake = step.at_stake(game) if isinstance(step, ResolutionStep) else []
    return PlayView(
        step=step.slug,
        title=step.title,
        rule=step.rule,
        hint=step.hint,
        track=_track(game),
        done=step.reacted if isinstance(step, Reactions) else done,
        passed=window.passed if window else [],
        hands=window.hands if window else [],
        interrupted=resolution.interrupted if resolution else None,
        at_stake=[item.id for item in at_stake],
        unadopted=_unadopted(game),
        majority=step.majority(game) if isinstance(step, Decision) else None,
        question=_question(game),
        scene=_scene(game),
        disputes=[_dispute(game, each) for each in game.steps.steps if _is_open_dispute(each)],
        usurping=_usurping(game),
        crisis=verdict.crisis if (verdict := game.steps.find(Verdict)) else "",
        proposal=_proposal(game),
        objections=[
            ObjectionView(proposer=o.proposer, action=o.action, why=o.why, words=o.words)
            for o in game.objections
        ],
        ballot=_ballot(game, reader),
        destroyed=bool(finished and finished.destroyed),
        epilogues=_epilogues(game, finished) if finished else [],
    )


def _track(game: Kingdom) -> TrackView | None:
    place = _place(game)
    if place is None:
        return None
    return TrackView(
        key=place.track.key,
        title=place.track.title,
        stops=list(place.track.stops),
        position=place.position,
        suggests_ending=place.suggests_ending,
    )


def _place(game: Kingdom) -> Place | None:
    """That of the nearest step that has one. One that is yet to open counts too."""
    for step in reversed(game.steps.steps):
        if isinstance(step, Finished):
            break
        if isinstance(step, Farewells):
            resting = not game.crisis.full
            return TIME_PASSES.at("Retirements") if resting else CRISIS.at("Farewells")
        if step.place:
            return step.place
    return None


def _unadopted(game: Kingdom) -> list[int]:
    step = game.steps.top
    if not isinstance(step, Consequences):
        return []
    return [item.id for item in step.undecided(game) if not step.would_happen(game, item)]


def _question(game: Kingdom) -> QuestionView | None:
    step = game.steps.top
    if not (isinstance(step, MakingCrossroad) and step.maker):
        return None
    return QuestionView(maker=step.maker, text=step.question, interested=step.interested)


def _scene(game: Kingdom) -> SceneView | None:
    scene = game.steps.find(Scene)
    if scene is None:
        return None
    return SceneView(what=scene.what, where=scene.where, present=scene.present, asking=scene.asking)


def _is_open_dispute(step: KingdomStep) -> TypeGuard[Contested]:
    """One that is decided stays on the stack under a Challenge that it has restored (K6.8)."""
    return isinstance(step, Contested) and any(contest.won is None for contest in step.contests)


def _dispute(game: Kingdom, step: Contested) -> DisputeView:
    contests = [
        ContestView(
            id=contest.id,
            attacker=game.name(contest.attacker),
            about=contest.about,
            condition=contest.condition,
            won=contest.won,
        )
        for contest in step.contests
    ]
    return DisputeView(
        attempt=step.attempt,
        attacker=game.name(step.attacker),
        how=step.how,
        helpers=list(map(game.name, step.helpers)),
        contests=contests,
    )


def _usurping(game: Kingdom) -> UsurpingView | None:
    match game.steps.top:
        case Overthrowing() as step:
            attacker, role, taken = step.attacker, step.role, False
            defenders = [c.defender for c in step.contests if c.defender and c.attacker == attacker]
        case Cancelling(attacker=attacker, defender=loser, role=role):
            defenders, taken = [loser], True
        case TakingNewRole(victor=str(victor), loser=loser) if loser in game.characters:
            attacker, defenders, taken = Seat(victor), [loser], True
            role = game.characters[loser].role
        case _:
            return None
    defender = listed(map(game.name, defenders))
    return UsurpingView(attacker=game.name(attacker), defender=defender, role=role, taken=taken)


def _proposal(game: Kingdom) -> ProposalView | None:
    step = game.steps.find(Agreeing)
    if step is None:
        return None
    return ProposalView(proposer=step.proposer, action=step.move["type"], summary=step.summary)


def _ballot(game: Kingdom, reader: Seat | None) -> BallotView | None:
    step = game.steps.top
    if not isinstance(step, Ballot):
        return None
    mine = step.face(step.sealed[reader]) if reader and reader in step.sealed else None
    fled = step.fled if isinstance(step, Verdict) else []
    return BallotView(voters=step.takes_part(game), mine=mine, fled=fled)


def _epilogues(game: Kingdom, end: Finished) -> list[EpilogueView]:
    return [
        EpilogueView(seat=seat, who=game.last_name(seat), words=end.epilogues.get(seat, ""))
        for seat in end.takes_part(game)
    ]
