"""What a request must pass before its body is read: its size, its rate and its token."""

import asyncio
from collections.abc import Callable, Coroutine
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.routing import APIRoute
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from sqlalchemy import Connection
from starlette.requests import ClientDisconnect
from starlette.types import Message

from game.server import limits
from game.server.api.services import Given, services_of
from game.server.errors import ApiError, busy
from game.server.store import expiry, players, rates
from game.server.store.rates import Quota

_BEARER = HTTPBearer(auto_error=False)
_Sent = Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]


async def _optional_token(sent: _Sent) -> str | None:
    return sent.credentials if sent else None


async def _token(sent: _Sent) -> str:
    if sent is None:
        raise ApiError("unauthorized", "this needs the header Authorization: Bearer TOKEN")
    return sent.credentials


async def _quota(request: Request, services: Given) -> Quota:
    return Quota(_network_behind(request), services.clock())


OptionalToken = Annotated[str | None, Depends(_optional_token)]
Token = Annotated[str, Depends(_token)]
CallersQuota = Annotated[Quota, Depends(_quota)]


class GatedRoute(APIRoute):
    """FastAPI reads a whole body before it runs any dependency, so this cannot be one."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, limit = super().get_route_handler(), limits.ROUTES[self.name]
        needs_token = any(each.call is _token for each in self.dependant.dependencies)

        async def gated(request: Request) -> Response:
            _check_size(int(request.headers.get("Content-Length", 0)), limit)
            token = await (_token if needs_token else _optional_token)(await _BEARER(request))
            caller = f"{self.name} {_network_behind(request)}"
            services = await services_of(request)
            now = services.clock()
            await request.app.state.sweeper.sweep_if_due(now)
            await services.database.write(_note_request, caller, limit, token, now)
            # A route that has no body to wait for finds out for itself, and saves a transaction.
            if token and self.body_field:
                await services.database.read(players.owner_of, token)
            return await handle(_with_json_body(request, await _read_body(request, limit)))

        return gated


def network_of(host: str) -> str:
    """One IPv6 subscriber holds a whole /64."""
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def _network_behind(request: Request) -> str:
    return network_of(request.client.host if request.client else "")


def _note_request(
    connection: Connection, caller: str, limit: limits.Limit, token: str | None, now: float
) -> None:
    rates.count_request(connection, caller, limit, now)
    if token:
        expiry.note_visit(connection, token, now)


def _check_size(size: int, limit: limits.Limit) -> None:
    if size > limit.body:
        raise ApiError("too_large", f"the body is over the limit of {limit.body} bytes")


async def _read_body(request: Request, limit: limits.Limit) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                _check_size(len(body), limit)
    # Not a 4xx, for which the page would drop a result that a bad connection had cut short.
    except (TimeoutError, ClientDisconnect):
        raise busy(f"the body did not arrive within {limits.BODY_SECONDS} s") from None
    return bytes(body)


def _with_json_body(request: Request, body: bytes) -> Request:
    """Whatever type it was sent as. With no cookies, a forged form has nothing to ride on."""

    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    headers = [header for header in request.scope["headers"] if header[0] != b"content-type"]
    request.scope["headers"] = [*headers, (b"content-type", b"application/json")]
    return Request(request.scope, receive)
