"""Link codes, and folding one player into another."""

import re
import secrets
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, or_, select, update

from game.server.errors import ApiError
from game.server.limits import BYTES_A_TOKEN, LINK_CODE_SECONDS
from game.server.merging import Merged
from game.server.store import entries, players, profiles, tables
from game.server.store.profiles import Stored
from game.server.store.rates import Quota
from game.server.store.tables import expired_tokens, link_codes, seeds, tokens

# Without 0 and O, 1, I and L, or U, which reads as V. Of 2 and Z, 5 and S, 8 and B, one is kept.
ALPHABET = "23456789ACDEFGHJKMNPQRTVWXY"
CODE_LENGTH = 8
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015]")


class Link(NamedTuple):
    code_hash: str
    host: Stored
    # The caller, if that is another player.
    guest: Stored | None


def count_for(connection: Connection, token: str) -> int:
    """How many of the player's codes have been used."""
    count = select(tables.players.c.links).filter_by(id=players.owner_of(connection, token))
    return int(connection.execute(count).scalar_one())


def new_code(connection: Connection, token: str, now: float) -> tuple[str, int]:
    """The code, and the count of links that using it will raise."""
    player = players.locked_owner_of(connection, token)
    is_dead = or_(link_codes.c.player_id == player, link_codes.c.expires_at <= now)
    connection.execute(delete(link_codes).where(is_dead))
    code = "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))
    row = {"player_id": player, "hash": players.hashed(code), "expires_at": now + LINK_CODE_SECONDS}
    connection.execute(insert(link_codes).values(row))
    return code, count_for(connection, token)


def find(connection: Connection, typed: str, token: str | None, now: float) -> Link:
    code_hash = players.hashed(_SEPARATORS.sub("", typed).upper())
    live = select(link_codes.c.player_id).where(link_codes.c.expires_at > now)
    host = connection.scalar(live.filter_by(hash=code_hash))
    if host is None:
        raise ApiError("no_such_code", "the code is wrong, has been used or has expired")
    caller = players.owner_of(connection, token) if token else host
    guest = None if caller == host else profiles.held_by(connection, caller)
    return Link(code_hash, profiles.held_by(connection, host), guest)


def complete(connection: Connection, link: Link, merged: Merged | None, quota: Quota) -> str | None:
    """The new device's token, or None if anything has changed since `find`."""
    # In the order of their ids, or two players linking to each other would deadlock.
    both = sorted(filter(None, (link.host, link.guest)))
    if not all(profiles.lock_if_unchanged(connection, stored) for stored in both):
        return None
    if not connection.execute(delete(link_codes).filter_by(hash=link.code_hash)).rowcount:
        return None
    if link.guest:
        _fold(connection, link.guest.player, link.host.player)
    growth = 0
    if merged:
        profiles.write(connection, link.host, merged)
        growth = len(merged.save) - sum(len(stored.save or "") for stored in both)
    quota.charge(connection, BYTES_A_TOKEN + growth)
    host = update(tables.players).filter_by(id=link.host.player)
    connection.execute(host.values(links=tables.players.c.links + 1))
    return players.add_token(connection, link.host.player)


def _fold(connection: Connection, guest: int, host: int) -> None:
    entries.hand_over(connection, guest, host)
    for table in (tokens, expired_tokens, seeds):
        connection.execute(update(table).filter_by(player_id=guest).values(player_id=host))
    players.remove(connection, guest)
