"""How a war ends, and what the table then carries out (M11.7, M11.12, M15.4)."""

from kingdoms.engine import Seat, joined, phrase
from kingdoms.games.masters.lore.realm import BLOCK_PRICE
from kingdoms.games.masters.lore.war import MAJORITIES, MOST_PASSES, QUARRELS, RAID_TAKES_ONE_IN
from kingdoms.games.masters.pieces.war import Side, War
from kingdoms.games.masters.rules.celestial.hall import lose_in_the_hall
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.crown import gold_of
from kingdoms.games.masters.rules.realm.people import lose_people
from kingdoms.games.masters.rules.war import lots
from kingdoms.games.masters.rules.war.forces import soldiers_of
from kingdoms.games.masters.rules.war.parties import begin_truce, hero_of, interrupt, kingdom
from kingdoms.games.masters.rules.war.toll import flips_of
from kingdoms.games.masters.state import World


def ahead(war: War) -> Side | None:
    """The side with the greater share of its health left."""
    first, second = war.sides
    lead = first.health * second.most_health - second.health * first.most_health
    return None if lead == 0 else first if lead > 0 else second


def judge(play: Play, war: War) -> None:
    """End the war if it is over."""
    if fallen := next((side for side in war.sides if side.health <= side.falls_at), None):
        winner = war.facing(fallen.party)[1]
        end_war(
            play,
            war,
            winner,
            phrase(
                "{fallen} is down to {health} health.", fallen=fallen.name, health=fallen.health
            ),
        )
    elif all(side.passes >= MOST_PASSES for side in war.sides):
        end_war(play, war, ahead(war), "Neither side will attack.")
    elif all(side.passes and not flips_of(soldiers_of(play.game, side)) for side in war.sides):
        end_war(play, war, ahead(war), "Neither side has ten soldiers left.")


def _take_spoils(play: Play, war: War, winner: Side, loser: Side) -> str:
    """Land that was staked, and is no longer bare, is paid for as far as the loser's gold goes."""
    game, beaten = play.game, kingdom(play.game, loser.party)
    staked, purse = loser.stake.get(lots.LAND, 0), gold_of(game, beaten)
    blocks = min(staked, lots.holdings(game, beaten).get(lots.LAND, 0))
    owed = purse // RAID_TAKES_ONE_IN if war.kind == "raid" else (staked - blocks) * BLOCK_PRICE
    gold, spoils = min(owed, purse), lots.goods_in(loser.stake)
    lots.deliver(play, winner.party, spoils)
    lots.hand_over(play, loser.party, winner.party, {"gold": gold, lots.LAND: blocks})
    spoils |= {"gold": spoils.get("gold", 0) + gold, lots.LAND: blocks}
    taken = {thing: count for thing, count in spoils.items() if count}
    return f", and takes {lots.described(taken)}" if taken else ""


def _remember(game: World, war: War) -> None:
    latest = {party: each.id for each in (*game.affairs.ended, war) for party in each.parties}
    kept = {id for party, id in latest.items() if party in game.heroes}
    game.affairs.ended = [each for each in (*game.affairs.ended, war) if each.id in kept]


def end_war(play: Play, war: War, winner: Side | None, why: str) -> None:
    game, quarrel, said = play.game, QUARRELS[war.kind], [why]
    del game.affairs.wars[war.id]
    loser = war.facing(winner.party)[1] if winner else None
    for side in war.sides:
        realm = kingdom(game, side.party)
        realm.at_war, side.lent = False, {}
        if not side.health and lose_people(realm, realm.population):
            said.append(phrase("{side} loses all its villagers.", side=side.name))
        if side is not loser:
            lots.deliver(play, side.party, lots.goods_in(side.stake))
    if winner and loser:
        spoils = _take_spoils(play, war, winner, loser)
        said.append(
            phrase(
                "{winner} wins the {quarrel} against {loser}{spoils}.",
                winner=winner.name,
                quarrel=quarrel,
                loser=loser.name,
                spoils=spoils,
            )
        )
        war.winner = winner.party
        if victor := hero_of(game, winner.party):
            play.note(victor, "won_war")
    else:
        said.append(
            phrase(
                "The {quarrel} of {first} and {second} is a draw.",
                quarrel=quarrel,
                first=war.sides[0].name,
                second=war.sides[1].name,
            )
        )
    war.result = joined(" ", said)
    play.proclaim(war.result)
    interrupt(play, war.result, *war.parties)
    begin_truce(game, *war.parties)
    _remember(game, war)
    if winner and loser and war.kind in MAJORITIES:
        lose_in_the_hall(play, Seat(loser.party), Seat(winner.party))
