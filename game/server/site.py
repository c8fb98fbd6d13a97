"""The built site, read once, so that a rebuild under a running server never mixes two builds."""

import gzip
import hashlib
import mimetypes
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from game.server.errors import StartError

_INDEX = "index.html"
_SERVER_TAG = b'<meta name="gem-cascade-server" content="%s">'
# Python 3.11 knows these only from /etc/mime.types, which a slim container lacks.
_RECENT_TYPES = {".webp": "image/webp", ".woff2": "font/woff2"}


class _File(NamedTuple):
    content: bytes
    gzipped: bytes | None
    headers: Mapping[str, str]


class Site:
    """`compressed_types` are by suffix, and `hashed` finds the paths that never change."""

    def __init__(
        self, folder: Path, compressed_types: Mapping[str, str], hashed: re.Pattern[str]
    ) -> None:
        if not (folder / _INDEX).is_file():
            raise StartError(f"{folder} is not a built site: it has no {_INDEX}")
        self._compressed_types, self._hashed = compressed_types, hashed
        paths = {f"/{file.relative_to(folder).as_posix()}": file for file in folder.rglob("*")}
        self._files = {
            path: self._read(path, file)
            for path, file in paths.items()
            if file.is_file() and "/." not in path
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._answer(Request(scope))(scope, receive, send)

    def _answer(self, request: Request) -> Response:
        path = request.scope["path"]
        file = self._files.get(path + _INDEX if path.endswith("/") else path)
        if file is None or request.method not in ("GET", "HEAD"):
            raise HTTPException(404)
        if file.headers["ETag"] in request.headers.get("If-None-Match", ""):
            return Response(status_code=304, headers=file.headers)
        if file.gzipped and "gzip" in request.headers.get("Accept-Encoding", ""):
            return Response(file.gzipped, headers={**file.headers, "Content-Encoding": "gzip"})
        return Response(file.content, headers=file.headers)

    def _read(self, path: str, file: Path) -> _File:
        content = file.read_bytes()
        if file.name == _INDEX:
            content = content.replace(_SERVER_TAG % b"", _SERVER_TAG % b"api/")
        compressed_type = self._compressed_types.get(file.suffix)
        content_type = (
            compressed_type or _RECENT_TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
        )
        is_hashed = self._hashed.search(path)
        headers = {
            "Content-Type": content_type or "application/octet-stream",
            "Cache-Control": "max-age=31536000, immutable" if is_hashed else "no-cache",
            "ETag": f'W/"{hashlib.sha256(content).hexdigest()[:20]}"',
            "Vary": "Accept-Encoding",
        }
        return _File(content, gzip.compress(content, 6) if compressed_type else None, headers)
