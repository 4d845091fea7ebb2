"""The next tap towards the things that advice asks for: a place, a sum, a gem, a building.

Each gives nothing once that thing is had, so `fetch(…) or go(…) or tap(…)` is the first that is
still needed.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from kingdoms.games.masters.lore.barters import barters_at
from kingdoms.games.masters.lore.gems import gems_of_tier
from kingdoms.games.masters.lore.goods import GOODS, WARES, Kind, amount_of
from kingdoms.games.masters.lore.pets import FOOD
from kingdoms.games.masters.lore.realm import (
    BLOCK_PRICE,
    RECRUITING_LEVEL,
    SQUARE_PRICE,
    Job,
    Purpose,
    Stance,
)
from kingdoms.games.masters.lore.runes import CARVING_SKILL, MOST_AGATES
from kingdoms.games.masters.pieces.boards import Place, place_of
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.rules import sums
from kingdoms.games.masters.rules.atlas import routes_from
from kingdoms.games.masters.rules.carrying import of_kind, owns, room_for, shortfall
from kingdoms.games.masters.rules.castle import is_emptied
from kingdoms.games.masters.rules.mining import has_geologist
from kingdoms.games.masters.rules.whereabouts import is_haven
from kingdoms.games.masters.state import DAYS_A_MONTH, MINUTES_A_TURN, World
from kingdoms.games.masters.view.advice import Taps, form, tap
from kingdoms.games.masters.view.realm import RealmView

FINE_GEMS = tuple(gem.id for gem in gems_of_tier(2))
_PICKS = ("tier_2_pick", "diamond_pick", "steel_pick", "iron_pick")
_FULL_PURSE = 3000


@dataclass(slots=True)
class Means:
    game: World
    hero: Hero
    landmarks: Mapping[str, str]
    realm: RealmView | None

    @property
    def wealth(self) -> int:
        return self.hero.gold + self.hero.house.get("gold", 0)

    def nearest_land(self) -> Place | None:
        """Of that which can be reached."""
        if not (realm := self.game.realm_of(self.hero)):
            return None
        here, boards = self.game.above_ground(self.hero.place), {at.board for at in realm.blocks}
        near = [here.board] if here.board in boards else routes_from(self.game, here.board)
        board = next((id for id in near if id in boards), None)
        land = (at for at in realm.land if at.board == board)
        return min(land, key=lambda at: (at.steps_to(here), at), default=None)

    def go(self, place: str, label: str = "Go there") -> Taps:
        """To a landmark, or to a square by its key."""
        hero, key = self.hero, place if ":" in place else self.landmarks.get(place)
        if not key or key == hero.place.key:
            return []
        # The Hall also joins kingdoms between which no way leads (M15.11).
        if hero.ascent.visiting and place_of(key).board not in routes_from(
            self.game, hero.place.board
        ):
            return self.go_above_ground() or tap("Walk the Hall home", "roam_hall", to=hero.seat)
        return tap(label, "travel", to=key)

    def go_to_own_land(self) -> Taps:
        land = self.nearest_land()
        return self.go(land.key, "Go to your land") if land else []

    def go_to_bed(self) -> Taps:
        if is_haven(self.game, self.hero, self.hero.place):
            return []
        return self.go_to_own_land() or self.go("home", "Go home")

    def go_underground(self) -> Taps:
        if self.game.in_cave(self.hero):
            return []
        return self.go("cave", "Go to the cave") or tap("Enter the cave", "go_through")

    def go_above_ground(self) -> Taps:
        return self.go("cave", "Leave the cave") if self.game.in_cave(self.hero) else []

    def sleep(self, days: int, label: str = "Sleep until then") -> Taps:
        """Under the real clock, days pass by themselves."""
        if self.game.real_time:
            return []
        return self.go_to_bed() or tap(label, "sleep", days=min(max(days, 1), DAYS_A_MONTH))

    def hunt(self, label: str = "Hunt", **aim: int) -> Taps:
        if self.game.is_flying(self.hero):
            return tap("Step off the cloud", "ride_cloud")
        return tap(label, "hunt", **aim)

    def reach_level(self, level: int) -> Taps:
        """A few at a time, so that their points are put to use."""
        now = self.hero.level
        return self.hunt(level=min(level, now + 1 + min(now // 4, 3))) if now < level else []

    def earn(self, price: int) -> Taps:
        """Counting the gold at the house, where a great sum is safer saved."""
        gold, short = self.hero.gold, price - self.wealth
        if short <= 0:
            return []
        if gold >= _FULL_PURSE and short >= _FULL_PURSE // 2:
            return self.stow("gold", "Take your savings home")
        return self.hunt("Hunt for gold", gold=gold + min(short, _FULL_PURSE))

    def stow(self, good: str, label: str = "Go home") -> Taps:
        count = self.hero.pack.get(good, 0)
        leave = tap(f"Stow {amount_of(good, count)}", "stow", item=good, count=count)
        return (self.go("home", label) or leave) if count else []

    def unload(self) -> Taps:
        if not of_kind(self.hero.pack, Kind.GEM):
            return []
        return self.go("home", "Take your gems home") or tap("Stow your gems", "unload")

    def fetch(self, needs: Mapping[str, int]) -> Taps:
        """Whatever of it the pack lacks and the house has."""
        hero = self.hero
        for id, short in shortfall(needs, hero.pack).items():
            if count := min(short, hero.house.get(id, 0)):
                good, what = GOODS[id], amount_of(id, count)
                in_the_way = [g.id for g in of_kind(hero.pack, good.kind) if g.id not in needs]
                if in_the_way and room_for(hero, good) < count:
                    return self.stow(in_the_way[0])
                take = tap(f"Take {what}", "fetch", item=id, count=count)
                return self.go("home", "Fetch it from home") or take
        return []

    def carry_gold(self, price: int) -> Taps:
        return self.earn(price) or self.fetch({"gold": price})

    def buy(self, id: str) -> Taps:
        ware = WARES[id]
        at_the_counter = tap(f"{ware.name}: {ware.price} gold", "buy", item=id)
        return self.carry_gold(ware.price) or self.go("store", "Go to the store") or at_the_counter

    def carry(self, *tools: str) -> Taps:
        """Those that must be bought are paid for in one trip."""
        lacking = [tool for tool in tools if not owns(self.hero, tool)]
        if not lacking:
            return self.fetch(dict.fromkeys(tools, 1))
        return self.carry_gold(sum(WARES[tool].price for tool in lacking)) or self.buy(lacking[0])

    def mine(self, gem: str | None = None, **aim: int) -> Taps:
        hero = self.hero
        pick = next((pick for pick in _PICKS if owns(hero, pick)), _PICKS[-1])
        if gem in FINE_GEMS and pick != _PICKS[0] and not has_geologist(self.game, hero):
            return self.buy_from_a_dwarf(gem)
        if (hero.at_home or not room_for(hero, GOODS[FINE_GEMS[0]])) and (home := self.unload()):
            return home
        order = tap("Mine", "keep_mining", **aim, **({"gem": gem} if gem else {}))
        return self.carry(pick) or self.go_underground() or order

    def find_a_dwarf(self) -> Taps:
        call = tap("Call for a Dwarf", "seek", creature="dwarf")
        return self.go_underground() or call + self.hunt("Roam the cave", meeting=True)

    def dwarfs_ask(self, barter: str) -> int:
        is_favoured = self.realm is not None and self.realm.stance is Stance.PEACEFUL
        return barters_at("dwarf", is_favoured)[barter].costs["gold"]

    def buy_from_a_dwarf(self, barter: str, of: int = 1) -> Taps:
        """It may be the first `of` several at that price, for which one trip should do."""
        price = self.dwarfs_ask(barter)
        swap = tap(f"{GOODS[barter].name}: {price} gold", "swap", barter=barter)
        if GOODS[barter].kind is Kind.GEM and not room_for(self.hero, GOODS[barter]):
            return self.unload()
        return swap + (self.carry_gold(price * of) or self.find_a_dwarf())

    def find_elves(self) -> Taps:
        look = tap("Look for Elves", "seek", creature="elves")
        return self.go_above_ground() or look + self.hunt("Roam for Elves", meeting=True)

    def find_a_wizard(self) -> Taps:
        look = tap("Look for a wizard", "seek", creature="wizard")
        if self.game.real_time:
            return self.go_above_ground() or look
        return self.go_to_bed() or tap("Wait for a wizard", "await_wizard")

    def find_a_villager(self) -> Taps:
        """They come to a ruler who spends the day away from home."""
        if self.realm is None:
            return self.claim_land()
        game, hero = self.game, self.hero
        to_dawn = max(game.day_length - game.minute_of(hero) % game.day_length, MINUTES_A_TURN)
        wait = [] if game.real_time else tap("Stay until tomorrow", "wait", minutes=to_dawn)
        abroad = self.go("store", "Go abroad") if is_haven(game, hero, hero.place) else wait
        return self.reach_level(RECRUITING_LEVEL) or tap("Look for one", "find_villager") + abroad

    def storm_the_castle(self) -> Taps:
        if is_emptied(self.game, self.hero):
            return self.sleep(1, "Sleep until it fills again")
        return self.go("castle", "Go to the castle") or tap("Enter the castle", "enter_castle")

    def get_pet_food(self) -> Taps:
        stored = self.fetch({FOOD: self.hero.house.get(FOOD, 0)})
        return stored or self.go_above_ground() or tap("Forage", "forage")

    def claim_land(self) -> Taps:
        return self.earn(BLOCK_PRICE) or form("Choose the land", "claim_land")

    def pay_for_a_plot(self) -> Taps:
        return self.earn(SQUARE_PRICE) if self.realm and self.realm.plots else self.claim_land()

    def build(self, purpose: Purpose) -> Taps:
        """Or finish a building that is begun."""
        realm = self.realm
        if realm is None or not realm.population:
            return self.find_a_villager()
        if not realm.people[Job.BUILDER]:
            return form("Find a builder", "assign")
        if not all(site.is_finished for site in realm.buildings):
            return self.sleep(1, "Sleep while they build")
        label = f"Build for {SQUARE_PRICE} gold"
        return self.pay_for_a_plot() or form(label, "build", purpose=purpose.value)

    def lacking_wits(self) -> dict[str, int]:
        """The points that carving still asks for, by stat."""
        has = {stat: sums.stat(self.game, self.hero, stat) for stat in CARVING_SKILL}
        return {
            stat.value: CARVING_SKILL[stat] - n
            for stat, n in has.items()
            if n < CARVING_SKILL[stat]
        }

    def carve(self) -> Taps:
        if self.lacking_wits():
            return self.hunt(level=self.hero.level + 1)
        if not shortfall({"agate": MOST_AGATES, "petrified_wood": 1}, self.hero.pack):
            return self.carry("carving_blade") or tap("Carve", "carve", agates=MOST_AGATES)
        tools = self.carry("carving_blade", "shovel")
        return tools or self.go_above_ground() or tap("Dig and carve", "dig_and_carve")
