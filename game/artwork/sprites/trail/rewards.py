"""What tells the player how a level went."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.trail import forms, sweets
from game.artwork.sprites.trail.studio import Studio
from game.artwork.sprites.trail.sweets import Sweet

_SOCKET = Sweet(0x564478, 0x9484B4, 0xC8BCDE)


def _star(studio: Studio) -> Field:
    sharp = forms.star((studio.points - 0.04j) / 0.74, 0.52) * 0.74 - 0.17
    return studio.blur(sharp, 0.025)


def full_star() -> Image.Image:
    studio = Studio(192)
    points, shape = studio.points, _star(studio)
    side = studio.extruded(shape, 0.06)
    studio.shadow(side, drop=0.025, softness=0.02, opacity=0.35)
    studio.ink(0xB04E06, side - 0.012)
    studio.solid(shape, sweets.HONEY, 0.1, relief=0.12)
    # Each arm has a ridge, with one flank towards the light.
    angle = np.angle(1j * (points - 0.04j))
    flanks = studio.blur(np.tanh(8 * np.sin(5 * angle)) * np.sin(-angle - 0.6), 0.015)
    studio.solid(shape + 0.085, sweets.GOLD, 0.3, relief=0.1 + 0.1 * flanks - 0.12 * points.imag)
    studio.sparkle(-0.2 - 0.26j, 0.2)
    return studio.image()


def empty_star() -> Image.Image:
    studio = Studio(192)
    shape = _star(studio)
    studio.solid(shape, sweets.ASH, 0.06, relief=0.12)
    hollow = shape + 0.075
    lit = studio.blur(np.roll(studio.cover(hollow), (16, 9), axis=(0, 1)), 0.04)
    studio.fill(_SOCKET.shades(0.02 + 0.5 * lit + 0.14 * studio.points.imag), hollow)
    return studio.image()


def tick() -> Image.Image:
    studio = Studio(96)
    shape = shapes.stroke(studio.points, [-0.55 + 0.02j, -0.18 + 0.42j, 0.56 - 0.48j], 0.22)
    studio.shadow(shape - 0.1, drop=0.05, softness=0.03, opacity=0.45)
    studio.ink(0xFFFFFF, shape - 0.1)
    studio.solid(shape, sweets.LEAF)
    return studio.image()


def broken_heart() -> Image.Image:
    studio = Studio(192)
    for side in (-1, 1):
        half = studio.at(0.075 * side - 0.04j, 0.8, 8 * side)
        points = half.points
        crack = points.real - np.interp(
            points.imag, (-0.6, -0.3, -0.02, 0.26, 0.5, 0.8), (0, -0.12, 0.12, -0.1, 0.06, 0)
        )
        whole = forms.heart(points)
        shape = np.maximum(whole, -0.75 * side * crack)
        half.shadow(shape, drop=0.1, softness=0.03, opacity=0.35)
        half.solid(half.extruded(shape, 0.09), sweets.BERRY, 0.04)
        half.solid(
            shape, sweets.RED, 0.4, coat=(sweets.ROSE, 0.8 * bell(crack, 0.035)), relief=0.08
        )
        glint = shapes.curve(0.42 * side - 0.28j, 0.38, -62, -14)[::4]
        half.ink(0xFFFFFF, shapes.stroke(points, glint, 0.045), 0.8)
    for place, size in ((-0.44 + 0.74j, 0.08), (0.42 + 0.76j, 0.065), (0.6 + 0.62j, 0.045)):
        crumb = studio.at(place, size, 100 * place.real)
        crumb.solid(shapes.polygon(crumb.points, shapes.corners(3, 0.9)) - 0.2, sweets.RED)
    return studio.image()


def rays() -> Image.Image:
    studio = Studio(256)
    radius, angle = np.abs(studio.points), np.angle(studio.points)
    reach = fade(radius - 0.05 * np.cos(6 * angle), 0.94, 0.3)
    beams = 0.7 * fade(np.cos(12 * angle), -0.4, 0.5) * reach
    core = fade(radius, 0.9, 0) ** 2
    colour = spread(radius, (0xFFFFFF, 0xFFF4BC, 0xFFDC68, 0xFFC83C))
    studio.paint(colour, beams + core * (1 - beams))
    return studio.image(96)
