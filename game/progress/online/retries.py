"""Runs the tasks that need the server, when woken, and again after a growing wait on failure."""

from collections.abc import Awaitable, Callable, Sequence

from game.progress.online.api import (
    BusyError,
    DeclinedError,
    ExpiredTokenError,
    OnlineError,
    UnknownTokenError,
)
from game.progress.online.connection import Connection, SwitchedOffError

FIRST_WAIT, LONGEST_WAIT = 5, 600

Task = Callable[[], Awaitable[None]]


async def run_with_retries(connection: Connection, tasks: Sequence[Task]) -> None:
    clock, wait = connection.environment.timers, FIRST_WAIT
    while True:
        await connection.is_due.wait()
        async with connection.lock:
            connection.is_due.clear()
            failures = await _run_each(connection, tasks)
        failures = failures if connection.store.latest.is_on else []
        if any(not isinstance(failure, DeclinedError) for failure in failures):
            # The clock asks for one frame when the time comes, and none until then.
            clock.after(wait, connection.wake)
            wait = min(2 * wait, LONGEST_WAIT)
        else:
            clock.cancel(connection.wake)
            wait = FIRST_WAIT
        connection.trouble, connection.has_tried = str(failures[0]) if failures else "", True
        connection.environment.redraw()


async def _run_each(connection: Connection, tasks: Sequence[Task]) -> list[OnlineError]:
    failures: list[OnlineError] = []
    for task in tasks:
        token = connection.store.read().token
        try:
            await _run_renewing_token(connection, task)
        except SwitchedOffError:
            return []
        except UnknownTokenError as error:
            connection.drop_token(token, error)
            return [error]
        except OnlineError as error:
            failures.append(error)
            # Once the server has answered a known player, the other tasks may fare better.
            if not (token and isinstance(error, BusyError | DeclinedError)):
                break
    return failures


async def _run_renewing_token(connection: Connection, task: Task) -> None:
    try:
        await task()
    except ExpiredTokenError:
        await connection.renew()
        await task()
