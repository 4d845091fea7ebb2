"""A ruler's moves before a war (M11.7, M11.8)."""

from collections.abc import Callable

from pydantic import Field

from kingdoms.engine import Between, Offer, OneOf, Refusal, Seat, phrase
from kingdoms.games.masters.lore.war import RAID_ENDS_AT
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.war import Party, Terms
from kingdoms.games.masters.rules.carrying import PLENTY
from kingdoms.games.masters.rules.groups.deals import Goods, without_zeros
from kingdoms.games.masters.rules.move import Allowed, Decree, Open
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.crown import RulersMove, require_realm
from kingdoms.games.masters.rules.war import challenges, lots
from kingdoms.games.masters.rules.war.fighting import too_few
from kingdoms.games.masters.rules.war.forces import health_of
from kingdoms.games.masters.rules.war.parties import kingdom, kingdoms
from kingdoms.games.masters.state import World

_GONE = "No such challenge is open: it was answered or withdrawn."


def _challenged_by(game: World, hero: Hero) -> set[Party]:
    return {terms.to for terms in game.affairs.challenges.values() if terms.by == hero.seat}


def cannot_challenge(game: World, hero: Hero, party: Party) -> Refusal | None:
    if party == hero.seat or party not in kingdoms(game):
        return Refusal("Name another kingdom, by its ruler’s seat or its key as a rival.")
    if party in _challenged_by(game, hero):
        return Refusal(f"{kingdom(game, party).name} has not answered your last challenge.")
    return challenges.cannot_fight(game, hero.seat, party)


def _with_its_risk(game: World, hero: Hero, party: Party) -> str:
    name = kingdom(game, party).name
    if not challenges.must_answer(game, hero.seat, party):
        return name
    return phrase("{} (if it refuses, a raid begins: {})", name, challenges.RAID)


class DeclareWar(RulersMove, Decree):
    """Name your terms. An offensive kingdom must answer; any other fights if it likes (M11.7)."""

    to: Party = Field(title="Against")
    gives: Goods = Field(default_factory=dict, title="Your stake")
    wants: Goods = Field(default_factory=dict, title="Their stake")
    ends_at: int = Field(
        default=RAID_ENDS_AT,
        title="Fight to what percent of health",
        description="At 0 the loser is left with no villagers.",
    )
    forfeit: int = Field(default=0, ge=0, lt=PLENTY, title="Gold for which you would call it off")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        realm = require_realm(game, hero)
        if realm.at_war:
            raise Refusal(f"{realm.name} is at war already.")
        if refusal := too_few(realm.soldiers):
            raise refusal
        others = {party: each for party, each in kingdoms(game).items() if each is not realm}
        if not others:
            raise Refusal("There is no other kingdom. Alone, you can add a rival.", "M11.13")
        spared = {*game.affairs.allies_of(hero.seat), *_challenged_by(game, hero)}
        foes = {
            party: _with_its_risk(game, hero, party)
            for party, each in others.items()
            if not each.at_war and party not in spared and health_of(each)
        }
        to = Open.of(foes, lambda party: cannot_challenge(game, hero, party))
        if not foes:
            to.check(next(iter(others)), sent=True)
        ends_at = Between(0, 90, RAID_ENDS_AT, required=False)
        return Offer("Declare war", {"to": to, "ends_at": ends_at})

    def check(self, game: World, seat: Seat) -> None:
        for field, stake in (("gives", self.gives), ("wants", self.wants)):
            lots.check_lot(without_zeros(stake), field)
            if without_zeros(stake).keys() & (lots.OF_A_KINGDOM - {lots.LAND}):
                raise Refusal("A war is fought for gold, goods and land.", field=field)
        if refusal := lots.cannot_give(game, seat, without_zeros(self.gives), "gives"):
            raise refusal

    def play(self, play: Play, hero: Hero) -> None:
        stakes = without_zeros(self.gives), without_zeros(self.wants)
        challenges.declare(play, hero.seat, self.to, stakes, self.ends_at, self.forfeit)


class _Answer(Decree):
    challenge: int = Field(title="Which challenge")

    @staticmethod
    def open_to(game: World, hero: Hero, *, or_by: bool = False) -> dict[int, str]:
        labels = {
            id: challenges.wording(game, terms)
            for id, terms in game.affairs.challenges.items()
            if terms.to == hero.seat or (or_by and terms.by == hero.seat)
        }
        if not labels:
            raise Refusal(_GONE)
        return labels

    @classmethod
    def allowed(
        cls, game: World, hero: Hero, objection: Callable[[World, Terms], Refusal | None]
    ) -> Allowed:
        terms = game.affairs.challenges
        return Allowed.among(cls.open_to(game, hero), lambda id: objection(game, terms[id]))

    def terms(self, game: World) -> Terms:
        return game.affairs.challenges[self.challenge]


class AcceptWar(_Answer):
    """Fight on these terms. The table holds both stakes, and the first move is yours (M11.7)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        pending = cls.allowed(game, hero, challenges.cannot_accept)
        return Offer("Fight", {"challenge": pending})

    def play(self, play: Play, hero: Hero) -> None:
        challenges.accept(play, self.terms(play.game))


class PayForfeit(_Answer):
    """Pay what the challenger asks. They cannot force a war on you for a month (M11.8)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        pending = cls.allowed(game, hero, challenges.cannot_pay_off)
        return Offer("Pay the forfeit", {"challenge": pending})

    def play(self, play: Play, hero: Hero) -> None:
        challenges.pay_off(play, self.terms(play.game))


class RefuseWar(_Answer):
    """Withdraw your challenge, or refuse another’s. An offensive kingdom is then raided (M11.8)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        pending = OneOf(cls.open_to(game, hero, or_by=True), why=_GONE)
        return Offer("Refuse or withdraw", {"challenge": pending})

    def play(self, play: Play, hero: Hero) -> None:
        game, terms = play.game, self.terms(play.game)
        if terms.to == hero.seat:
            challenges.turn_down(play, terms)
        else:
            del game.affairs.challenges[terms.id]
            play.narrate(
                "{hero} withdraws the challenge to {to}.",
                hero=hero.name,
                to=kingdom(game, terms.to).name,
            )


ACTIONS = (AcceptWar, PayForfeit, RefuseWar, DeclareWar)
