"""The Trail's levels by number."""

from functools import cache
from typing import Any

from game.levels.chapters import LEVEL_COUNT
from game.messages import _
from game.rules.errors import MalformedError
from game.rules.trail.level import Level
from game.rules.trail.level_text import decode_level, decode_text, revision_of
from game.rules.trail.mode import Trail

# The first release's levels, which its replays name by number. Never change it.
ARCHIVE = "archive.txt"


def file_of(number: int) -> str:
    """From this package's folder."""
    return f"trail/{number:03}.txt"


@cache
def level_numbered(number: int) -> Level:
    if not 1 <= number <= LEVEL_COUNT:
        raise MalformedError(
            _(
                "there is no level {number}: they run from 1 to {last}",
                number=str(number),
                last=str(LEVEL_COUNT),
            )
        )
    return decode_level(_read(file_of(number)), file_of(number))


def text_of(number: int) -> str:
    """The file as it is written, for a player to make a copy of."""
    return decode_text(_read(file_of(number)), file_of(number))


@cache
def archived_level(number: int) -> Level:
    return decode_level(_read(ARCHIVE).split(b"\n\n")[number - 1], ARCHIVE)


def archived_setup(number: int) -> dict[str, int]:
    return {"level": number, "revision": revision_of(archived_level(number))}


def _read(file: str) -> bytes:
    # Through whatever loaded this module: a folder, pygbag's archive, or a bundle in the page.
    spec: Any = __spec__
    content: bytes = spec.loader.get_data(spec.origin.rpartition("campaign")[0] + file)
    return content


MODE = Trail(level_numbered, archived_level)
