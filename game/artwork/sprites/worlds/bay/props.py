"""The lighthouse's island, the bottle that fills the bay, and what floats between them."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import Field, Points, bell, fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.trail.sweets import Sweet
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds import glazes, sky, water
from game.artwork.sprites.worlds.bay import things
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Light
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, block, lathe, ring, smoothed
from game.artwork.sprites.worlds.picture import Picture, Sketch

SUNLIGHT = Light((-0.6, 0.7, 0.5), (0.7, 0.3, -0.5), 0xFFFCF0, 0xB8BCE8, 0x50A0A8, 0xA8ECF0, 0.07)
_ORANGEADE = 0xE04808, 0xFF7C10, 0xFFA828, 0xFFD060, 0xFFF4C0


def _afloat(model: Model, camera: Camera, line: int) -> Image.Image:
    return water.reflected(render(model, camera, SUNLIGHT, shadow=0), line, 0.4)


def lighthouse() -> Image.Image:
    model = [
        *_beach(1.8, 1.2),
        *placed(_sponge(0.88, 0.8), (-0.1, 0, 0)),
        *placed(_sponge(0.55, 0.48), (0.95, 0, 0.35)),
        *placed(things.lighthouse(), (-0.1, 0.85, 0), 0.88),
        *placed(things.hut(sweets.CREAM, sweets.ORANGE), (0.9, 0.52, 0.6), 0.48, -24),
        *placed(things.palm(-0.2), (-1.2, 0.1, -0.1), 1.55),
    ]
    return _afloat(model, Camera((500, 500), 4.7, 0.8, 9), 416)


def spring() -> Image.Image:
    """The bottle that the bay is poured from."""
    camera = Camera((500, 450), 4.7, 0.8, 9)
    flask = things.flask().turned(roll=-100).at(-1.65, 2.15, 0.2)
    soda = things.flask().sized((0.9, 0.97, 0.9)).turned(roll=-100).at(-1.6, 2.14, 0.2)
    soda.points[:, 1] = np.minimum(soda.points[:, 1], 2.14)
    wafer = Finish(sweets.BISCUIT, relief=patterns.waffle(0.12, 45))
    model = [
        *placed(_beach(1.45, 1), (-0.55, 0, 0)),
        *placed(_jelly(sweets.PINK), (-1.15, 0.1, 0.1), 0.72),
        *placed(_jelly(sweets.GRAPE), (0, 0.1, 0.2), 0.55),
        *placed(_jelly(things.LIME), (-0.5, 0.1, 0.7), 0.32),
        *(
            Part(block((0.2, tall, 0.5)).turned(roll=roll).at(x - roll / -70, foot, 0.2), wafer)
            for x, foot, tall in ((-1.15, 0.7, 1.15), (-0.1, 0.55, 1.2))
            for roll in (-18, 18)
        ),
        Part(
            soda.toned(1.35 - 0.7 * soda.points[:, 1]),
            Finish(Sweet(0xF04808, 0xFF9010, 0xFFF070), glow=0.8),
        ),
        Part(
            lathe([0.515 + 0.65j, 0.515 + 1.2j]).turned(roll=-100).at(-1.65, 2.15, 0.2), sweets.RED
        ),
        *placed(things.citrus(things.LIME), (-0.72, 2, 0.74), 0.23),
        Part(ring(0.18, 0.05).turned(roll=-100).at(0.66, 1.74, 0.2), things.ICE),
    ]
    picture = Picture(*camera.size)
    picture.stand(_afloat(model, camera, 376), 250 + 450j, 450)
    fizz = np.random.default_rng(2).uniform((90, 142, 2), (235, 172, 6), (18, 3))
    for x, y, size in fizz.tolist():
        water.bubble(picture, complex(x, y), size)
    picture.stand(glazes.glass(flask, camera, SUNLIGHT), 250 + 450j, 450)
    _fall(picture.area(290, 130, 500, 450))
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


def _jelly(sweet: Sweet) -> Model:
    mould = lathe(smoothed([1, 0.95 + 0.45j, 0.75 + 0.5j, 0.7 + 0.95j, 1j]), 50, 10, 0.16)
    return [
        Part(mould.toned(0.4 - 0.5 * mould.normals[:, 2]), Finish(sweet, glow=0.45, mirror=0.8))
    ]


def _fall(part: Picture) -> None:
    part.smudge(405 + 388j, 42, 15, 0xFFB030, 1.6)
    down = ((part.y - 168) / 215).clip(0, 1)
    middle, half = 328 + 78 * down**0.5, 11 + 22 * down
    stream = part.evened(np.maximum(np.abs(part.x - middle) - half, np.abs(part.y - 276) - 108))
    glazes.pour(part, stream, 10, _ORANGEADE, 0.35 + 0.3 * np.sin(5 * (part.x - middle) / half))
    random = np.random.default_rng(1)
    head = [
        (405 + 382j + complex(x, y), size)
        for x, y, size in random.uniform((-44, -6, 7), (44, 8, 15), (18, 3)).tolist()
    ]
    part.solid(sky.billows(part, head)[1], things.FOAM.sweet, 8, relief=0.2)
    for x, y, size in random.uniform((350, 250, 3), (470, 370, 10), (14, 3)).tolist():
        water.bubble(part, complex(x, y), size)
