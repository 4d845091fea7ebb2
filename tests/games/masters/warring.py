"""Setting a scene for a test of war or treaties."""

from kingdoms.games.masters.lore.realm import Graduate, Job, Product, Purpose
from kingdoms.games.masters.pieces.boards import Place
from kingdoms.games.masters.rules.karma import karma
from kingdoms.games.masters.rules.realm.buildings import begin_building
from kingdoms.games.masters.rules.realm.people import muster
from tests.games.masters.adventure import coins, give, party, saved

LANDS = {"s1": "1:A2", "s2": "1:E1", "s3": "1:C7", "s4": "1:E7"}
KARMA = {"offensive": -200, "neutral": 0, "peaceful": 200}
AGE = 36
"""Past its first month, and six days from its next children."""


def world(player):
    return player.sitting.match.state


def kingdom(player):
    return world(player).realm_of(saved(player))


def people(player, population, soldiers=0, sailors=0):
    """With farmers enough to feed the army."""
    realm = kingdom(player)
    farmers = min(-(-(soldiers + sailors) // 10), population - soldiers - sailors)
    jobs = {Job.SOLDIER: soldiers, Job.SAILOR: sailors, Job.FARMER: farmers, Job.WORKER: 0}
    realm.people = jobs | {Job.BUILDER: population - sum(jobs.values())}
    muster(realm)
    return player


def lean(player, stance):
    realm = kingdom(player)
    realm.karma = {}
    realm.karma = {"Repute": KARMA[stance] - karma(world(player), realm)}
    return player


def arm(player, *graduates, **arms):
    realm = kingdom(player)
    realm.graduates |= dict.fromkeys(map(Graduate, graduates), 1)
    realm.army.arms |= {Product(product): count for product, count in arms.items()}
    return player


def grow_old(player, age):
    realm = kingdom(player)
    realm.born += realm.age - age
    realm.age = realm.army.paid_on = age
    return player


def reign(player, population=100, soldiers=20, stance="peaceful", gold=1000):
    """Ann rules Annland, where nobody comes or goes for six days, and no Rider calls."""
    give(player, level=50, pack={"gold": 150})
    player.claim_land(at=LANDS[player.seat], name=f"{player.name}land")
    realm = kingdom(grow_old(player, AGE))
    realm.policy.recruit = False
    begin_building(world(player), realm, Purpose.WELL, Place.read(LANDS[player.seat])).built = 1
    saved(player).calendar.riders_day = 10_000
    return lean(people(give(player, house={"gold": gold}), population, soldiers), stance)


def rulers(*names, **options):
    return [reign(player) for player in party(*names, **options)]


def go_to_war(challenger, other, **terms):
    """The one challenged, `other`, moves first."""
    challenger.declare_war(to=other, **terms)
    other.accept_war(challenge=other.view.own_war.challenges[-1].id)


def attack(player, flips):
    coins(player, flips).march()
    assert not player.sitting.faces, "fewer coins were flipped than the test expected"
    return front(player).reports[0].sum


def front(player):
    return player.view.own_war.war


def healths(player):
    return front(player).ours.health, front(player).theirs.health


def gold(player):
    return saved(player).gold + saved(player).house.get("gold", 0)


def sleep(*players, days=1):
    """Night by night, since news of a war cuts a long sleep short."""
    for _ in range(days):
        for player in players:
            player.sleep()


def last_treaty(player):
    return player.view.own_war.treaties[-1]


def agree(proposer, other, **terms):
    proposer.propose_treaty(to=other, **terms)
    other.sign_treaty(treaty=last_treaty(other).id)


def challenge_of(player):
    return player.view.own_war.challenges[-1].id
