"""The choices in a battle that would matter now, each with what it would do."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from kingdoms.games.masters.lore.foes import SKILLS, Breed, Might
from kingdoms.games.masters.lore.gems import Boon
from kingdoms.games.masters.lore.goods import GOODS, Kind
from kingdoms.games.masters.odds import chance_of_winning
from kingdoms.games.masters.pieces.battles import Battle, Foe
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.rules import sums
from kingdoms.games.masters.rules.carrying import of_kind
from kingdoms.games.masters.view.advice import Tap
from kingdoms.games.masters.view.risk import chance_against_several
from kingdoms.odds import percent

_WORTH_A_TAP = 2
"""In points of the chance to win."""
_IN_DOUBT, _LOSING = 98, 50
_CERTAIN, _ALL_BUT_CERTAIN = Fraction(1), Fraction(9999, 10_000)


@dataclass(slots=True)
class Tactic:
    tap: Tap
    why: str
    picture: str


@dataclass(slots=True)
class Odds:
    """Of winning by plain rounds."""

    health: int
    attack: int
    foes: tuple[Might, ...]
    """The present one and those to come, each with what its hits would take."""

    @classmethod
    def of(cls, hero: Hero, battle: Battle, foe: Foe, attack: int) -> "Odds":
        """`foe` has the attack that this hero would feel, before maiming and Diamonds (M4.6)."""
        ward = sums.boon(hero, Boon.WARD)
        felt = -(-foe.attack // 2) if foe.maimed else foe.attack
        to_come = [Might(foe.attack - ward, foe.most_health, 0)] * battle.to_come
        return cls(hero.health, attack, (Might(felt - ward, foe.health, 0), *to_come))

    def chance(self, health: int = 0, attack: int = 0, damage: int = 0) -> Fraction:
        """With so much more of each."""
        health, attack, foes = self.health + health, self.attack + attack, self.foes
        if damage:
            left = foes[0].health - damage
            foes = (replace(foes[0], health=left), *foes[1:]) if left > 0 else foes[1:]
        if not foes or (hardest := foes[-1].attack) <= 0:
            return _CERTAIN
        # Most battles are too one-sided to be worth counting out.
        if health > hardest * (2 * sum([foe.health // attack + 1 for foe in foes]) + 6):
            return _ALL_BUT_CERTAIN
        if len(foes) > 1:
            return Fraction(chance_against_several(health, attack, foes))
        return chance_of_winning(health, attack, foes[0].health, hardest)

    def percent(self, **more: int) -> int:
        chance = self.chance(**more)
        return 100 if chance is _ALL_BUT_CERTAIN else 100 * chance.numerator // chance.denominator

    def gain(self, **more: int) -> str:
        now, then = self.percent(), self.percent(**more)
        return f"Your chance goes from {now}% to {then}%." if then - now >= _WORTH_A_TAP else ""


def _to_win(hero: Hero, battle: Battle, foe: Foe, odds: Odds, most_health: int) -> Iterator[Tactic]:
    fighter, in_doubt = battle.fighters[hero.seat], odds.percent() < _IN_DOUBT
    for weapon in sums.outfit(hero).weapons if in_doubt or foe.breed is Breed.BOSS else ():
        if skill := SKILLS.get(weapon.style):
            use = Tap(skill.name, "use_skill", {"weapon": weapon.style})
            yield Tactic(use, f"It costs nothing. {skill.about}.", weapon.id)
    for id in (*hero.pack, *hero.worn.values()):
        if (good := GOODS[id]).style == "thrown":
            ends = "It ends this foe, with no flip." if good.power >= foe.health else ""
            if why := ends or odds.gain(damage=good.power):
                yield Tactic(Tap(f"Throw the {good.name.lower()}", "throw", {"item": id}), why, id)
    runes = {r.style: r for r in sorted(of_kind(hero.pack, Kind.RUNE), key=lambda r: r.power)}
    for rune in (
        runes[style]
        for style in ("attack", "drain")
        if style in runes.keys() - fighter.runes.keys()
    ):
        about = f"{rune.about}." if in_doubt else ""
        if why := odds.gain(attack=rune.power) if rune.style == "attack" else about:
            yield Tactic(
                Tap(f"Use the {rune.style} rune", "use_rune", {"rune": rune.id}), why, rune.id
            )
    potions = sorted(of_kind(hero.pack, Kind.POTION), key=lambda potion: -potion.power)
    if potions and (wounds := most_health - hero.health):
        potion = next((each for each in potions if each.power <= wounds), potions[-1])
        if why := odds.gain(health=min(potion.power, wounds)):
            drink = Tap(f"Drink a {potion.name.lower()}", "drink", {"potion": potion.id})
            yield Tactic(drink, why, potion.id)


def tactics(hero: Hero, battle: Battle, foe: Foe, odds: Odds, most_health: int) -> list[Tactic]:
    """Some of these may not be offered."""
    found = list(_to_win(hero, battle, foe, odds, most_health))
    if odds.percent() < _LOSING:
        why = f"Plain rounds win only {percent(odds.chance())} of the time."
        found.append(Tactic(Tap("Pitch the tent", "pitch_tent"), why, "tent"))
        found.append(Tactic(Tap("Teleport home", "teleport", {"to": "house"}), why, "i-rune"))
    return found
