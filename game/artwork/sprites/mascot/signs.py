"""The small things that float round the mascot to show how it feels."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade
from game.artwork.sprites.mascot.gummy import BERRY, GOLD, WATER, Mould
from game.artwork.sprites.trail import forms
from game.ui.look.mascot.parts import BUBBLE_FILL, BUBBLE_RIM, BUBBLE_RIM_WIDTH


def speech(mould: Mould) -> None:
    """The tail of a bubble whose left edge is at 0."""
    points = mould.points
    rim, beak = BUBBLE_RIM_WIDTH, shapes.polygon(points, [4 - 10j, 4 + 10j, -14 + 4j]) - 1.6
    outline = shapes.blend(beak, -points.real, 2.5)
    within = (np.abs(points.imag) < 13) * fade(points.real, 9, 6)
    mould.tint(BUBBLE_RIM, mould.cover(outline) * within)
    mould.tint(
        BUBBLE_FILL, mould.cover(outline + rim) * (np.abs(points.imag) < 13.5) * (points.real < 11)
    )


def drop(mould: Mould) -> None:
    up = (1 - mould.points.imag).clip(0, 6.4)
    mould.pour(np.abs(mould.points - 1j + 1j * up) - 2.8 + 0.4 * up, WATER, 0.1)
    mould.glint(-1 + 0.2j, 1.1, 0.55, -70)


def sparkle(mould: Mould) -> None:
    rays = shapes.polygon(mould.points, shapes.corners(8, 4.6, 1.5)) - 0.35
    mould.pour(rays, GOLD, 0.3)


def note(mould: Mould) -> None:
    stem = shapes.stroke(mould.points, [0.3 + 3j, 0.3 - 4.6j, 3.8 - 2.4j], 0.95)
    ball = forms.oval(shapes.turned(mould.points + 1.6 - 3.4j, -20), 2.9, 2.2)
    mould.pour(shapes.blend(stem, ball, 0.5), GOLD, 0.2)


def bubble(mould: Mould) -> None:
    ball = shapes.circle(mould.points, 5.2)
    mould.tint(0xCFF2FF, mould.cover(ball) * (0.4 + 0.55 * fade(ball, -1.6, 0)))
    mould.glint(-1.9 - 2.4j, 1.7, 0.8, -38)


def heart(mould: Mould) -> None:
    mould.pour(4.8 * forms.heart(mould.points / 4.8), BERRY, 0.08)
    mould.glint(-2.3 - 2.1j, 1.2, 0.65, -35)
