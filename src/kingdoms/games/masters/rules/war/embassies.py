"""What rivals propose of their own accord, to a hero and to each other (M11.13)."""

from kingdoms.games.masters.lore import rivals as lore
from kingdoms.games.masters.lore.realm import Graduate, Product, Stance
from kingdoms.games.masters.lore.war import RAID_ENDS_AT, RAID_TAKES_ONE_IN
from kingdoms.games.masters.pieces.war import Lot, Party, Treaty
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.crown import gold_of, too_young
from kingdoms.games.masters.rules.war import challenges, lots, parties, treaties
from kingdoms.games.masters.rules.war.bargaining import EVEN, asks, odds
from kingdoms.games.masters.rules.war.fighting import too_few
from kingdoms.games.masters.rules.war.parties import kingdom
from kingdoms.games.masters.state import World


def _challenge(play: Play, party: Party, other: Party) -> bool:
    """An offensive rival raids where it is the stronger, and dares any army that may refuse."""
    game, realm, theirs = play.game, kingdom(play.game, party), kingdom(play.game, other)
    if parties.stance_of_party(game, party) is not Stance.OFFENSIVE:
        return False
    if too_few(realm.soldiers) or challenges.cannot_fight(game, party, other):
        return False
    raids = challenges.must_answer(game, party, other)
    if odds(game, party, other) <= EVEN if raids else too_few(theirs.soldiers):
        return False
    stake = {"gold": lore.WAGER} if gold_of(game, realm) >= lore.WAGER else {}
    forfeit = max(gold_of(game, theirs) // (2 * RAID_TAKES_ONE_IN), 1) if raids else 0
    challenges.declare(play, party, other, (stake, dict(stake)), RAID_ENDS_AT, forfeit)
    return True


def _wares(game: World, party: Party, other: Party) -> Lot:
    """A graduate whom the other kingdom lacks and can afford, or else food for a hero's army."""
    seller, buyer = kingdom(game, party), kingdom(game, other)
    wanted: list[str] = [each.value for each in seller.graduates if each not in buyer.graduates]
    if other in game.affairs.rivals:
        # A Doctor's karma would change its character.
        wanted = [thing for thing in wanted if thing != Graduate.DOCTOR]
    elif buyer.soldiers:
        wanted.insert(0, Product.FSU.value)
    open_offers = [each for each in game.affairs.treaties.values() if each.stage != "in_force"]
    # Not what it has promised elsewhere, nor what the buyer is being offered already.
    taken = {thing for t in open_offers if t.by == party or t.to == other for thing in t.gives}
    for_sale = lots.movables(seller).keys() - taken
    offers = ({thing: 1} for thing in wanted[::-1] if thing in for_sale)
    return next((lot for lot in offers if asks(lot) <= gold_of(game, buyer) // 2), {})


def _offer_wares(play: Play, party: Party, other: Party) -> None:
    game, wares = play.game, _wares(play.game, party, other)
    if not wares or kingdom(game, party).at_war or parties.are_estranged(game, party, other):
        return
    treaty = Treaty(
        id=game.next_number(),
        by=party,
        to=other,
        gives=wares,
        wants={"gold": asks(wares)},
        every=int(Product.FSU in wares),
        since=parties.now(game, party, other),
    )
    game.affairs.treaties[treaty.id] = treaty
    play.narrate(
        "{ruler} proposes {treaty}.",
        ruler=parties.ruler_name(game, party),
        treaty=treaties.wording(game, treaty),
    )


def send_embassies(play: Play, party: Party) -> None:
    """Every three weeks: to one hero, and to one rival, each in their turn."""
    game, rival, realm = play.game, play.game.affairs.rivals[party], kingdom(play.game, party)
    if realm.age < rival.next_embassy:
        return
    rival.next_embassy = realm.age + lore.DAYS_BETWEEN_EMBASSIES
    busy = {party, *(each.to for each in game.affairs.papers if each.by == party)}
    free = [
        other
        for other, theirs in parties.kingdoms(game).items()
        if not (other in busy or too_young(theirs) or parties.is_away(game, other))
    ]
    for courts in (game.heroes, game.affairs.rivals):
        if others := [other for other in free if other in courts]:
            other = others[realm.age // lore.DAYS_BETWEEN_EMBASSIES % len(others)]
            if not _challenge(play, party, other):
                _offer_wares(play, party, other)
