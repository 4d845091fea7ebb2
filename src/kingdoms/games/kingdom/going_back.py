"""What an undo or a rewind must not lose: all that players did unseen."""

from kingdoms.games.kingdom.pieces.plans import Plan
from kingdoms.games.kingdom.procedure.ahead import hold_back
from kingdoms.games.kingdom.procedure.ballots import Ballot
from kingdoms.games.kingdom.rules.reactions import React, Reactions
from kingdoms.games.kingdom.rules.resolution.interrupts import Resolution
from kingdoms.games.kingdom.rules.turn import Checking
from kingdoms.games.kingdom.state import Kingdom


def carry_over(earlier: Kingdom, abandoned: Kingdom) -> None:
    # Ids are not used twice, so that no answer ahead or late tap comes to mean something else.
    earlier.last_id, earlier.steps.pushed = abandoned.last_id, abandoned.steps.pushed
    for seat in earlier.seats:
        # Answers that the abandoned moves used up come back, unless any was since taken back.
        untouched = earlier.plans_dropped.get(seat) == abandoned.plans_dropped.get(seat)
        plans = earlier.plans[seat] = earlier.plans.get(seat, {}) if untouched else {}
        for key, planned in abandoned.plans.get(seat, {}).items():
            if key == React.slug:
                same_scene = earlier.scenes_begun == abandoned.scenes_begun
                plans[key] = _reaction(plans.get(key), planned, same_scene)
            elif not _is_moot(planned, earlier, abandoned):
                plans[key] = planned
    earlier.plans_dropped = abandoned.plans_dropped
    then, now = earlier.steps.find(Ballot), abandoned.steps.find(Ballot)
    if then and now and then.number == now.number:
        then.sealed = {seat: now.sealed.get(seat, vote) for seat, vote in then.sealed.items()}


def _reaction(then: Plan | None, now: Plan, same_scene: bool) -> Plan:
    """It answers one scene, and is held back only by what still stands (K0.7)."""
    if not same_scene:
        hold_back(now)
        return then or now
    return then if then and then.move == now.move and not now.moments else now


def _is_moot(planned: Plan, earlier: Kingdom, abandoned: Kingdom) -> bool:
    """Whether it answers a turn, a resolution or an item that has been taken back."""
    for kind in (Reactions, Checking, Resolution):
        if planned.lapses_with == kind.slug:
            then, now = earlier.steps.find(kind), abandoned.steps.find(kind)
            if not (then and now and then.number == now.number):
                return True
    return planned.item is not None and all(item.id != planned.item for item in earlier.items)
