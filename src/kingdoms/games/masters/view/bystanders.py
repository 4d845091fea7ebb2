"""Whom a move has left alone. Heroes go at their own pace, so that is mostly everyone else.

The sets name what only a hero's own page reads, and those of their neighbours and partners. A
change to any other field, such as one added later, is taken to concern the whole table.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from kingdoms.engine import Seat
from kingdoms.engine.saved import Saved
from kingdoms.games.masters.pieces.war import Party
from kingdoms.games.masters.rules.atlas import neighbours
from kingdoms.games.masters.rules.karma import stance
from kingdoms.games.masters.rules.war.forces import health_of
from kingdoms.games.masters.rules.war.parties import kingdoms
from kingdoms.games.masters.state import World

_OF_THE_WORLD = {"heroes", "realms", "battles", "numbered"}
_OF_A_HERO = {
    *("place", "edges", "crossings", "hideout_crossing", "on_cloud"),
    *("steps", "turns", "calendar", "habits", "lately", "alarm"),
    *("level", "experience", "points", "vigour", "health", "kills", "bosses"),
    *("pack", "house", "chests", "big_pack", "meetings", "deeds", "karma", "plaid"),
    *("firsts", "foes", "chapter", "pages", "news", "plain_moves", "wayside"),
}
_OF_A_REALM = {
    *("age", "people", "army", "buildings", "graduates", "inventions", "inventors", "founded_on"),
    *("stores", "treasury", "policy", "searches", "warned"),
}


def bystanders(before: World, now: World) -> set[Seat]:
    """The heroes whose prompt, offers and own parts of the view are as they were."""
    realms_before, realms = kingdoms(before), kingdoms(now)
    if not (
        _alike(before, now, besides=_OF_THE_WORLD)
        and list(before.heroes) == list(now.heroes)
        and list(realms_before) == list(realms)
    ):
        return set()
    stirred: set[Party] = _changed(before.heroes, now.heroes) | _changed(realms_before, realms)
    if any(_has_made_news(before, now, party) for party in stirred):
        return set()
    fought = _changed(before.battles, now.battles)
    concerned = set(stirred)
    for game in (before, now):
        concerned.update(*(battle.fighters for id, battle in game.battles.items() if id in fought))
        concerned |= _neighbours(game, stirred) | _partners(game, stirred)
    return {seat for seat in now.heroes if seat not in concerned}


def _alike(one: Saved, other: Saved, besides: set[str]) -> bool:
    blanked = dict.fromkeys(besides)
    return vars(one) | blanked == vars(other) | blanked


def _changed(before: Mapping[Any, Saved], now: Mapping[Any, Saved]) -> set[Any]:
    return {key for key in {*before, *now} if before.get(key) != now.get(key)}


def _has_made_news(before: World, now: World, party: Party) -> bool:
    """Whether they have changed in a way that can bear on anyone, however far off."""
    if was := before.heroes.get(Seat(party)):
        hero = now.heroes[was.seat]
        if was.place.board != hero.place.board or not _alike(was, hero, besides=_OF_A_HERO):
            return True
    if (old := kingdoms(before).get(party)) is None:
        return False
    realm = kingdoms(now)[party]
    return (
        not _alike(old, realm, besides=_OF_A_REALM)
        or stance(before, old) is not stance(now, realm)
        or bool(health_of(old)) != bool(health_of(realm))
    )


def _neighbours(game: World, stirred: set[Party]) -> set[Party]:
    """Those near enough to duel with them, or to join their battle."""
    near = {hero.place for hero in game.heroes.values() if hero.seat in stirred}
    if game.options.pvp_reach == "adjacent":
        near = near.union(*(neighbours(game, place) for place in near))
    return {hero.seat for hero in game.heroes.values() if hero.place in near}


def _partners(game: World, stirred: set[Party]) -> set[Party]:
    partners: set[Party] = set()
    for parties, open_to_all in _dealings(game):
        if not stirred.isdisjoint(parties):
            partners.update(game.heroes if open_to_all else parties)
    return partners


def _dealings(game: World) -> Iterator[tuple[Collection[Party], bool]]:
    """The parties to each, and whether anyone else may step in."""
    affairs = game.affairs
    for battle in game.battles.values():
        yield battle.fighters, False
    for deal in game.deals.values():
        yield (deal.by, deal.to or deal.by), deal.to is None
    for terms in affairs.challenges.values():
        yield (terms.by, terms.to), False
    for treaty in affairs.treaties.values():
        yield (treaty.by, treaty.to, treaty.host or treaty.by), treaty.stage == "needs_host"
    for war in (*affairs.wars.values(), *affairs.ended):
        yield [party for side in war.sides for party in (side.party, *side.lent)], False
    for truce in affairs.truces:
        yield truce.since, False
