"""Carving runes, and using them (M7)."""

from typing import Literal

from pydantic import Field

from kingdoms.engine import Between, Offer, OneOf, Refusal, listed
from kingdoms.games.masters.lore.goods import GOODS, Good, Kind
from kingdoms.games.masters.lore.runes import AURA_TURNS, CARVING_SKILL, MOST_AGATES, RUNES
from kingdoms.games.masters.pieces.boards import Ground, Place
from kingdoms.games.masters.pieces.hero import Aura, Bag, Hero
from kingdoms.games.masters.pieces.steps import AT_ANY_TIME, Fighting, InCastle, Roaming
from kingdoms.games.masters.rules.atlas import nearest
from kingdoms.games.masters.rules.battle.foes import battle_of, withdraw
from kingdoms.games.masters.rules.carrying import add, of_kind, shortfall, spend, take
from kingdoms.games.masters.rules.crafting import skill_lacking
from kingdoms.games.masters.rules.move import Allowed, Move
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.whereabouts import break_off, carry_to
from kingdoms.games.masters.state import World

_MAKINGS = {"carving_blade": 1, "petrified_wood": 1, "agate": 1}


def _at_hand(hero: Hero) -> list[Bag]:
    return [hero.pack, hero.house] if hero.at_home else [hero.pack]


def lacking_to_carve(game: World, hero: Hero) -> list[str]:
    things = [GOODS[good].name for good in shortfall(_MAKINGS, *_at_hand(hero))]
    return things + skill_lacking(game, hero, CARVING_SKILL)


class Carve(Move):
    """Spend a petrified wood and up to 10 agates. Three coins choose the rune, or spoil it
    (M7.1)."""

    agates: int = Field(title="Agates", description="The more, the stronger the rune.")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if not any("carving_blade" in bag for bag in _at_hand(hero)):
            raise Refusal("Carving needs a carving blade. The store sells them.")
        if lacking := lacking_to_carve(game, hero):
            raise Refusal(f"To carve you still need: {listed(lacking)}.")
        most = min(sum(bag.get("agate", 0) for bag in _at_hand(hero)), MOST_AGATES)
        return Offer("Carve a rune", {"agates": Between(1, most, most)})

    def play(self, play: Play, hero: Hero) -> None:
        spend({"petrified_wood": 1, "agate": self.agates}, *_at_hand(hero))
        coins = play.flip(hero, 3)
        if rune := next((rune for rune in RUNES.values() if rune.coins == coins), None):
            add(hero.pack, rune.good(self.agates))
            play.note(hero, "carved")
            if self.agates == MOST_AGATES:
                play.note(hero, "carved_in_full")
            play.say(
                "{hero} carves: {rune}.",
                coins,
                hero=hero.name,
                rune=GOODS[rune.good(self.agates)].name,
            )
        else:
            play.say(
                "The wood splits under {hero}’s blade, and the rune fails.", coins, hero=hero.name
            )


def _cannot_invoke(game: World, hero: Hero, rune: Good) -> Refusal | None:
    battle = game.battle_of(hero)
    if RUNES[rune.style].is_aura:
        return None
    if battle is None:
        return Refusal("That rune lasts one battle, so keep it until you are in one.", "M7.3")
    if rune.style in battle.fighters[hero.seat].runes:
        return Refusal("A rune of that kind is already at work in this battle.", "M7.4")
    return None


class UseRune(Move):
    """An aura lasts five turns, and an attack or drain rune one battle. Each is used once
    (M7.4)."""

    during = AT_ANY_TIME
    rune: str = Field(title="Which")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        runes = {r.id: r.name for r in of_kind(hero.pack, Kind.RUNE) if r.style != "teleport"}
        if not runes:
            raise Refusal("You carry no such rune. They are carved from petrified wood.")
        rune = Allowed.among(runes, lambda id: _cannot_invoke(game, hero, GOODS[id]))
        return Offer("Use a rune", {"rune": rune})

    def play(self, play: Play, hero: Hero) -> None:
        rune = GOODS[self.rune]
        take(hero.pack, rune.id)
        if RUNES[rune.style].is_aura:
            hero.auras[rune.style] = Aura(rune.power, hero.turns + AURA_TURNS)
        else:
            battle_of(play.game, hero).fighters[hero.seat].runes[rune.style] = rune.power
        play.say("{hero} uses a rune. {about}.", hero=hero.name, about=rune.about)


def _cave_entrance(game: World, hero: Hero) -> Place | None:
    """Of the cave that the hero is in, or else of the nearest."""
    if game.in_cave(hero):
        return game.above_ground(hero.place)
    return nearest(game, hero.place, Ground.CAVE)


def _teleport_runes(hero: Hero) -> list[Good]:
    return [rune for rune in of_kind(hero.pack, Kind.RUNE) if rune.style == "teleport"]


class Teleport(Move):
    """A teleport rune takes you to your house or the cave entrance, even from a battle (M7.3)."""

    during = (Roaming, InCastle, Fighting)
    to: Literal["house", "cave"] = Field(title="To")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if not _teleport_runes(hero):
            raise Refusal("You carry no teleport rune.")
        if (battle := game.battle_of(hero)) and battle.foe is None:
            raise Refusal("There is no running from a duel, but you may yield.", "M9.4")
        cave = {"cave": "The cave entrance"} if _cave_entrance(game, hero) else {}
        return Offer("Teleport", {"to": OneOf({"house": "The house", **cave})})

    def play(self, play: Play, hero: Hero) -> None:
        game = play.game
        there = (_cave_entrance(game, hero) if self.to == "cave" else None) or hero.home
        take(hero.pack, min(_teleport_runes(hero), key=lambda rune: rune.power).id)
        if game.battle_of(hero):
            withdraw(game, hero)
        break_off(hero)
        play.say(
            "The rune flares, and {hero} stands at {square}.", hero=hero.name, square=there.square
        )
        carry_to(play, hero, there)


ACTIONS = (UseRune, Teleport, Carve)
