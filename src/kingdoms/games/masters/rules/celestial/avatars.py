"""An Avatar roams the Hall, gives the pet away and builds a shrine (M15.11, M15.13)."""

from pydantic import Field

from kingdoms.engine import Between, Name, Offer, OneOf, Prefilled, Refusal, Seat, counted, phrase
from kingdoms.games.masters.lore.hall import REGIONS
from kingdoms.games.masters.lore.realm import SQUARE_PRICE
from kingdoms.games.masters.pieces.boards import Place
from kingdoms.games.masters.pieces.hall import Arms, Charge, Division, Shrine
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.plaid import Hue
from kingdoms.games.masters.pieces.realm import squares_from
from kingdoms.games.masters.rules.celestial.hall import foresee
from kingdoms.games.masters.rules.celestial.stages import ThronesMove, require_avatar, require_pet
from kingdoms.games.masters.rules.celestial.vows import meet
from kingdoms.games.masters.rules.movement import pass_a_turn
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.buildings import plots
from kingdoms.games.masters.rules.realm.crown import buy, cannot_afford, require_realm
from kingdoms.games.masters.rules.whereabouts import carry_to
from kingdoms.games.masters.state import World

LARGEST_SHRINE = 3
NOVICE = "novice"


class ShiftTime(ThronesMove):
    """Step between your kingdom’s own time and the future, where each kingdom has become a region
    (M15.11)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        require_avatar(game, hero)
        return Offer("Return to your own time" if hero.ascent.in_future else "Step into the future")

    def play(self, play: Play, hero: Hero) -> None:
        game, ascent = play.game, hero.ascent
        ascent.in_future = not ascent.in_future
        if not ascent.in_future:
            play.narrate(
                "The ages run backwards, and {hero} is home in time for supper.", hero=hero.name
            )
            return
        for master in game.heroes.values():
            foresee(game, master)
        throne = game.hall.thrones[ascent.visiting or hero.seat]
        region = REGIONS[throne.region]
        play.narrate(
            "Ages pass. {kingdom} has become the {region}. {about}",
            kingdom=throne.kingdom,
            region=region.name,
            about=region.about,
        )


class RoamHall(ThronesMove):
    """Walk to another kingdom’s gate, a turn for each kingdom on the way. There you meet its Avatar
    and read its shrine (M15.11)."""

    to: Seat = Field(title="To")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        require_avatar(game, hero)
        here, thrones = hero.ascent.visiting or hero.seat, game.hall.thrones
        if len(thrones) < 2:
            raise Refusal("Yours is the only kingdom in the Hall so far.")
        if game.in_cave(hero):
            raise Refusal("Leave the cave first. The Hall is walked above ground.")
        kingdoms = {seat: throne.kingdom for seat, throne in thrones.items() if seat != here}
        return Offer("Roam the Hall", {"to": OneOf(kingdoms)})

    def play(self, play: Play, hero: Hero) -> None:
        game, ascent, throne = play.game, hero.ascent, play.game.hall.thrones[self.to]
        turns = game.hall.steps_from(ascent.visiting or hero.seat)[self.to]
        for _ in range(turns):
            pass_a_turn(play, hero)
        ascent.visiting = None if self.to == hero.seat else self.to
        play.narrate(
            "{hero} walks the Hall to {kingdom}, in {turns}.",
            hero=hero.name,
            kingdom=throne.kingdom,
            turns=counted(turns, "turn"),
        )
        carry_to(play, hero, game.locate(throne.gate, "to"))
        if throne.banished:
            play.narrate("Only barren ground lies here.")
        elif ascent.in_future:
            play.narrate(
                f"It is the {REGIONS[throne.region].name} now. {REGIONS[throne.region].about}"
            )
        if throne.shrine:
            play.narrate(throne.shrine.inscription)
        if master := game.heroes.get(self.to):
            meet(play, hero, master)


class GivePet(ThronesMove):
    """Give your pet to someone who is not an Avatar. It then finds its own food (M15.13)."""

    to: str = Field(title="To")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        require_avatar(game, hero)
        if (pet := require_pet(game, hero)).lives == "wild":
            raise Refusal(f"{pet.called} has left you. Catch it again, by its tracks.", "M15.10")
        heirs: dict[str, str] = {
            h.seat: h.name for h in game.heroes.values() if not h.ascent.avatar
        }
        if (novice := hero.ascent.newcomer) and novice.seat is None:
            heirs = {NOVICE: novice.name} | heirs
        heirs = heirs or {NOVICE: "A child of your kingdom"}
        to = OneOf(heirs, why="The pet goes to someone who is not an Avatar.")
        return Offer(phrase("Give {pet} away", pet=pet.name), {"to": to})

    def play(self, play: Play, hero: Hero) -> None:
        pet, novice, name = require_pet(play.game, hero), hero.ascent.newcomer, "a village child"
        pet.lives, pet.request, pet.unfed = "given", None, 0
        if heir := play.game.heroes.get(Seat(self.to)):
            heir.ascent.companions.append(pet.but())
            play.witnesses.add(heir.seat)
            name = heir.name
        elif novice and novice.seat is None:
            novice.companions.append(pet.but())
            name = novice.name
        play.proclaim(
            "{hero} gives {pet} to {name}. It looks back only once.",
            hero=hero.name,
            pet=pet.called,
            name=name,
        )


class BuildShrine(ThronesMove):
    """Raise a shrine on your land, with a saying for visitors and a coat of arms. Like any building
    it costs 1500 a square (M15.13)."""

    name: Name = Field(title="Its name")
    saying: Name = Field(title="What visitors will read")
    field: Hue = Field(default="blue", title="The shield’s colour")
    division: Division = Field(default="plain", title="Its pattern")
    charge: Charge = Field(default="sun", title="Its emblem")
    corner: str = Field(title="Its north-west square")
    side: int = Field(default=1, title="Squares a side")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if shrine := require_avatar(game, hero).shrine:
            raise Refusal(f"Your shrine stands already: {shrine.name}.")
        realm = require_realm(game, hero)
        if refusal := cannot_afford(hero, SQUARE_PRICE, "The smallest shrine"):
            raise refusal
        if not (sites := {place.key: place.square for place in plots(game, realm)}):
            raise Refusal("Something stands on every square of your land. Claim more.", "M10.1")
        return Offer(
            "Build your shrine",
            {
                "name": Prefilled("The Shrine of Two Sides", required=True),
                "saying": Prefilled("Tails is also an answer.", required=True),
                "corner": OneOf(sites, next(iter(sites)), "Choose a bare square of your own land."),
                "side": Between(
                    1, LARGEST_SHRINE, 1, "A shrine is at most 3 by 3.", required=False
                ),
            },
        )

    def _squares(self, game: World) -> tuple[Place, ...]:
        return squares_from(game.locate(self.corner, "corner"), self.side, self.side)

    def check(self, game: World, seat: Seat) -> None:
        realm, squares = require_realm(game, game.heroes[seat]), self._squares(game)
        if not set(squares) <= set(plots(game, realm)):
            raise Refusal("Every square of the shrine must be bare land of your own.", field="side")
        if refusal := cannot_afford(game.heroes[seat], SQUARE_PRICE * len(squares), "That shrine"):
            raise refusal

    def play(self, play: Play, hero: Hero) -> None:
        game, squares = play.game, self._squares(play.game)
        buy(hero, SQUARE_PRICE * len(squares))
        arms = Arms(field=self.field, division=self.division, charge=self.charge)
        game.hall.thrones[hero.seat].shrine = Shrine(
            name=self.name, saying=self.saying, arms=arms, squares=[each.key for each in squares]
        )
        play.proclaim(
            "{hero} builds {name} at {square}, under a shield with {blazon}. Its stone says: "
            "“{saying}”",
            hero=hero.name,
            name=self.name,
            square=squares[0].square,
            blazon=arms.blazon,
            saying=self.saying,
        )
        play.note(hero, "built_shrine")


ACTIONS = (ShiftTime, RoamHall, GivePet, BuildShrine)
