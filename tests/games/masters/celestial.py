"""Setting a scene on the road to Nirvana. Each stage is passed by its own moves."""

from datetime import timedelta

from kingdoms.games.masters.lore.wheel import WAYS, virtue_at
from tests.games.masters.adventure import coins, give, saved, step_east

GIFTS = {"book_and_staff": 1, "pipe_and_box": 1}
RING = {"left_ring": "silver_ring+amethyst"}
RUNE = "charisma_rune_10"
LANDS = {"s1": "1:A1", "s2": "1:A5", "s3": "1:G1", "s4": "1:E7"}
FOREST, BY_FOREST, BY_EAST_EDGE = "1:E1", "1:D1", "1:G5"
NO_BATTLE = "01"
NEVER = 10**6


def realm(player):
    return player.sitting.match.state.realm_of(saved(player))


def ascent(player):
    return player.view.own_celestial.ascent


def hall(player):
    return player.view.celestial.hall


def throne(player):
    return hall(player).thrones[player.seat]


def ruler(player):
    """On a block of their own, with no Riders to come."""
    saved(player).calendar.riders_day = NEVER
    give(player, at=LANDS[player.seat], house={"gold": 150})
    player.claim_land(at=LANDS[player.seat], name=f"{player.name}land")
    return player


def seated(player, dark=False):
    stones = {"blood_stone_half": 20} if dark else {"sacred_stone": 10}
    give(ruler(player), pack=stones | GIFTS, worn=RING).build_gate(stained=10 * dark)
    player.pass_gate(place=next(iter(player.choices("pass_gate", "place"))))
    return player


def cross(player, *flips):
    """The last step of a crossing, to a meadow, with the flips that the crossing brings."""
    step_east(give(player, at=BY_EAST_EDGE, edges={"x": 0}), *flips, NO_BATTLE)
    return player


def blessed(player):
    give(cross(seated(player), "0"), pack={RUNE: 1}).offer_rune()
    give(player, at=LANDS[player.seat]).set_habits()
    player.sitting.wait(timedelta(minutes=20))
    coins(player, "1").await_blessing()
    return player


def wishing(player, size="small"):
    blessed(player).make_novice(name="Wren")
    player.choose_pet(name="Pip", animal="fox", size=size, terrain="forest")
    return player


def at_the_trap(player, size="small"):
    give(wishing(player, size), at=FOREST, pack={"pet_food": 20, "ruby": 4})
    coins(player, "1").seek_tracks()
    saved(player).ascent.pet.crossings = 9
    cross(player).hire_trapper()
    return give(player, at=FOREST)


def avatar(player):
    coins(at_the_trap(player), "10").catch_pet()
    return give(player, at=LANDS[player.seat])


def enshrined(player):
    """An Avatar who lacks only meetings and a task."""
    give(avatar(player), house={"gold": 1500}).give_pet(to="novice")
    corner = next(iter(player.choices("build_shrine", "corner")))
    player.build_shrine(name="Still Water", saying="Flip gently.", corner=corner)
    return player


def craft(player, agates=10):
    give(player, charisma=50, intelligence=50)
    give(player, pack={"carving_blade": 1, "agate": agates, "petrified_wood": 1})
    coins(player, "000").carve(agates=agates)


def turned(player, clicks):
    player.sitting.match.state.hall.wheel = clicks
    return player


def click(player, way="forward"):
    """For a lone Avatar, who is spared the doing of that virtue's task."""
    player.take_vow(feat=virtue_at(hall(player).wheel + WAYS[way]).feat)
    saved(player).ascent.vow.done = True
    player.turn_wheel(way=way)
