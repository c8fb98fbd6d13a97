"""The light that specials throw: beams, shockwaves and lightning."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy.flavours import GOLD
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, Shades, rgb
from game.artwork.sprites.fields import Field, Points, bell, fade
from game.artwork.sprites.lights import twinkle

_LEVELS = 63


def beam(shades: Shades) -> Image.Image:
    canvas = Canvas(256, 64)
    x, y = canvas.points.real, canvas.points.imag
    strength = fade(x, -4.4, 2.6)
    spread = np.hypot(y / (0.35 + 0.65 * strength), np.maximum(x - 3.05, 0))
    halo = 1.25 * bell(spread, 0.58) * fade(spread, 1, 0.7)
    canvas.paint(shades(0.48 + 0.35 * bell(spread, 0.36)), halo * strength**0.7)
    canvas.paint(WHITE, 1.4 * bell(spread, 0.2) * strength)
    canvas.paint(WHITE, twinkle(canvas.points - 3.05, 0.92))
    return canvas.image(_LEVELS)


def blast() -> Image.Image:
    canvas = Canvas(256)
    radius = np.abs(canvas.points)
    angle = np.angle(canvas.points)
    rays = fade(np.cos(28 * angle + 1.5 * np.sin(5 * angle)), 0.3, 1) * (
        0.7 + 0.3 * np.sin(11 * angle)
    )
    streaks = rays * fade(radius, 0.3, 0.75) * fade(radius, 0.99, 0.78)
    wake = 0.7 * fade(radius, 0.35, 0.8) ** 2 * fade(radius, 0.92, 0.76)
    canvas.paint(GOLD(0.55 + 0.35 * streaks), wake + streaks)
    canvas.paint(
        WHITE, 1.2 * bell(radius - 0.77, 0.035) + 0.5 * streaks * bell(radius - 0.75, 0.15)
    )
    return canvas.image(_LEVELS // 2)


def bolt(frame: int) -> Image.Image:
    canvas = Canvas(256, 64)
    random = np.random.default_rng(frame + 5)
    main, fork = (_jagged(canvas.points, random, kinks) for kinks in (15, 11))
    glow = 0.85 * bell(main, 0.3) + 0.35 * bell(fork, 0.16)
    canvas.paint(rgb(0xA64DFF), glow * fade(np.abs(canvas.points.imag), 1, 0.7))
    canvas.paint(rgb(0xEBD0FF), bell(fork, 0.04) + bell(main, 0.12))
    canvas.fill(WHITE, main - 0.055)
    return canvas.image(_LEVELS // 2)


def _jagged(points: Points, random: np.random.Generator, kinks: int) -> Field:
    sway = random.uniform(-0.5, 0.5, kinks)
    path = np.linspace(-4, 4, kinks + 2)[1:-1] + random.uniform(-0.18, 0.18, kinks) + 1j * sway
    return shapes.stroke(points, [-4, *path.tolist(), 4], 0)
