"""Starts the server, and runs it until it is told to stop."""

import socket
from collections.abc import Callable, Sequence
from contextlib import closing

import uvicorn

from game.server.api.app import create_app
from game.server.api.services import Services
from game.server.errors import StartError
from game.server.site import Site
from game.server.store.opening import open_database
from game.server.workers import Workers

_SECONDS_TO_FINISH = 8


def run_server(
    host: str, port: int, database_url: str, proxies: Sequence[str], site: Callable[[], Site]
) -> None:
    """The site comes last: building it can take minutes, and a wrong flag should not wait."""
    with (
        _listen(host, port) as listener,
        closing(open_database(database_url)) as database,
        closing(Workers()) as workers,
    ):
        config = uvicorn.Config(
            create_app(Services(database, workers), site()),
            log_level="warning",
            server_header=False,
            ws="none",
            proxy_headers=bool(proxies),
            forwarded_allow_ips=list(proxies),
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
        print(f"Play at {_address_of(listener)}  (Ctrl+C stops)", flush=True)
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        # Not os.strerror, which knows none of Windows' socket errors.
        cause = str(error.strerror).partition(" (while")[0]
        raise StartError(f"port {port} on {host} cannot be used ({cause})") from None
    # asyncio sets this only on sockets of its own making. Without it each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
