"""What saving needs from a host."""

from typing import Protocol


class StorageError(Exception):
    """Storage is blocked or broken."""


class StorageFullError(StorageError):
    """A write did not fit. What was stored under the key is unchanged."""


class Storage(Protocol):
    """Text by key. A write is all or nothing; every call may raise StorageError."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...
