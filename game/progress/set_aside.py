"""Keeps what cannot be read, out of the way and unchanged."""

import zlib

from game.progress.storage import Storage, StorageError

SET_ASIDE_PREFIX = "gem-cascade:set-aside:"


def set_aside_key(text: str) -> str:
    """Named by content, so that one damaged record never replaces another."""
    return f"{SET_ASIDE_PREFIX}{zlib.crc32(text.encode(errors='replace')):08x}"


def move_aside(storage: Storage, key: str, text: str) -> None:
    # Removed first, because there may be no room for two copies.
    storage.remove(key)
    try:
        storage.write(set_aside_key(text), text)
    except StorageError:
        storage.write(key, text)
        raise
