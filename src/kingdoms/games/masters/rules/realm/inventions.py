"""What graduates make and do: inventions, the cloud, and the Freed Mind (M12.5, M12.7, M13.7)."""

from pydantic import Field

from kingdoms.engine import Offer, OneOf, Refusal, listed
from kingdoms.games.masters.lore.goods import GOODS, Kind
from kingdoms.games.masters.lore.realm import INVENTIONS, Graduate, Invention
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.rules.carrying import add, of_kind, owns, spend
from kingdoms.games.masters.rules.move import Allowed, Decree
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.crown import RulersMove, require_realm
from kingdoms.games.masters.rules.realm.learning import add_graduate, spare
from kingdoms.games.masters.state import World

_CLOUD_MAKERS = (Graduate.ARCHITECT, Graduate.GENIUS, Graduate.CHEMIST)
_LABELS = {invention.value: design.name for invention, design in INVENTIONS.items()}


def cannot_invent(realm: Realm, invention: Invention, has_pipe: bool) -> Refusal | None:
    rule = INVENTIONS[invention].rule
    if invention in realm.inventions:
        return Refusal(f"{realm.name} has that already.", rule)
    if invention is Invention.CLOUD:
        lacking = [maker.one for maker in _CLOUD_MAKERS if maker not in realm.graduates]
        lacking += [] if has_pipe else ["the Pipe and Box"]
    else:
        engineer = Graduate.ADVANCED_ENGINEER
        lacking = [] if engineer in realm.graduates else [engineer.one]
        if not spare(realm, Graduate.GENIUS):
            lacking.append("another Genius" if realm.inventors else Graduate.GENIUS.one)
    return Refusal(f"It needs {listed(lacking)}.", rule) if lacking else None


class Invent(RulersMove, Decree):
    """Each Genius, with an Advanced Engineer, makes one invention (M12.5)."""

    invention: Invention = Field(title="What")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        realm = require_realm(game, hero)
        if Graduate.GENIUS not in realm.graduates:
            raise Refusal("Inventing needs a Genius, from a College of Sciences.")
        has_pipe = owns(hero, "pipe_and_box")
        which = Allowed.among(_LABELS, lambda id: cannot_invent(realm, Invention(id), has_pipe))
        return Offer("Invent", {"invention": which})

    def play(self, play: Play, hero: Hero) -> None:
        realm = require_realm(play.game, hero)
        realm.inventions.append(self.invention)
        realm.inventors += self.invention is not Invention.CLOUD
        play.proclaim(
            "{realm} invents the {invention}.",
            realm=realm.name,
            invention=INVENTIONS[self.invention].name.lower(),
        )


class RideCloud(RulersMove, Decree):
    """On the cloud you move diagonally too, and meet no monsters. It cannot enter caves (M13.7)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if Invention.CLOUD not in require_realm(game, hero).inventions:
            raise Refusal("You have no cloud yet. Invent it first.")
        if game.in_cave(hero):
            raise Refusal("The cloud cannot enter caves. It waits outside.")
        return Offer("Step off the cloud" if hero.on_cloud else "Ride the cloud")

    def play(self, play: Play, hero: Hero) -> None:
        hero.on_cloud = not hero.on_cloud
        play.say(
            "{hero} steps {way} the cloud.",
            hero=hero.name,
            way="onto" if hero.on_cloud else "off",
        )


class ArmFreedMind(Decree):
    """A Freed Mind learns one type of weapon, adds its damage, and carries a pack (M12.7)."""

    weapon: str = Field(title="Their weapon")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        style = GOODS[hero.companion].style if hero.companion else None
        if not style and Graduate.FREED_MIND not in require_realm(game, hero).graduates:
            raise Refusal("You have no Freed Mind. A School of Philosophy gives one.")
        owned = of_kind(hero.pack | hero.house, Kind.WEAPON)
        weapons = {w.id: w.name for w in owned if not w.gem and style in (None, w.style)}
        if not weapons:
            raise Refusal(f"You need a spare {style or 'weapon'} with no gem, in pack or house.")
        label = "Rearm your Freed Mind" if style else "Take a Freed Mind along"
        return Offer(label, {"weapon": OneOf(weapons)})

    def play(self, play: Play, hero: Hero) -> None:
        spend({self.weapon: 1}, hero.pack, hero.house)
        if hero.companion:
            add(hero.house, hero.companion)
        else:
            add_graduate(require_realm(play.game, hero), Graduate.FREED_MIND, -1)
        hero.companion = self.weapon
        play.narrate(
            "A Freed Mind goes with {hero}, armed: {weapon}.",
            hero=hero.name,
            weapon=GOODS[self.weapon].name,
        )


ACTIONS = (Invent, RideCloud, ArmFreedMind)
