"""Task one: the people's blessing, won honestly or by fraud (M15.5, M15.6)."""

from typing import Literal

from kingdoms.engine import Offer, Refusal, counted, phrase
from kingdoms.games.masters.lore.realm import Invention
from kingdoms.games.masters.lore.runes import MOST_AGATES, RUNES
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.rules.carrying import take
from kingdoms.games.masters.rules.celestial.stages import (
    ThronesMove,
    require_at,
    require_own_land,
    require_task_one,
)
from kingdoms.games.masters.rules.play import HEADS, TAILS, Play
from kingdoms.games.masters.state import World

OFFERING = RUNES["charisma"].good(MOST_AGATES)
VIGIL_MINUTES = 20
HEADS_IN_A_ROW = 3
FRAUD, FRAUD_KARMA = "Posed as a gift from the gods", -3


def has_cloud(game: World, hero: Hero) -> bool:
    realm = game.realm_of(hero)
    return realm is not None and Invention.CLOUD in realm.inventions


def look_for_spirit_gate(play: Play, hero: Hero) -> None:
    """After a crossing."""
    coin = play.flip(hero)
    if coin == HEADS:
        play.say("No spirit gate on this side.", coin)
        return
    hero.ascent.rite.spirit_gate = hero.place.key
    found = phrase(
        "{hero} finds the spirit gate at {square}, knee-high in the grass.",
        hero=hero.name,
        square=hero.place.square,
    )
    play.proclaim(found, coin)
    play.note(hero, "found_spirit_gate")


def keep_vigil(game: World, hero: Hero) -> None:
    """The 20 minutes run from the return to the kingdom, and start again after leaving it."""
    rite = hero.ascent.rite
    if not game.on_own_land(hero, hero.place):
        rite.vigil_minute = None
    elif rite.vigil_minute is None:
        rite.vigil_minute = game.minute_of(hero) + VIGIL_MINUTES


def _bless(play: Play, hero: Hero, how: Literal["honestly", "by fraud"]) -> None:
    play.note(hero, "blessed")
    hero.ascent.blessed = how
    rite = hero.ascent.rite
    rite.offered, rite.vigil_minute, rite.feigning = False, None, False


def keep_feigning(play: Play, hero: Hero) -> None:
    """Each day's flip, until the people are convinced or see through it."""
    rite = hero.ascent.rite
    while rite.feigning and rite.feigning_day <= play.game.day_of(hero):
        rite.feigning_day += 1
        coin = play.flip(hero)
        rite.heads = rite.heads + 1 if coin == HEADS else 0
        gaze = f"gapes, {rite.heads} of {HEADS_IN_A_ROW} days" if rite.heads else "only shrugs"
        play.say(
            "{hero} hovers over the market. The crowd {gaze}.", coin, hero=hero.name, gaze=gaze
        )
        if rite.heads < HEADS_IN_A_ROW:
            continue
        coins, rite.heads, rite.feigning = play.flip(hero, 2), 0, False
        if coins == TAILS * 2:
            hero.alarm = phrase(
                "A child points at the cloud’s pipes. {hero} is exposed as a fake.", hero=hero.name
            )
        else:
            _bless(play, hero, "by fraud")
            hero.alarm = phrase(
                "The people take {hero} for a gift from the gods. Task one is done.", hero=hero.name
            )
        play.proclaim(hero.alarm, coins)


class OfferRune(ThronesMove):
    """Leave a Charisma rune of ten agates at the spirit gate, and then go home (M15.5)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        require_task_one(game, hero)
        rite = hero.ascent.rite
        if rite.spirit_gate is None:
            raise Refusal("First find the spirit gate, by crossing the board.")
        if rite.offered:
            raise Refusal("Your offering is made. Return to your kingdom, and wait there.")
        if OFFERING not in hero.pack:
            raise Refusal("Carry a Charisma rune of ten agates. You carve it yourself.")
        require_at(hero, rite.spirit_gate, "the spirit gate")
        return Offer("Offer the rune")

    def play(self, play: Play, hero: Hero) -> None:
        take(hero.pack, OFFERING)
        hero.ascent.rite.offered = True
        play.note(hero, "offered_rune")
        play.say("{hero} lays a Charisma rune at the spirit gate, and it is gone.", hero=hero.name)


class AwaitBlessing(ThronesMove):
    """Wait 20 minutes in your kingdom, and flip. Tails means a new offering (M15.5)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        require_task_one(game, hero)
        rite = hero.ascent.rite
        if not rite.offered:
            raise Refusal("First offer a Charisma rune of ten agates at the spirit gate.")
        require_own_land(game, hero, "await the spirit")
        left = VIGIL_MINUTES if rite.vigil_minute is None else rite.vigil_minute - game.minute
        if game.real_time and left > 0:
            raise Refusal(f"Wait here for {counted(left, 'more minute')}.")
        return Offer("Await the spirit")

    def play(self, play: Play, hero: Hero) -> None:
        game, rite = play.game, hero.ascent.rite
        keep_vigil(game, hero)
        if not game.real_time:
            hero.calendar.minute = max(hero.calendar.minute, rite.vigil_minute or 0)
        coin, rite.offered, rite.vigil_minute = play.flip(hero), False, None
        if coin != HEADS:
            play.say(
                "{hero} waits, and only the wind comes. Offer another rune.", coin, hero=hero.name
            )
            play.note(hero, "waited_in_vain")
            play.note_nth(hero, "waited_in_vain", hero.deeds["waited_in_vain"])
            return
        _bless(play, hero, "honestly")
        play.proclaim(
            "A spirit stands beside {hero} for all to see. Task one is done.", coin, hero=hero.name
        )


class FeignGodhood(ThronesMove):
    """Hover over your people each day, until three heads in a row. It costs 3 karma, and you may be
    exposed (M15.6)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        require_task_one(game, hero)
        if not has_cloud(game, hero):
            raise Refusal("The trick needs the hovering cloud.", "M13.7")
        if hero.ascent.rite.feigning:
            raise Refusal("The show is on. Each day’s flip is made for you.")
        return Offer("Pose as a gift from the gods")

    def play(self, play: Play, hero: Hero) -> None:
        rite = hero.ascent.rite
        rite.feigning, rite.feigning_day = True, max(rite.feigning_day, play.game.day_of(hero))
        hero.karma[FRAUD] = FRAUD_KARMA
        play.narrate("{hero} polishes the cloud, and practises a heavenly look.", hero=hero.name)
        keep_feigning(play, hero)


ACTIONS = (OfferRune, AwaitBlessing, FeignGodhood)
