"""The lighthouse's island, the bottle that fills the bay, and what floats between them."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import Field, Points, bell, fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import forms, sweets
from game.artwork.sprites.trail.sweets import Sweet
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds import glazes, sky, water
from game.artwork.sprites.worlds.bay import things
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Light
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, lathe, ring, smoothed
from game.artwork.sprites.worlds.picture import Picture, Sketch

SUNLIGHT = Light((-0.6, 0.7, 0.5), (0.7, 0.3, -0.5), 0xFFFCF0, 0xB8BCE8, 0x50A0A8, 0xA8ECF0, 0.07)
_ORANGEADE = 0xE04808, 0xFF7C10, 0xFFA828, 0xFFD060, 0xFFF4C0
_ORANGE = Sweet(0xFF5000, 0xFF9000, 0xFFE840)


def _afloat(model: Model, camera: Camera, line: int) -> Image.Image:
    return water.reflected(render(model, camera, SUNLIGHT, shadow=0), line, 0.4)


def lighthouse() -> Image.Image:
    model = [
        *_beach(1.8, 1.2),
        *placed(_sponge(0.88, 0.8), (-0.1, 0, 0)),
        *placed(_sponge(0.55, 0.48), (0.95, 0, 0.35)),
        *placed(things.lighthouse(), (-0.1, 0.85, 0), 0.88),
        *placed(things.hut(sweets.CREAM, sweets.ORANGE), (0.9, 0.52, 0.6), 0.48, -24),
        *placed(things.palm(0.12), (1.05, 0.1, -0.6), 1.85),
    ]
    return _afloat(model, Camera((500, 500), 4.7, 0.8, 9), 416)


def spring() -> Image.Image:
    """The bottle that the bay is poured from, in a cradle of jellies."""
    camera, mouth_down = Camera((500, 450), 4.7, 0.8, 9), -103
    flask = things.flask().sized(1.3).turned(roll=mouth_down).at(-2, 2.15, 0.2)
    soda = things.flask().sized((1.2, 1.27, 1.2)).turned(roll=mouth_down).at(-1.95, 2.14, 0.2)
    soda.points[:, 1] = np.minimum(soda.points[:, 1], 2.2)
    model = [
        *placed(_beach(1.45, 1), (-0.6, 0, 0)),
        *placed(things.jelly(sweets.PINK), (-1.15, 0.1, 0), 0.8),
        *placed(things.jelly(sweets.GRAPE), (-1.15, 0.85, 0), 0.6),
        *placed(things.jelly(things.LIME), (0.05, 0.1, 0.1), 0.62),
        *placed(things.jelly(sweets.RED), (0.05, 0.7, 0.1), 0.5),
        Part(soda.toned(1.3 - 0.62 * soda.points[:, 1]), Finish(_ORANGE, glow=0.5)),
        *placed(things.citrus(things.LIME), (-0.95, 1.9, 0.86), 0.34),
        Part(ring(0.23, 0.07).turned(roll=mouth_down).at(0.98, 1.46, 0.2), things.SODA),
    ]
    picture = Picture(*camera.size)
    picture.stand(_afloat(model, camera, 376), 250 + 450j, 450)
    fizz = np.random.default_rng(2).uniform((50, 140, 2), (250, 190, 7), (22, 3))
    for x, y, size in fizz.tolist():
        water.bubble(picture, complex(x, y + 0.06 * x), size)
    picture.stand(glazes.glass(flask, camera, SUNLIGHT, 0x0880A0), 250 + 450j, 450)
    belly = shapes.stroke(picture.points, [50 + 196j, 190 + 228j, 330 + 222j], 0)
    picture.darken(0xE06038, 0.8 * fade(belly, 34, 4))
    streak = picture.area(40, 70, 260, 160)
    streak.ink(0xFFFFFF, shapes.stroke(streak.points, [72 + 92j, 195 + 120j, 232 + 142j], 5.5), 0.9)
    _fall(picture.area(320, 170, 500, 450))
    return picture.prop()


def boat() -> Image.Image:
    model = [
        *placed(things.sailing_boat(sweets.ORANGE, sweets.PINK), (0, 0, 0), yaw=18, roll=4),
        *things.froth(0.72, 0.36),
    ]
    return _afloat(model, Camera((200, 240), 2.4, 0.76, 14), 188)


def bubble() -> Image.Image:
    picture = Picture(64, 64)
    water.bubble(picture, 31.5 + 31.5j, 27)
    return picture.prop()


def beacon() -> Image.Image:
    sketch = Sketch(96)
    sketch.tint(
        0xFFF4B0, 0.9 * bell(np.abs(sketch.points), 0.5) * fade(np.abs(sketch.points), 1, 0.7)
    )
    sketch.sparkle(0, 0.7)
    return sketch.sprite()


def _beach(width: float, length: float) -> Model:
    sand = lathe(smoothed([1, 0.9 + 0.1j, 0.5 + 0.2j, 0.2j]), 40, 5, 0.14).sized((width, 1, length))
    return [
        Part(sand.toned(2 * sand.points[:, 1] - 0.3), things.SAND),
        *things.froth(width, length),
    ]


def _sponge(radius: float, height: float) -> Model:
    """A cliff of cake, layered with jam and iced with lime."""

    def layers(points: Points) -> Field:
        return fade(np.sin(22 * points.imag + 0.8 * np.sin(4 * points.real)), 0.45, 0.65)

    cake = Finish(
        Sweet(0xD88038, 0xFFCC70, 0xFFF0C0, 0),
        (sweets.RED, layers),
        lambda z: -0.14 * patterns.dots(0.07)(z),
    )
    turn = np.linspace(-1.9, 1.9, 17)
    rim = np.stack([radius * np.sin(turn), height + 0 * turn, radius * np.cos(turn)], axis=1)
    return [
        Part(
            lathe([1.08 * radius, radius + 0.5j * height, radius + 1j * height], 48, 7, 0.1), cake
        ),
        Part(ball(radius, 24).sized((1.03, 0.1, 1.03)).at(0, height), things.LIME),
        *parts.dripping(rim, 0.065, things.LIME),
    ]


def _fall(part: Picture) -> None:
    """A round stream, with a crown where it lands and rings beyond."""
    away = np.hypot(part.x - 418, 2.6 * (part.y - 400))
    part.tint(0xFFA828, fade(away, 80, 55))
    part.tint(0xFFFCEC, fade(np.cos(away / 3), 0.5, 0.9) * fade(away, 78, 55))
    stream = shapes.stroke(part.points, forms.bend(360 + 208j, 418 + 222j, 418 + 378j, 10), 14)
    for side in (-1, -0.5, 0.55, 1):
        tip = 418 + 42 * side + 1j * (332 + 22 * abs(side))
        splash = shapes.stroke(part.points, [418 + 16 * side + 386j, tip], 3.5)
        stream = shapes.blend(
            stream, shapes.blend(splash, shapes.circle(part.points - tip, 7), 5), 9
        )
    glazes.pour(part, stream, 11, _ORANGEADE, 0.2)
    head = [(418 + 13 * i + 1j * (392 - abs(i) * 2), 17 - 2.4 * abs(i)) for i in range(-3, 4)]
    part.solid(sky.billows(part, head)[1], things.FOAM.sweet, 10, relief=0.1)
    for x, y, size in (
        np.random.default_rng(1).uniform((360, 250, 3), (480, 370, 10), (12, 3)).tolist()
    ):
        water.bubble(part, complex(x, y), size)
