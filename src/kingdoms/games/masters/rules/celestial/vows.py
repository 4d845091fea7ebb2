"""Avatars meet, and agree on the task that earns each click of the Wheel (M15.13)."""

from typing import Literal

from pydantic import Field

from kingdoms.engine import MaybeName, Offer, OneOf, Refusal, Seat, listed
from kingdoms.games.masters.lore.wheel import EARNED_BY, VIRTUES, WAYS, Feat, Virtue, virtue_at
from kingdoms.games.masters.pieces.celestial import Vow
from kingdoms.games.masters.pieces.hall import Hall
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.steps import OUT_OF_BATTLE
from kingdoms.games.masters.rules.celestial.hall import masters
from kingdoms.games.masters.rules.celestial.stages import ThronesMove, require_avatar
from kingdoms.games.masters.rules.move import Move
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.sums import outfit
from kingdoms.games.masters.state import World


def avatars(game: World) -> list[Hero]:
    return [hero for hero in masters(game) if hero.ascent.avatar]


def witnesses(game: World, hero: Hero) -> list[Hero]:
    """The other Avatars, but for those who are away (M0.6)."""
    return [other for other in avatars(game) if other is not hero and game.is_here(other.seat)]


def unmet(game: World, hero: Hero) -> list[Hero]:
    """Only the first click asks for meetings."""
    others = [] if hero.ascent.clicks else avatars(game)
    return [other for other in others if other is not hero and other.seat not in hero.ascent.met]


def require_meetings(game: World, hero: Hero) -> None:
    if strangers := unmet(game, hero):
        names = listed(other.name for other in strangers)
        raise Refusal(f"First meet {names}: roam the Hall to each Avatar’s kingdom.")


def meet(play: Play, hero: Hero, other: Hero) -> None:
    if other is hero or not other.ascent.avatar or other.seat in hero.ascent.met:
        return
    hero.ascent.met.append(other.seat)
    if hero.seat not in other.ascent.met:
        other.ascent.met.append(hero.seat)
    play.witnesses.add(other.seat)
    play.proclaim("The Avatars {hero} and {other} meet, and bow.", hero=hero.name, other=other.name)


def tally(hero: Hero, feat: Feat | None) -> int:
    return sum(hero.deeds.get(deed, 0) for deed in EARNED_BY[feat].deeds) if feat else 0


def progress(hero: Hero, vow: Vow) -> int:
    """Towards the `need` of its virtue, since all agreed to it."""
    if vow.tally is None:
        return 0
    if vow.feat == "renounce":
        return hero.at_home and not hero.gold and not outfit(hero).weapons
    return tally(hero, vow.feat) - vow.tally


def is_kept(hero: Hero, vow: Vow) -> bool:
    return progress(hero, vow) >= EARNED_BY[vow.feat].need if vow.feat else bool(vow.attested)


def neighbours(hall: Hall) -> dict[str, Virtue]:
    """The virtue that lies each way. The way that the Wheel has been going comes first."""
    ways = reversed(WAYS) if hall.wheel < 0 else iter(WAYS)
    return {way: virtue_at(hall.wheel + WAYS[way]) for way in ways}


def ways_open(game: World, hero: Hero) -> dict[str, Virtue]:
    """A virtue's own task opens the way to it at once. Any other way waits out the week."""
    vow, is_rested = hero.ascent.vow, game.day_of(hero) >= hero.ascent.click_day
    ways = neighbours(game.hall) if vow and vow.done else {}
    earned = {way: virtue for way, virtue in ways.items() if vow and virtue.feat == vow.feat}
    return earned | ways if is_rested else earned


def days_to_click(game: World, hero: Hero) -> int:
    """That an Avatar whose task is done must still wait."""
    is_waiting = hero.ascent.vow and hero.ascent.vow.done and not ways_open(game, hero)
    return hero.ascent.click_day - game.day_of(hero) if is_waiting else 0


def awaited(game: World, hero: Hero) -> list[Hero]:
    """Those who have yet to agree to the hero's task, or to attest it."""
    vow = hero.ascent.vow
    if vow is None or vow.done or (vow.feat and vow.tally is not None):
        return []
    answered = vow.agreed if vow.tally is None else vow.attested
    return [other for other in witnesses(game, hero) if other.seat not in answered]


