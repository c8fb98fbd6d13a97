"""The map's level buttons."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade
from game.artwork.sprites.trail import forms, sweets
from game.artwork.sprites.trail.studio import Studio
from game.artwork.sprites.trail.sweets import Sweet


def node(face: Sweet, rim: Sweet) -> Image.Image:
    studio = Studio(160)
    _button(studio, face, rim)
    return studio.finished()


def hard_node() -> Image.Image:
    studio = Studio(160)
    half = shapes.mirrored(studio.points)
    horns = shapes.without(
        shapes.circle(half - 0.5 + 0.64j, 0.35), shapes.circle(half - 0.36 + 0.88j, 0.33), 0.04
    )
    studio.solid(horns, sweets.CREAM)
    for degrees in (-92, 92):
        spike = studio.at(0.06j + shapes.bearing(degrees, 0.84), 0.14, degrees)
        spike.solid(
            shapes.polygon(spike.points, [-0.7j, 0.8 + 0.8j, -0.8 + 0.8j]) - 0.15, sweets.CREAM
        )
    _button(studio, sweets.BERRY, Sweet(0x2C0A54, 0x6424A8, 0xB880F0))
    return studio.finished()


def _button(studio: Studio, face: Sweet, rim: Sweet) -> None:
    points = studio.points
    flutes = 0.08 * np.cos(22 * np.arcsin(np.clip(points.real / 0.84, -1, 1)))
    studio.solid(forms.oval(points - 0.15j, 0.83, 0.7), rim, 0.1, relief=flutes - 0.2)
    studio.solid(forms.oval(points - 0.02j, 0.83, 0.7), rim, 0.12, relief=0.06)
    studio.solid(forms.oval(points - 0.03j, 0.69, 0.58), face, 0.1, relief=-0.25)
    # A narrow bevel keeps the highlight off the middle, where the number goes.
    top = forms.oval(points + 0.05j, 0.68, 0.58)
    studio.solid(
        top, face, 0.26, relief=-0.07 + 0.12 * fade(top, -0.2, -0.05) * fade(points.imag, 0.1, 0.4)
    )


def padlock() -> Image.Image:
    studio = Studio(64)
    points = studio.points
    studio.solid(shapes.outline(shapes.box(points + 0.15j, 0.37, 0.58, 0.37), 0.13), sweets.STEEL)
    studio.solid(shapes.box(points - 0.3j, 0.66, 0.5, 0.22), sweets.GOLD, 0.25)
    studio.ink(
        0x6E2C04,
        shapes.union(
            shapes.circle(points - 0.2j, 0.15), shapes.box(points - 0.4j, 0.07, 0.18, 0.06)
        ),
    )
    return studio.finished()
