"""Where everything goes in the editor. On a wide screen the board stands beside the rest."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.boards.candy.plate import FRAME
from game.ui.boards.grid import Grid
from game.ui.core.geometry import Rect, Viewport, clamp
from game.ui.look import theme

_ROW, _ACTIONS = theme.TOUCH_TARGET, 52
_NARROWEST_PANEL, _WIDEST_PANEL, _WIDEST_COLUMN = 296, 460, 620
# A line and a bit, which shows that it scrolls.
_SHORTEST_PALETTE = 76
# Cells give way to the whole palette only down to this size.
_AMPLE_CELL, _LARGEST_CELL = 35, 96
# Round the cells, for the frame and for what stands on its edges.
_RIM = FRAME + 6


class EditorLayout(NamedTuple):
    back: Rect
    name: Rect
    undo: Rect
    redo: Rect
    # Goals, moves, colours and size.
    tiles: list[Rect]
    grid: Grid
    advice: Rect
    mirror: Rect
    palette: Rect
    actions: list[Rect]


def arrange(
    viewport: Viewport, columns: int, rows: int, palette_height: Callable[[float], float]
) -> EditorLayout:
    safe = viewport.safe.inset(6, 4)
    gap = clamp((safe.height - 560) / 40, 4, 10)
    fixed = 3 * _ROW + _ACTIONS + 4 * gap
    if viewport.is_landscape:
        side = min(safe.height, safe.width - _NARROWEST_PANEL - gap, 9 * _LARGEST_CELL)
        width = min(_WIDEST_PANEL, safe.width - side - gap)
        between = min(32, safe.width - side - width)
        whole = Rect.around(safe.centre, side + between + width, side)
        place = whole._replace(width=side)
        height = min(safe.height, fixed + palette_height(width))
        panel = Rect(whole.right - width, safe.centre.y - height / 2, width, height)
        gap_for_board = 0.0
    else:
        panel = Rect.around(safe.centre, min(safe.width, _WIDEST_COLUMN), safe.height)
        room, whole_palette = panel.height - fixed, palette_height(panel.width)
        ample = max(room - whole_palette, rows * _AMPLE_CELL + 2 * _RIM)
        fitting = (panel.width - 2 * FRAME) / columns * rows + 2 * _RIM
        gap_for_board = max(room - whole_palette, min(ample, fitting, room - _SHORTEST_PALETTE))
        place = panel.band(2 * _ROW + gap * 1.5, gap_for_board)
    cell = min((place.width - 2 * FRAME) / columns, (place.height - 2 * _RIM) / rows, _LARGEST_CELL)
    size, (x, y) = viewport.snap(cell), place.centre
    corner = viewport.snap(x - size * columns / 2), viewport.snap(y - size * rows / 2)
    top, middle = panel.band(0, _ROW), panel.band(2 * (_ROW + gap) + gap_for_board, _ROW)
    actions = panel.band(panel.height - _ACTIONS, _ACTIONS)
    redo = _last_square(top)
    undo = redo.moved(-_ROW - gap, 0)
    return EditorLayout(
        back=top._replace(width=_ROW),
        name=Rect(top.x + _ROW + gap, top.y, undo.x - top.x - _ROW - 2 * gap, _ROW),
        undo=undo,
        redo=redo,
        tiles=_tiles(panel.band(_ROW + gap, _ROW), gap),
        grid=Grid(*corner, size, columns, rows),
        advice=middle._replace(width=middle.width - _ROW - gap),
        mirror=_last_square(middle),
        palette=Rect(
            panel.x, middle.bottom + gap, panel.width, actions.y - middle.bottom - 2 * gap
        ),
        actions=actions.columns(3, gap),
    )


def _last_square(row: Rect) -> Rect:
    return row._replace(x=row.right - row.height, width=row.height)


def _tiles(row: Rect, gap: float) -> list[Rect]:
    goals = row._replace(width=row.width * 0.42)
    others = row._replace(x=goals.right + gap, width=row.width - goals.width - gap)
    return [goals, *others.columns(3, gap)]
