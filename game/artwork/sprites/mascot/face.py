"""The mascot's features, which slide over its head as it looks about."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.mascot.gummy import BERRY, FOAM, LIME, Mould
from game.artwork.sprites.trail import forms

_LASH = 0x1B1440
_LIP = 0x4A1440
_IRIS = (0x1A0E46, 0x341878, 0x6430C4, 0xA866F8, 0xF0B8FF)


def _eyeball(mould: Mould) -> Field:
    return forms.oval(mould.points, 6.3, 7.4)


def white(mould: Mould) -> None:
    eye = _eyeball(mould)
    mould.wash(0x0A8A4C, eye - 0.7, 0.9, 0.55)
    mould.fill(spread(fade(mould.points.imag, -7.5, -1), (0xB4BCE4, 0xFFFFFF)), eye)


def iris(mould: Mould) -> None:
    points = mould.points
    shape = forms.oval(points, 5.3, 6.3)
    tone = fade(points.imag, -3, 6) * fade(shape, 0, -0.9)
    mould.fill(spread(tone, _IRIS), shape)
    mould.wash(0x120830, forms.oval(points + 0.5j, 3.3, 4), 0.2)
    mould.ink(0xFFFFFF, forms.oval(shapes.turned(points + 1.7 + 2.5j, 25), 1.9, 2.2))
    mould.ink(0xFFFFFF, shapes.circle(points - 2.2 - 2.5j, 0.85), 0.95)


def lid(mould: Mould, level: float, slope: float) -> None:
    """The rim of an open eye, and its lid down to `level`."""
    points, eye = mould.points, _eyeball(mould)
    below = points.imag - level - slope * points.real - 0.022 * points.real**2
    skin = 0.62 - 0.2 * fade(eye, -2.5, 0) - 0.14 * fade(below, -2.5, 0)
    mould.tint(_LASH, 0.25 * fade(below, 2.2, 0) * mould.cover(eye))
    mould.fill(spread(skin, LIME.tones), np.maximum(eye - 0.3, below))
    opening = np.maximum(eye, -below)
    weight = 0.14 + 0.72 * fade(points.imag, max(level, -3) + 5, max(level, -7))
    mould.ink(_LASH, shapes.outline(opening - 0.45 * weight, weight))


def closed(mould: Mould, bow: float) -> None:
    """An eye shut in an arc, which bows up for joy."""
    points = mould.points
    arc = forms.bend(
        -5.4 + (1.4 + 0.25 * bow) * 1j, (1.4 - bow) * 1j, 5.4 + (1.4 + 0.25 * bow) * 1j
    )
    _crease(mould, shapes.stroke(points, arc, 0.7) - 0.55 * bell(points.real, 4))


def tight(mould: Mould) -> None:
    _crease(mould, shapes.stroke(mould.points, [4.4 - 3.4j, -4.2 + 0.8j, 4.8 + 3.6j], 1.1))


def _crease(mould: Mould, line: Field) -> None:
    mould.wash(0xE2FFAE, np.roll(line, 8, axis=0), 0.5, 0.6)
    mould.ink(_LASH, line)


def brow(mould: Mould) -> None:
    line = shapes.stroke(mould.points, forms.bend(-3 + 0.5j, -1.4j, 3.2 + 0.7j), 0.4)
    mould.ink(0x066A44, line - 0.32 * bell(mould.points.real + 1, 2.6))


def cheek(mould: Mould) -> None:
    mould.wash(0xFF7FA6, forms.oval(mould.points, 4.7, 3.1), 1.1, 0.95)
    mould.ink(0xFFFFFF, forms.oval(mould.points + 1.4 + 0.9j, 0.95, 0.6), 0.75)


def muzzle(mould: Mould) -> None:
    points, half = mould.points, shapes.mirrored(mould.points)
    pads = forms.oval(half - 4.2 - 1.9j, 6.6, 5.2)
    shape = shapes.blend(pads, forms.oval(points - 3.6j, 7.6, 6.2), 1.5)
    tone = 0.8 - 0.3 * fade(shape, -3, 0) * fade(points.imag, -2, 6)
    mould.paint(spread(tone, FOAM.tones), fade(shape, 0.5, -0.5))
    nose = forms.oval(points + 2.3j, 2.3 - 0.45 * (points.imag + 2.3).clip(-2, 2), 1.55)
    mould.ink(BERRY.contour, nose - 0.35)
    mould.fill(spread(0.5 - 0.12 * (points.imag + 2.3), BERRY.tones), mould.evened(nose))
    mould.ink(0xFFFFFF, forms.oval(points + 0.7 + 3j, 0.9, 0.42), 0.9)


def _upper_lip(mould: Mould) -> Field:
    """Negative below it."""
    across = np.abs(mould.points.real)
    return np.asarray(0.9 + 1.25 * np.sin(across.clip(0, 7) * 0.66) - mould.points.imag)


def _teeth(mould: Mould, roof: Field, length: float) -> None:
    teeth = np.maximum(shapes.box(mould.points, 2.1, length, 0.9), roof)
    mould.ink(_LIP, teeth - 0.36)
    mould.ink(0xFFFFFF, teeth)
    mould.ink(0xB89CC0, np.maximum(teeth, np.abs(mould.points.real) - 0.14))


def _lip_line(mould: Mould, lip: Field, reach: float) -> None:
    points = mould.points
    line = np.hypot(mould.evened(lip), np.maximum(np.abs(points.real) - reach, 0)) - 0.42
    mould.ink(_LIP, shapes.union(line, shapes.stroke(points, [-0.9j, 0.8j], 0.36)))


def _gape(mould: Mould, shape: Field, tongue: complex) -> None:
    mould.ink(_LIP, shape - 0.4)
    mould.fill(spread(fade(mould.points.imag, 1, 8), (0x4A0C34, 0x9C1648)), mould.evened(shape))
    mould.ink(0xFF6F96, np.maximum(shape + 0.1, forms.oval(mould.points - tongue, 3.6, 2.9)))


def smile(mould: Mould) -> None:
    lip = _upper_lip(mould)
    _teeth(mould, lip, 4.5)
    _lip_line(mould, lip, 5.6)


def grin(mould: Mould) -> None:
    lip = _upper_lip(mould)
    _gape(mould, np.maximum(forms.oval(mould.points - 1j, 5.3, 8.4), lip), 8.6j)
    _teeth(mould, lip, 4)
    _lip_line(mould, lip, 6.1)


def round_mouth(mould: Mould) -> None:
    shape = forms.oval(mould.points - 4.3j, 2.8, 3.2)
    mould.ink(_LIP, shapes.stroke(mould.points, [-0.9j, 0.8j], 0.36))
    _gape(mould, shape, 8.4j)
    mould.ink(0xFFFFFF, np.maximum(shape + 0.1, shapes.box(mould.points, 1.7, 2.9, 0.7)))


def wobble(mould: Mould) -> None:
    points = mould.points
    wavy = points - 0.035j * points.real**2 + 0.35j * np.cos(1.7 * points.real)
    shape = shapes.box(wavy - 3.7j, 5.2, 1.9, 1.8)
    mould.ink(_LIP, shapes.stroke(points, [-0.9j, 1.2j], 0.36))
    _gape(mould, shape, 7.6j)
    mould.ink(0xFFFFFF, np.maximum(shape + 0.1, shapes.box(points, 2, 3.7, 0.7)))


def frown(mould: Mould) -> None:
    lip = shapes.stroke(mould.points, forms.bend(-3.9 + 4.8j, -0.4j, 3.9 + 4.8j), 0.48)
    mould.ink(_LIP, shapes.union(lip, shapes.stroke(mould.points, [-0.9j, 2j], 0.36)))
    mould.wash(0xD8C8A8, forms.oval(mould.points - 5j, 1.7, 0.5), 0.3, 0.8)
