"""Reads and writes a level file: `name: value` lines, then `board:` and the board's rows."""

import codecs
import json
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from game.messages import _, ngettext
from game.rules.candy.obstacles.registry import ARRIVING
from game.rules.candy.text import RANDOM, Layout, parse_layout, parse_token
from game.rules.candy.turn import COLOURS
from game.rules.errors import CellError, MalformedError, quoted
from game.rules.match3.terrain import PLAIN_GRAVITY, SLIDING_GRAVITY, is_sliding
from game.rules.notation import MAX_SIDE, Cell, column_name, join_rows
from game.rules.trail import level_fields as read
from game.rules.trail.level import Level

T = TypeVar("T")

MAX_LEVEL_TEXT = 8192
# UTF-32 takes four bytes a character.
MAX_LEVEL_BYTES = 4 * (MAX_LEVEL_TEXT + 1)
FIELDS = (
    *("name", "idea", "goals", "moves", "stars", "colours", "gravity", "hard"),
    *(*ARRIVING, "fuse", "ingredient columns", "lesson", "ring"),
)
# Of the fields that may be left out.
USUAL = {"colours": str(COLOURS), "gravity": PLAIN_GRAVITY, "hard": "no", "fuse": "10"}


class _Line(NamedTuple):
    number: int
    text: str


class _LineError(Exception):
    def __init__(self, line: int, cause: MalformedError) -> None:
        super().__init__(cause)
        self.line, self.cause = line, cause


class LevelError(MalformedError):
    """Its message names the file and the line. `cause` is the refusal without them."""

    def __init__(self, message: str, cause: MalformedError) -> None:
        super().__init__(message)
        self.cause = cause


def decode_level(content: bytes, file: str) -> Level:
    return parse_level(decode_text(content, file), file)


def decode_text(content: bytes, file: str) -> str:
    """In any Unicode encoding that an editor may have left it in."""
    if len(content) > MAX_LEVEL_BYTES:
        raise MalformedError(
            _(
                "{file}: it is over the limit of {limit} characters",
                file=file,
                limit=str(MAX_LEVEL_TEXT),
            )
        )
    encoding = encoding_of(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(content[: error.end].decode(encoding, "replace").splitlines())
        raise MalformedError(
            _("{file}, line {line}: it is not saved as UTF-8", file=file, line=str(line))
        ) from None


def encoding_of(content: bytes) -> str:
    """One that reads a byte-order mark as a character, so that it writes the same bytes back."""
    encoding = json.detect_encoding(content).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):
        return encoding + ("-le" if content.startswith(codecs.BOM_LE) else "-be")
    return encoding


def parse_level(text: str, file: str = "") -> Level:
    """A refusal names the file, the line and the cause."""
    with _in(file):
        return _level_from(*_split(text))


def parts_of(text: str) -> tuple[tuple[str, ...], dict[str, str], str]:
    """Its comments, its fields and its board, none of them read yet."""
    with _in(""):
        fields, rows = _split(text)
    lines = (line.strip() for line in text.removeprefix("\ufeff").splitlines())
    comments = tuple(line for line in lines if line.startswith("#"))
    board = "/".join(row.text for row in rows)
    return comments, {name: line.text for name, line in fields.items()}, board


def format_level(level: Level) -> str:
    """Text that reads back as the same level."""
    words = {"name": level.name, "idea": level.idea, "lesson": level.lesson}
    notes = words | {"ring": " ".join(map(str, level.ring)), "hard": "yes" * level.is_hard}
    return "".join(f"{name}: {text}\n" for name, text in notes.items() if text) + _play_text(level)


def line_of(text: str, place: Cell | str) -> int:
    """Of a cell or a field, in the text of a level. A field that is left out gives the board's."""
    fields, rows = _split(text)
    return (rows[place.row] if isinstance(place, Cell) else fields.get(place, rows[0])).number


def revision_of(level: Level) -> int:
    """Changes with anything that shapes a game, but not with the level's words."""
    return zlib.crc32(_play_text(level._replace(stars=(1, 1))).encode())


def _play_text(level: Level) -> str:
    board, random_cells = level.layout

    def token(cell: Cell) -> str:
        return (RANDOM + board.token_at(cell)[1:]) if cell in random_cells else board.token_at(cell)

    fields = {
        "goals": ", ".join(f"{name} {amount}" for name, amount in level.goals.items()),
        "moves": level.moves,
        "stars": " ".join(map(str, level.stars)),
        "colours": level.colours,
        # Left out when it is plain, so that the revision of a level without it stays the same.
        **({"gravity": SLIDING_GRAVITY} if board.terrain.slides else {}),
        **{name: f"{percent}% up to {most}" for name, (percent, most) in level.arrivals.items()},
        "fuse": level.fuse,
        "ingredient columns": " ".join(map(column_name, level.ingredient_columns)),
        "board": join_rows(map(token, row) for row in board.rows),
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())


