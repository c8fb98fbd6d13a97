"""Where the hexagon's cells lie on screen."""

from collections.abc import Sequence
from math import dist, sqrt
from typing import NamedTuple

from game.rules.merge.board import HEXAGON, lines_of, neighbours_in
from game.rules.notation import Cell
from game.ui.core.geometry import Point, Rect

# In cells: from one row to the next, and from a cell's top point to its bottom one.
ROW_PITCH, CELL_HEIGHT = sqrt(3) / 2, 2 / sqrt(3)
ACROSS, DOWN = max(HEXAGON), (len(HEXAGON) - 1) * ROW_PITCH + CELL_HEIGHT


class HexGrid(NamedTuple):
    centre: Point
    size: float

    @property
    def rect(self) -> Rect:
        return Rect.around(self.centre, self.size * ACROSS, self.size * DOWN)

    def lines(self) -> Sequence[Sequence[Cell]]:
        return lines_of(HEXAGON)

    def point(self, row: int, column: int) -> Point:
        across, down = column - (HEXAGON[row] - 1) / 2, (row - len(HEXAGON) // 2) * ROW_PITCH
        return Point(self.centre.x + across * self.size, self.centre.y + down * self.size)

    def rect_of(self, cell: Cell) -> Rect:
        return Rect.around(self.point(*cell), self.size, self.size * ROW_PITCH)

    def cell_at(self, point: Point) -> Cell | None:
        distance, cell = min(
            (dist(point, self.point(*cell)), cell) for cell in neighbours_in(HEXAGON)
        )
        return cell if distance <= self.size * CELL_HEIGHT / 2 else None

    def neighbour(self, cell: Cell, down: int, across: int) -> Cell | None:
        around = [other for other in neighbours_in(HEXAGON)[cell] if other.row == cell.row + down]
        if not down:
            return next((other for other in around if other.column == cell.column + across), None)
        # Two are equally near. Taking each side in turn goes straight, and up undoes down.
        return (max if cell.row % 2 == 0 else min)(around, default=None)
