"""Finds out whether a save could be stored. A full, read-only or locked database still reads."""

import shutil
from pathlib import Path

from sqlalchemy import Connection, delete, insert

from game.server.errors import ApiError
from game.server.limits import LEAST_FREE_BYTES
from game.server.store.database import is_sqlite
from game.server.store.tables import players, profiles

_NOBODY = -1


def store_and_remove(connection: Connection, size: int) -> None:
    """In the real tables, since MariaDB can run out of room in one table and not in another."""
    if is_sqlite(connection):
        _check_disk(Path(connection.exec_driver_sql("PRAGMA database_list").one().file))
    connection.execute(insert(players).values(id=_NOBODY, name=""))
    connection.execute(insert(profiles).values(player_id=_NOBODY, revision=0, save=" " * size))
    connection.execute(delete(players).filter_by(id=_NOBODY))


def _check_disk(file: Path) -> None:
    """SQLite reuses its log, so small writes go on working for a while on a full disk."""
    if shutil.disk_usage(file.parent).free < LEAST_FREE_BYTES:
        raise ApiError("database_away", "the database's disk is full", 5)
