"""A draft's board in miniature."""

from functools import partial
from itertools import groupby

from game.levels.draft import Draft
from game.rules.notation import rows_of
from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.style import Surface, fade, flat
from game.ui.look import theme
from game.ui.screens.workshop.pictures import sprites_on
from game.ui.widgets.picture import Picture

MOUNT = Surface(fade(0x1B3F94, 0x122A6B), theme.GOLD_TRIM, 10, 1.5)
_FLOOR = flat(0x5A44B4)


class Thumbnail:
    def __init__(self, draft: Draft) -> None:
        self._size, squares = draft.size, draft.squares
        self._sprites = [(one, cell) for cell in squares for one in sprites_on(squares[cell])]
        runs = (
            list(run)
            for row in rows_of(*draft.size)
            for is_hole, run in groupby(row, lambda cell: squares[cell].piece.is_hole)
            if not is_hole
        )
        self._runs = [(run[0], len(run)) for run in runs]

    def draw(self, canvas: Canvas, room: Rect) -> None:
        mount = Rect.around(room.centre, room.height, room.height)
        (columns, rows), (x, y) = self._size, room.centre
        size = mount.width * 0.88 // max(columns, rows)
        grid = Grid(x - size * columns / 2, y - size * rows / 2, size, columns, rows)
        canvas.surface(mount, MOUNT)
        for first, length in self._runs:
            canvas.fill(grid.rect_of(first)._replace(width=size * length).inset(-0.5), _FLOOR, 1.5)
        canvas.stamp_all(((sprite, *grid.point(*cell)) for sprite, cell in self._sprites), size)


def thumbnail_row(draft: Draft) -> Picture:
    return Picture(partial(Thumbnail.draw, Thumbnail(draft)), 132, is_still=True)
