"""Finding villagers, losing them, their children, and the ferry (M10.4, M10.5, M12.5)."""

from pydantic import Field

from kingdoms.engine import Between, Offer, OneOf, Refusal, counted
from kingdoms.games.masters.lore import realm as lore
from kingdoms.games.masters.lore.realm import Invention, Job
from kingdoms.games.masters.lore.wheel import COMPASSION
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.rules.play import HEADS, Play
from kingdoms.games.masters.rules.realm.crown import RulersMove, flip_for, require_realm
from kingdoms.games.masters.rules.realm.people import SOLDIERS_LAST, add_people, lose_people
from kingdoms.games.masters.state import World

MINUTES_A_CROSSING = 60


def cannot_search(hero: Hero, realm: Realm) -> str | None:
    if hero.level < lore.RECRUITING_LEVEL:
        return f"Villagers follow a ruler of level {lore.RECRUITING_LEVEL}. You are {hero.level}."
    if realm.searches >= lore.SEARCHES_A_DAY:
        return "Today’s search is over. Try again tomorrow."
    if hero.at_home or realm.owns(hero.place):
        return "Villagers are found away from your house and your land."
    return None


def search(play: Play, hero: Hero, realm: Realm) -> None:
    coin = play.flip(hero)
    if coin != HEADS:
        realm.searches = lore.SEARCHES_A_DAY
        play.say(
            "{hero} finds nobody more for {realm} today.", coin, hero=hero.name, realm=realm.name
        )
        return
    found = 1 + play.game.is_flying(hero) + (play.game.hall.focus is COMPASSION)
    realm.searches += 1
    add_people(realm, found)
    play.say(
        "{hero} finds {villagers} for {realm}.",
        coin,
        hero=hero.name,
        villagers=counted(found, "villager"),
        realm=realm.name,
    )
    play.note(hero, "found_villager")


def search_by_habit(play: Play, hero: Hero, realm: Realm) -> None:
    while realm.policy.recruit and not cannot_search(hero, realm):
        search(play, hero, realm)


def is_settled(game: World, realm: Realm) -> bool:
    """Whether villagers stay and have children, as they do where the table rules."""
    ruler = game.ruler_of(realm)
    return ruler is None or ruler.level >= lore.SETTLING_LEVEL


def come_and_go(play: Play, realm: Realm) -> None:
    """M10.5."""
    if is_settled(play.game, realm):
        if realm.age % lore.DAYS_A_WEEK == 0 and realm.population >= 2:
            coins = flip_for(play, realm, 2)
            add_people(realm, born := coins.count(HEADS))
            play.say(
                "This week {realm} has {children}.",
                coins,
                realm=realm.name,
                children=counted(born, "child", "children"),
            )
    elif realm.age % lore.DAYS_BETWEEN_DESERTIONS == 0 and realm.population:
        coin = flip_for(play, realm)
        if coin == HEADS:
            play.say("Nobody leaves {realm}.", coin, realm=realm.name)
        else:
            lose_people(realm, 1, SOLDIERS_LAST)
            play.say("A villager leaves {realm}, to live as a hermit.", coin, realm=realm.name)


class FindVillager(RulersMove):
    """From level 25, away from your land, flip up to twice a day. Heads finds one (M10.4)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if reason := cannot_search(hero, require_realm(game, hero)):
            raise Refusal(reason)
        return Offer("Look for a villager")

    def play(self, play: Play, hero: Hero) -> None:
        search(play, hero, require_realm(play.game, hero))


class SendFerry(RulersMove):
    """Once an hour the ferry takes up to 20 builders to live in another kingdom (M12.5)."""

    to: int = Field(title="To")
    count: int = Field(title="How many")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        realm = require_realm(game, hero)
        if Invention.FERRY not in realm.inventions:
            raise Refusal("You have no ferry. A Genius and an Advanced Engineer can invent one.")
        if (wait := hero.calendar.ferry_minute - game.minute_of(hero)) > 0:
            raise Refusal(f"The ferry is back in {counted(wait, 'minute')}.")
        if not realm.people[Job.BUILDER]:
            raise Refusal("The ferry takes builders, and you have none.")
        ports = {r.id: r.name for r in game.realms.values() if r is not realm and not r.at_war}
        if realm.at_war or not ports:
            raise Refusal("The ferry needs two kingdoms that are not at war.")
        load = lore.FERRY_LOAD * (2 if Invention.THRUST in realm.inventions else 1)
        count = Between(1, min(load, realm.people[Job.BUILDER]), 1)
        return Offer("Send the ferry", {"to": OneOf(ports), "count": count})

    def play(self, play: Play, hero: Hero) -> None:
        realm, port = require_realm(play.game, hero), play.game.realms[self.to]
        hero.calendar.ferry_minute = play.game.minute_of(hero) + MINUTES_A_CROSSING
        add_people(port, lose_people(realm, self.count, (Job.BUILDER,)))
        crowd = counted(self.count, "villager")
        play.narrate(
            "The ferry takes {crowd} from {realm} to {port}.",
            crowd=crowd,
            realm=realm.name,
            port=port.name,
        )


ACTIONS = (FindVillager, SendFerry)
