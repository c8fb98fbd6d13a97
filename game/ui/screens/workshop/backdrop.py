"""A confectioner's drafting table: a blueprint under a lamp, with tools round its edge."""

from math import radians

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, clamp
from game.ui.core.style import fade, flat

_TABLE = fade(0x3C1C16, 0x1E0C10)
_PAPER = fade(0x10286C, 0x091646)
_LIT_PAPER = flat(0x2058C0, 0.8)
# By way of violet, since orange straight on blue is grey.
_LAMPLIGHT = (("glow/purple", 1.9, 0.3), ("glow/coral", 1.2, 0.3), ("glow/orange", 0.75, 0.45))
_DUSK = 0x0C1C58
_CHALK = 0xC8E4FF
_SQUARE = 22
_SQUARES_IN_A_BLOCK = 5
# The sprite, its place as shares of the screen, its shift from there, its size and its turn.
# Shifts and sizes are in hundredths of the screen's shorter side.
_SKETCHES = (
    ("workshop/sketch/red", 0, 0.3, 15, 0, 30, 30, -12),
    ("workshop/sketch/yellow", 1, 0.2, -19, 10, 27, 27, 14),
    ("workshop/sketch/blue", 1, 0.66, -22, 0, 24, 24, -8),
    ("workshop/sketch/yellow", 0.2, 0.66, -3, 0, 18, 18, -20),
)
_PROPS = (
    ("workshop/set-square", 0, 1, 14, -13, 26, 26, 9),
    ("workshop/pencil", 1, 1, -11, -23, 39, 6.5, -58),
    ("workshop/piping-bag", 1, 0, -9, 8, 30, 12, -38),
    ("candy/red", 0, 1, 13, -29, 7, 7, -18),
    ("candy/yellow", 1, 1, -19, -22, 7, 7, 16),
    ("candy/green", 0, 0.56, 3, 0, 7, 7, 30),
    ("candy/purple/wrapped", 1, 0.54, -4, 0, 9, 9, 20),
)
_Placing = tuple[str, float, float, float, float, float, float, float]


def draw_backdrop(canvas: Canvas, screen: Rect, has_props: bool = True) -> None:
    side = min(screen.width, screen.height)
    # The table shows only round a large screen.
    sheet = screen.inset(clamp(0.06 * side - 32, -8, 36))
    with canvas.soft():
        canvas.fill(screen, _TABLE)
        canvas.shadow(sheet.moved(0, 6), flat(0x000000, 0.6), 8, 16)
        canvas.fill(sheet, _PAPER, 8)
        canvas.shadow(sheet.inset(0.17 * side), _LIT_PAPER, 0.2 * side, 0.3 * side)
        lamp = screen.width * 0.12, -0.04 * side
        for glow, size, alpha in _LAMPLIGHT:
            canvas.sprite(glow, *lamp, size * side, alpha=alpha)
    _draw_grid(canvas, sheet)
    for sketch in _SKETCHES:
        _draw_placed(canvas, screen, sketch, 0.3)
    for prop in _PROPS if has_props else ():
        _draw_placed(canvas, screen, prop, 1)
    # On a small screen the controls lie over the props, which must not look like more of them.
    canvas.fill(screen, flat(_DUSK, clamp(0.62 - side / 1600, 0.1, 0.4)))


def _draw_grid(canvas: Canvas, sheet: Rect) -> None:
    canvas.stroke(sheet, flat(0x5C8CE0, 0.5), 8, 2)
    frame = sheet.inset(14) if sheet.x > 0 else sheet
    canvas.stroke(frame, flat(_CHALK, 0.25), 2, 1.5)
    for offset, alpha in _lines(frame.width):
        canvas.fill(Rect(frame.x + offset, frame.y, 1, frame.height), flat(_CHALK, alpha))
    for offset, alpha in _lines(frame.height):
        canvas.fill(frame.band(offset, 1), flat(_CHALK, alpha))


def _lines(length: float) -> list[tuple[int, float]]:
    """Each line's distance from the edge and its opacity, counted out from the middle."""
    count = int(length / 2 / _SQUARE)
    return [
        (int(length / 2) + line * _SQUARE, 0.06 if line % _SQUARES_IN_A_BLOCK else 0.14)
        for line in range(-count, count + 1)
    ]


def _draw_placed(canvas: Canvas, screen: Rect, placing: _Placing, alpha: float) -> None:
    sprite, across, down, right, lower, width, height, degrees = placing
    unit = min(screen.width, screen.height) / 100
    x, y = screen.width * across + right * unit, screen.height * down + lower * unit
    # The loose sweets are on the board's own sheet.
    if canvas.has(sprite):
        canvas.sprite(sprite, x, y, width * unit, height * unit, alpha, radians(degrees))
