"""Players, and the tokens by which their devices are known."""

import hashlib
import secrets

from sqlalchemy import Connection, delete, insert, select, update

from game.progress.names import DEFAULT_NAME
from game.server.errors import ApiError
from game.server.store import entries
from game.server.store.tables import players, tokens


def hashed(secret: str) -> str:
    """Tokens are random and long, so a slow or salted hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def create(connection: Connection) -> str:
    added = connection.execute(insert(players).values(name=DEFAULT_NAME))
    return add_token(connection, added.lastrowid)


def add_token(connection: Connection, player: int) -> str:
    token = secrets.token_urlsafe(32)
    connection.execute(insert(tokens).values(hash=hashed(token), player_id=player))
    return token


def owner_of(connection: Connection, token: str) -> int:
    player = connection.scalar(select(tokens.c.player_id).where(tokens.c.hash == hashed(token)))
    if player is None:
        raise ApiError("unauthorized", "the token is not known here")
    return int(player)


def lock(connection: Connection, player: int) -> bool:
    """Every change to what a player holds begins with this. False if the player is gone."""
    row = select(players.c.id).where(players.c.id == player).with_for_update()
    return connection.scalar(row) is not None


def locked_owner_of(connection: Connection, token: str) -> int:
    # While this waited for the lock, a link may have given the token to another player.
    while not lock(connection, player := owner_of(connection, token)):
        pass
    return player


def rename(connection: Connection, player: int, name: str) -> None:
    connection.execute(update(players).where(players.c.id == player).values(name=name))


def remove(connection: Connection, player: int) -> None:
    """The foreign keys take the rest with them, but would leave entries counted in their bands."""
    for entry in entries.held_by(connection, player):
        entries.remove(connection, entry)
    connection.execute(delete(players).where(players.c.id == player))


def remove_owner_of(connection: Connection, token: str) -> None:
    remove(connection, locked_owner_of(connection, token))
