"""The built site, read once, so that a rebuild under a running server never mixes two builds."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from game.server.errors import StartError
from game.server.static import StaticFile

_INDEX = "index.html"
_SERVER_TAG = b'<meta name="gem-cascade-server" content="%s">'


class Site:
    def __init__(self, folder: Path) -> None:
        if not (folder / _INDEX).is_file():
            raise StartError(f"{folder} is not a built site: it has no {_INDEX}")
        paths = {f"/{file.relative_to(folder).as_posix()}": file for file in folder.rglob("*")}
        self._files = {
            path: StaticFile(path, _content_of(file))
            for path, file in paths.items()
            if file.is_file() and "/." not in path
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, path = Request(scope), scope["path"]
        file = self._files.get(path + _INDEX if path.endswith("/") else path)
        if file is None or request.method not in ("GET", "HEAD"):
            raise HTTPException(404)
        asked = request.headers
        answer = file.answer(asked.get("If-None-Match", ""), asked.get("Accept-Encoding", ""))
        await Response(*answer)(scope, receive, send)


def _content_of(file: Path) -> bytes:
    """The page is told where the server's routes are."""
    content = file.read_bytes()
    if file.name == _INDEX:
        return content.replace(_SERVER_TAG % b"", _SERVER_TAG % b"api/")
    return content
