"""From a URL to a database that is ready for use."""

import sqlite3
import sys
import time
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, exc, make_url

from game.rules.errors import MalformedError
from game.server.errors import StartError
from game.server.store.database import THREADS, Database
from game.server.store.schema import migrate

_EXAMPLES = "sqlite:///FILE or mariadb://USER:PASSWORD@HOST/NAME"
_MYSQL_SCHEMES = ("mysql", "mariadb", "mysql+pymysql", "mariadb+pymysql")
# Seconds to wait for a connection, or for a lock on SQLite.
_PATIENCE = 10
# Parameters hold names and saves, which have no place in a log.
_COMMON: dict[str, Any] = {"pool_size": 2 * THREADS, "hide_parameters": True}


def open_database(text: str) -> Database:
    url = _parse(text)
    try:
        # A migration may take any time, but a request must not hang on a database that is gone.
        migrate(_engine(url, seconds_to_answer=None))
    # The drivers refuse an unknown or ill-formed option with the last two.
    except (exc.DBAPIError, TypeError, ValueError) as error:
        cause = " ".join(str(getattr(error, "orig", error)).split())
        shown = url.set(query={}).render_as_string(hide_password=True)
        raise StartError(f"the database {shown} cannot be used: {cause}") from None
    return Database(_engine(url, seconds_to_answer=3 * _PATIENCE))


def _parse(text: str) -> URL:
    """The text is never quoted back: where the password is in a bad URL cannot be told."""
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        url = None
    if url is None or url.drivername not in ("sqlite", *_MYSQL_SCHEMES):
        raise MalformedError(f"the database URL is not like {_EXAMPLES}")
    if url.drivername != "sqlite" and text.count("@") > 1:
        raise MalformedError("the database URL has more than one @: write a password's as %40")
    if url.database in (None, "", ":memory:") or (url.drivername == "sqlite" and url.host):
        raise MalformedError(f"the database URL names no file or database, as {_EXAMPLES} do")
    if sys.platform == "win32" and "unix_socket" in url.query:
        raise StartError("the database URL has a unix_socket, which Windows lacks: name a host")
    return url


def _engine(url: URL, seconds_to_answer: int | None) -> Engine:
    if url.drivername == "sqlite":
        return _sqlite_engine(url)
    return create_engine(
        # This dialect finds out for itself which of the two it has reached.
        url.set(drivername="mysql+pymysql").update_query_dict({"charset": "utf8mb4"}),
        isolation_level="READ COMMITTED",
        # Closing a connection ends its transaction already, so this would be a wasted round trip.
        pool_reset_on_return=None,
        connect_args={"connect_timeout": _PATIENCE, "read_timeout": seconds_to_answer},
        **_COMMON,
    )


def _sqlite_engine(url: URL) -> Engine:
    # With no isolation level the driver leaves BEGIN to us.
    options = {"timeout": _PATIENCE, "isolation_level": None}
    engine = create_engine(url, connect_args=options, **_COMMON)
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    _switch_to_write_ahead_log(connection)
    # What was acknowledged survives a power cut, and what was deleted is overwritten.
    for setting in ("synchronous = FULL", "secure_delete = ON", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {setting}")


def _switch_to_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this lock by itself, and two copies may start at once."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
