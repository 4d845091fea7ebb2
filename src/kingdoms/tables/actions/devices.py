"""The devices that a seat's notices go to. Nobody else can tell that a seat has any."""

from kingdoms.engine import Refusal, Seat
from kingdoms.tables.model.channels import channel_of
from kingdoms.tables.model.draft import Draft

MOST_DEVICES = 5
"""For a seat. A browser that is wiped says nothing, so one more takes the place of the oldest."""


def subscribe(draft: Draft, token: str, device: str, subscription: str) -> None:
    record = draft.table.record
    seat = record.links.player(token)
    channels, channel = record.push.devices.setdefault(seat, []), channel_of(seat, device)
    if channel not in channels:
        channels.append(channel)
        record.push.links[seat], draft.devices[channel] = record.links.seats[seat], subscription
    for oldest in channels[:-MOST_DEVICES]:
        drop(draft, seat, oldest)


def unsubscribe(draft: Draft, token: str, device: str) -> None:
    seat = draft.table.record.links.player(token)
    clear_fault(draft, seat)
    if draft.table.record.push.reaches(seat, device):
        drop(draft, seat, channel_of(seat, device))


def send_test(draft: Draft, token: str, device: str) -> None:
    seat = draft.table.record.links.player(token)
    if not draft.table.record.push.reaches(seat, device):
        raise Refusal("This table has no way to reach this device. Turn notices off and on again.")
    draft.tests = channel_of(seat, device)


def note_fault(draft: Draft, seat: Seat, why: str) -> None:
    draft.table.record.push.faults[seat] = f"A notice did not reach your device. {why}"


def clear_fault(draft: Draft, seat: Seat) -> None:
    draft.table.record.push.faults.pop(seat, None)


def drop(draft: Draft, seat: Seat, channel: str) -> None:
    push = draft.table.record.push
    push.devices[seat].remove(channel)
    if not push.devices[seat]:
        del push.devices[seat], push.links[seat]
    draft.devices[channel], draft.rewrites.purge = None, True


def end_with_their_links(draft: Draft) -> None:
    """After every move, so that no way of retiring a link can leave its devices listening."""
    record = draft.table.record
    for seat, link in list(record.push.links.items()):
        if record.links.seats.get(seat) != link:
            for channel in record.push.devices[seat].copy():
                drop(draft, seat, channel)
