"""A level drawn on a blueprint, and chalk sketches of candies."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy.moulds import MOULDS
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE
from game.artwork.sprites.fields import Field, Points, fade
from game.artwork.sprites.rewards import things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import GOLD, GRAPE, LEAF, PINK, RED, Sweet
from game.artwork.sprites.workshop import tools

PAPER = Sweet(0x123C9C, 0x2C78E4, 0x9CD4FF, 0.25)
_BACK = Sweet(0x5C84D0, 0xCCE4FF, 0xFFFFFF, 0.5)
_CHALK = 0xEAF6FF
_CHALK_LEVELS = 7  # They are drawn faintly, so no steps show.


def paint_sheet(bench: Bench, width: float, height: float, roll: float) -> None:
    """Unrolled from the left. `roll` is the radius of what is still rolled up."""
    points = bench.points
    sheet = shapes.box(points, width, height, 0.07)
    bench.solid(sheet, PAPER, 0.04, relief=-0.3 * fade(points.real + width, 3.5 * roll, roll))
    bench.tint(_CHALK, 0.8 * bench.cover(shapes.outline(sheet + 0.08, 0.008)))
    tube = shapes.box(points + width, roll, height + 0.06, 0.6 * roll)
    bench.solid(tube, _BACK, relief=forms.barrel(points + width, roll) - 0.1)
    bench.spot(0x123C9C, -width + 1j * (height + 0.06 - 0.55 * roll), 0.68 * roll, 0.34 * roll)
    bench.slab(-width, 1.08 * roll, 0.07, PINK, 0.03)


def paint_cells(bench: Bench, columns: int, rows: int, weight: float) -> None:
    """Each is one unit wide."""
    x, y = bench.points.real + columns / 2, bench.points.imag + rows / 2
    lines = np.minimum(np.abs(x - np.round(x)), np.abs(y - np.round(y))) - weight
    board = shapes.box(bench.points, columns / 2, rows / 2, 0.12)
    bench.tint(0x0C2C84, 0.35 * bench.cover(board))
    bench.tint(_CHALK, 0.6 * bench.cover(np.maximum(lines, board)))
    bench.tint(_CHALK, bench.cover(shapes.outline(board, 1.5 * weight)))


def emblem(bench: Bench) -> None:
    sheet = bench.at(-0.04 - 0.03j, 1.1, -5)
    paint_sheet(sheet, 1.08, 0.72, 0.11)
    board = _cells(sheet)
    for place in (-1.5 - 1j, -0.5 - 1j):
        trimmings.heart(board, place, 0.38, RED)
    trimmings.star(board, -0.5, 0.42, GOLD)
    trimmings.star(board, -1.5 + 1j, 0.42, GOLD)
    board.egg(-1.5, 0.34, 0.34, GRAPE)
    trimmings.gumdrop(board, -0.5 + 1.3j, 0.36, LEAF)
    for place, colour in (
        (0.5 - 1j, "red"),
        (0.5, "blue"),
        (0.5 + 1j, "yellow"),
        (1.5 - 1j, "green"),
    ):
        cell = board.at(place, 0.42)
        cell.ink(_CHALK, shapes.outline(MOULDS[colour].outline(cell.points), 0.06))
    tools.pencil(bench.at(0.86 - 0.2j, 0.72, -48), 0.135)
    things.wrapped(bench.at(1.02 + 0.66j, 0.33, -18), PINK, GOLD)
    bench.sparkle(-0.78 - 0.76j, 0.14)


def jewel(bench: Bench) -> None:
    """For home, where it is small: one sweet in its outline."""
    sheet = bench.at(0.01 + 0.04j, 1, -8)
    paint_sheet(sheet, 0.7, 0.62, 0.14)
    drawn = sheet.at(0.08 + 0.02j, 0.44)
    drawn.ink(_CHALK, shapes.outline(forms.star(drawn.points / 0.9, 0.52) - 0.1, 0.07))
    trimmings.star(sheet, 0.08 + 0.02j, 0.3, GOLD)
    tools.pencil(bench.at(0.56 - 0.3j, 0.66, -60), 0.2)
    bench.sparkle(-0.4 - 0.62j, 0.24)


def _cells(sheet: Bench) -> Bench:
    board = sheet.near(0.03, 1)
    board.points, board.pixel = board.points / 0.37, board.pixel / 0.37
    paint_cells(board, 4, 3, 0.018)
    return board


def sketch(colour: str) -> Image.Image:
    """A candy as its maker first drew it: shaded with hatching, and measured."""
    canvas = Canvas(208, reach=1.3)
    points, mould = canvas.points, MOULDS[colour]
    shape, lit = mould.outline(points), mould.outline(points + (0.16 + 0.2j))
    hatching = np.abs((points.real + points.imag) % 0.13 - 0.065) - 0.012
    canvas.paint(WHITE, 0.6 * canvas.cover(np.maximum(hatching, np.maximum(shape + 0.05, -lit))))
    canvas.paint(WHITE, 0.6 * canvas.cover(_guides(points)))
    canvas.fill(WHITE, shapes.outline(shape, 0.018))
    inner = mould.engraving(points) + 0.05 if mould.engraving else mould.shape(points, 0.5)
    canvas.paint(WHITE, 0.8 * canvas.cover(shapes.outline(inner, 0.011)))
    return canvas.image(_CHALK_LEVELS)


def _guides(points: Points) -> Field:
    """Dashed centre lines, and a measure under the candy and beside it."""
    across, down = np.abs(points.real), np.abs(points.imag)
    along = np.maximum(across, down)
    dashes = np.maximum(np.abs(along % 0.16 - 0.08) - 0.05, along - 1)
    measure = [0.74 + 1.08j, 0.84 + 1.13j, 0.74 + 1.18j, 0.84 + 1.13j, 1.13j]
    measures = (
        shapes.stroke(shapes.mirrored(side), measure, 0.01) for side in (points, 1j * points)
    )
    return shapes.union(np.maximum(np.minimum(across, down) - 0.008, dashes), *measures)
