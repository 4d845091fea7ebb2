"""What an undo or a rewind must not lose: all that players did unseen."""

from kingdoms.games.kingdom.procedure.ballots import Ballot
from kingdoms.games.kingdom.state import Kingdom


def carry_over(earlier: Kingdom, abandoned: Kingdom) -> None:
    # Ids are not used twice, so that no answer ahead or late tap comes to mean something else.
    earlier.last_id, earlier.steps.pushed = abandoned.last_id, abandoned.steps.pushed
    for seat in earlier.seats:
        # Answers that the abandoned moves used up come back, unless any was since taken back.
        untouched = earlier.plans_dropped.get(seat) == abandoned.plans_dropped.get(seat)
        used_up = earlier.plans.get(seat, {}) if untouched else {}
        earlier.plans[seat] = used_up | abandoned.plans.get(seat, {})
    earlier.plans_dropped = abandoned.plans_dropped
    then, now = earlier.steps.find(Ballot), abandoned.steps.find(Ballot)
    if then and now and then.number == now.number:
        then.sealed = {seat: now.sealed.get(seat, vote) for seat, vote in then.sealed.items()}
