"""Finds and reads the level files that a command names."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.levels import campaign
from game.levels.chapters import LEVEL_COUNT, LEVEL_NUMBERS
from game.rules.errors import MalformedError, quoted
from game.rules.notation import Cell
from game.rules.trail.level import Level
from game.rules.trail.level_text import MAX_LEVEL_BYTES, decode_level, encoding_of, line_of

FOLDER = Path(campaign.__file__).parent
_RANGE = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")


class LevelFile(NamedTuple):
    number: int
    path: Path
    level: Level

    @property
    def is_in_campaign(self) -> bool:
        return self.path.resolve().parent.parent == FOLDER.resolve()

    def line_of(self, place: Cell | str) -> int:
        content = self.path.read_bytes()
        return line_of(content.decode(encoding_of(content)), place)


def read_levels(names: Sequence[str]) -> list[LevelFile]:
    """Each name is a number, a range such as 21-40, or a file. No names at all is every level."""
    paths = [path for name in names or [f"1-{LEVEL_COUNT}"] for path in _paths(name)]
    distinct = {path.absolute(): path for path in paths}.values()
    return [LevelFile(_number_of(path), path, _read(path)) for path in distinct]


def _paths(name: str) -> list[Path]:
    numbers = _RANGE.fullmatch(name)
    if numbers is None:
        return [Path(name)]
    first, last = int(numbers[1]), int(numbers[2] or numbers[1])
    if not 1 <= first <= last <= LEVEL_COUNT:
        raise MalformedError(f"{quoted(name)} is not within levels 1 to {LEVEL_COUNT}")
    return [FOLDER / campaign.file_of(number) for number in range(first, last + 1)]


def _number_of(path: Path) -> int:
    """A draft under any other name is judged as if it were the last level."""
    return next((number for number in LEVEL_NUMBERS if path.stem == f"{number:03}"), LEVEL_COUNT)


def _read(path: Path) -> Level:
    with path.open("rb") as file:
        return decode_level(file.read(MAX_LEVEL_BYTES + 1), str(path))
