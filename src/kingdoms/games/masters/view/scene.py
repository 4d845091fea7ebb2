"""What the reader's hero is in the middle of."""

from dataclasses import dataclass

from pydantic import BaseModel

from kingdoms.engine import Seat
from kingdoms.games.masters.pieces.battles import Battle, Foe
from kingdoms.games.masters.pieces.hero import Beat, Hero
from kingdoms.games.masters.pieces.steps import InCastle, Meeting, Moving
from kingdoms.games.masters.rules import sums
from kingdoms.games.masters.rules.battle.foes import attack_on, habitat, whose_round
from kingdoms.games.masters.rules.creatures.meetings import barters_of, cannot_barter
from kingdoms.games.masters.rules.movement import lines_open
from kingdoms.games.masters.state import World
from kingdoms.games.masters.view.sheet import Sheet
from kingdoms.games.masters.view.tactics import Odds, Tactic, tactics
from kingdoms.games.masters.view.unchecked import Unchecked
from kingdoms.odds import percent

_DAWN = 8 * 60


@dataclass(slots=True)
class FighterView:
    seat: Seat
    name: str
    health: int
    most_health: int
    attack: int
    weapon: str | None
    edge: int
    runes: dict[str, int]
    maimed: bool


@dataclass(slots=True)
class BattleView:
    id: int
    fighters: list[FighterView]
    """The reader first."""
    foe: Foe | None
    to_come: int
    rounds: int
    whose_round: Seat
    tactics: list[Tactic]
    chance: str | None
    """Of winning by plain rounds, as `87.5%`: for a lone hero, at the start or when badly hurt."""


@dataclass(slots=True)
class MeetingView:
    creature: str
    stall: str | None
    number: int
    favoured: bool
    """Whether a peaceful ruler's prices hold."""
    barters: dict[str, str]
    """Each, with why it cannot be made now, or else nothing."""


class Scene(BaseModel):
    step: str
    day: int
    time: str | None
    """None under the real clock."""
    turn: int
    habitat: str
    at_home: bool
    coins: Unchecked[list[Beat]]
    reach: dict[str, list[str]]
    """After the flip to move: the squares in each direction, nearest first."""
    battle: BattleView | None
    meeting: MeetingView | None
    rooms_cleared: int | None
    """Inside the castle."""


def _fighter(battle: Battle, hero: Hero, most_health: int, attack: int) -> FighterView:
    fighter, weapons = battle.fighters[hero.seat], sums.outfit(hero).weapons
    return FighterView(
        seat=hero.seat,
        name=hero.name,
        health=hero.health,
        most_health=most_health,
        attack=attack,
        weapon=weapons[0].id if weapons else None,
        edge=fighter.edge,
        runes=fighter.runes,
        maimed=fighter.maimed,
    )


def _battle(game: World, battle: Battle, hero: Hero, own: Sheet) -> BattleView:
    others = [game.heroes[seat] for seat in sorted(battle.fighters) if seat != hero.seat]
    fighters = [_fighter(battle, hero, own.most_health.total, own.attack.total)]
    fighters += [
        _fighter(battle, each, sums.most_health(game, each), sums.attack(game, each))
        for each in others
    ]
    turn = whose_round(game, battle)
    foe = battle.foe
    if foe and (attack := attack_on(game, hero, foe)) != foe.attack:
        foe = foe.but(attack=attack)
    choices, chance = [], None
    if foe:
        odds, most = Odds.of(hero, battle, foe, own.attack.total), own.most_health.total
        choices = tactics(hero, battle, foe, odds, most)
        if not others and (not battle.rounds or hero.health * 100 < hero.habits.stop_below * most):
            chance = percent(odds.chance())
    return BattleView(
        battle.id, fighters, foe, battle.to_come, battle.rounds, turn, choices, chance
    )


def _meeting(hero: Hero, meeting: Meeting) -> MeetingView:
    refusals = {id: cannot_barter(hero, barter) for id, barter in barters_of(meeting).items()}
    barters = {id: refusal.message if refusal else "" for id, refusal in refusals.items()}
    number = hero.meetings[meeting.creature]
    return MeetingView(meeting.creature, meeting.stall, number, meeting.favoured, barters)


def scene(game: World, hero: Hero, own: Sheet) -> Scene:
    step, battle = hero.steps.top, game.battle_of(hero)
    meeting, raid = hero.steps.find(Meeting), hero.steps.find(InCastle)
    lines = lines_open(game, hero) if type(step) is Moving else {}
    hours, minutes = divmod(_DAWN + hero.calendar.minute % game.day_length, 60)
    return Scene(
        step=step.slug,
        day=game.day_of(hero) + 1,
        time=None if game.real_time else f"{hours}:{minutes:02}",
        turn=hero.turns,
        habitat=habitat(game, hero),
        at_home=hero.at_home,
        coins=hero.lately,
        reach={way: [place.key for place in line] for way, line in lines.items() if line},
        battle=_battle(game, battle, hero, own) if battle else None,
        meeting=_meeting(hero, meeting) if meeting else None,
        rooms_cleared=raid.cleared if raid else None,
    )
