"""The tokens in a table's links. There are no accounts: whoever holds a link may use it."""

import secrets
from hashlib import sha256

from pydantic import BaseModel, Field

from kingdoms.engine import Seat
from kingdoms.tables.errors import BadToken, Forbidden, NotFound


def new_token() -> str:
    """Only letters and digits, since chat programs cut off or reformat `-` and `_`."""
    return secrets.token_hex(16)


def digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class SharedChronicle(BaseModel):
    """Its token opens the chronicle, and nothing else."""

    token: str = Field(default_factory=new_token)
    zone: str = ""


class Links(BaseModel):
    # These two are kept as they are, because every player may be shown them again.
    invite: str = Field(default_factory=new_token)
    watch: str = Field(default_factory=new_token)
    seats: dict[Seat, str] = Field(default_factory=dict)
    """Only the digest of each seat's token."""
    chronicle: SharedChronicle | None = None
    made_by_another: list[Seat] = Field(default_factory=list)
    """Seats whose token is replaced when it is opened, so that its maker keeps no copy."""

    def issue(self, seat: Seat, token: str | None = None, for_another: bool = False) -> str:
        token = token or new_token()
        self.replace(seat, digest(token))
        self.made_by_another += [seat] if for_another else []
        return token

    def replace(self, seat: Seat, token_digest: str) -> None:
        self.seats[seat] = token_digest
        self.made_by_another = [each for each in self.made_by_another if each != seat]

    def reader(self, token: str) -> Seat | None:
        """The seat that a token opens, or None for the watch link's."""
        return self.reader_of_digest(digest(token))

    def reader_of_digest(self, given: str) -> Seat | None:
        for seat, known in self.seats.items():
            if given == known:
                return seat
        if given == digest(self.watch):
            return None
        if not self.seats:  # As at the last moment of a table that is being deleted.
            raise NotFound("There is no such table here.")
        raise BadToken("This link does not open this table. Open the invite to ask for your seat.")

    def player(self, token: str) -> Seat:
        if seat := self.reader(token):
            return seat
        raise Forbidden("A watch link only watches. To play, ask for the invite link.")

    def check_invite(self, token: str) -> None:
        if digest(token) != digest(self.invite):
            raise BadToken("This invite is no longer good. Ask for a new one.", field="invite")

    @property
    def issued(self) -> set[str]:
        """Each link as it is kept: a token, or the digest of a seat's."""
        shared = [self.chronicle.token] if self.chronicle else []
        return {self.invite, self.watch, *shared, *self.seats.values()}

    def digests_besides(self, issued: set[str]) -> set[str]:
        seats = self.seats.values()
        return {link if link in seats else digest(link) for link in self.issued - issued}
