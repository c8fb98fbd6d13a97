"""What stands out sharply against Cascade's later skies, and a small globe of each sky."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, mix, rgb, spread
from game.artwork.sprites.fields import Field, Points, bell, fade
from game.artwork.sprites.skies import Light, billows, picture

_HORIZON = 1020, 204
_ORB = 128


def mountains() -> Image.Image:
    """Snowy peaks behind a line of firs."""
    canvas = Canvas(*_HORIZON)
    x, y = canvas.points.real, canvas.points.imag
    crags = billows(3 * x, 3 * y, seed=2, octaves=3)
    peaks = (-4.3, -0.6), (-1.5, -0.75), (3.9, -0.85), (1.2, -0.6), (-2.9, -0.4), (2.5, -0.3)
    for middle, top in (*peaks, (-0.2, -0.25)):
        depth = y - top
        slope = 0.8 * np.abs(x - middle) - depth + 0.09 * _ridge(3 * x, seed=3)
        is_lit = fade(x - middle + 0.3 * crags * depth.clip(0), 0.012, -0.012)
        snow = fade(depth + 0.28 * crags, 0.62, 0.54)
        rock = spread(is_lit, (0x08203A, 0x14425C))
        face = mix(rock, spread(is_lit, (0x35689A, 0xA8EEE0)), snow)
        canvas.fill(mix(face, rgb(0x0C4452), fade(y, -0.1, 0.8)), slope)
    for spacing, ground, colour in ((0.11, 0.62, 0x06283A), (0.17, 0.8, 0x020F1E)):
        number = np.round(x / spacing)
        tip = (
            ground
            - spacing * (1.7 + 0.6 * np.sin(number * 12.9))
            + 0.08 * np.sin(1.7 * number * spacing)
        )
        boughs = 0.3 * (y - tip) * (0.75 + 0.4 * ((y - tip) / spacing * 2.6 % 1))
        canvas.fill(rgb(colour), np.abs(x - number * spacing) - boughs)
    return canvas.image()


def dunes() -> Image.Image:
    canvas = Canvas(*_HORIZON)
    x, y = canvas.points.real, canvas.points.imag
    mesas = fade(np.sin(2.1 * np.abs(x) - 1.3) + 0.35 * _ridge(2.5 * x, seed=5), 0.3, 0.75)
    skyline = 0.2 - 0.5 * mesas * (1 + 0.25 * np.sin(0.9 * x)) + 0.025 * _ridge(7 * x, seed=6)
    canvas.fill(spread(y + 0.5, (0x8A2440, 0xD8542E)), skyline - y)
    layers = (0.3, 0xA8342E, 0x70183A), (0.5, 0x70183A, 0x440E34), (0.72, 0x3C0C30, 0x1C0622)
    for number, (height, top, foot) in enumerate(layers):
        crest = height + 0.1 * np.sin((1.9 - 0.3 * number) * x + 2.4 * number)
        crest += 0.035 * np.sin(4.3 * x + number)
        sand = spread((y - crest) / 0.35, (top, foot))
        rim = bell(y - crest, 0.025) * (0.25 + 0.6 * bell(x, 1.6))
        canvas.fill(mix(sand, rgb(0xFFB050), rim), crest - y)
    return canvas.image()


def cloud_tops() -> Image.Image:
    canvas = Canvas(*_HORIZON)
    points, random = canvas.points, np.random.default_rng(3)
    fluff = 0.035 * billows(7 * points.real, 7 * points.imag, seed=4, octaves=3)
    banks = (0.1, 0xF0F6FF, 0x7C9CCC), (0.5, 0xC4D8F8, 0x5074B0), (0.92, 0x8CA8DC, 0x2C4684)
    for height, top, foot in banks:
        depth = points.imag - height
        for middle in np.arange(-5, 5.3, 0.36):
            rise = 0.1 * np.cos(1.3 * middle + 5 * height) - 0.035 * abs(middle) + 0.12
            centre = middle + random.uniform(-0.1, 0.1) + 1j * (height + rise)
            depth = np.maximum(depth, random.uniform(0.18, 0.38) - np.abs(points - centre))
        depth += fluff
        canvas.paint(spread(depth / 0.36 + 2 * fluff, (top, foot)), fade(depth, -0.02, 0.035))
    return canvas.image()


def planet(side: int = 600) -> Image.Image:
    canvas = Canvas(side)
    points, radius = shapes.turned(canvas.points, -16), 0.42
    orbit = np.hypot(points.real, points.imag / 0.26)
    grooves = _ridge(34 * orbit[::4, ::4], seed=8).repeat(4, 0).repeat(4, 1)
    grooves = canvas.blur(grooves, 0.003)
    ring = fade(orbit, 0.56, 0.6) * fade(orbit, 0.97, 0.94) * (1 - 0.9 * bell(orbit - 0.8, 0.014))
    ice = spread(0.6 + 0.3 * grooves - 0.25 * points.real, (0x5058A8, 0xC8A8C0, 0xFFE8C8))
    canvas.paint(rgb(0x58B0FF), 0.6 * bell(shapes.circle(points, radius), 0.05))
    canvas.paint(ice, 0.9 * ring * (points.imag < 0))
    height, light = _sphere(points / radius)
    latitude = points.imag / radius - 0.26 * height
    bands = 0.5 + 0.3 * np.sin(9 * latitude + 1.2 * np.sin(23 * latitude))
    bands += 0.06 * billows(9 * points.real, 22 * latitude, seed=9, octaves=2)
    gas = spread(bands, (0xB8583C, 0xF0A060, 0xFFD8A0, 0xFFF4DC))
    face = mix(rgb(0x0A1048), gas, fade(light, -0.25, 0.85))
    canvas.fill(mix(face, rgb(0x78C0FF), 0.6 * (1 - height) ** 3), shapes.circle(points, radius))
    canvas.paint(ice, 0.9 * ring * (points.imag >= 0))
    return canvas.image()


def moon(side: int = 400) -> Image.Image:
    canvas = Canvas(side)
    points, radius = canvas.points, 0.46
    canvas.paint(rgb(0xBCD8FF), 0.6 * fade(np.abs(points), 1, 0.3) ** 2)
    height, _light = _sphere(points / radius)
    on_globe = points * 4.5 / (0.6 + 0.4 * height)
    tone = 0.95 - 0.3 * fade(billows(on_globe.real, on_globe.imag, seed=21), -0.5, 0.9)
    tone -= 0.2 * (1 - height)
    for x, y, size in np.random.default_rng(5).uniform(
        (-0.4, -0.4, 0.012), (0.4, 0.4, 0.05), (14, 3)
    ):
        crater = shapes.circle(points - complex(x, y), size)
        tone += 0.14 * bell(crater, 0.007) - 0.12 * fade(crater, 0, -0.012)
    canvas.fill(spread(tone, (0x6874A8, 0xC4C4D8, 0xFFF8DC)), shapes.circle(points, radius))
    return canvas.image()


def spiral(side: int = 480) -> Image.Image:
    canvas = Canvas(side)
    points = shapes.turned(canvas.points, -18)
    disc = points.real + 1j * points.imag / 0.44
    radius = np.abs(disc) + 0.01
    winding = 2 * np.angle(disc) - 6.5 * np.log(radius)
    clumps = billows(14 * disc.real, 14 * disc.imag, seed=11, octaves=4)
    arms = (0.5 + 0.5 * np.cos(winding + 0.5 * clumps)) ** 2
    glow = fade(radius, 1, 0.1) * (0.3 + arms * (0.65 + 0.25 * clumps))
    canvas.paint(spread(glow, (0x8A3810, 0xE08A1C, 0xFFD060, 0xFFF6D8)), 1.3 * glow)
    grains = np.random.default_rng(2).random(radius.shape) < 0.008 * arms * fade(radius, 1, 0.5)
    canvas.paint(rgb(0xFFF8E8), 6 * canvas.blur(grains.astype(np.float32), 0.9 * canvas.pixel))
    core = np.hypot(points.real, points.imag / 0.6)
    canvas.paint(rgb(0xFFE9A8), bell(core, 0.17))
    canvas.paint(WHITE, 1.2 * bell(core, 0.07))
    return canvas.image()


def shade() -> Image.Image:
    """A soft patch of dark, to go behind words."""
    canvas = Canvas(96)
    x, y = np.abs(canvas.points.real), np.abs(canvas.points.imag)
    canvas.paint(rgb(0x05041A), 0.62 * fade(x, 1, 0.5) * fade(y, 1, 0))
    return canvas.image()


def orb(light: Light, body: Callable[[int], Image.Image] | None = None) -> Image.Image:
    """It shows the foot of the sky, where there is most to see."""
    view = picture(lambda x, y: light(0.34 + 0.32 * x, 0.68 + 0.32 * y), 2 * _ORB)
    if body:
        view.alpha_composite(body(2 * _ORB))
    canvas = Canvas(_ORB)
    points = canvas.points
    canvas.fill(spread(0.5 + points.imag / 2, (0xFFFFFF, 0x9C8CE8)), shapes.circle(points, 0.9))
    canvas.fill(np.asarray(view, np.float32)[..., :3] / 255, shapes.circle(points, 0.82))
    canvas.paint(
        WHITE, 0.45 * bell(np.abs(points) - 0.68, 0.06) * bell(np.angle(points) + 2.2, 0.5)
    )
    return canvas.image()


def _ridge(along: Field, seed: int) -> Field:
    return billows(along, np.zeros_like(along), seed, octaves=3)


def _sphere(points: Points) -> tuple[Field, Field]:
    """The height of a ball of radius 1, and how squarely it faces a light at the upper left."""
    height = np.sqrt((1 - np.abs(points) ** 2).clip(0))
    return height, 0.55 * height - 0.6 * points.real - 0.58 * points.imag
