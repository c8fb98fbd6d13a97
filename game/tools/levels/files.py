"""Finds and reads the levels that a command names."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.levels import campaign
from game.levels.chapters import LEVEL_COUNT, LEVEL_NUMBERS
from game.levels.soundness import faults_of
from game.progress.workshop.sending import proven_level
from game.rules.errors import MalformedError, RefusedError, quoted
from game.rules.notation import Cell
from game.rules.trail.level import Level
from game.rules.trail.level_text import MAX_LEVEL_BYTES, decode_level, encoding_of, line_of
from game.tools.replay_input import code_in, text_given_by

FOLDER = Path(campaign.__file__).parent
_BOARD = re.compile(r"\s*board\s*:", re.IGNORECASE)
_RANGE = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")


class LevelFile(NamedTuple):
    number: int
    # None for a level from a link.
    path: Path | None
    level: Level

    @property
    def is_in_campaign(self) -> bool:
        return self.path is not None and self.path.resolve().parent.parent == FOLDER.resolve()

    @property
    def has_place(self) -> bool:
        """Whether it is meant for a certain place in the campaign."""
        return self.path is not None and self.path.stem == f"{self.number:03}"

    def where(self, place: Cell | str) -> str:
        """A link has no lines, but it is never read unless its level is sound."""
        assert self.path is not None
        content = self.path.read_bytes()
        return f"{self.path}, line {line_of(content.decode(encoding_of(content)), place)}"


def read_levels(names: Sequence[str]) -> list[LevelFile]:
    """Each name is a number, a range such as 21-40, a file or a link. No names is every level."""
    sources = [source for name in names or [f"1-{LEVEL_COUNT}"] for source in _sources(name)]
    distinct = {one.absolute() if isinstance(one, Path) else one: one for one in sources}
    return [_read(source) for source in distinct.values()]


def read_playable(name: str) -> Level:
    """From a file or a link. Refuses one that is not sound."""
    source = _source(name)
    if isinstance(source, Path) and not os.path.exists(source):  # noqa: PTH110
        raise MalformedError(f"{quoted(name)} is not a level's number, file, link or code")
    file = _read(source)
    for place, cause in faults_of(file.level)[:1]:
        raise RefusedError(f"{file.where(place)}: {cause}")
    return file.level


def _source(name: str) -> Path | str:
    """A level file or a code. A level file may well quote a link in a comment."""
    text = text_given_by(name)
    found = None if any(map(_BOARD.match, text.splitlines())) else code_in(text)
    return found.code if found else Path(name)


def _sources(name: str) -> list[Path | str]:
    numbers = _RANGE.fullmatch(name)
    if numbers is None:
        return [_source(name)]
    first, last = int(numbers[1]), int(numbers[2] or numbers[1])
    if not 1 <= first <= last <= LEVEL_COUNT:
        raise MalformedError(f"{quoted(name)} is not within levels 1 to {LEVEL_COUNT}")
    return [FOLDER / campaign.file_of(number) for number in range(first, last + 1)]


def _number_of(path: Path) -> int:
    """A draft under any other name is judged as if it were the last level."""
    return next((number for number in LEVEL_NUMBERS if path.stem == f"{number:03}"), LEVEL_COUNT)


def _read(source: Path | str) -> LevelFile:
    if isinstance(source, str):
        return LevelFile(LEVEL_COUNT, None, _level_sent_as(source))
    with source.open("rb") as file:
        level = decode_level(file.read(MAX_LEVEL_BYTES + 1), str(source))
    return LevelFile(_number_of(source), source, level)


def _level_sent_as(code: str) -> Level:
    try:
        return proven_level(code)
    except RefusedError as error:
        kind = MalformedError if isinstance(error, MalformedError) else RefusedError
        raise kind(f"the link was refused: {error}") from None
