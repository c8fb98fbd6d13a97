"""A level while it is being made. It is always a level file, though perhaps not yet a sound one."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.messages import _
from game.rules.candy.credits import JELLY, ON_THE_BOARD
from game.rules.candy.obstacles.cake import Cake, assembled_cakes
from game.rules.candy.obstacles.ingredient import Ingredient
from game.rules.candy.terrain_text import MARKS
from game.rules.candy.text import RANDOM, parse_token
from game.rules.errors import MalformedError
from game.rules.match3.board import JELLY_SUFFIXES, Board
from game.rules.match3.pieces import Piece
from game.rules.notation import Cell, column_name, rows_of, split_rectangle
from game.rules.trail.level_fields import MOST_GOALS, check_goal, split_goal, stock_of
from game.rules.trail.level_text import FIELDS, parts_of

# A larger board has cells too small for a thumb.
SHORTEST_SIDE, LONGEST_SIDE = 4, 9
ENTRANCE, OUTLET, BELT = "I", "O", "B"
# Pointless on a board unless they are goals.
_ALWAYS_WANTED = (JELLY, Ingredient.credit)

# How many of each, or None for all that the board starts with.
Goals = Mapping[str, int | None]


class Square(NamedTuple):
    """One cell's token, in its parts."""

    name: str = RANDOM
    is_locked: bool = False
    jelly: int = 0
    marks: tuple[str, ...] = ()

    def __str__(self) -> str:
        terrain = "".join(f"+{mark}" for mark in self.marks)
        return self.name + "+L" * self.is_locked + JELLY_SUFFIXES[self.jelly] + terrain

    @classmethod
    def from_token(cls, token: str, cell: Cell) -> "Square":
        name, *suffixes = token.split("+")
        marks = tuple(suffix for suffix in suffixes if suffix in MARKS)
        return cls(name, "L" in suffixes, parse_token(token, cell)[1], marks)

    @property
    def piece(self) -> Piece:
        """A colour that is left to chance is the first."""
        return _piece_of(self.name + "+L" * self.is_locked)

    def mark(self, kind: str) -> str:
        """What follows the letter of that kind of mark, such as a portal's number."""
        return next((mark[1:] for mark in self.marks if mark[0] == kind), "")

    def without_marks(self, *starts: str) -> "Square":
        return self._replace(marks=tuple(one for one in self.marks if not one.startswith(starts)))


