"""The mascot's head, limbs and scarf. Of a pair, only the one on the viewer's right is painted."""

import math

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import INK, spread
from game.artwork.sprites.fields import Points, bell, fade
from game.artwork.sprites.mascot.gummy import BERRY, CREAM, FOAM, GOLD, LIME, Mould
from game.artwork.sprites.trail import forms

_EAR_LENGTH = 35
_SHADE = 0x04603F


def head(mould: Mould) -> None:
    points = mould.points
    # Widest at the cheeks, and flatter under the chin than over the brow.
    half_width = 25 + 3.2 * np.tanh(points.imag / 13)
    across, down = np.abs(points.real) / half_width, np.abs(points.imag) / 21
    shape = 21 * ((across**2.2 + down**2.2) ** (1 / 2.2) - 1)
    mould.pour(shape, LIME, relief=0.17 * bell(np.abs(points - 4j), 19))
    mould.bubbles((3.4 - 15j, 1.1), (0.6 - 12.4j, 0.6), (21.8 - 1j, 0.9), (-22 + 1j, 0.7))
    mould.glint(-10.5 - 14.6j, 6.6, 2.2, -25)
    mould.glint(-18.6 - 7.6j, 1.6, 1.25, -55)
    mould.glint(17.6 - 10.4j, 3.6, 0.6, 50)


def body(mould: Mould) -> None:
    points = mould.points
    shape = forms.oval(points + 15j, 14.6 + 2.6 * np.tanh((points.imag + 18) / 10), 17)
    tone = mould.pour(shape, LIME, relief=0.08 - 0.34 * fade(points.imag, -17, -29))
    belly = forms.oval(points + 11.2j, 8.8 + 0.12 * (points.imag + 11), 9.6)
    tone = 0.16 + tone - 0.3 * fade(belly, -4, 0)
    mould.paint(spread(0.8 * tone, FOAM.tones), 0.95 * fade(belly, 0.7, -0.7))
    mould.bubbles((12 - 9j, 0.9), (-11.6 - 6.6j, 0.7))
    mould.glint(-12.6 - 11.5j, 3, 0.85, -78)


def ear(mould: Mould, curl: int) -> None:
    points = _curled(mould.points, curl)
    up = -points.imag / _EAR_LENGTH
    half_width = 6.9 + 2 * np.tanh(3.4 * (up - 0.36))
    shape = forms.oval(points + 16j, half_width, _EAR_LENGTH - 16)
    mould.pour(shape, LIME, relief=0.3 * up - 0.04)
    lining = forms.oval(points - 0.5 + 16.5j, 0.52 * half_width, 13)
    tone = 0.42 + 0.36 * up + 0.05 * points.real - 0.26 * fade(lining, -1.8, 0.2)
    mould.wash(0xE2FFAE, lining - 0.5, 0.5, 0.6 * fade(points.real, -3, 3))
    mould.paint(spread(tone + 0.14, BERRY.tones), fade(lining, 0.2, -0.2))
    streak = forms.oval(points + 5.3 + 24j - 0.035 * (points.imag + 22) ** 2, 0.9, 5.2)
    mould.wash(0xFFFFFF, streak, 0.15, 0.85)


def _curled(points: Points, degrees: float) -> Points:
    """Points on which an upright shape comes out bent to the right."""
    if not degrees:
        return points
    radius = _EAR_LENGTH / math.radians(degrees)
    spoke = radius - points
    turn = (np.angle(spoke) + 1) % (2 * np.pi) - 1
    return np.asarray(radius - np.abs(spoke) - 1j * radius * turn)


def arm(mould: Mould, is_pointing: bool = False) -> None:
    points = mould.points
    along = points.imag.clip(0, 11.6)
    shape = np.abs(points - 1j * along) - 3.7 - 1.25 * fade(along, 1, 11)
    if is_pointing:
        shape = shapes.blend(shape, shapes.stroke(points, [1.5 + 12j, 1.7 + 20j], 1.95), 1.4)
    mould.pour(
        shape, LIME, relief=0.04 + 0.12 * fade(along, 2, 11), contour=fade(points.imag, -6, 1)
    )
    for x in (-2.4, -0.5) if is_pointing else (-1.5, 1.5):
        mould.ink(_SHADE, shapes.stroke(points, [x + 14.2j, 1.08 * x + 16j], 0.3), 0.7)
    mould.glint(-2.1 + 9j, 2.6, 0.8, -84)


def foot(mould: Mould) -> None:
    points = mould.points
    shape = forms.oval(points, 8.4, 4.9 - 0.7 * np.tanh(points.imag / 2) + 0.07 * points.real)
    mould.pour(shape, LIME, relief=0.06)
    for x in (1, 4.3):
        toe = forms.bend(x + 0.5j, x + 0.9 + 1.8j, x + 0.5 + 3.6j, 3)
        mould.ink(_SHADE, shapes.stroke(points, toe, 0.3), 0.7)
    mould.glint(-0.8 - 2.9j, 3, 0.85, -4)


def tail(mould: Mould) -> None:
    points = mould.points
    tufts = 0.75 * np.abs(np.sin(3.5 * np.angle(points))) * fade(np.abs(points), 2, 6)
    mould.pour(shapes.circle(points, 5.7) - tufts, FOAM)


def scarf(mould: Mould) -> None:
    points = mould.points
    sagging = points + 0.016j * points.real**2 - 2.4j
    stripes = forms.stripes(sagging.real + 0.8 * sagging.imag + 2, 7.6)
    shape = shapes.box(sagging, 14.6, 3.7, 3.6)
    mould.pour(shape, BERRY, relief=-0.3 * fade(sagging.imag, 0, -3.5), stripes=(CREAM, stripes))
    mould.pour(4.3 * forms.star(shapes.turned(points - 5.4j, 8) / 4.3, 0.52) - 0.8, GOLD, 0.08)
    mould.glint(-1 + 4.1j, 1.2, 0.65, -35)


def scarf_end(mould: Mould) -> None:
    points = mould.points - 1.3j * np.sin(mould.points.real / 3.6)
    ribbon = shapes.polygon(points, [-1.2j, 20.5 - 3.8j, 17.4, 20.5 + 3.8j, 1.2j]) - 0.9
    stripes = forms.stripes(points.real + 0.6 * points.imag, 7.6)
    mould.pour(ribbon, BERRY, relief=-0.2 * fade(points.real, 9, 0), stripes=(CREAM, stripes))


def shadow(mould: Mould) -> None:
    mould.paint(INK, 0.5 * fade(forms.oval(mould.points, 25, 5.5), 0, -3.4))
