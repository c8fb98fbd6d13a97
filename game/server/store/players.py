"""Players, and the tokens by which their devices are known."""

import hashlib
import secrets

from sqlalchemy import Connection, delete, insert, select, update

from game.progress.names import DEFAULT_NAME
from game.server.errors import ApiError, ExpiredError
from game.server.store import entries
from game.server.store.tables import expired_tokens, players, tokens


def hashed(secret: str) -> str:
    """Tokens are random and long, so a slow or salted hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def create(connection: Connection, old_token: str | None = None) -> str:
    """Devices that bring the expired tokens of one player are one player again."""
    new_player = insert(players).values(name=DEFAULT_NAME)
    player = _locked_former_owner_of(connection, old_token) if old_token else None
    if player is None:
        player = connection.execute(new_player).lastrowid
    elif not lock(connection, player):
        connection.execute(new_player.values(id=player))
    return add_token(connection, player)


def add_token(connection: Connection, player: int) -> str:
    token = secrets.token_urlsafe(32)
    connection.execute(insert(tokens).values(hash=hashed(token), player_id=player))
    return token


def owner_of(connection: Connection, token: str) -> int:
    player = connection.scalar(select(tokens.c.player_id).where(tokens.c.hash == hashed(token)))
    if player is not None:
        return int(player)
    if connection.scalar(select(expired_tokens.c.id).filter_by(hash=hashed(token))):
        raise ExpiredError
    raise ApiError("unauthorized", "the token is not known here")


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
    """With the expired tokens too, or a device that holds one would bring the data back."""
    player = _locked_former_owner_of(connection, token) or locked_owner_of(connection, token)
    remove(connection, player)
    connection.execute(delete(expired_tokens).filter_by(player_id=player))


def _locked_former_owner_of(connection: Connection, token: str) -> int | None:
    """Of an expired token. The player's row is locked too, if there is one."""
    row = select(expired_tokens.c.player_id).filter_by(hash=hashed(token)).with_for_update()
    player: int | None = connection.scalar(row)
    if player is not None:
        lock(connection, player)
    return player
