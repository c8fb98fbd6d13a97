"""The Trail's levels by number."""

from functools import cache
from typing import Any

from game.levels.chapters import LEVEL_COUNT
from game.messages import _
from game.rules.errors import MalformedError
from game.rules.trail.level import Level
from game.rules.trail.level_text import decode_level
from game.rules.trail.mode import Trail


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
    # Through whatever loaded this module: a folder, pygbag's archive, or a bundle in the page.
    spec: Any = __spec__
    content = spec.loader.get_data(spec.origin.rpartition("campaign")[0] + file_of(number))
    return decode_level(content, file_of(number))


MODE = Trail(level_numbered)
