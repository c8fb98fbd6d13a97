"""Transactions, which behave alike on SQLite and on MariaDB or MySQL."""

import logging
import random
import time
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from sqlalchemy import Connection, Engine, Table, exc
from sqlalchemy.dialects import mysql, sqlite
from starlette.concurrency import run_in_threadpool

from game.server.errors import ApiError, busy

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_ATTEMPTS = 6
_DEADLOCK = 1213
_LONGEST_PAUSE = 0.02
_log = logging.getLogger(__name__)


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    async def read(self, work: Callable[[Connection, *Arguments], T], *arguments: *Arguments) -> T:
        """All that `work` reads is from one moment."""
        return await run_in_threadpool(self._transact, lambda on: work(on, *arguments), False)

    async def write(self, work: Callable[[Connection, *Arguments], T], *arguments: *Arguments) -> T:
        """Committed when it returns. `work` is run again if it loses a race."""
        return await run_in_threadpool(self._transact, lambda on: work(on, *arguments), True)

    def close(self) -> None:
        self.engine.dispose()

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
                    _log.warning("The database is away: %s", error.orig)
                    raise ApiError("database_away", "the database cannot be used", 5) from None
                time.sleep(random.uniform(0, attempt * _LONGEST_PAUSE))
            except exc.TimeoutError:
                break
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
