"""Build products, kept by the hash of whatever made them."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from platformdirs import user_cache_path

# Enough to switch between a few branches without rebuilding.
_VERSIONS_KEPT = 4


def fingerprint(inputs: Iterable[Path | str | bytes]) -> str:
    digest = hashlib.sha256()
    for part in inputs:
        content = part.read_bytes() if isinstance(part, Path) else part
        digest.update(
            hashlib.sha256(content.encode() if isinstance(content, str) else content).digest()
        )
    return digest.hexdigest()[:10]


def folder_for(name: str, inputs: Iterable[Path | str]) -> Path:
    """Where a product is kept, if it has been made."""
    shelf = Path(os.environ.get("GEM_CASCADE_CACHE") or user_cache_path("gem-cascade")) / name
    return shelf.resolve() / fingerprint(inputs)


def cached(name: str, inputs: Iterable[Path | str], make: Callable[[Path], None]) -> Path:
    """A folder that `make` has filled. An interrupted `make` leaves nothing behind."""
    folder = folder_for(name, inputs)
    shelf = folder.parent
    if not folder.is_dir():
        shelf.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=shelf.parent, prefix="draft-") as scratch:
            draft = Path(scratch, name).resolve()
            draft.mkdir()
            make(draft)
            # Another build may have got there first, with the same result.
            if not folder.is_dir():
                draft.rename(folder)
    os.utime(folder)
    for stale in sorted(shelf.iterdir(), key=lambda path: -path.stat().st_mtime)[_VERSIONS_KEPT:]:
        shutil.rmtree(stale, ignore_errors=True)
    return folder


def write_hashed(folder: Path, name: str, content: bytes) -> str:
    """Write a file under a name that changes with its content, so no cache serves a stale one."""
    stem, _, suffix = name.rpartition(".")
    hashed = f"{stem}.{fingerprint([content])}.{suffix}"
    (folder / hashed).write_bytes(content)
    return hashed
