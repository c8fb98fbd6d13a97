"""Draws the empty board: sockets set in gold, on a slab of crystal."""

from collections.abc import Sequence

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import Surface, fade
from game.ui.modes.gem11.hex_grid import CELL_HEIGHT

# In cells: the board's thickness, and the width of its gold rim.
DEPTH, _RIM = 0.18, 0.1
_SLICES = 5
_GOLD, _GOLD_EDGE = fade(0xFFE488, 0xE09820), fade(0xFFFCE0, 0xA05810)
_CRYSTAL, _CRYSTAL_EDGE = fade(0x8048E8, 0x4A20B0), fade(0x8048E8, 0x9868F0)

Lines = Sequence[Sequence[Point]]


def draw_slot(
    canvas: Canvas, shape: str, at: Point, size: float, part: str = "", alpha: float = 1
) -> None:
    """`shape` is "hex" or "square"."""
    tall = CELL_HEIGHT if shape == "hex" else 1
    canvas.stamp(f"slot/{shape}{part}", *at, size, size * tall, alpha)


def draw_slots(canvas: Canvas, shape: str, lines: Lines, size: float) -> None:
    """`lines` has the cells' centres, row by row."""
    (_draw_honeycomb if shape == "hex" else _draw_plate)(canvas, lines, size)
    for line in lines:
        for at in line:
            draw_slot(canvas, shape, at, size)


def _draw_honeycomb(canvas: Canvas, lines: Lines, size: float) -> None:
    outer = size * (1 + 2 * _RIM)
    ends = [at for line in lines[len(lines) // 2 : -1] for at in (line[0], line[-1])]
    for depth in range(_SLICES, 0, -1):
        for x, y in (*ends, *lines[-1]):
            draw_slot(canvas, "hex", Point(x, y + size * DEPTH * depth / _SLICES), outer, "-side")
    for line in lines:
        for at in line:
            draw_slot(canvas, "hex", at, outer, "-setting")


def _draw_plate(canvas: Canvas, lines: Lines, size: float) -> None:
    (left, top), (right, bottom) = lines[0][0], lines[-1][-1]
    plate = Rect(left, top, right - left, bottom - top).inset(-size * (0.5 + _RIM))
    radius = size * 0.24
    canvas.surface(plate.moved(0, size * DEPTH), Surface(_CRYSTAL, _CRYSTAL_EDGE, radius, 1.5))
    canvas.surface(plate, Surface(_GOLD, _GOLD_EDGE, radius, 1.5))
