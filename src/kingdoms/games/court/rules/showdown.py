"""Turning the cards over (C2.3, C2.5, C2.6, C3.4, C3.5)."""

from kingdoms.engine import Context, Event, phrase
from kingdoms.games.court.options import ShieldRule
from kingdoms.games.court.pieces.cards import Luck
from kingdoms.games.court.pieces.circles import keep_latest
from kingdoms.games.court.pieces.gear import BARE_HANDS, Kind
from kingdoms.games.court.pieces.skills import Skill, difficulty_label
from kingdoms.games.court.pieces.tests import Play, Result, Side, Test, Twist, luck_in
from kingdoms.games.court.pieces.wounds import Blow
from kingdoms.games.court.rules.asks import skills_for, terms_of
from kingdoms.games.court.rules.combat import end_turn
from kingdoms.games.court.rules.harm import blow_to, strike
from kingdoms.games.court.rules.twists import owe
from kingdoms.games.court.state import Court

LEFT_ON_VIEW = 3


class CardsShown(Event):
    plays: list[Play]
    difficulty: int | None
    success: bool
    verdict: str
    secret: bool

    def headline(self) -> str:
        sums = [f"{play.who}: {play.working}" for play in self.plays]
        if self.difficulty is not None:
            sums = [f"{self.plays[0].working}, against {difficulty_label(self.difficulty)}"]
        said = filter(None, (self.verdict, luck_in(self.plays, self.difficulty), ". ".join(sums)))
        return f"{'In secret: ' if self.secret else ''}{' '.join(said)}."


def turn_over(game: Court, test: Test, table: Context) -> None:
    game.tests.remove(test)
    plays = [_show(game, test, side) for side in test.sides]
    first = plays[0]
    success = first.beats(plays[1]) if test.difficulty is None else first.passes(test.difficulty)
    result = Result(
        id=test.id,
        circle=test.circle,
        plays=plays,
        difficulty=test.difficulty,
        about=test.about,
        success=success,
        verdict=_verdict(test, plays, success),
        blow=_blow(game, test, plays, success) if test.attack else None,
    )
    keep_latest(game.results, result, 1 if test.secret else LEFT_ON_VIEW)
    if len(plays) > 1 or not test.secret:
        table.reveal()
    shown = CardsShown(
        plays=plays,
        difficulty=test.difficulty,
        success=success,
        verdict=result.verdict,
        secret=test.secret,
        words=phrase("At stake: {}", test.about) if test.about else "",
    )
    table.tell(shown, to=game.audience(test.circle))
    _owe_twists(game, test, plays)
    if result.blow:
        victim = game.characters[test.sides[1].character]
        strike(game, victim, result.blow, table, origin=phrase("{}’s blow", first.who))
    if test.attack:
        end_turn(game, table)


def _show(game: Court, test: Test, side: Side) -> Play:
    if side.deck:
        game.decks[side.deck].discard(side.cards)
    [skill] = skills_for(game, test, side)
    who = game.characters[side.character].known_as
    return Play(who=who, skill=skill, cards=side.cards, terms=terms_of(game, test, side, skill))


def _verdict(test: Test, plays: list[Play], success: bool) -> str:
    first, last = plays[0], plays[-1]
    if test.attack:
        if success:
            return phrase("{} hits {}.", first.who, last.who)
        defences = {Skill.SWORDSMANSHIP: "parries", Skill.SHIELDBEARING: "blocks"}
        if first.luck is Luck.JOKER or last.skill not in defences:
            return phrase("{} misses {}.", first.who, last.who)
        return phrase("{} {} {}.", last.who, defences[last.skill], first.who)
    if test.difficulty is None:
        winner, loser = (first, last) if success else (last, first)
        return phrase("{} gets the better of {}.", winner.who, loser.who)
    return phrase("{} {} at {}.", first.who, "succeeds" if success else "fails", first.skill.label)


def _blow(game: Court, test: Test, plays: list[Play], hit: bool) -> Blow | None:
    """What lands, if anything does (C3.4, C5.3)."""
    attack, defence = plays
    attacker, defender = (game.characters[side.character] for side in test.sides)
    weapon, shield = game.readied(attacker, Kind.WEAPON), game.readied(defender, Kind.SHIELD)
    damage = weapon.damage if weapon and weapon.skill is attack.skill else BARE_HANDS
    raised = defence.skill is Skill.SHIELDBEARING and Luck.JOKER not in (attack.luck, defence.luck)
    if shield and raised and hit is (game.options.shield is ShieldRule.ON_HIT):
        return blow_to(game, defender, damage, shield.armour)
    return blow_to(game, defender, damage) if hit else None


def _owe_twists(game: Court, test: Test, plays: list[Play]) -> None:
    aces = sum(play.luck is Luck.ACE for play in plays)
    for side, play in zip(test.sides, plays, strict=True):
        if play.luck is Luck.JOKER:
            owe(game, test.circle, Twist.MISHAP, side.character, play.skill)
        elif play.luck is Luck.ACE and aces == 1:
            owe(game, test.circle, Twist.EFFECT, side.character, play.skill)
