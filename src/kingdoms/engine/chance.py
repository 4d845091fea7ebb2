"""Chance that can be checked afterwards: named, counter-based streams on a secret seed."""

from hashlib import sha256
from itertools import count
from typing import NamedTuple

from pydantic import BaseModel, Field

_RANGE = 2**64


class Throw(NamedTuple):
    era: int
    stream: str
    position: int
    sides: int
    face: int


def face_of(seed: str, stream: str, position: int, sides: int) -> int:
    """The face, from 1 to `sides`, of one throw. Stored tables rely on this never changing."""
    # The top of the range would favour low faces, so a number from there is drawn again.
    fair = _RANGE - _RANGE % sides
    digests = (sha256(f"{seed}:{stream}:{position}:{n}".encode()).digest() for n in count())
    numbers = (int.from_bytes(digest[:8]) for digest in digests)
    return next(number for number in numbers if number < fair) % sides + 1


def seal_of(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


class Chance(BaseModel):
    secret: str
    era: int = 0
    """Rises when play goes on after a seed was shown, which tells nothing of the next."""
    eras_published: int = 0
    thrown: dict[str, int] = Field(default_factory=dict)
    inherited: list[str] = Field(default_factory=list)
    """The seeds of the eras before this table was imported, which came from another secret."""

    def seed_of(self, era: int) -> str:
        if era < len(self.inherited):
            return self.inherited[era]
        return sha256(f"{self.secret}:{era}".encode()).hexdigest()

    @property
    def seed(self) -> str:
        return self.seed_of(self.era)

    @property
    def published(self) -> bool:
        return self.eras_published > self.era

    @property
    def seal(self) -> str:
        """The seed's hash, which is published before the first throw."""
        return seal_of(self.seed)

    def throw(self, stream: str, sides: int) -> Throw:
        position = self.thrown.get(stream, 0)
        self.thrown[stream] = position + 1
        return Throw(self.era, stream, position, sides, face_of(self.seed, stream, position, sides))

    def renew(self) -> None:
        self.era += 1
        self.thrown = {}
