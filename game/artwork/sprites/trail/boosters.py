"""The boosters in the tray, and the Rescue."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade
from game.artwork.sprites.trail import forms, sweets, trimmings
from game.artwork.sprites.trail.studio import Studio


def smash() -> Image.Image:
    studio = Studio(160)
    mallet = studio.at(0.04 + 0.03j, 1, -38)
    points = mallet.points
    mallet.rod([-0.2j, 0.84j], 0.105, sweets.SUGAR, (sweets.RED, forms.twist(points, 0.24)))
    mallet.ball(0.88j, 0.155, sweets.GOLD)
    mallet.ball(-0.68j, 0.11, sweets.GOLD)
    head = points + 0.3j
    mallet.solid(shapes.box(head, 0.54, 0.34, 0.16), sweets.PINK)
    for x in (-0.5, 0.5):
        mallet.solid(shapes.box(head - x, 0.13, 0.39, 0.12), sweets.CREAM)
    trimmings.star(mallet, -0.3j, 0.22)
    studio.sparkle(0.7 - 0.62j, 0.17, 0xFFD84A)
    return studio.finished()


def swap() -> Image.Image:
    studio = Studio(160)
    for degrees, sweet in ((-12, sweets.ORANGE), (168, sweets.SKY)):
        points = shapes.turned(studio.points + 0.02j, degrees)
        shaft = shapes.stroke(points, shapes.curve(0, 0.56, -68, 44)[::2], 0.16)
        tip = shapes.turned(points - shapes.bearing(44, 0.56), 52)
        head = shapes.polygon(tip, [-0.28j, 0.34, 0.28j]) - 0.07
        studio.solid(shapes.blend(shaft, head, 0.04), sweet, 0.17)
    studio.sparkle(-0.02j, 0.2, 0xFFD84A)
    return studio.finished()


def mix() -> Image.Image:
    studio = Studio(160)
    _swirl(studio.at(-0.04 + 0.04j, 0.84))
    _whisk(studio.at(0.06 - 0.06j, 1, 42))
    return studio.finished()


def _swirl(studio: Studio) -> None:
    """Three tapering sweeps that chase each other round a pool."""
    studio.solid(shapes.circle(studio.points, 0.72), sweets.GRAPE, relief=-0.2)
    for degrees, sweet in ((0, sweets.PINK), (120, sweets.MINT), (240, sweets.SKY)):
        points = shapes.turned(studio.points, degrees)
        along = np.clip(np.angle(points) / 3.2 + 0.5, 0, 1)
        spine = (0.98 - 0.36 * along) * np.exp(3.2j * (along - 0.5))
        studio.solid(np.abs(points - spine) - 0.01 - 0.18 * along**0.8, sweet)


def _whisk(studio: Studio) -> None:
    points = studio.points - 0.18j
    for width in (0.1, 0.27):
        loop = forms.oval(points, width * (1 + 0.45 * np.tanh(3 * points.imag)), 0.44)
        studio.solid(shapes.outline(studio.evened(loop), 0.04), sweets.SUGAR, relief=0.2)
    studio.rod([-0.36j, -0.9j], 0.125, sweets.GOLD)
    studio.solid(shapes.box(studio.points + 0.27j, 0.15, 0.07, 0.05), sweets.STEEL)


def rescue() -> Image.Image:
    studio = Studio(160)
    points = studio.points + 0.02j
    angle = np.angle(points)
    rope = shapes.outline(shapes.box(points, 0.73, 0.73, 0.3), 0.042)
    studio.solid(rope, sweets.GOLD, relief=0.16 * np.sin(44 * angle + 50 * np.abs(points)))
    quarters = fade(np.cos(4 * angle), -0.05, 0.05)
    studio.solid(
        shapes.outline(shapes.circle(points, 0.55), 0.235),
        sweets.SUGAR,
        coat=(sweets.RED, quarters),
        relief=0.05,
    )
    studio.sparkle(-0.46 - 0.5j, 0.18)
    return studio.finished()
