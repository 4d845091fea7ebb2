"""A challenge to war, and each way in which it can be answered (M11.7, M11.8)."""

from kingdoms.engine import Refusal, phrase
from kingdoms.games.masters.lore import war as lore
from kingdoms.games.masters.lore.realm import Stance
from kingdoms.games.masters.pieces.war import Lot, Party, Terms
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.war import lots
from kingdoms.games.masters.rules.war.fighting import begin_war
from kingdoms.games.masters.rules.war.forces import health_of
from kingdoms.games.masters.rules.war.parties import (
    begin_truce,
    kingdom,
    stance_of_party,
    today,
    truce_left,
)
from kingdoms.games.masters.state import World

RAID = "the war runs to half health, for a tenth of the loser’s gold"


def cannot_fight(game: World, one: Party, other: Party) -> Refusal | None:
    for realm in (kingdom(game, one), kingdom(game, other)):
        if realm.at_war:
            return Refusal(f"{realm.name} is at war already.", "M11.7")
        if not health_of(realm):
            return Refusal(f"{realm.name} needs two people to have any health.", "M11.9")
    if other in game.affairs.allies_of(one):
        return Refusal(f"{kingdom(game, other).name} is an ally. End that treaty first.", "M13.6")
    return None


def must_answer(game: World, by: Party, to: Party) -> bool:
    return stance_of_party(game, to) is Stance.OFFENSIVE and not truce_left(game, by, to)


def binds(game: World, terms: Terms) -> bool:
    """A truce or a change of karma may have come since it was made."""
    return terms.binding and must_answer(game, terms.by, terms.to)


def wording(game: World, terms: Terms) -> str:
    stakes = f"staking {lots.described(terms.gives)} against {lots.described(terms.wants)}"
    stakes = stakes if terms.gives or terms.wants else "for honour"
    end = {0: "the last villager", 50: "half health"}.get(terms.ends_at, f"{terms.ends_at}% health")
    forfeit = f", or to pay {terms.forfeit} gold" if terms.forfeit else ""
    by, to = kingdom(game, terms.by).name, kingdom(game, terms.to).name
    return phrase(
        "{by} challenges {to} to fight to {end}, {stakes}{forfeit}",
        by=by,
        to=to,
        end=end,
        stakes=stakes,
        forfeit=forfeit,
    )


def declare(
    play: Play, by: Party, to: Party, stakes: tuple[Lot, Lot], ends_at: int, forfeit: int
) -> None:
    game = play.game
    terms = Terms(
        id=game.next_number(),
        by=by,
        to=to,
        gives=stakes[0],
        wants=stakes[1],
        ends_at=ends_at,
        forfeit=forfeit,
        binding=must_answer(game, by, to),
        made_on=today(game, by),
    )
    game.affairs.challenges[terms.id] = terms
    play.narrate("{terms}.", terms=wording(game, terms))


def days_to_answer(game: World, terms: Terms) -> int:
    return max(terms.made_on + lore.DAYS_TO_ANSWER - today(game, terms.by), 0)


def cannot_accept(game: World, terms: Terms) -> Refusal | None:
    return (
        cannot_fight(game, terms.to, terms.by)
        or lots.cannot_give(game, terms.by, terms.gives)
        or lots.cannot_give(game, terms.to, terms.wants)
    )


def accept(play: Play, terms: Terms) -> None:
    begin_war(play, "war", {terms.by: terms.gives, terms.to: terms.wants}, terms.ends_at)


def cannot_pay_off(game: World, terms: Terms) -> Refusal | None:
    if not terms.forfeit:
        return Refusal(f"{kingdom(game, terms.by).name} has named no forfeit.", "M11.8")
    return lots.cannot_give(game, terms.to, {"gold": terms.forfeit})


def pay_off(play: Play, terms: Terms) -> None:
    game = play.game
    del game.affairs.challenges[terms.id]
    lots.hand_over(play, terms.to, terms.by, {"gold": terms.forfeit})
    begin_truce(game, terms.by, terms.to)
    by, to = kingdom(game, terms.by).name, kingdom(game, terms.to).name
    play.proclaim(
        "{to} pays {by} {forfeit} gold, and there is no war.", to=to, by=by, forfeit=terms.forfeit
    )


def turn_down(play: Play, terms: Terms, how: str = "refuses") -> None:
    """An offensive kingdom then fights all the same."""
    game = play.game
    del game.affairs.challenges[terms.id]
    by, to = kingdom(game, terms.by).name, kingdom(game, terms.to).name
    if binds(game, terms) and not cannot_fight(game, terms.by, terms.to):
        play.narrate("{to} {how} the terms of {by}, so {raid}.", to=to, how=how, by=by, raid=RAID)
        begin_war(play, "raid", {terms.by: {}, terms.to: {}}, lore.RAID_ENDS_AT)
    else:
        play.narrate("{to} {how} the challenge of {by}.", to=to, how=how, by=by)
