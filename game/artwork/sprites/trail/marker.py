"""The pin above the next level, with a gummy bunny looking out of it."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade
from game.artwork.sprites.trail import forms, sweets
from game.artwork.sprites.trail.studio import Studio
from game.artwork.sprites.trail.sweets import Sweet

_GUMMY = Sweet(0x0E9468, 0x4CE088, 0xD8FFB8)
_EYES = 0x24124A


def marker() -> Image.Image:
    studio = Studio(160)
    points = studio.points
    tip = shapes.polygon(points, [-0.42 + 0.3j, 0.42 + 0.3j, 0.9j]) - 0.05
    studio.solid(shapes.blend(shapes.circle(points + 0.2j, 0.73), tip, 0.06), sweets.PINK, 0.16)
    pane = shapes.circle(points + 0.2j, 0.59)
    studio.fill(
        sweets.CREAM.shades(
            0.3 + 0.5 * fade(shapes.circle(points + 0.15j - 0.03, 0.59), 0.02, -0.12)
        ),
        pane,
    )
    _bunny(studio.at(-0.13j, 0.52))
    return studio.image()


def _bunny(studio: Studio) -> None:
    points, half = studio.points, shapes.mirrored(studio.points)
    ears = forms.oval(shapes.turned(half - 0.5 + 0.8j, 22), 0.25, 0.42)
    studio.solid(ears, _GUMMY)
    studio.ink(0xFFB2C8, ears + 0.13, 0.85)
    body = forms.oval(points - 0.08j, 0.9 + 0.12 * np.tanh(points.imag), 0.8)
    studio.solid(body, _GUMMY, 0.55, relief=0.08)
    studio.ink(0xFF7CA4, forms.oval(half - 0.6 - 0.32j, 0.16, 0.11), 0.85)
    studio.ink(_EYES, forms.oval(half - 0.36 - 0.04j, 0.135, 0.175))
    for x in (-0.36, 0.36):
        studio.ink(0xFFFFFF, shapes.circle(points - x + 0.04 + 0.03j, 0.06))
    mouth = np.maximum(shapes.circle(points - 0.3j, 0.2), 0.29 - points.imag)
    studio.ink(_EYES, mouth)
    studio.ink(0xFF6C94, np.maximum(mouth + 0.02, shapes.circle(points - 0.52j, 0.14)))
    studio.solid(forms.oval(half - 0.52 - 0.84j, 0.22, 0.17), _GUMMY)
