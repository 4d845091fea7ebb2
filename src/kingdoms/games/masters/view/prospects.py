"""Other roads for a ruler: what a university, an industry, a religion or a treaty would bring."""

from collections.abc import Iterator

from kingdoms.engine import counted
from kingdoms.games.masters.lore.goods import Kind
from kingdoms.games.masters.lore.hall import REGIONS, Trait, region_for
from kingdoms.games.masters.lore.realm import (
    BASE_QUALITY,
    COURSES,
    DAYS_A_WEEK,
    DESIGNS,
    FEES,
    WEAPONS_MASTER_DAMAGE,
    Graduate,
    Invention,
    Purpose,
    Stance,
)
from kingdoms.games.masters.lore.rivals import CHARACTERS
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.rules.carrying import of_kind, owns
from kingdoms.games.masters.rules.celestial.gate import INACTIVE_GATE_STONES
from kingdoms.games.masters.rules.celestial.hall import future_of, traits_of
from kingdoms.games.masters.rules.karma import PEACEFUL, stance_at, wait_days
from kingdoms.games.masters.rules.war import lots, parties
from kingdoms.games.masters.rules.war.bargaining import asks
from kingdoms.games.masters.view.advice import Goal, form, tap
from kingdoms.games.masters.view.means import Means
from kingdoms.games.masters.view.realm import RealmView

MOST_UNIVERSITIES = 2


def _gains(means: Means, realm: Realm) -> dict[Graduate, str]:
    """What each graduate whom the kingdom lacks would do for this hero, the best first."""
    hero, gains = means.hero, {}
    if not owns(hero, "tier_2_pick"):
        gains[Graduate.GEOLOGIST] = "half your gems become tier 2, so you need no Dwarf’s pick"
    if not hero.ascent.gate:
        gate = f"a gate that stands for {INACTIVE_GATE_STONES} sacred stones"
        gains[Graduate.GENIUS] = f"with an Advanced Engineer, invents {gate}"
        gains[Graduate.ADVANCED_ENGINEER] = f"opens industry, and helps a Genius invent {gate}"
    if means.realm and means.realm.stance is not Stance.PEACEFUL:
        gains[Graduate.DOCTOR] = (
            f"your karma goes from {means.realm.karma} to {means.realm.karma + 10}"
        )
    if not hero.ascent.blessed:
        cloud = (
            "helps make the cloud, which flies over monsters and can win a blessing with no rune"
        )
        gains |= dict.fromkeys((Graduate.CHEMIST, Graduate.ARCHITECT), cloud)
    gains[Graduate.WEAPONS_MASTER] = f"+{WEAPONS_MASTER_DAMAGE} attack"
    if not hero.companion:
        gains[Graduate.FREED_MIND] = "adds a spare weapon’s damage to yours, and carries a pack"
    return {graduate: gain for graduate, gain in gains.items() if graduate not in realm.graduates}


def _ready(means: Means, realm: Realm, account: RealmView) -> Iterator[Goal]:
    hero = means.hero
    if not account.ideas[Invention.TIME_GATE] and not hero.ascent.gate:
        how = f"It stands for {INACTIVE_GATE_STONES} sacred stones, and is your Genius’s one idea."
        invent = form("Invent it", "invent", invention=Invention.TIME_GATE.value)
        yield Goal("Invent the time gate", how, invent, picture="i-time_gate")
    if not account.ideas[Invention.CLOUD]:
        how = "It flies over monsters, and can win your people’s blessing with no rune."
        invent = form("Invent it", "invent", invention=Invention.CLOUD.value)
        yield Goal("Invent the hovering cloud", how, invent, picture="i-cloud")
    spares = [w.power for w in of_kind(hero.pack | hero.house, Kind.WEAPON) if not w.gem]
    if Graduate.FREED_MIND in realm.graduates and not hero.companion and spares:
        how = f"Up to +{max(spares)} attack with a weapon that you have spare, and one more pack."
        yield Goal(
            "Take a Freed Mind along", how, form("Arm them", "arm_freed_mind"), picture="v-graduate"
        )


