"""How a file of the built site is served. `serve` uses it too, so it needs no server package."""

import gzip
import hashlib
import mimetypes
import re
from functools import lru_cache
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import NamedTuple

# A path that changes with its content.
HASHED = re.compile(r"\.[0-9a-f]{10}[./]")
_COMPRESSED_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".wasm": "application/wasm",
}
# Python 3.11 knows these only from /etc/mime.types, which a slim container lacks.
_TYPES = _COMPRESSED_TYPES | {".webp": "image/webp", ".woff2": "font/woff2"}


class Answer(NamedTuple):
    content: bytes
    status: HTTPStatus
    headers: dict[str, str]


@lru_cache(maxsize=32)
def _gzipped(content: bytes) -> bytes:
    """The runtime takes half a second, and is the same in every build."""
    return gzip.compress(content, 6)


class StaticFile:
    def __init__(self, path: str, content: bytes) -> None:
        """`path` is that of its address."""
        suffix = PurePosixPath(path).suffix
        content_type = _TYPES.get(suffix) or mimetypes.guess_type(path)[0]
        self._content = content
        self._gzipped = _gzipped(content) if suffix in _COMPRESSED_TYPES else None
        self._headers = {
            "Content-Type": content_type or "application/octet-stream",
            "Cache-Control": "max-age=31536000, immutable" if HASHED.search(path) else "no-cache",
            "ETag": f'W/"{hashlib.sha256(content).hexdigest()[:20]}"',
            "Vary": "Accept-Encoding",
        }

    @property
    def transfer_size(self) -> int:
        return len(self._gzipped or self._content)

    def answer(self, if_none_match: str, accept_encoding: str) -> Answer:
        if self._headers["ETag"] in if_none_match:
            return Answer(b"", HTTPStatus.NOT_MODIFIED, self._headers)
        if self._gzipped and "gzip" in accept_encoding:
            return Answer(
                self._gzipped, HTTPStatus.OK, self._headers | {"Content-Encoding": "gzip"}
            )
        return Answer(self._content, HTTPStatus.OK, self._headers)
