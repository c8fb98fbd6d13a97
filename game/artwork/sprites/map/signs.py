"""What marks the map: a chapter's banner, a hard level's tag, and the way to the next level."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade
from game.artwork.sprites.trail import forms, sweets, trimmings
from game.artwork.sprites.trail.studio import Studio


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


def tag() -> Image.Image:
    studio = Studio(162, 66)
    plate = shapes.box(studio.points, 2.26, 0.8, 0.8)
    studio.solid(plate, sweets.GOLD, 0.25)
    studio.solid(plate + 0.16, sweets.Sweet(0x380858, 0x6C1498, 0xA850D8, 0.3), 0.2)
    return studio.image()


def halo() -> Image.Image:
    studio = Studio(256)
    away = np.hypot(studio.points.real, 1.15 * (studio.points.imag - 0.04))
    studio.tint(0xFFD030, fade(away, 0.98, 0.5))
    studio.tint(0xFF3C96, fade(away, 0.69, 0.67))
    studio.tint(0xFFFFFF, fade(away, 0.65, 0.63))
    return studio.image()


def shadow() -> Image.Image:
    studio = Studio(48)
    studio.tint(0x1C0838, 0.5 * fade(np.abs(studio.points), 0.95, 0.5))
    return studio.image()