def _universities(
    means: Means, realm: Realm, account: RealmView, gains: dict[Graduate, str]
) -> Iterator[Goal]:
    begun = {building.purpose for building in realm.buildings}
    schools = {d.graduate: purpose for purpose, course in COURSES.items() for d in course}
    useful = [p for p in dict.fromkeys(map(schools.__getitem__, gains)) if p not in begun]
    for purpose in useful[:MOST_UNIVERSITIES]:
        lines = []
        for graduate, week, _ in [d for d in COURSES[purpose] if d.graduate in gains][:2]:
            days = wait_days(means.game, realm, week * DAYS_A_WEEK, graduate=True)
            lines.append(f"After {counted(days, 'day')}, {graduate.one}: {gains[graduate]}.")
        hitch = account.designs[purpose]
        taps = [] if hitch else means.build(purpose)
        text = f"Build: {DESIGNS[purpose].name}"
        yield Goal(text, " ".join([*lines, hitch]).strip(), taps, picture=f"b-{purpose}")


def _religion(means: Means, realm: Realm, account: RealmView) -> Iterator[Goal]:
    karma = account.karma + PEACEFUL[1]
    stance, now = stance_at(karma), future_of(means.game, realm)
    how = f"It costs nothing. A peaceful one takes your karma from {account.karma} to {karma}"
    how += f", which makes the kingdom {stance}." if stance is not account.stance else "."
    traits = traits_of(realm) - {Trait.NO_RELIGION}
    futures = (
        region_for(stance, traits | {t}) for t in (Trait.HARMONY, Trait.WISDOM, Trait.KNOWLEDGE)
    )
    if other := next((region for region in futures if region != now), None):
        how += (
            f" Your land could one day be the {REGIONS[other].name}, not the {REGIONS[now].name}."
        )
    yield Goal("Found a religion", how, form("Found one", "found_religion"), picture="b-temple")


def _industry(means: Means, account: RealmView) -> Iterator[Goal]:
    fee = f"For {FEES[BASE_QUALITY]} gold a month and a worker,"
    for purpose, brings in (
        (Purpose.MILITARY_INDUSTRY, "bullets, and then tanks, ships and aircraft, to use or sell"),
        (Purpose.FOOD_INDUSTRY, "a day’s food for ten soldiers, each day"),
    ):
        if not account.designs[purpose]:
            text = f"Build: {DESIGNS[purpose].name}"
            yield Goal(
                text, f"{fee} it makes {brings}.", means.build(purpose), picture=f"b-{purpose}"
            )
            return


def _treaty(means: Means, gains: dict[Graduate, str]) -> Iterator[Goal]:
    game, seat = means.game, means.hero.seat
    for graduate, gain in gains.items():
        for party in game.affairs.rivals:
            seller, lot = parties.kingdom(game, party), {graduate.value: 1}
            if graduate in lots.movables(seller) and not parties.are_estranged(game, seat, party):
                how = f"For {asks(lot)} gold, today and with no university: {gain}."
                buy = tap(
                    f"Pay {asks(lot)} gold",
                    "propose_treaty",
                    to=party,
                    gives={"gold": asks(lot)},
                    wants=lot,
                )
                text = f"Buy {graduate.one} from {seller.name}"
                yield Goal(text, how, means.earn(asks(lot)) or buy, picture="w-seal")
                return
    if len(game.heroes) > 1:
        if not game.affairs.allies_of(seat):
            how = (
                "Allies lend each other soldiers, and a treaty can trade graduates, arms and land."
            )
            yield Goal("Sign a treaty", how, form("Draft one", "propose_treaty"), picture="w-seal")
    elif all(rival.character != "sage" for rival in game.affairs.rivals.values()):
        price, sage = asks({Graduate.GEOLOGIST.value: 1}), CHARACTERS["sage"]
        how = f"{sage.ruler} never fights, and sells graduates by treaty, from {price} gold."
        invite = form("Invite her", "add_rival", rival="sage")
        yield Goal(f"Invite {sage.kingdom} to be your neighbour", how, invite, picture="w-seal")


def prospects(means: Means) -> list[Goal]:
    """From the day when a kingdom has stood a month."""
    realm, account = means.game.realm_of(means.hero), means.realm
    if realm is None or account is None or account.young:
        return []
    gains = _gains(means, realm)
    return [
        *_ready(means, realm, account),
        *_universities(means, realm, account, gains),
        *(() if realm.religion else _religion(means, realm, account)),
        *(() if any(b.industry for b in realm.buildings) else _industry(means, account)),
        *_treaty(means, gains),
    ]
