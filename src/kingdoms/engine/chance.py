"""Chance that can be checked afterwards: named, counter-based streams on a secret seed."""

from functools import lru_cache
from hashlib import sha256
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
    fair, attempt = _RANGE - _RANGE % sides, 0
    while True:
        digest = sha256(f"{seed}:{stream}:{position}:{attempt}".encode()).digest()
        if (number := int.from_bytes(digest[:8])) < fair:
            return number % sides + 1
        attempt += 1


def seal_of(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


@lru_cache(maxsize=64)
def _seed_from(secret: str, era: int) -> str:
    return sha256(f"{secret}:{era}".encode()).hexdigest()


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
        return _seed_from(self.secret, era)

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
        era, thrown = self.era, self.thrown
        position = thrown.get(stream, 0)
        thrown[stream] = position + 1
        face = face_of(self.seed_of(era), stream, position, sides)
        return Throw(era, stream, position, sides, face)

    def renew(self) -> None:
        self.era += 1
        self.thrown = {}
