"""How rivals answer what is put to them (M11.13)."""

from kingdoms.games.masters.lore import rivals as lore
from kingdoms.games.masters.lore.realm import Stance
from kingdoms.games.masters.lore.war import RAID_TAKES_ONE_IN
from kingdoms.games.masters.pieces.war import Party, Terms, Treaty
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.crown import gold_of
from kingdoms.games.masters.rules.war import challenges, parties, signing, treaties
from kingdoms.games.masters.rules.war.bargaining import EVEN, asks, odds, pays
from kingdoms.games.masters.rules.war.campaign import lend, sides_to_help
from kingdoms.games.masters.rules.war.embassies import send_embassies
from kingdoms.games.masters.rules.war.outcome import ahead, end_war
from kingdoms.games.masters.rules.war.parties import character_of, kingdom
from kingdoms.games.masters.state import World


def _speak(play: Play, party: Party, words: str) -> None:
    play.narrate("{ruler}: “{words}”", ruler=character_of(play.game, party).ruler, words=words)


def _likes(game: World, terms: Terms) -> bool:
    """The worse its odds, the more it wants to be staked against what it stakes."""
    daring, chances = character_of(game, terms.to).daring, odds(game, terms.to, terms.by)
    if daring is None or chances < (daring if terms.ends_at else 2 * EVEN):
        return False
    if terms.wants and parties.truce_left(game, terms.by, terms.to):
        return False
    fair = pays(kingdom(game, terms.to), terms.gives) * chances >= asks(terms.wants) * daring
    return fair and not challenges.cannot_accept(game, terms)


def _answer_challenge(play: Play, terms: Terms) -> None:
    game, character = play.game, character_of(play.game, terms.to)
    cheap = terms.forfeit <= gold_of(game, kingdom(game, terms.to)) // RAID_TAKES_ONE_IN
    outmatched = odds(game, terms.to, terms.by) < EVEN
    binds = challenges.binds(game, terms)
    if binds and terms.forfeit and cheap and outmatched:
        challenges.pay_off(play, terms)
    elif _likes(game, terms):
        _speak(play, terms.to, character.defies)
        challenges.accept(play, terms)
    else:
        _speak(play, terms.to, character.declines)
        challenges.turn_down(play, terms)
        if not binds:
            parties.interrupt(play, f"{character.ruler} declines: “{character.declines}”", terms.by)


def _attend_to_treaty(play: Play, party: Party, treaty: Treaty) -> None:
    """Its price was weighed as it was proposed."""
    game = play.game
    is_stale = parties.days_since(game, treaty.since) >= lore.DAYS_AN_OFFER_STANDS
    if treaty.stage == "offered" and treaty.to == party:
        if hitch := treaties.cannot_perform(game, treaty):
            play.narrate("The treaty is not signed. {why}", why=hitch.message)
            treaties.dissolve(game, treaty)
        else:
            _speak(play, party, character_of(game, party).agrees)
            signing.sign(play, treaty)
    elif treaty.stage == "offered" and treaty.by == party and is_stale:
        del game.affairs.treaties[treaty.id]


def _host(play: Play, party: Party) -> None:
    game = play.game
    for treaty in [each for each in game.affairs.treaties.values() if each.stage == "needs_host"]:
        is_neutral = parties.stance_of_party(game, party) is Stance.NEUTRAL
        is_third = party not in (treaty.by, treaty.to)
        if is_neutral and is_third and not treaties.cannot_perform(game, treaty):
            signing.host(play, treaty, party)


def _attend_to_wars(play: Play, party: Party) -> None:
    game = play.game
    if war := game.affairs.war_of(party):
        side, enemy = war.facing(party)
        if enemy.offers_peace and ahead(war) is side:
            enemy.offers_peace = False
            _speak(play, party, "Peace? While I am winning?")
        elif enemy.offers_peace:
            end_war(play, war, None, "Peace is made.")
    elif game.affairs.wars and (soldiers := kingdom(game, party).soldiers):
        sides = list(sides_to_help(game, party).values())
        if sides and not any(party in side.lent for side in sides):
            lend(play, party, sides[0], soldiers)


def attend(play: Play) -> None:
    """Each rival answers at once whatever was put to it."""
    game, affairs = play.game, play.game.affairs
    for party in affairs.rivals:
        send_embassies(play, party)
    for party in affairs.rivals:
        for terms in list(affairs.challenges.values()):
            stale = parties.today(game, terms.by) >= terms.made_on + lore.DAYS_AN_OFFER_STANDS
            if terms.to == party and terms.id in affairs.challenges:
                _answer_challenge(play, terms)
            elif terms.by == party and stale and not terms.binding:
                del affairs.challenges[terms.id]
        for treaty in list(affairs.treaties.values()):
            _attend_to_treaty(play, party, treaty)
    for party in affairs.rivals:
        _host(play, party)
        _attend_to_wars(play, party)
