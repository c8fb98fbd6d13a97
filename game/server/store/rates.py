"""Counts requests and stored bytes in the database, so that all copies enforce one limit."""

from math import ceil
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from game.server import limits
from game.server.errors import ApiError
from game.server.limits import Limit
from game.server.store.database import add_to_total
from game.server.store.players import hashed
from game.server.store.tables import request_counts


class Quota(NamedTuple):
    """What one network may add to the database."""

    network: str
    now: float

    def charge(self, connection: Connection, size: int) -> None:
        """A refusal rolls back the whole transaction. A negative size gives room back."""
        if size == 0:
            return
        total, wait = _add(connection, f"bytes {self.network}", size, limits.WEEK, self.now)
        if size > 0 and total > limits.BYTES_A_WEEK:
            # The page shows this as it is.
            cause = "This network has used up its online storage, which is renewed within a week"
            raise ApiError("over_quota", cause, wait)


def count_request(connection: Connection, caller: str, limit: Limit, now: float) -> None:
    """A refusal rolls its own count back, so a flood commits nothing."""
    total, wait = _add(connection, caller, 1, limit.seconds, now)
    if total > limit.requests:
        allowed = f"{limit.requests} such requests in {limit.seconds} s"
        raise ApiError("too_many", f"the limit is {allowed}: try again in {wait} s", wait)
    if total == 1:
        connection.execute(delete(request_counts).where(request_counts.c.window_end <= int(now)))


def _add(
    connection: Connection, caller: str, amount: int, seconds: int, now: float
) -> tuple[int, int]:
    """The caller's total in the present window, and the seconds until that ends."""
    window_end = (int(now) // seconds + 1) * seconds
    key = {"window_end": window_end, "caller": hashed(caller)}
    add_to_total(connection, request_counts, amount, **key)
    total = connection.execute(select(request_counts.c.total).filter_by(**key)).scalar_one()
    return total, ceil(window_end - now)
