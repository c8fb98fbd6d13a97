"""Brings a database up to this version's schema, one copy of the server at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, func, select

from game.rules.errors import quoted
from game.server.errors import StartError
from game.server.store.database import begin, is_sqlite

_MIGRATIONS = Path(__file__).parents[1] / "migrations"
_LOCK, _LOCK_SECONDS = "gem-cascade-migration", 300


def migrate(engine: Engine) -> None:
    with engine.connect() as connection, _alone(connection):
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        _refuse_newer(connection, ScriptDirectory.from_config(config))
        command.upgrade(config, "head")
        connection.commit()


def _refuse_newer(connection: Connection, scripts: ScriptDirectory) -> None:
    found = MigrationContext.configure(connection).get_current_revision()
    if found not in {None, *(script.revision for script in scripts.walk_revisions())}:
        raise StartError(
            f"the database has schema {quoted(found)}, from a newer version: upgrade this server"
        )


@contextmanager
def _alone(connection: Connection) -> Iterator[None]:
    if is_sqlite(connection):
        begin(connection, is_writing=True)
    elif not connection.scalar(select(func.get_lock(_LOCK, _LOCK_SECONDS))):
        raise StartError(f"another copy has been migrating the database for {_LOCK_SECONDS} s")
    try:
        yield
    finally:
        # Either kind of lock ends with its connection, which must not go back to the pool.
        connection.invalidate()
