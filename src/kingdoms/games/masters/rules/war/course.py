"""Where war and treaties meet the course of the game."""

from collections import Counter
from collections.abc import Iterator

from kingdoms.engine import Context, Seat, counted, phrase
from kingdoms.games.masters.pieces.dates import Due
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.war import challenges, diplomacy, lots, rivals, treaties, votes
from kingdoms.games.masters.rules.war.fighting import fight_on, may_move, too_few
from kingdoms.games.masters.rules.war.forces import recall, soldiers_of
from kingdoms.games.masters.rules.war.outcome import end_war
from kingdoms.games.masters.rules.war.parties import kingdom, kingdoms, name_of, today
from kingdoms.games.masters.state import World


def _enforce_challenges(play: Play) -> None:
    game, pending = play.game, play.game.affairs.challenges
    for terms in [terms for terms in pending.values() if terms.binding]:
        # For good, or it would become a raid with no warning on the day that a truce ends.
        terms.binding = challenges.binds(game, terms)
        is_open = terms.binding and terms.id in game.affairs.challenges
        if is_open and not challenges.days_to_answer(game, terms):
            challenges.turn_down(play, terms, "has not answered")


def _fight_wars(play: Play) -> None:
    game = play.game
    for war in list(game.affairs.wars.values()):
        fight_on(play, war, game.minute // game.day_length)


def settle(game: World, table: Context) -> None:
    """Once after every move at the table."""
    play, affairs = Play(game, table), game.affairs
    diplomacy.attend(play)
    _enforce_challenges(play)
    _fight_wars(play)
    for vote in list(affairs.votes.values()):
        votes.count(play, vote)
        _fight_wars(play)
    if len(game.heroes) == 1:
        play.witnesses.update(game.heroes)  # A rival's answer lies beside the move that it answers.
    play.record(None, following=True)


def catch_up(play: Play, hero: Hero) -> None:
    """Whenever a hero is between turns: after a move, within an order, and each day of a sleep."""
    game, affairs = play.game, play.game.affairs
    if affairs.rivals:
        rivals.grow(play, hero, today(game, hero.seat))
    if affairs.treaties:
        for treaty in [
            t for t in affairs.treaties.values() if t.every and hero.seat in (t.by, t.to)
        ]:
            treaties.keep_treaty(play, treaty)


def pass_day(play: Play, realm: Realm) -> None:
    """After each day of a kingdom that a hero rules."""
    game = play.game
    if hero := game.ruler_of(realm):
        catch_up(play, hero)
        _enforce_challenges(play)
        for war in list(game.affairs.wars.values()):
            if hero.seat in war.parties or set(war.parties) <= game.affairs.rivals.keys():
                fight_on(play, war, today(game, hero.seat))


def falling_due(game: World, hero: Hero) -> Iterator[Due]:
    for terms in game.affairs.challenges.values():
        if hero.seat in (terms.by, terms.to) and challenges.binds(game, terms):
            text = f"{kingdom(game, terms.by).name} raids {kingdom(game, terms.to).name}"
            yield Due(challenges.days_to_answer(game, terms), text, grave=terms.to == hero.seat)
    for treaty in game.affairs.treaties.values():
        is_own = hero.seat in (treaty.by, treaty.to)
        if is_own and (days := treaties.days_to_transfer(game, treaty)) is not None:
            other = name_of(game, treaty.other(hero.seat))
            yield Due(max(days, 0), f"The treaty with {other} falls due")


def leave(play: Play, hero: Hero) -> None:
    """Before a hero, and their kingdom, are taken from the world. A war is forfeit (M0.6)."""
    game, affairs, seat = play.game, play.game.affairs, hero.seat
    if war := affairs.war_of(seat):
        side, enemy = war.facing(seat)
        end_war(play, war, enemy, phrase("The throne of {side} is empty.", side=side.name))
    recall(game, seat)
    for treaty in list(affairs.treaties.values()):
        if seat in (treaty.by, treaty.to):
            treaties.dissolve(game, treaty)
        elif treaty.host == seat:
            treaty.host = None
    affairs.drop_challenges(seat)
    affairs.votes = {
        id: v for id, v in affairs.votes.items() if seat not in (v.champion, v.against)
    }
    affairs.truces = [truce for truce in affairs.truces if seat not in truce.since]


def ultimatum(game: World, hero: Hero) -> str | None:
    """Not kept as an alarm, which would outlast the challenge."""
    for terms in game.affairs.challenges.values():
        if terms.to == hero.seat and challenges.binds(game, terms):
            days = counted(challenges.days_to_answer(game, terms), "day")
            return phrase("{}. Answer within {}.", challenges.wording(game, terms), days)
    return None


def prompt(game: World, hero: Hero) -> str | None:
    """For a hero between turns."""
    affairs = game.affairs
    if war := affairs.war_of(hero.seat):
        side, enemy = war.facing(hero.seat)
        if may_move(game, war, side):
            if too_few(soldiers_of(game, side)):
                return f"Your army faces {enemy.name}, and is too small to attack. Hold back."
            return f"Your army faces {enemy.name}. Attack, or hold back."
    if any(vote.ballots.get(hero.seat, False) is None for vote in affairs.votes.values()):
        return "The Hall waits for your vote."
    for terms in affairs.challenges.values():
        if terms.to == hero.seat:
            return f"{kingdom(game, terms.by).name} challenges you to war. Answer, or play on."
    for treaty in affairs.treaties.values():
        if treaty.to == hero.seat and treaty.stage == "offered":
            return f"{name_of(game, treaty.by)} proposes a treaty. Answer, or play on."
    return None


def waiting_on(game: World) -> set[Seat]:
    """Only those who have a move that answers."""
    affairs = game.affairs
    awaited = {terms.to for terms in affairs.challenges.values()}
    awaited |= {treaty.to for treaty in affairs.treaties.values() if treaty.stage == "offered"}
    awaited |= {s for v in affairs.votes.values() for s, cast in v.ballots.items() if cast is None}
    for war in affairs.wars.values():
        awaited |= {side.party for side in war.sides if may_move(game, war, side)}
    return {seat for seat in game.heroes.keys() & awaited if game.heroes[seat].is_roaming}


def faults(game: World) -> Iterator[str]:
    affairs, realms = game.affairs, kingdoms(game)
    sides = [side for war in affairs.wars.values() for side in war.sides]
    if Counter(affairs.held) != sum((Counter(lots.goods_in(s.stake)) for s in sides), Counter()):
        yield f"Goods were made or lost in changing hands: the table holds {affairs.held}"
    if sorted(side.party for side in sides) != sorted(p for p, r in realms.items() if r.at_war):
        yield "Wars and kingdoms disagree about who is fighting"
    for side in sides:
        if not side.falls_at < side.health <= side.most_health:
            yield f"{side.name} fights on with {side.health} health"
    lenders = [ally for side in sides for ally in side.lent]
    if len(set(lenders)) < len(lenders) or any(
        a not in realms or realms[a].at_war for a in lenders
    ):
        yield "Lent soldiers are in two places"
    for each in affairs.papers:
        if not {each.by, each.to} <= {*game.heroes, *affairs.rivals}:
            yield "A challenge or a treaty has outlived one of its parties"
    for party in affairs.rivals:
        if any(count < 1 for count in realms[party].treasury.values()):
            yield f"{realms[party].name} has given more than it had"
