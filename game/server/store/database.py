"""Transactions, which behave alike on SQLite and on MariaDB or MySQL."""

import asyncio
import logging
import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from sqlalchemy import Connection, Engine, Table, exc
from sqlalchemy.dialects import mysql, sqlite

from game.server import limits
from game.server.errors import ApiError, busy

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# For reading, and as many for writing. Each has a connection to itself.
THREADS = 10

_ATTEMPTS = 6
_DEADLOCK = 1213
_LONGEST_PAUSE = 0.02
_log = logging.getLogger(__name__)


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        # Rises whenever the database could not be used.
        self.failures = 0
        self._readers = ThreadPoolExecutor(THREADS)
        # SQLite has one write lock and no queue for it. Those who wait sleep for ever longer
        # while newcomers take it, until they time out. So its writers queue here.
        self._writers = ThreadPoolExecutor(1 if engine.dialect.name == "sqlite" else THREADS)

    async def read(self, work: Callable[[Connection, *Arguments], T], *arguments: *Arguments) -> T:
        """All that `work` reads is from one moment."""
        return await self._in_turn(lambda on: work(on, *arguments), is_writing=False)

    async def write(self, work: Callable[[Connection, *Arguments], T], *arguments: *Arguments) -> T:
        """Committed when it returns. `work` is run again if it loses a race."""
        return await self._in_turn(lambda on: work(on, *arguments), is_writing=True)

    def close(self) -> None:
        for threads in (self._readers, self._writers):
            threads.shutdown(cancel_futures=True)
        self.engine.dispose()

    async def _in_turn(self, work: Callable[[Connection], T], is_writing: bool) -> T:
        deadline = time.monotonic() + limits.QUEUE_SECONDS

        def take_turn() -> T:
            # Or a queue behind a lock that is never freed would grow without end.
            if time.monotonic() > deadline:
                raise busy("the database is busy")
            return self._transact(work, is_writing)

        threads = self._writers if is_writing else self._readers
        return await asyncio.wrap_future(threads.submit(take_turn))

    def _transact(self, work: Callable[[Connection], T], is_writing: bool) -> T:
        for attempt in range(1, _ATTEMPTS + 1):
            is_committing = False
            try:
                with self.engine.connect() as connection:
                    begin(connection, is_writing)
                    result = work(connection)
                    is_committing = True
                    connection.commit()
                    return result
            except (exc.OperationalError, exc.IntegrityError, exc.InterfaceError) as error:
                # A pooled connection may have been closed meanwhile. This is cheaper than a ping.
                was_stale = error.connection_invalidated and attempt == 1 and not is_committing
                if not (was_stale or _has_lost_a_race(error)):
                    self.failures += 1
                    _log.warning("The database is away: %s", error.orig)
                    raise ApiError("database_away", "the database cannot be used", 5) from None
                time.sleep(random.uniform(0, attempt * _LONGEST_PAUSE))
        raise busy("the database is busy")


def is_sqlite(connection: Connection) -> bool:
    return connection.dialect.name == "sqlite"


def begin(connection: Connection, is_writing: bool) -> None:
    """A writer must see what was committed while it waited for its lock."""
    if is_sqlite(connection):
        connection.exec_driver_sql("BEGIN IMMEDIATE" if is_writing else "BEGIN")
    elif not is_writing:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")


def add_to_total(connection: Connection, table: Table, amount: int, **key: object) -> None:
    """Makes the row if there is none, in one statement so that no copy's count is lost."""
    row, added = key | {"total": amount}, {"total": table.c.total + amount}
    if is_sqlite(connection):
        connection.execute(sqlite.insert(table).values(row).on_conflict_do_update(key, set_=added))
    else:
        connection.execute(mysql.insert(table).values(row).on_duplicate_key_update(added))


def _has_lost_a_race(error: exc.DBAPIError) -> bool:
    """A second run sees the row that won a unique constraint, and refuses or chooses again."""
    is_deadlock = error.orig is not None and error.orig.args[:1] == (_DEADLOCK,)
    return is_deadlock or isinstance(error, exc.IntegrityError)
