"""Counts requests in the database, so that every copy of the server enforces one limit."""

from math import ceil

from sqlalchemy import Connection, delete, select

from game.server.errors import ApiError
from game.server.limits import Limit
from game.server.store.database import add_to_total
from game.server.store.players import hashed
from game.server.store.tables import request_counts


def count_request(connection: Connection, caller: str, limit: Limit, now: float) -> None:
    """A refusal rolls its own count back, so a flood commits nothing."""
    window_end = (int(now) // limit.seconds + 1) * limit.seconds
    key = {"window_end": window_end, "caller": hashed(caller)}
    add_to_total(connection, request_counts, 1, **key)
    total = connection.execute(select(request_counts.c.total).filter_by(**key)).scalar_one()
    if total > limit.requests:
        wait = ceil(window_end - now)
        allowed = f"{limit.requests} such requests in {limit.seconds} s"
        raise ApiError("too_many", f"the limit is {allowed}: try again in {wait} s", wait)
    if total == 1:
        connection.execute(delete(request_counts).where(request_counts.c.window_end <= int(now)))
