"""Where everything goes on Cascade's screen, upright or on its side."""

from typing import NamedTuple

from game.rules.cascade import COLUMNS, ROWS
from game.ui.boards.grid import Grid
from game.ui.core.geometry import Point, Rect, Viewport, clamp, lerp

FRAME = 6
_SIDE_MARGIN = 28
_SMALLEST_CELL = 34
# What the header and footer need at their tightest, and how much more they would like.
_CHROME, _CHROME_SLACK = 246, 120
_STATUS_HEIGHT = 32
_NARROWEST_SIDE, _WIDEST_SIDE = 116, 250


class CascadeLayout(NamedTuple):
    grid: Grid
    title: Rect
    tagline: Rect
    figures: list[Rect]
    goal: Rect
    status: Rect
    chain: Rect
    restart: Rect
    pause: Rect


def arrange(viewport: Viewport) -> CascadeLayout:
    return _on_its_side(viewport) if viewport.is_landscape else _upright(viewport)


def _upright(viewport: Viewport) -> CascadeLayout:
    safe = viewport.safe
    # The margins give way before the cells get too small for a finger.
    widest = max((safe.width - 2 * _SIDE_MARGIN) / COLUMNS, _SMALLEST_CELL)
    cell = min(widest, (safe.height - _CHROME - 2 * FRAME) / ROWS)
    spare = safe.height - cell * ROWS - 2 * FRAME - _CHROME
    ease = clamp(spare / _CHROME_SLACK, 0, 1)
    title, tagline, gap, figures, goal, status, button = (
        lerp(tight, roomy, ease)
        for tight, roomy in ((28, 42), (15, 20), (9, 14), (50, 64), (32, 38), (40, 54), (50, 56))
    )
    between = lerp(5, 8, ease)
    panels = figures + between + goal
    header, footer = title + tagline + panels + 2 * gap, status + button
    # The board sits in the very middle, unless the header would then crowd the top.
    margin = min(28, (safe.height - cell * ROWS - 2 * FRAME - header - footer) / 2)
    top = max(safe.centre.y - cell * ROWS / 2, safe.y + margin + header + FRAME)
    grid = Grid.centred(viewport, cell, top, COLUMNS, ROWS)
    plate = grid.rect.inset(-FRAME)
    column = Rect.around(plate.centre, max(plate.width, min(300, safe.width - 16)), plate.height)

    slack = clamp(safe.bottom - plate.bottom - footer - 40, 0, 26)
    buttons = column.band(column.height + status + slack, button)
    return CascadeLayout(
        grid,
        title=column.band(-header, title),
        tagline=column.band(title - header, tagline),
        figures=column.band(-gap - panels, figures).columns(3, lerp(6, 10, ease)),
        goal=column.band(-gap - goal, goal),
        status=column.band(column.height, status),
        chain=buttons.inset(button + 12, 0),
        restart=buttons._replace(width=button),
        pause=buttons._replace(x=buttons.right - button, width=button),
    )


def _on_its_side(viewport: Viewport) -> CascadeLayout:
    safe = viewport.safe
    tallest = safe.height - 2 * FRAME - 16 - max(0, safe.height - 400) / 8
    has_status_below = (tallest - _STATUS_HEIGHT) / ROWS >= _SMALLEST_CELL
    status_height = _STATUS_HEIGHT if has_status_below else 0
    cell = min(
        (tallest - status_height) / ROWS, (safe.width - 2 * (_NARROWEST_SIDE + 24)) / COLUMNS
    )
    grid = Grid.centred(
        viewport, cell, safe.centre.y - (cell * ROWS + status_height - 6) / 2, COLUMNS, ROWS
    )
    plate = grid.rect.inset(-FRAME)

    room = plate.x - safe.x
    width = clamp(room - 64, min(_NARROWEST_SIDE + 20, room - 18), _WIDEST_SIDE)
    gap = min(48, (room - width) / 2)
    height = min(plate.height, 350)
    left = Rect.around(Point(plate.x - gap - width / 2, plate.centre.y), width, height)
    right = left._replace(x=plate.right + gap).inset(max(0, width - 190) / 2, 0)
    pause, restart = right.band(height / 2 - 60, 120).rows(2, 12)
    below = plate.band(plate.height + 2, status_height)
    return CascadeLayout(
        grid,
        title=left.band(4, 38),
        tagline=left.band(42, 18),
        figures=left.band(68, height - 120).rows(3, 8),
        goal=left.band(height - 44, 40),
        status=below if has_status_below else right.band(0, 76),
        chain=right.band(height / 2 + 78, 52),
        restart=restart,
        pause=pause,
    )
