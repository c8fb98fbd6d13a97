"""Removes players who have stayed away, and remembers their tokens as expired.

Only a token that is listed as expired is answered as one. A player who is deleted on purpose
leaves no trace, so their data is never asked for again, however short the list is cut.
"""

from sqlalchemy import Connection, delete, func, insert, select, update

from game.progress.record import read_record
from game.rules.errors import RefusedError
from game.server import limits
from game.server.store import entries, players, profiles, tables
from game.server.store.tables import expired_tokens, tokens

# Few enough that the request which does the work is hardly held up.
_BATCH = 10
_PLAYER = tables.players.c


def note_visit(connection: Connection, token: str, now: float) -> None:
    """To the day, so that most requests write nothing."""
    owner = select(_PLAYER.id, _PLAYER.seen_at).join(tokens)
    row = connection.execute(owner.where(tokens.c.hash == players.hashed(token))).first()
    if row and (row.seen_at is None or row.seen_at < now - limits.DAY):
        connection.execute(update(tables.players).filter_by(id=row.id).values(seen_at=now))


def sweep(connection: Connection, now: float) -> bool:
    """One batch. True if there may be more to do."""
    undated = update(tables.players).filter_by(has_played=False, seen_at=None)
    connection.execute(undated.values(seen_at=now))
    visitors = _absent(connection, now - limits.VISITOR_SECONDS, has_played=False)
    for player in visitors:
        if _has_played(connection, player):
            connection.execute(update(tables.players).filter_by(id=player).values(has_played=True))
        else:
            _expire(connection, player)
    regulars = _absent(connection, now - limits.PLAYER_SECONDS, has_played=True)
    for player in regulars:
        _expire(connection, player)
    _forget_oldest_tokens(connection)
    return _BATCH in (len(visitors), len(regulars))


def _absent(connection: Connection, since: float, has_played: bool) -> list[int]:
    """Locks them, so that one who is just coming back is either spared or told."""
    absent = select(_PLAYER.id).filter_by(has_played=has_played).where(_PLAYER.seen_at < since)
    return list(connection.scalars(absent.limit(_BATCH).with_for_update()))


def _has_played(connection: Connection, player: int) -> bool:
    if entries.held_by(connection, player):
        return True
    save = profiles.held_by(connection, player).save
    if save is None:
        return False
    try:
        profile = read_record(save)
    except RefusedError:
        # A newer copy of the server may have written it.
        return True
    return any((*profile.bests.values(), *profile.stars, *map(profile.game, profile.games)))


def _expire(connection: Connection, player: int) -> None:
    for token_hash in connection.scalars(select(tokens.c.hash).filter_by(player_id=player)).all():
        connection.execute(insert(expired_tokens).values(hash=token_hash, player_id=player))
    players.remove(connection, player)


def _forget_oldest_tokens(connection: Connection) -> None:
    newest = connection.scalar(select(func.max(expired_tokens.c.id))) or 0
    is_old = expired_tokens.c.id <= newest - limits.MOST_EXPIRED_TOKENS
    connection.execute(delete(expired_tokens).where(is_old))
