"""What the engine itself writes in the journal."""

from kingdoms.engine.journal import Event, Tone
from kingdoms.engine.seats import Presence

_CHANGES = {
    Presence.HERE: "is back",
    Presence.AWAY: "is away, and play will not wait",
    Presence.LEFT: "leaves the table",
}


class Joined(Event):
    tone = Tone.BOOKKEEPING
    says = "{player} takes a seat."
    player: str


class PresenceChanged(Event):
    tone = Tone.BOOKKEEPING
    player: str
    presence: Presence

    def headline(self) -> str:
        return f"{self.player} {_CHANGES[self.presence]}."


class SeatingChanged(Event):
    tone = Tone.BOOKKEEPING
    says = "{player} {does}."
    player: str
    does: str


class HostChanged(Event):
    tone = Tone.BOOKKEEPING
    says = "{player} is now the host."
    player: str


class SeedSealed(Event):
    tone = Tone.BOOKKEEPING
    says = "Every throw to come is fixed by a secret seed, whose SHA-256 is {seal}."
    era: int
    seal: str


class SeedPublished(Event):
    tone = Tone.BOOKKEEPING
    says = "The seed behind every throw was {seed}."
    era: int
    seed: str