class Draft(NamedTuple):
    comments: tuple[str, ...]
    # As they are written in the file.
    fields: Mapping[str, str]
    # In reading order.
    squares: Mapping[Cell, Square]

    @classmethod
    def from_text(cls, text: str) -> "Draft":
        comments, fields, board = parts_of(text)
        rows = split_rectangle(board)
        check_size(len(rows[0]), len(rows))
        cells = (cell for row in rows_of(len(rows[0]), len(rows)) for cell in row)
        squares = {cell: Square.from_token(rows[cell.row][cell.column], cell) for cell in cells}
        draft = cls(comments, fields, squares)
        # Neither a broken cake nor an unknown goal could be drawn.
        draft.bare_board()
        for goal in draft.goals:
            check_goal(goal)
        return draft

    @property
    def text(self) -> str:
        rows = [[str(self.squares[cell]) for cell in row] for row in rows_of(*self.size)]
        widest = max(len(token) for row in rows for token in row)
        board = (" ".join(token.ljust(widest) for token in row).rstrip() for row in rows)
        fields = (f"{name}: {value}" for name, value in self.fields.items())
        return "".join(f"{line}\n" for line in (*self.comments, *fields, "board:", *board))

    @property
    def size(self) -> tuple[int, int]:
        """Its columns and its rows."""
        last = max(self.squares)
        return last.column + 1, last.row + 1

    @property
    def name(self) -> str:
        return self.fields.get("name", "")

    @property
    def goals(self) -> Goals:
        goals = map(split_goal, self.fields.get("goals", "").split(","))
        return {name: int(amount[:9]) if amount else None for name, amount in goals if name}

    def bare_board(self) -> Board:
        """Its pieces and jelly, without the terrain, which may be half built."""
        pieces = {cell: square.piece for cell, square in self.squares.items()}
        jelly = {cell: square.jelly for cell, square in self.squares.items() if square.jelly}
        return Board(*self.size, pieces | assembled_cakes(pieces), jelly, has_squares=True)

    def with_fields(self, changes: Mapping[str, object]) -> "Draft":
        """An empty value takes its field away."""
        lines = {name: " ".join(str(value).split()) for name, value in changes.items()}
        fields = {**self.fields, **lines}
        order = self.fields if changes.keys() <= self.fields.keys() else FIELDS
        return self._replace(fields={name: fields[name] for name in order if fields.get(name)})

    def with_goals(self, goals: Goals) -> "Draft":
        text = ", ".join(f"{name} {amount or ''}".strip() for name, amount in goals.items())
        return self.with_fields({"goals": text})

    def with_goals_following(self, before: "Draft") -> "Draft":
        """The first jelly or cherry brings its goal. A goal of all there is goes with the last."""
        goals, boards = dict(self.goals), (before.bare_board(), self.bare_board())
        for name in ON_THE_BOARD:
            had, has = (stock_of(name, board) for board in boards)
            if had and not has and goals.get(name, 1) is None:
                del goals[name]
            elif has and not had and name in _ALWAYS_WANTED and len(goals) < MOST_GOALS:
                goals.setdefault(name, None)
        return self if goals == self.goals else self.with_goals(goals)

    def with_squares(self, changes: Mapping[Cell, Square]) -> "Draft":
        """A cake that loses a cell goes whole, and so does a portal that loses an end."""
        before, squares = self.squares, {**self.squares, **changes}
        for cell, square in changes.items():
            if square.name != before[cell].name:
                for other in set(self.cake_on(cell)).difference(changes):
                    squares[other] = squares[other]._replace(name=RANDOM)
            for mark in set(before[cell].marks).difference(square.marks):
                if mark[0] in (ENTRANCE, OUTLET):
                    ends = ENTRANCE + mark[1:], OUTLET + mark[1:]
                    squares = {at: one.without_marks(*ends) for at, one in squares.items()}
        return self._replace(squares=squares)

    def cake_on(self, cell: Cell) -> list[Cell]:
        """The cells of the cake that stands there, if one does."""
        if not isinstance(self.squares[cell].piece, Cake):
            return []
        cake = self.bare_board().pieces[cell]
        assert isinstance(cake, Cake)
        return cake.cells(cell)

    def resized(self, columns: int, rows: int) -> "Draft":
        """It grows and shrinks at the right and at the bottom."""
        cells = [cell for row in rows_of(columns, rows) for cell in row]
        cut = self.with_squares(dict.fromkeys(self.squares.keys() - cells, Square())).squares
        places = {"ring": map(str, cells), "ingredient columns": map(column_name, range(columns))}
        kept = {name: self._among(name, set(names)) for name, names in places.items()}
        trimmed = self.with_fields({name: kept[name] for name in kept if name in self.fields})
        squares = {cell: cut.get(cell, Square()) for cell in cells}
        return trimmed._replace(squares=squares).with_goals_following(self)

    def names_in(self, field: str) -> list[str]:
        """The cells or columns that a field lists."""
        return self.fields.get(field, "").lower().replace(",", " ").split()

    def _among(self, field: str, names: set[str]) -> str:
        return " ".join(name for name in self.names_in(field) if name in names)


def blank(name: str) -> Draft:
    """One that can be played as it is."""
    fields = {"goals": "red 45", "moves": "20", "stars": "25000 37000", "gravity": "slide"}
    squares = {cell: Square() for row in rows_of(8, 8) for cell in row}
    return Draft((), {"name": name, **fields}, squares)


@cache
def _piece_of(token: str) -> Piece:
    return parse_token(token, Cell(0, 0))[0]


def check_size(columns: int, rows: int) -> None:
    if max(columns, rows) > LONGEST_SIDE:
        raise MalformedError(
            _(
                "its board is {columns} by {rows}; the Workshop's limit is {limit} by {limit}",
                columns=columns,
                rows=rows,
                limit=LONGEST_SIDE,
            )
        )
