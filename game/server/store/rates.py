"""Counts requests in the database, so that every copy of the server enforces one limit."""

from math import ceil

from sqlalchemy import Connection, delete, select

from game.server.errors import ApiError
from game.server.limits import Limit
from game.server.store.database import Database, add_to_total
from game.server.store.players import hashed
from game.server.store.tables import request_counts


async def count_request(database: Database, caller: str, limit: Limit, now: float) -> None:
    window_end = (int(now) // limit.seconds + 1) * limit.seconds
    key = {"window_end": window_end, "caller": hashed(caller)}
    # Read first, so that a flood costs no writes.
    is_spent = await database.read(_total, key) >= limit.requests
    if is_spent or await database.write(_count, key, now) > limit.requests:
        wait = ceil(window_end - now)
        allowed = f"{limit.requests} such requests in {limit.seconds} s"
        raise ApiError("too_many", f"the limit is {allowed}: try again in {wait} s", wait)


def _total(connection: Connection, key: dict[str, object]) -> int:
    return connection.scalar(select(request_counts.c.total).filter_by(**key)) or 0


def _count(connection: Connection, key: dict[str, object], now: float) -> int:
    add_to_total(connection, request_counts, 1, **key)
    total = _total(connection, key)
    if total == 1:
        connection.execute(delete(request_counts).where(request_counts.c.window_end <= int(now)))
    return total
