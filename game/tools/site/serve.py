"""Serves a built site from its folder, as the server does, but with no extra package."""

import io
import socket
import sys
from collections.abc import Iterator
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO

import psutil
import segno

from game.server.static import StaticFile
from game.tools.project import ToolError

LOOPBACK = "127.0.0.1"
_USUAL_PORTS = range(8000, 8020)


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if self.path.partition("?")[0].endswith("/"):
            path /= "index.html"
        if not path.is_file():
            return super().send_head()
        file, asked = _file_at(Path(self.directory), path), self.headers
        answer = file.answer(asked.get("If-None-Match", ""), asked.get("Accept-Encoding", ""))
        self.send_response(answer.status)
        for name, value in answer.headers.items():
            self.send_header(name, value)
        if answer.status == HTTPStatus.OK:
            self.send_header("Content-Length", str(len(answer.content)))
        self.end_headers()
        return io.BytesIO(answer.content)

    def log_message(self, *_: Any, **__: Any) -> None:
        """The address is all that a player needs to see."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(
        self, folder: Path, host: str, port: int, handler: type[SiteHandler] = SiteHandler
    ) -> None:
        super().__init__((host, port), partial(handler, directory=str(folder)))
        # Compressed now, so that the first visitor does not wait for it.
        for path in folder.rglob("*"):
            if path.is_file():
                _file_at(folder, path)

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A visitor who leaves in mid-download is no error."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def transfer_size(path: Path) -> int:
    return _file_at(path.parent, path).transfer_size


def _file_at(folder: Path, path: Path) -> StaticFile:
    return _read(path, f"/{path.relative_to(folder).as_posix()}", path.stat().st_mtime_ns)


@lru_cache(maxsize=512)
def _read(path: Path, address: str, _changed: int) -> StaticFile:
    return StaticFile(address, path.read_bytes())


def free_port(wanted: int | None) -> int:
    """The port asked for (0 is any), or else the first usual one that is free."""
    for port in _USUAL_PORTS if wanted is None else [wanted]:
        try:
            with socket.create_server((LOOPBACK, port)) as trial:
                return int(trial.getsockname()[1])
        except OSError as error:
            # Not os.strerror, which knows none of Windows' socket errors.
            cause = str(error.strerror).partition(" (while")[0]
    raise ToolError(f"port {port} cannot be used ({cause}): choose another with --port")


def serve(web: Path, port: int, is_on_lan: bool) -> None:
    with SiteServer(web, "0.0.0.0" if is_on_lan else LOOPBACK, port) as server:
        print(f"Play at http://localhost:{port}/  (Ctrl+C stops)", flush=True)
        if is_on_lan:
            _show_lan_address(port)
        server.serve_forever()


def _show_lan_address(port: int) -> None:
    urls = [f"http://{address}:{port}/" for address in _lan_addresses()]
    if urls:
        print(f"On a phone on the same network: {' or '.join(urls)}")
        segno.make(urls[0]).terminal(compact=True)
    else:
        print("This computer has no network address for a phone to reach.")
    sys.stdout.flush()


def _lan_addresses() -> Iterator[str]:
    """Those of home routers first: the rest are more often a VPN's or a container's."""
    found = [
        entry.address
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
    yield from sorted(found, key=lambda address: not address.startswith("192.168."))
