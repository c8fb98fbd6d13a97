"""Stored saves. A merge is made outside any lock, and kept only if its inputs still stand."""

from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from game.server.merging import Merged
from game.server.store import players
from game.server.store.rates import Quota
from game.server.store.tables import profiles


class Stored(NamedTuple):
    player: int
    revision: int = 0
    save: str | None = None


def held_by(connection: Connection, player: int) -> Stored:
    row = connection.execute(select(profiles).filter_by(player_id=player)).first()
    return Stored(player, row.revision, row.save) if row else Stored(player)


def for_token(connection: Connection, token: str) -> Stored:
    return held_by(connection, players.owner_of(connection, token))


def lock_if_unchanged(connection: Connection, stored: Stored) -> bool:
    revision = select(profiles.c.revision).filter_by(player_id=stored.player)
    is_there = players.lock(connection, stored.player)
    return is_there and (connection.scalar(revision) or 0) == stored.revision


def replace(connection: Connection, stored: Stored, merged: Merged, quota: Quota) -> bool:
    """False if another request got there first, so that the merge must be made again."""
    if not lock_if_unchanged(connection, stored):
        return False
    quota.charge(connection, len(merged.save) - len(stored.save or ""))
    write(connection, stored, merged)
    return True


def write(connection: Connection, stored: Stored, merged: Merged) -> None:
    """The caller holds the player's lock."""
    values = {"revision": stored.revision + 1, "save": merged.save}
    if stored.save is None:
        connection.execute(insert(profiles).values(player_id=stored.player, **values))
    elif merged.save != stored.save:
        connection.execute(update(profiles).filter_by(player_id=stored.player).values(values))
    players.rename(connection, stored.player, merged.name)
