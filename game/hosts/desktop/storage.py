"""Storage as one file a key."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.progress.storage import StorageError, StorageFullError


class FileStorage:
    """Bytes that are not UTF-8 pass through unchanged, so a damaged save is set aside whole."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, key: str) -> str | None:
        with _as_storage_error():
            try:
                return self._path(key).read_bytes().decode(errors="surrogateescape")
            except FileNotFoundError:
                return None

    def write(self, key: str, text: str) -> None:
        draft = self._path(key).with_suffix(f".{os.getpid()}.draft")
        with _as_storage_error():
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                with draft.open("wb") as file:
                    file.write(text.encode(errors="surrogateescape"))
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(self._path(key))
            finally:
                draft.unlink(missing_ok=True)

    def remove(self, key: str) -> None:
        with _as_storage_error():
            self._path(key).unlink(missing_ok=True)

    def _path(self, key: str) -> Path:
        return self._folder / f"{key.replace(':', '-')}.json"


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        raise (StorageFullError if is_full else StorageError)(str(error)) from error