def check_length(text: str) -> None:
    if len(text) > MAX_LEVEL_TEXT:
        raise MalformedError(
            ngettext(
                "it is {length} character; the limit is {limit}",
                "it is {length} characters; the limit is {limit}",
                len(text),
                length=str(len(text)),
                limit=str(MAX_LEVEL_TEXT),
            )
        )


def _split(text: str) -> tuple[dict[str, _Line], list[_Line]]:
    """The fields by name, and the rows of the board."""
    check_length(text)
    numbered = enumerate(text.removeprefix("\ufeff").splitlines(), 1)
    tidied = (_Line(number, " ".join(line.split())) for number, line in numbered)
    lines = (line for line in tidied if line.text and not line.text.startswith("#"))
    fields: dict[str, _Line] = {}
    for number, line in lines:
        name, colon, value = (part.strip() for part in line.partition(":"))
        if colon and name.lower() == "board":
            return fields, _rows([_Line(number, value), *lines])
        with _at(number):
            if not colon or name.lower() not in FIELDS:
                raise MalformedError(_("{name} is not a field such as 'moves:'", name=quoted(name)))
            if name.lower() in fields:
                raise MalformedError(_("{name} is given twice", name=quoted(name)))
        fields[name.lower()] = _Line(number, value)
    raise MalformedError(_("'board' is missing"))


def _rows(lines: list[_Line]) -> list[_Line]:
    rows = [_Line(number, row) for number, text in lines for row in text.split("/") if row.strip()]
    with _at(lines[0].number):
        if not rows:
            raise MalformedError(_("the board is empty"))
    return rows


def _level_from(fields: Mapping[str, _Line], rows: list[_Line]) -> Level:
    def value(name: str, parse: Callable[[str], T], usual: str | None = None) -> T:
        if name in fields:
            with _at(fields[name].number):
                return parse(fields[name].text)
        if (usual := USUAL.get(name, usual)) is None:
            raise MalformedError(_("{name} is missing", name=quoted(name)))
        return parse(usual)

    layout = _layout_from(rows, value("gravity", is_sliding))
    board = layout.board
    return Level(
        name=value("name", read.name),
        idea=value("idea", read.idea, ""),
        layout=layout,
        goals=value("goals", lambda text: read.goals(text, board)),
        moves=value("moves", read.moves),
        stars=value("stars", read.stars),
        colours=value("colours", read.colours),
        is_hard=value("hard", read.yes_or_no),
        arrivals={name: value(name, read.arrival) for name in ARRIVING if name in fields},
        fuse=value("fuse", read.fuse),
        ingredient_columns=value("ingredient columns", lambda text: read.columns(text, board), ""),
        lesson=value("lesson", read.lesson, ""),
        ring=value("ring", lambda text: read.cells(text, board), ""),
    )


def _layout_from(rows: list[_Line], slides: bool) -> Layout:
    """Each row is checked by itself first, so that a refusal can name its line."""
    width = len(rows[0].text.split())
    for row, (number, text) in enumerate(rows):
        with _at(number):
            tokens = text.split()
            if max(row + 1, len(tokens)) > MAX_SIDE:
                raise MalformedError(
                    _("a board is at most {limit} by {limit}", limit=str(MAX_SIDE))
                )
            if len(tokens) != width:
                raise MalformedError(
                    _(
                        "this row is {width} wide, but the first is {first}",
                        width=str(len(tokens)),
                        first=str(width),
                    )
                )
            for column, token in enumerate(tokens):
                parse_token(token, Cell(row, column))
    try:
        return parse_layout("/".join(row.text for row in rows), slides)
    except CellError as error:
        raise _LineError(rows[error.cell[0]].number, error) from None


@contextmanager
def _in(file: str) -> Iterator[None]:
    file = file or _("the level")
    try:
        yield
    except _LineError as error:
        words = _("{file}, line {line}: {cause}", file=file, line=str(error.line), cause=error)
        raise LevelError(words, error.cause) from None
    except MalformedError as error:
        raise LevelError(_("{file}: {cause}", file=file, cause=error), error) from None


@contextmanager
def _at(line_number: int) -> Iterator[None]:
    try:
        yield
    except MalformedError as error:
        raise _LineError(line_number, error) from None
