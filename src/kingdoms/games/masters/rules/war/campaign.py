"""What a ruler does in a war, their own or an ally's (M11.10, M11.12, M13.6)."""

from pydantic import Field

from kingdoms.engine import Between, Offer, OneOf, Refusal, counted, phrase
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.war import Party, Side, War
from kingdoms.games.masters.rules.move import Move
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.crown import RulersMove, require_realm
from kingdoms.games.masters.rules.war import fighting, lots
from kingdoms.games.masters.rules.war.forces import recall, soldiers_of
from kingdoms.games.masters.rules.war.outcome import end_war
from kingdoms.games.masters.rules.war.parties import kingdom
from kingdoms.games.masters.state import World


def _front(game: World, hero: Hero) -> tuple[War, Side, Side]:
    war = game.affairs.war_of(hero.seat)
    if war is None:
        raise Refusal("You are not at war.")
    return war, *war.facing(hero.seat)


def _occasion(war: War, side: Side) -> str:
    return f"war-{war.id}-{side.acted_on}"


class March(Move):
    """Flip once for every ten soldiers. Heads kills 5 and loses 5; tails, 3 and 2 (M11.10)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        war, side, enemy = _front(game, hero)
        refusal = fighting.cannot_move(game, war, side)
        if refusal := refusal or fighting.too_few(soldiers_of(game, side)):
            raise refusal
        return Offer(phrase("Attack {enemy}", enemy=enemy.name), occasion=_occasion(war, side))

    def play(self, play: Play, hero: Hero) -> None:
        war, side, _ = _front(play.game, hero)
        fighting.attack(play, war, side)


class HoldBack(Move):
    """Pass for today. When each side has passed three times running, health decides (M11.12)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        war, side, _ = _front(game, hero)
        if refusal := fighting.cannot_move(game, war, side):
            raise refusal
        return Offer("Hold back", occasion=_occasion(war, side))

    def play(self, play: Play, hero: Hero) -> None:
        war, side, _ = _front(play.game, hero)
        fighting.hold_back(play, war, side)


class OfferPeace(Move):
    """If both sides agree before the next attack, the war is a draw and stakes go home (M11.12)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        war, side, enemy = _front(game, hero)
        if side.offers_peace:
            raise Refusal(f"You have offered peace. It is for {enemy.name} to answer.")
        label = "Make peace" if enemy.offers_peace else "Offer peace"
        return Offer(label, occasion=f"war-{war.id}")

    def play(self, play: Play, hero: Hero) -> None:
        war, side, enemy = _front(play.game, hero)
        side.offers_peace = True
        if enemy.offers_peace:
            end_war(play, war, None, "Peace is made.")
        else:
            play.narrate("{side} offers {enemy} peace.", side=side.name, enemy=enemy.name)


class Surrender(Move):
    """Lose the war now, on its terms, and keep the people that you have left (M11.12)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        war, side, _ = _front(game, hero)
        price = {"raid": "a tenth of your gold", "war": side.stake and lots.described(side.stake)}
        lost = price.get(war.kind, "your standing in the Hall")
        label = f"Surrender, and lose {lost}" if lost else "Surrender"
        return Offer(label, occasion=f"war-{war.id}")

    def play(self, play: Play, hero: Hero) -> None:
        war, side, enemy = _front(play.game, hero)
        end_war(play, war, enemy, phrase("{side} surrenders.", side=side.name))


def sides_to_help(game: World, party: Party) -> dict[Party, Side]:
    """The allies of this party who are at war, but not with each other."""
    allies, sides = game.affairs.allies_of(party), {}
    for war in game.affairs.wars.values():
        friends = [side for side in war.sides if side.party in allies]
        friends = [war.sides[0]] if party in war.backers else friends
        if len(friends) == 1 and party not in war.parties:
            sides[friends[0].party] = friends[0]
    return sides


def lend(play: Play, party: Party, side: Side, soldiers: int) -> None:
    name = kingdom(play.game, party).name
    recall(play.game, party)
    if soldiers:
        side.lent[party] = soldiers
        play.narrate(
            "{name} lends {side} {soldiers}.",
            name=name,
            side=side.name,
            soldiers=counted(soldiers, "soldier"),
        )
    else:
        play.narrate("{name} calls its soldiers home.", name=name)


class LendSoldiers(RulersMove):
    """Send soldiers to an ally’s war. You still pay and feed them. 0 calls them home (M13.6)."""

    to: Party = Field(title="To")
    soldiers: int = Field(title="Soldiers")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        realm = require_realm(game, hero)
        sides = sides_to_help(game, hero.seat) if game.affairs.wars else {}
        if not sides:
            raise Refusal("No ally of yours is at war.")
        if realm.at_war:
            raise Refusal("Your soldiers have a war of their own.")
        if not realm.soldiers:
            raise Refusal("You have no soldiers to lend.")
        to = OneOf({party: side.name for party, side in sides.items()})
        soldiers = Between(0, realm.soldiers, realm.soldiers)
        return Offer("Lend soldiers", {"to": to, "soldiers": soldiers}, occasion="any")

    def play(self, play: Play, hero: Hero) -> None:
        lend(play, hero.seat, sides_to_help(play.game, hero.seat)[self.to], self.soldiers)


ACTIONS = (March, HoldBack, OfferPeace, Surrender, LendSoldiers)
