"""The empty candy board, which never moves."""

from collections.abc import Sequence
from itertools import groupby

from game.rules.candy.obstacles.ingredient import exits
from game.rules.match3.board import Board
from game.rules.notation import Cell
from game.ui.boards.candy.placed import draw_placed
from game.ui.boards.candy.terrain import under_pieces
from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.style import fade, flat

FRAME = 8
# In cells: how far the exits and the portals' mouths hang below the board, and a little more.
OVERHANG = 0.44
# From the outside inwards: each layer's paint, how far it reaches past the cells, and its drop.
_LAYERS = (
    (flat(0x4A0834), FRAME, 3),
    (flat(0x4A0834), FRAME, 0),
    (flat(0xB8620C), FRAME - 1.25, 2.75),
    (flat(0xFFF6C4), FRAME - 1.25, 0),
    (flat(0xFAB826), FRAME - 2, 0.75),
    (flat(0xFFDC5E), FRAME - 3.25, -0.25),
    (flat(0xC8740C), 3, 0),
    (flat(0x160B38), 2, 0),
)
_CELLS = (fade(0x3F2B85, 0x4C379A), fade(0x33216F, 0x3D2A82))


def draw_plate(canvas: Canvas, grid: Grid, board: Board) -> None:
    """Opaque blocks that overlap, so that the rim follows a board of any shape."""
    blocks = _blocks(grid, board)
    for paint, reach, drop in _LAYERS:
        for block in blocks:
            canvas.fill(block.inset(-reach).moved(0, drop), paint, reach + grid.size * 0.13)
    for cell in board.open_cells:
        backing = grid.rect_of(cell).inset(grid.size * 0.02)
        canvas.fill(backing, _CELLS[sum(cell) % 2], grid.size * 0.14)
    draw_placed(canvas, grid, under_pieces(board.terrain))


def _blocks(grid: Grid, board: Board) -> list[Rect]:
    """A few rectangles that cover the cells: each run in a row, as far up and down as it fits."""
    cells = set(board.open_cells)
    blocks: dict[tuple[int, int, int, int], None] = {}
    for row, line in enumerate(board.rows):
        for is_open, run in groupby(line, cells.__contains__):
            columns = [cell.column for cell in run]
            if is_open:
                top, bottom = (_last_row(cells, columns, row, step) for step in (-1, 1))
                blocks[top, bottom, columns[0], len(columns)] = None
    size = grid.size
    return [
        Rect(grid.x + left * size, grid.y + top * size, width * size, (bottom - top + 1) * size)
        for top, bottom, left, width in blocks
    ]


def _last_row(cells: set[Cell], columns: Sequence[int], row: int, step: int) -> int:
    while all(Cell(row + step, column) in cells for column in columns):
        row += step
    return row


def draw_exits(canvas: Canvas, grid: Grid, board: Board) -> None:
    """The arrows under the cells where ingredients leave."""
    for row, column in exits(board):
        canvas.stamp("exit", *grid.point(row + 0.66, column), round(grid.size * 0.54))
