"""What SQLite and PostgreSQL have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Protocol, Self

from platformdirs import user_data_path
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from kingdoms.storage.sessions import Loan, Pool, Session
from kingdoms.tables.neighbours import Neighbours


class CannotOpen(Exception):
    """The message is one line for the operator."""


class Claim(Protocol):
    """Held by one process at a time, until it lets go or dies."""

    def take(self) -> bool:
        """Whether it is ours."""

    def release(self) -> None: ...


class Database(ABC):
    name: str
    """For messages. It holds no password."""
    locks_rows: bool
    """Whether a transaction can hold one table and leave the others free."""
    courier: Claim

    def __init__(self, engine: Engine, new_session: Callable[[Connection], Session]) -> None:
        self.engine = engine
        self._pool = Pool(lambda: new_session(engine.connect()))
        self.session = Loan(self._pool, (DBAPIError, engine.dialect.loaded_dbapi.Error))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.session as session:
            yield session.connection

    @contextmanager
    def writing(self, changed: str | None = None) -> Iterator[Connection]:
        with self.session as session:
            try:
                session.begin()
                yield session.connection
                session.commit(changed=[changed] if changed else ())
            finally:
                session.rollback()

    def is_prompt(self) -> bool:
        return False

    @abstractmethod
    def purge(self) -> None:
        """Drop what copies it can of rows that were replaced or deleted."""

    @abstractmethod
    def neighbours(self) -> Neighbours: ...

    @abstractmethod
    def reshaping(self) -> AbstractContextManager[Connection]:
        """One long transaction on a connection of its own. Only one runs at a time."""

    @abstractmethod
    def frozen(self) -> AbstractContextManager[Connection]:
        """A connection of its own, which reads the database as it stood at one moment."""

    @abstractmethod
    def safety_copy(self, label: str) -> Path:
        """Where to put one."""

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            for statement in opening:
                connection.exec_driver_sql(statement)
            yield connection
            connection.exec_driver_sql("COMMIT")

    def dispose(self) -> None:
        self.courier.release()
        self._pool.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.dispose()


def data_folder() -> Path:
    return user_data_path("kingdoms", appauthor=False)
