"""The pearls on the map's road, and the ground and signs beside it."""

from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade
from game.artwork.sprites.trail import forms, sweets, trimmings
from game.artwork.sprites.trail.studio import Studio


def pearl() -> Image.Image:
    studio = Studio(32)
    studio.solid(shapes.circle(studio.points + 0.04j, 0.7), sweets.ROSE, relief=0.15)
    studio.ink(0xFFFFFF, shapes.circle(studio.points + 0.22 + 0.3j, 0.17))
    return studio.finished()


def patch() -> Image.Image:
    studio = Studio(256, 128)
    points = studio.points
    foot = forms.oval(points - 0.06j, 1.86, 0.8)
    crown = forms.oval(points + 0.06 + 0.08j, 1.6, 0.62)
    lit = fade(crown, 0.08, -0.1) * (0.09 - 0.06 * points.imag - 0.015 * points.real)
    studio.tint(0xFFFFFF, 0.1 * fade(foot, 0.04, -0.07) + lit)
    return studio.image()


def banner() -> Image.Image:
    studio = Studio(512, 160)
    half = shapes.mirrored(studio.points)
    bowed = half - 0.02j * half.real**2
    tail = shapes.polygon(
        bowed, [2.1 - 0.42j, 3.04 - 0.42j, 2.8 + 0.06j, 3.04 + 0.54j, 2.1 + 0.54j]
    )
    studio.solid(tail - 0.05, sweets.PINK, 0.14, relief=-0.35 * fade(half.real, 2.85, 2.4))
    studio.solid(
        shapes.polygon(bowed, [2.1 + 0.3j, 2.48 + 0.36j, 2.1 + 0.56j]) - 0.03, sweets.BERRY, 0.05
    )
    ribbon = shapes.box(bowed + 0.14j, 2.54, 0.66, 0.18)
    studio.solid(ribbon, sweets.PINK, 0.12)
    studio.solid(ribbon + 0.13, sweets.CREAM, 0.07, relief=0.08)
    stitches = studio.cover(shapes.outline(ribbon + 0.22, 0.013)) * forms.stripes(
        bowed.real + bowed.imag, 0.16
    )
    studio.tint(0xFF9CC8, stitches)
    for x in (-2.47, 2.47):
        trimmings.star(studio, complex(x, 0), 0.24)
    return studio.finished()
