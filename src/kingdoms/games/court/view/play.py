"""What is going on: tests that wait, cards just shown, and the fight."""

from collections.abc import Sequence
from dataclasses import dataclass

from kingdoms.engine import Seat
from kingdoms.games.court.pieces.cards import Card
from kingdoms.games.court.pieces.skills import Skill
from kingdoms.games.court.pieces.tests import Result, Side, Test, Twist, luck_in, written
from kingdoms.games.court.pieces.wounds import Severity
from kingdoms.games.court.rules.calling import side_id
from kingdoms.games.court.rules.showdown import LEFT_ON_VIEW
from kingdoms.games.court.rules.twists import owed_by
from kingdoms.games.court.state import Court


@dataclass(slots=True)
class SideView:
    id: str
    who: str
    skill: Skill | None
    bonus: int
    laid: bool
    cards: list[Card]
    """Only for whoever laid them from their hand."""


@dataclass(slots=True)
class TestView:
    id: str
    secret: bool
    attack: bool
    difficulty: int | None
    about: str
    sides: list[SideView]


@dataclass(slots=True)
class PlayView:
    who: str
    skill: Skill
    cards: list[Card]
    working: str
    value: int


@dataclass(slots=True)
class BlowView:
    working: str
    verdict: str
    wound: Severity | None


@dataclass(slots=True)
class ResultView:
    id: str
    secret: bool
    plays: list[PlayView]
    difficulty: int | None
    about: str
    success: bool
    verdict: str
    luck: str
    """Why the totals did not decide it, if they did not."""
    blow: BlowView | None


@dataclass(slots=True)
class OwedView:
    id: str
    twist: Twist
    who: str
    skill: Skill
    secret: bool


@dataclass(slots=True)
class CombatantView:
    character: str
    cards: list[Card]
    initiative: list[int]
    owes_a_card: bool
    acted: bool


@dataclass(slots=True)
class FightView:
    round: int
    turn: str | None
    order: list[CombatantView]


def _side(game: Court, test: Test, side: Side, reader: Seat | None) -> SideView:
    character, mine = game.characters[side.character], side.deck == reader and side.from_hand
    # A defender's skill is committed with the card, and is as hidden.
    hidden = test.attack and side is test.sides[1] and not mine
    return SideView(
        id=side_id(test, side),
        who=character.name if reader == game.gm else character.known_as,
        skill=None if hidden else side.skill,
        bonus=side.bonus,
        laid=bool(side.cards),
        cards=side.cards if mine else [],
    )


def tests_for(game: Court, reader: Seat | None) -> list[TestView]:
    return [
        TestView(
            id=test.id,
            secret=test.secret,
            attack=test.attack,
            difficulty=test.difficulty,
            about=test.about,
            sides=[_side(game, test, side, reader) for side in test.sides],
        )
        for test in game.known_to(reader, game.tests)
    ]


def _result(result: Result) -> ResultView:
    blow = result.blow
    return ResultView(
        id=result.id,
        secret=result.secret,
        plays=[
            PlayView(
                who=p.who, skill=p.skill, cards=p.cards, working=written(p.terms), value=p.value
            )
            for p in result.plays
        ],
        difficulty=result.difficulty,
        about=result.about,
        success=result.success,
        verdict=result.verdict,
        luck=luck_in(result.plays, result.difficulty),
        blow=BlowView(working=blow.working, verdict=blow.verdict, wound=blow.wound)
        if blow
        else None,
    )


def results_for(
    game: Court, reader: Seat | None, public: Sequence[ResultView] = ()
) -> list[ResultView]:
    """The latest few, newest first."""
    made = {result.id: result for result in public}
    latest = game.known_to(reader, game.results)[-LEFT_ON_VIEW:]
    return [made.get(one.id) or _result(one) for one in reversed(latest)]


def owed_for(game: Court, reader: Seat | None) -> list[OwedView]:
    return [
        OwedView(
            id=owed.id,
            twist=owed.twist,
            who=game.characters[owed.character].name,
            skill=owed.skill,
            secret=owed.secret,
        )
        for owed in owed_by(game, reader)
    ]


def fight_view(game: Court) -> FightView | None:
    if (fight := game.fight) is None:
        return None
    unplaced = {combatant.character for combatant in fight.unplaced}
    order = [
        CombatantView(
            character=each.character,
            cards=each.cards,
            initiative=each.initiative,
            owes_a_card=each.character in unplaced,
            acted=each.acted,
        )
        for each in fight.order
    ]
    return FightView(round=fight.round, turn=fight.turn, order=order)
