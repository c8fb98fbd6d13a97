"""What a route is given to work with."""

import time
from collections.abc import Callable
from typing import Annotated, NamedTuple

from fastapi import Depends, Request

from game.server.store.database import Database
from game.server.workers import Workers


class Services(NamedTuple):
    database: Database
    workers: Workers
    # Seconds since 1970.
    clock: Callable[[], float] = time.time


async def services_of(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


Given = Annotated[Services, Depends(services_of)]
