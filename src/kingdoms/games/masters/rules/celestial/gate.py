"""Building the time gate, and taking the kingdom through it (M15.1 to M15.3, M16.3)."""

from pydantic import Field

from kingdoms.engine import Between, Offer, Omitted, OneOf, Refusal, counted, listed, phrase
from kingdoms.games.masters.lore.barters import GIFTS
from kingdoms.games.masters.lore.gems import Boon
from kingdoms.games.masters.lore.goods import GOODS, Kind, described
from kingdoms.games.masters.lore.realm import Invention
from kingdoms.games.masters.pieces.celestial import GATE_STONES, Gate
from kingdoms.games.masters.pieces.hall import Throne
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.plaid import DYES, Hue
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.rules import sums
from kingdoms.games.masters.rules.carrying import owns, spend, take_all
from kingdoms.games.masters.rules.celestial.hall import future_of
from kingdoms.games.masters.rules.celestial.stages import Ascended, require_own_land
from kingdoms.games.masters.rules.karma import stance
from kingdoms.games.masters.rules.move import Move
from kingdoms.games.masters.rules.plaid import weave_base
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.buildings import plots
from kingdoms.games.masters.rules.realm.crown import require_realm
from kingdoms.games.masters.state import World

INACTIVE_GATE_STONES = 5
_HUES = {hue: hue.capitalize() for hue in DYES}
_STAYS = "Your kingdom is seated in the Hall, and stays there."


def stones_of(hero: Hero) -> tuple[int, int]:
    """Clean, and blood-stained, in the pack and the house. Two halves make a stone."""
    pack, house = hero.pack, hero.house
    clean = pack.get("sacred_stone", 0) + house.get("sacred_stone", 0)
    return clean, (pack.get("blood_stone_half", 0) + house.get("blood_stone_half", 0)) // 2


def stones_needed(realm: Realm | None) -> int:
    """M12.5."""
    invented = realm is not None and Invention.TIME_GATE in realm.inventions
    return GATE_STONES - INACTIVE_GATE_STONES * invented


def is_grounded(hero: Hero) -> bool:
    """Whether they wear an Amethyst ring (M6.8)."""
    return bool(sums.boon(hero, Boon.TIME_GATE))


class BuildGate(Move):
    """Ten sacred stones make a time gate. If over half are blood-stained, it leads to the Force of
    Darkness (M15.1)."""

    stained: int = Field(default=0, title="Blood-stained stones to use")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if hero.ascent.gate:
            raise Refusal("Your time gate stands already.")
        realm = require_realm(game, hero)
        needed, (clean, stained) = stones_needed(realm), stones_of(hero)
        if clean + stained < needed:
            lack = counted(needed - clean - stained, "more sacred stone")
            raise Refusal(f"The gate needs {lack}. Elves give one for two tier 2 gems.")
        require_own_land(game, hero, "build the gate")
        least = max(needed - clean, 0)
        choice = Between(least, min(stained, needed), least, required=least > 0)
        return Offer("Build the time gate", {"stained": choice})

    def play(self, play: Play, hero: Hero) -> None:
        realm = require_realm(play.game, hero)
        needed = stones_needed(realm)
        stones = {"sacred_stone": needed - self.stained, "blood_stone_half": 2 * self.stained}
        spend(stones, hero.pack, hero.house)
        if needed < GATE_STONES:
            realm.inventions.remove(Invention.TIME_GATE)
            play.say("The Genius’s inactive gate stands for five of the stones.")
        site = min(plots(play.game, realm), key=hero.place.steps_to, default=hero.place)
        gate = hero.ascent.gate = Gate(place=site.key, dark=2 * self.stained > needed)
        light = "Its stones weep red, and the dark looks through" if gate.dark else "It hums"
        play.proclaim(
            "{hero} raises a time gate at {square}. {light}.",
            hero=hero.name,
            square=site.square,
            light=light,
        )
        play.note(hero, "built_gate")


class PassGate(Move):
    """With both wizards’ gifts, take your kingdom to the Hall of Time. Without an Amethyst ring on,
    you arrive with 1 health, and without the gold and gems that you carry (M15.2)."""

    place: str = Field(default="", title="Its place in the Hall")
    colour: Hue = Field(default="yellow", title="The colour of your plaid’s new bar")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        hall = game.hall
        if hall.holds(hero.seat):
            raise Refusal(_STAYS, "M15.4")
        if hero.ascent.gate is None:
            raise Refusal("First build a time gate, of ten sacred stones.", "M15.1")
        require_realm(game, hero)
        if lacking := [f"the {GOODS[g.id].name}" for g in GIFTS.values() if not owns(hero, g.id)]:
            raise Refusal(
                f"The gate opens only to both wizards’ gifts. You lack {listed(lacking)}."
            )
        require_own_land(game, hero, "lead your people through")
        if hero.seat in hall.thrones:
            kept = Omitted("You return to your old place, with the plaid that you have.")
            return Offer("Return to the Hall", {"place": kept})
        places = {
            f"{column},{row}": f"{direction.title()} of {beside.kingdom}"
            for (column, row), (direction, beside) in hall.free_places().items()
        } or {"0,0": "The first place in the Hall"}
        why = "Choose a free place that touches a kingdom already in the Hall."
        place = OneOf(places, next(iter(places)), why, "M15.3")
        colour = OneOf(_HUES, "yellow", required=False)
        return Offer("Pass through the gate", {"place": place, "colour": colour})

    def play(self, play: Play, hero: Hero) -> None:
        game, realm, gate = play.game, require_realm(play.game, hero), hero.ascent.gate
        assert gate
        play.table.tell(
            Ascended(
                by=hero.seat,
                deed=phrase(
                    "{hero} leads {realm} into the Hall of Time.", hero=hero.name, realm=realm.name
                ),
            )
        )
        play.narrate("Fields, house, store and cave lift together, and the stars close underneath.")
        realm.seated = True
        play.note(hero, "entered_hall")
        if throne := game.hall.thrones.get(hero.seat):
            throne.banished, throne.dark, throne.gate = False, gate.dark, gate.place
            throne.kingdom = realm.name
        else:
            column, row = map(int, self.place.split(","))
            game.hall.thrones[hero.seat] = Throne(
                kingdom=realm.name,
                master=hero.name,
                column=column,
                row=row,
                gate=gate.place,
                dark=gate.dark,
                region=future_of(game, realm),
            )
            self._weave(play, hero, realm)
        side = ", as one of the Force of Darkness" if gate.dark else ""
        play.proclaim(
            "{realm} is seated in the Hall{side}. Here every wait is halved.",
            realm=realm.name,
            side=side,
        )
        if not is_grounded(hero):
            lost = {id: n for id, n in hero.pack.items() if GOODS[id].kind in (Kind.GOLD, Kind.GEM)}
            take_all(hero.pack, lost)
            hero.health = 1
            toll = f", and without {described(lost)}" if lost else ""
            play.narrate(
                "With no Amethyst ring, {hero} arrives with 1 health{toll}.",
                hero=hero.name,
                toll=toll,
            )

    def _weave(self, play: Play, hero: Hero, realm: Realm) -> None:
        weave_base(play, hero)
        assert hero.plaid
        hero.plaid = hero.plaid.crossed(self.colour, stance(play.game, realm))
        play.narrate(
            "{hero}’s plaid gains a {shade} {colour} crossbar.",
            hero=hero.name,
            shade=hero.plaid.shade,
            colour=self.colour,
        )


ACTIONS = (BuildGate, PassGate)
