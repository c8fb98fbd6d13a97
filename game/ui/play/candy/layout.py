"""Where everything goes on a candy screen, upright or on its side, for a board of any size."""

from typing import NamedTuple

from game.ui.boards.candy.plate import FRAME, OVERHANG
from game.ui.boards.grid import Grid
from game.ui.core.geometry import Point, Rect, Viewport, clamp, lerp
from game.ui.look import theme
from game.ui.look.hud_plan import TALL, WIDE, HudPlan
from game.ui.play.mode import ControlPlaces

_SIDE_MARGIN = 14
_WIDEST_COLUMN, _WIDEST_HUD = 470, 520
# What the status line and the buttons need at their tightest, and how much more they would like.
_FOOTER, _FOOTER_SLACK = 108, 130
# In cells: how far a dispenser stands above the board.
_HEADROOM = 0.3
# The share of any spare height that goes above the board, where the mascot and the landmarks are.
_SHARE_ABOVE = 0.74
# On a tablet, cells grow past this size only once there is so much room for the mascot.
_AMPLE_CELL, _BAND = 56, 210
_NOTE, _BUTTON, _TALLEST_HEADER = 18, 52, 170
_NARROWEST_SIDE, _WIDEST_SIDE = 124, 250
# The boosters need this much to stand in a row.
_BOOSTER_ROW = 160


class CandyLayout(NamedTuple):
    grid: Grid
    hud: HudPlan
    # The HUD and the room beside it, for a card that takes their place.
    header: Rect
    status: Rect
    controls: ControlPlaces
    # Clear of the board, for a lesson's words.
    aside: Rect
    # Clear of the board and the HUD, for the mascot to stand in. It may have no height.
    band: Rect


def arrange(viewport: Viewport, columns: int, rows: int) -> CandyLayout:
    return (_on_its_side if viewport.is_landscape else _upright)(viewport, columns, rows)


def _upright(viewport: Viewport, columns: int, rows: int) -> CandyLayout:
    safe = viewport.safe
    width = min(safe.width - 8, _WIDEST_HUD, max(312, safe.height * 0.46))
    hud = WIDE.fitted(safe.centre.x - width / 2, safe.y + 3, width)
    room, depth = safe.bottom - hud.whole.bottom - _FOOTER, rows + _HEADROOM + OVERHANG
    cell = min((safe.width - 2 * _SIDE_MARGIN) / max(columns, 6), room / depth)
    cell = min(cell, max(_AMPLE_CELL, (room - _BAND) / depth))
    ease = clamp((room - cell * depth) / _FOOTER_SLACK, 0, 1)
    pad, status, tray = (lerp(*sizes, ease) for sizes in ((1, 6), (31, 40), (56, 72)))
    column = Rect.around(safe.centre, min(safe.width - 20, _WIDEST_COLUMN), safe.height - 2 * pad)
    footer = column.band(column.height - _NOTE - tray, tray)
    spare = footer.y - status - hud.whole.bottom - cell * depth
    top = hud.whole.bottom + cell * _HEADROOM + spare * _SHARE_ABOVE
    grid = Grid.centred(viewport, cell, top, columns, rows)
    side = clamp(tray - 20, theme.TOUCH_TARGET, _BUTTON)
    button = Rect.around(Point(footer.x + side / 2, footer.centre.y), side, side)
    middle, note = footer.inset(side + 8, 0), column.band(column.height - _NOTE, _NOTE)
    below, above = grid.rect.bottom + cell * OVERHANG, grid.y - FRAME
    return CandyLayout(
        grid,
        hud,
        header=hud.whole._replace(height=clamp(above - hud.whole.y, 0, _TALLEST_HEADER)),
        status=Rect(column.x, below, column.width, min(status + 16, footer.y - below - 4)),
        controls=ControlPlaces(button, button._replace(x=footer.right - side), middle, note),
        aside=Rect(column.x, below, column.width, min(104, column.bottom - below)),
        band=Rect(column.x, hud.whole.bottom, column.width, max(0, above - hud.whole.bottom)),
    )


def _on_its_side(viewport: Viewport, columns: int, rows: int) -> CandyLayout:
    """The HUD is at the top of one wing and the buttons at the foot of the other."""
    safe = viewport.safe
    tallest = safe.height - 2 * FRAME - 10 - max(0, safe.height - 400) / 5
    widest = safe.width - 2 * (_NARROWEST_SIDE + FRAME + 10)
    cell = min(tallest / max(rows, 6), widest / max(columns, 6))
    grid = Grid.centred(viewport, cell, safe.centre.y - cell * rows / 2, columns, rows)
    plate = grid.rect.inset(-FRAME)

    room, height = plate.x - safe.x, max(tallest + 2 * FRAME, min(safe.height - 8, 380))
    width = min(room - 10, clamp(safe.height * 0.3, 176, _WIDEST_SIDE))
    gap = min(28, (room - width) / 2)
    left = Rect.around(Point(plate.x - gap - width / 2, safe.centre.y), width, height)
    right = left._replace(x=plate.right + gap)
    hud = TALL.fitted(left.x, left.y, width)
    buttons = Rect.around(Point(right.centre.x, right.bottom - _NOTE - 28), 114, _BUTTON)
    restart, pause = buttons.columns(2, 10)
    above_buttons = right.band(0, buttons.y - right.y - 8)
    tray = width * 0.4 if width >= _BOOSTER_ROW else above_buttons.height - 66
    middle, note = right.band(above_buttons.height - tray, tray), right.band(height - _NOTE, _NOTE)
    return CandyLayout(
        grid,
        hud,
        header=left.band(0, min(height, 370)),
        status=right.band(0, min(90, middle.y - right.y - 2)),
        controls=ControlPlaces(restart, pause, middle, note),
        aside=above_buttons.band(0, min(above_buttons.height, 300)),
        band=left.band(hud.whole.height, height - hud.whole.height),
    )
