"""Several prepared statements in one round trip to PostgreSQL.

This uses psycopg's `pq` layer, where a statement costs a fraction of what a cursor spends on it.
"""

from collections.abc import Sequence
from selectors import EVENT_READ, EVENT_WRITE, DefaultSelector
from typing import Any

from psycopg import OperationalError
from psycopg.errors import error_from_result
from psycopg.pq import ExecStatus
from psycopg.pq.abc import PGconn, PGresult
from sqlalchemy.dialects.postgresql.base import PGDialect

from kingdoms.storage.sessions import PATIENCE, Step
from kingdoms.storage.statements import Statement, compiled

_DIALECT = PGDialect(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]
_READERS = {16: b"t".__eq__, 20: int, 23: int}
"""By the id of a column's type: boolean, bigint and integer. The rest are text."""


class Pipeline:
    def __init__(self, wire: PGconn) -> None:
        self._wire = wire
        self._prepared: dict[Statement, bytes] = {}
        self._selector = DefaultSelector()
        self._selector.register(wire.socket, EVENT_READ)

    def run(self, steps: Sequence[Step]) -> list[list[Any]]:
        """The rows of each step that is a query. When a step fails, the rest are not run."""
        try:
            results = self._exchange(steps)
        except BaseException:
            # It was cut off in mid-sentence, and nothing more can be said on it.
            self._wire.finish()
            raise
        for result in results:
            if result.status == ExecStatus.FATAL_ERROR:
                # Some statements may not have been prepared, so the connection is not kept.
                self._wire.finish()
                raise error_from_result(result)
        return [_rows(each) for each in results if each.status == ExecStatus.TUPLES_OK]

    def _exchange(self, steps: Sequence[Step]) -> list[PGresult]:
        wire = self._wire
        wire.enter_pipeline_mode()
        for statement, values in steps:
            made = compiled(statement, _DIALECT)
            if (name := self._prepared.get(statement)) is None:
                name = self._prepared[statement] = b"kingdoms_%d" % len(self._prepared)
                wire.send_prepare(name, made.sql.encode())
            arguments = [None if v is None else str(v).encode() for v in made.arguments(values)]
            wire.send_query_prepared(name, arguments)
        wire.pipeline_sync()
        while wire.flush():
            self._selector.modify(wire.socket, EVENT_READ | EVENT_WRITE)
            self._wait()
            self._selector.modify(wire.socket, EVENT_READ)
        results: list[PGresult] = []
        while not results or results[-1].status != ExecStatus.PIPELINE_SYNC:
            while wire.is_busy():
                self._wait()
            if (result := wire.get_result()) is not None:
                results.append(result)
            elif wire.status:
                raise OperationalError("the connection was lost")
        wire.exit_pipeline_mode()
        return results[:-1]

    def _wait(self) -> None:
        if not self._selector.select(PATIENCE * 3):
            raise OperationalError("the server did not answer in time")
        self._wire.consume_input()

    def is_quiet(self) -> bool:
        """A server only speaks unasked to say that it is closing the connection."""
        return not self._selector.select(0)

    def close(self) -> None:
        self._selector.close()


def _rows(result: PGresult) -> list[Any]:
    readers: list[Any] = [
        _READERS.get(result.ftype(n), bytes.decode) for n in range(result.nfields)
    ]
    return [
        tuple(read(result.get_value(row, n)) for n, read in enumerate(readers))
        for row in range(result.ntuples)
    ]