def keep_vow(play: Play, hero: Hero) -> None:
    vow = hero.ascent.vow
    if vow is None or vow.done or awaited(play.game, hero):
        return
    if vow.tally is None:
        vow.tally = tally(hero, vow.feat)
        if vow.agreed:
            play.narrate(
                "The Avatars are agreed: {hero} is to {words}.", hero=hero.name, words=vow.words
            )
    if is_kept(hero, vow):
        vow.done = True
        play.narrate("{hero} has kept the vow to {words}.", hero=hero.name, words=vow.words)


class TakeVow(ThronesMove):
    """Name the task that will earn your next click. Other Avatars must agree to it, and attest one
    in your own words (M15.13)."""

    feat: Feat | Literal["words"] = Field(title="I vow to")
    words: MaybeName = Field(default="", title="In your own words: I vow to…")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        require_avatar(game, hero)
        if (vow := hero.ascent.vow) and vow.done:
            raise Refusal("Your task is done. Turn the Wheel before you take another.")
        require_meetings(game, hero)
        virtues = [*neighbours(game.hall).values(), *(VIRTUES if witnesses(game, hero) else ())]
        feats: dict[str, str] = {each.feat: f"{each.name}: {each.task}" for each in virtues}
        if witnesses(game, hero):
            feats["words"] = "Do something else, which the other Avatars attest"
        why = "With no other Avatar here, take the task of a virtue next to the present one."
        return Offer("Change your task" if vow else "Take a task", {"feat": OneOf(feats, why=why)})

    def check(self, game: World, seat: Seat) -> None:
        if self.feat == "words" and not self.words:
            raise Refusal("Say what you will do.", field="words")

    def play(self, play: Play, hero: Hero) -> None:
        feat = None if self.feat == "words" else self.feat
        words = EARNED_BY[feat].task if feat else self.words
        hero.ascent.vow = Vow(feat=feat, words=words)
        play.say("{hero} vows to {words}.", hero=hero.name, words=words)
        keep_vow(play, hero)


def asked_of(game: World, hero: Hero) -> dict[Seat, str]:
    """What each other Avatar asks this one to agree to, or to attest."""
    asked = {}
    for other in avatars(game) if hero.ascent.avatar else ():
        vow = other.ascent.vow
        if not vow or vow.done or other is hero:
            continue
        if vow.tally is None and hero.seat not in vow.agreed:
            asked[other.seat] = f"{other.name} offers to {vow.words}. Is that a worthy task?"
        elif vow.tally is not None and not vow.feat and hero.seat not in vow.attested:
            asked[other.seat] = f"{other.name} vowed to {vow.words}. Has it been done?"
    return asked


class AnswerVow(Move):
    """Agree to another Avatar’s task, or attest that it is done. After a no they choose again
    (M15.13)."""

    during = OUT_OF_BATTLE
    avatar: Seat = Field(title="Whose task")
    yes: bool = Field(default=True, title="Yes")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if not (asked := asked_of(game, hero)):
            raise Refusal("No other Avatar’s task waits for your word.")
        # A double tap must not both agree to a task and attest it.
        vows = [game.heroes[seat].ascent.vow for seat in asked]
        agreeing = sum(vow is not None and vow.tally is None for vow in vows)
        return Offer("Answer an Avatar", {"avatar": OneOf(asked)}, occasion=f"vows-{agreeing}")

    def play(self, play: Play, hero: Hero) -> None:
        other = play.game.heroes[self.avatar]
        vow = other.ascent.vow
        assert vow
        play.witnesses.add(other.seat)
        if not self.yes:
            other.ascent.vow = None
            play.narrate(
                "{hero} asks {other} for another task than to {words}.",
                hero=hero.name,
                other=other.name,
                words=vow.words,
            )
        elif vow.tally is None:
            vow.agreed.append(hero.seat)
            play.say("{hero} agrees to {other}’s task.", hero=hero.name, other=other.name)
        else:
            vow.attested.append(hero.seat)
            play.say("{hero} attests that {other} has done it.", hero=hero.name, other=other.name)
        keep_vow(play, other)


ACTIONS = (TakeVow, AnswerVow)
