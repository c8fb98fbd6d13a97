"""Where a board's cells lie on screen."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from game.rules.notation import Cell, rows_of
from game.ui.core.geometry import Point, Rect, Viewport


class CellGrid(Protocol):
    @property
    def size(self) -> float:
        """From one cell's centre to the next."""

    @property
    def rect(self) -> Rect: ...

    def lines(self) -> Sequence[Sequence[Cell]]: ...

    def point(self, row: int, column: int) -> Point: ...

    def rect_of(self, cell: Cell) -> Rect: ...

    def cell_at(self, point: Point) -> Cell | None: ...

    def neighbour(self, cell: Cell, down: int, across: int) -> Cell | None:
        """Where an arrow key leads."""


class Grid(NamedTuple):
    """Square cells, `size` across, from a top left corner."""

    x: float
    y: float
    size: float
    columns: int
    rows: int

    @classmethod
    def centred(
        cls, viewport: Viewport, cell: float, top: float, columns: int, rows: int
    ) -> "Grid":
        """Across the screen, and on whole pixels."""
        size = viewport.snap(cell)
        left = viewport.safe.centre.x - size * columns / 2
        return cls(viewport.snap(left), viewport.snap(top), size, columns, rows)

    @property
    def rect(self) -> Rect:
        return Rect(self.x, self.y, self.size * self.columns, self.size * self.rows)

    def lines(self) -> Sequence[Sequence[Cell]]:
        return rows_of(self.columns, self.rows)

    def point(self, row: float, column: float) -> Point:
        """The centre of a cell, or of a place between cells."""
        return Point(self.x + (column + 0.5) * self.size, self.y + (row + 0.5) * self.size)

    def middle_of(self, cells: Collection[Cell]) -> Point:
        return self.point(*(sum(axis) / len(cells) for axis in zip(*cells, strict=True)))

    def rect_of(self, cell: Cell) -> Rect:
        return Rect.around(self.point(*cell), self.size, self.size)

    def cell_at(self, point: Point) -> Cell | None:
        cell = Cell(int((point.y - self.y) // self.size), int((point.x - self.x) // self.size))
        return cell if self._has(cell) else None

    def neighbour(self, cell: Cell, down: int, across: int) -> Cell | None:
        other = Cell(cell.row + down, cell.column + across)
        return other if self._has(other) else None

    def _has(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.rows and 0 <= cell.column < self.columns
