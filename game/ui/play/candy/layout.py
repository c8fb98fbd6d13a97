"""Where everything goes on a candy screen, upright or on its side, for a board of any size."""

from typing import NamedTuple

from game.ui.boards.candy.plate import FRAME
from game.ui.boards.grid import Grid
from game.ui.core.geometry import Point, Rect, Viewport, clamp, lerp
from game.ui.look import theme
from game.ui.play.mode import ControlPlaces

_SIDE_MARGIN = 14
_WIDEST_COLUMN = 470
# What the header and footer need at their tightest, and how much more they would like.
_CHROME, _CHROME_SLACK = 232, 130
_NOTE = 15
_NARROWEST_SIDE, _WIDEST_SIDE = 118, 270


class CandyLayout(NamedTuple):
    grid: Grid
    title: Rect
    # The figure that runs down: moves or time.
    limit: Rect
    goals: Rect
    meter: Rect
    status: Rect
    controls: ControlPlaces
    # Clear of the board, for a lesson's words.
    aside: Rect
    # Clear of the board and the cards, for the mascot to stand in. It may have no height.
    band: Rect


def arrange(viewport: Viewport, columns: int, rows: int) -> CandyLayout:
    return (_on_its_side if viewport.is_landscape else _upright)(viewport, columns, rows)


def _upright(viewport: Viewport, columns: int, rows: int) -> CandyLayout:
    safe = viewport.safe
    widest = (safe.width - 2 * _SIDE_MARGIN) / max(columns, 6)
    cell = min(widest, (safe.height - _CHROME - 2 * FRAME) / rows)
    ease = clamp((safe.height - cell * rows - 2 * FRAME - _CHROME) / _CHROME_SLACK, 0, 1)
    pad, title, cards, meter, gap, status, tray = (
        lerp(tight, roomy, ease)
        for tight, roomy in ((2, 12), (24, 40), (56, 78), (34, 46), (4, 9), (26, 44), (54, 72))
    )
    column = Rect.around(safe.centre, min(safe.width - 20, _WIDEST_COLUMN), safe.height - 2 * pad)
    row = column.band(title, cards)
    limit = row._replace(width=row.width * 0.27)
    bar = column.band(title + cards + gap, meter)
    footer = column.band(column.height - _NOTE - tray, tray)
    top = (bar.bottom + footer.y - status - cell * rows) / 2 + gap
    grid = Grid.centred(viewport, cell, top, columns, rows)
    side = clamp(tray - 16, theme.TOUCH_TARGET, 56)
    button = Rect.around(Point(footer.x + side / 2, footer.centre.y), side, side)
    note = column.band(column.height - _NOTE, _NOTE)
    middle, below = footer.inset(side + 10, 0), grid.rect.bottom + FRAME
    return CandyLayout(
        grid,
        title=column.band(0, title),
        limit=limit,
        goals=row._replace(x=limit.right + gap, width=row.width - limit.width - gap),
        meter=bar,
        status=Rect(column.x, below, column.width, min(status + 12, footer.y - below)),
        controls=ControlPlaces(button, button._replace(x=footer.right - side), middle, note),
        aside=Rect(column.x, below + 4, column.width, min(104, column.bottom - below - 4)),
        band=Rect(column.x, bar.bottom, column.width, max(0, top - FRAME - bar.bottom)),
    )


def _on_its_side(viewport: Viewport, columns: int, rows: int) -> CandyLayout:
    safe = viewport.safe
    tallest = safe.height - 2 * FRAME - 10 - max(0, safe.height - 400) / 5
    widest = safe.width - 2 * (_NARROWEST_SIDE + FRAME + 14)
    cell = min(tallest / max(rows, 6), widest / max(columns, 6))
    grid = Grid.centred(viewport, cell, safe.centre.y - cell * rows / 2, columns, rows)
    plate = grid.rect.inset(-FRAME)

    room = plate.x - safe.x
    width = clamp(room - 56, min(_NARROWEST_SIDE + 30, room - 14), _WIDEST_SIDE)
    gap, height = min(40, (room - width) / 2), min(safe.height - 12, 370)
    left = Rect.around(Point(plate.x - gap - width / 2, plate.centre.y), width, height)
    right = left._replace(x=plate.right + gap)
    cards = left.band(34, height - 34)
    limit, meter = cards.band(0, 70), cards.band(cards.height - 62, 62)
    buttons = Rect.around(Point(right.centre.x, right.bottom - _NOTE - 28), 114, 52)
    restart, pause = buttons.columns(2, 10)
    tray = right.band(74, buttons.y - right.y - 82)
    return CandyLayout(
        grid,
        title=left.band(0, 30),
        limit=limit,
        goals=cards.band(78, cards.height - 148),
        meter=meter,
        status=right.band(0, 70),
        controls=ControlPlaces(restart, pause, tray, right.band(height - _NOTE, _NOTE)),
        aside=right.band(0, buttons.y - right.y - 8),
        band=left.band(height, 0),
    )
