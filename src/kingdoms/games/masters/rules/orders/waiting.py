"""The order that sits out the months until a wizard is at home."""

from pydantic import Field

from kingdoms.engine import Offer, Refusal, counted, listed, phrase
from kingdoms.games.masters.lore.barters import GIFTS
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.steps import RiderMeeting, WizardMeeting
from kingdoms.games.masters.rules.battle.rounds import fight_on, health_limit
from kingdoms.games.masters.rules.calendar import Sleep, sleep
from kingdoms.games.masters.rules.carrying import owns
from kingdoms.games.masters.rules.creatures.meetings import Part
from kingdoms.games.masters.rules.creatures.riders import DefyRiders
from kingdoms.games.masters.rules.creatures.seeking import may_seek, seek
from kingdoms.games.masters.rules.move import Move
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.tally import Tally
from kingdoms.games.masters.state import DAYS_A_MONTH, World

LONGEST_WAIT = 12 * DAYS_A_MONTH


def _is_wanted(hero: Hero, meeting: WizardMeeting) -> bool:
    lacking = [master for master, gift in GIFTS.items() if not owns(hero, gift.id)]
    return meeting.master_of in lacking or not lacking


class AwaitWizard(Move):
    """Sleep, and flip for a wizard each month, until you meet one whose gift you lack or your
    kingdom needs you (M0.7)."""

    fight_riders: bool = Field(default=True, title="Fight off Dark Riders, rather than ask me")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if game.real_time:
            raise Refusal("Days pass by the wall clock. A standing order can flip for you.", "M0.3")
        Sleep.offer_to(game, hero)
        return Offer("Wait for a wizard")

    def play(self, play: Play, hero: Hero) -> None:
        first, tally = play.game.day_of(hero), Tally.start(hero)
        while not (ending := self._go_on(play, hero, first + LONGEST_WAIT)):
            pass
        deeds = [f"waits for {counted(play.game.day_of(hero) - first, 'day')}", *tally.deeds(hero)]
        play.sum_up(phrase("{} {}.", hero.name, listed(deeds)), ending)

    def _go_on(self, play: Play, hero: Hero, last_day: int) -> str | None:
        game, step = play.game, hero.steps.top
        if game.battle_of(hero):
            falls = hero.deeds.get("fell")
            fight_on(play, hero, health_limit(game, hero))
            if game.battle_of(hero):
                return "The order stops at the health limit, so the rest of this battle is yours."
            return "The order ends there." if hero.deeds.get("fell") != falls else None
        if isinstance(step, WizardMeeting):
            if _is_wanted(hero, step):
                return f"The Master of {step.master_of.title()} is at home."
            Part().play(play, hero)
        elif isinstance(step, RiderMeeting) and self.fight_riders:
            DefyRiders().play(play, hero)
        elif not hero.is_roaming:
            return f"The order stops for {step.title}."
        elif hero.alarm:
            return hero.alarm
        elif may_seek(game, hero, "wizard"):
            seek(play, hero, "wizard")
        elif game.day_of(hero) >= last_day:
            return "A year has gone by."
        else:
            sleep(play, hero, DAYS_A_MONTH)
        return None


ACTIONS = (AwaitWizard,)
