"""A kingdom's people coming, going and changing jobs, with its units kept in step."""

from kingdoms.games.masters.lore.realm import Job
from kingdoms.games.masters.pieces.realm import Realm, Unit

SOLDIERS_FIRST = (Job.SOLDIER, Job.SAILOR, Job.BUILDER, Job.WORKER, Job.FARMER)
SOLDIERS_LAST = (Job.BUILDER, Job.WORKER, Job.SOLDIER, Job.SAILOR, Job.FARMER)


def muster(realm: Realm) -> None:
    """After any change to `people`. The main body takes in recruits, and is the first to shrink."""
    army = realm.army
    change = realm.soldiers - sum(unit.size for unit in army.units)
    for unit in army.units:
        step = max(change, -unit.size)
        unit.size += step
        change -= step
    main, *named = army.units
    # What a unit has learned goes with its last soldier.
    army.units = [main if main.size else Unit(name=main.name), *(u for u in named if u.size)]
    if not realm.soldiers:
        army.unpaid, army.hungry_days, army.dined_well = False, 0, False


def add_people(realm: Realm, count: int, job: Job = Job.BUILDER) -> None:
    realm.people[job] += count
    muster(realm)


def lose_people(realm: Realm, count: int, order: tuple[Job, ...] = SOLDIERS_FIRST) -> int:
    """Gives how many there were to lose."""
    left = count
    for job in order:
        lost = min(left, realm.people[job])
        realm.people[job] -= lost
        left -= lost
    muster(realm)
    return count - left
