"""What drifts behind the home screen: clouds, the sun and the moon."""

import numpy as np
from PIL import Image

from game.artwork.sprites import lighting, shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, rgb, spread
from game.artwork.sprites.fields import bell, fade, noise

# Each cloud's billows, from the back to the front, as a centre and a radius.
_CLOUDS = (
    ((-0.2 - 0.2j, 0.64), (0.6, 0.52), (-0.92 + 0.2j, 0.5), (1.2 + 0.32j, 0.4), (0.3j, 0.44)),
    ((0.38 - 0.16j, 0.64), (-0.38 + 0.02j, 0.54), (1.06 + 0.24j, 0.48), (-1.06 + 0.3j, 0.42)),
    ((-0.62 + 0.08j, 0.54), (0.2 + 0.1j, 0.44), (0.86 + 0.3j, 0.4), (-1.24 + 0.38j, 0.34)),
)
CLOUD_SHAPES = len(_CLOUDS)
_VAPOUR = (0xB4BEE6, 0xD5DCF5, 0xF3F5FF, 0xFFFFFF)
_SUNLIGHT = (0xFF8A14, 0xFFB81F, 0xFFDC46, 0xFFF8B8)
_MOONLIGHT = (0xB0A0E0, 0xE8D8C0, 0xFFF2C0, 0xFFFFF4)
_CRATERS = ((-0.42 + 0.02j, 0.075), (-0.2 + 0.38j, 0.06), (0.1 + 0.49j, 0.04), (-0.4 - 0.24j, 0.04))


def cloud(shape: int) -> Image.Image:
    canvas = Canvas(384, 192)
    points = canvas.points
    fluff = 0.008 * noise(np.stack([points.real, points.imag], axis=-1), 14, seed=shape)
    billows = [shapes.circle(points - centre, radius) for centre, radius in _CLOUDS[shape]]
    body = shapes.box(points - 0.44j, 1.58, 0.3, 0.3)
    tone = np.full(points.shape, 0.95, np.float32)
    for billow, (centre, radius) in zip(billows, _CLOUDS[shape], strict=True):
        offsets = (points - centre) / radius
        roundness = 0.9 - 0.26 * offsets.imag - 0.14 * offsets.real
        in_front = fade(billow + fluff, 0.03, -0.05) * fade(offsets.imag, 0.7, -0.2)
        tone += (roundness - tone) * in_front - 0.12 * bell(billow, 0.14) * (1 - in_front)
        body = shapes.blend(body, billow, 0.06)
    tone += 1.5 * fluff - 0.62 * fade(points.imag, 0.15, 0.85)
    canvas.paint(spread(tone, _VAPOUR), fade(body + fluff, 0.03, -0.06))
    return canvas.image()


def sun() -> Image.Image:
    canvas = Canvas(256)
    points, radius = canvas.points, np.abs(canvas.points)
    spokes = np.cos(12 * np.angle(points))
    reach = fade(radius - 0.07 * np.cos(6 * np.angle(points)), 0.92, 0.45)
    canvas.paint(rgb(_SUNLIGHT[1]), 0.7 * fade(radius, 1, 0.2) ** 2)
    canvas.paint(rgb(0xFFC82E), 0.85 * fade(spokes - 2.2 * radius, -1.3, -0.8) * reach)
    canvas.paint(rgb(_SUNLIGHT[3]), 0.9 * fade(radius, 0.58, 0.42))
    disc = shapes.circle(points, 0.46)
    tone = 1 - 0.95 * np.abs(points + (0.12 + 0.16j)) - 0.16 * fade(disc, -0.1, 0)
    canvas.fill(spread(tone, _SUNLIGHT), disc)
    return canvas.image()


def moon() -> Image.Image:
    canvas = Canvas(192)
    points = canvas.points
    crescent = shapes.without(shapes.circle(points, 0.62), shapes.circle(points - 0.3 + 0.2j, 0.52))
    halo = canvas.blur(canvas.cover(crescent), 0.15) * fade(np.abs(points), 1, 0.7)
    canvas.paint(rgb(0xFFF0C8), 0.85 * halo)
    tone = lighting.diffuse(lighting.inflate(canvas, crescent, 0.2)) - 0.04
    for centre, radius in _CRATERS:
        crater = shapes.circle(points - centre, radius)
        tone += 0.16 * bell(crater, 0.014) * (points - centre).imag / radius
        tone -= 0.26 * fade(crater, 0.008, -0.015)
    canvas.fill(spread(tone, _MOONLIGHT), crescent)
    canvas.paint(WHITE, 0.6 * bell(crescent + 0.006, 0.01))
    return canvas.image()
