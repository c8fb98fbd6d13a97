"""The part of the text form that every mode shares: cell names, and rows of tokens."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.messages import _, ngettext
from game.rules.errors import MalformedError, quoted

MAX_SIDE = 12
MAX_BOARD_TEXT = 4096

_CELL_NAME = re.compile(r"([a-z])([1-9][0-9]?)")


class Cell(NamedTuple):
    """Row first, so that cells sort in reading order. Both count from 0 at the top left."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"

    def is_beside(self, other: "Cell") -> bool:
        return abs(self.row - other.row) + abs(self.column - other.column) == 1


def column_name(column: int) -> str:
    return chr(ord("a") + column)


@cache
def rows_of(width: int, height: int) -> tuple[tuple[Cell, ...], ...]:
    return tuple(tuple(Cell(row, column) for column in range(width)) for row in range(height))


def parse_cell(text: str) -> Cell:
    name = _CELL_NAME.fullmatch(text.strip().lower())
    if name is None:
        raise MalformedError(_("{text} is not a cell name such as b2", text=quoted(text)))
    return Cell(int(name[2]) - 1, ord(name[1]) - ord("a"))


def check_board_length(text: str) -> None:
    if len(text) > MAX_BOARD_TEXT:
        raise MalformedError(
            ngettext(
                "the board is {length} character; the limit is {limit}",
                "the board is {length} characters; the limit is {limit}",
                len(text),
                length=str(len(text)),
                limit=str(MAX_BOARD_TEXT),
            )
        )


def split_rows(text: str) -> list[list[str]]:
    """The tokens of a board, row by row. Blank rows and a byte-order mark are ignored."""
    check_board_length(text)
    lines = text.removeprefix("\ufeff").replace("/", "\n").splitlines()
    rows = [tokens for line in lines if (tokens := line.split())]
    if not rows:
        raise MalformedError(_("the board is empty"))
    if len(rows) > MAX_SIDE:
        raise MalformedError(
            ngettext(
                "the board has {rows} row; the limit is {limit}",
                "the board has {rows} rows; the limit is {limit}",
                len(rows),
                rows=str(len(rows)),
                limit=str(MAX_SIDE),
            )
        )
    for number, row in enumerate(rows, 1):
        if len(row) > MAX_SIDE:
            raise MalformedError(
                ngettext(
                    "row {number} has {width} cell; the limit is {limit}",
                    "row {number} has {width} cells; the limit is {limit}",
                    len(row),
                    number=str(number),
                    width=str(len(row)),
                    limit=str(MAX_SIDE),
                )
            )
    return rows


def split_rectangle(text: str) -> list[list[str]]:
    rows = split_rows(text)
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise MalformedError(
                _(
                    "row {number} is {width} wide, but row 1 is {first} wide",
                    number=str(number),
                    width=str(len(row)),
                    first=str(len(rows[0])),
                )
            )
    return rows


def join_rows(rows: Iterable[Iterable[str]]) -> str:
    return " / ".join(" ".join(row) for row in rows)
