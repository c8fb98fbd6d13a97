"""The lighthouse's island, the bottle that fills the bay, and what floats between them."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import bell, fade, noise
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.trail.sweets import Sweet
from game.artwork.sprites.worlds import water
from game.artwork.sprites.worlds.bay import things
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Light
from game.artwork.sprites.worlds.models.mesh import Finish, Mesh, Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, bend, lathe, smoothed, tube
from game.artwork.sprites.worlds.picture import Picture, Sketch

SUNLIGHT = Light((-0.6, 0.7, 0.5), (0.7, 0.3, -0.5), 0xFFFCF0, 0xB8BCE8, 0x50A0A8, 0xA8ECF0, 0.07)
_ROCK_CANDY = Sweet(0xA04888, 0xF898A8, 0xFFE4D8, 0.4)


def _island(width: float, length: float, height: float) -> Model:
    """A beach under a crag of rock candy, which is capped with green."""
    beach = lathe(smoothed([1, 0.9 + 0.1j, 0.5 + 0.2j, 0.2j]), 32).sized((width, 1, length))
    turf = lathe(smoothed([0.85 - 0.14j, 1.08 - 0.1j, 0.9 + 0.08j, 0.14j]), 44, 11, 0.12)
    model = [Part(beach, things.SAND), *things.froth(width, length, 200, 0.045)]
    for i, turn in enumerate(np.linspace(-0.2, 3.3, 8).tolist()):
        crag = _boulder(i).sized((0.34, height * (0.5 + 0.07 * (i % 2)), 0.32))
        model.append(
            Part(
                crag.at(0.5 * width * np.cos(turn), 0.52 * height, 0.45 * length * np.sin(turn)),
                _ROCK_CANDY,
            )
        )
    return [*model, Part(turf.sized((0.62 * width, 1, 0.62 * length)).at(0, height), things.LIME)]


def _afloat(model: Model, camera: Camera, line: int) -> Image.Image:
    return water.reflected(render(model, camera, SUNLIGHT, shadow=0), line, 0.4)


def lighthouse() -> Image.Image:
    model = [
        *_island(1.9, 1, 0.7),
        *placed(things.lighthouse(), (0, 0.78, 0), 0.9),
        *placed(things.hut(sweets.CREAM, sweets.ORANGE), (0.75, 0.72, 0.2), 0.55, -24),
        *placed(things.palm(-0.3), (-0.8, 0.7, 0.1), 1.15),
        *placed(things.palm(0.25), (1.35, 0.1, -0.1), 1.3),
        *placed(things.parasol(sweets.PINK), (-1.4, 0.1, 0.5), 0.34, roll=10),
    ]
    return _afloat(model, Camera((500, 500), 4.7, 0.8, 9), 412)


def spring() -> Image.Image:
    pour = tube(
        bend((0.85, 2.2, 0.2), (1.55, 2.3, 0.4), (1.6, 0, 0.7), 14), np.linspace(0.12, 0.24, 14), 12
    )
    random = np.random.default_rng(1)
    spray = random.normal((1.6, 0.08, 0.8), (0.2, 0.13, 0.12), (46, 3))
    model = [
        *placed(_island(1.6, 0.9, 0.85), (-0.45, 0, 0)),
        Part(_boulder(11).sized((0.4, 0.5, 0.4)).at(-0.1, 1.15), _ROCK_CANDY),
        *placed(things.bottle(sweets.MINT, sweets.ORANGE), (-1.35, 1.3, 0.2), 1.02, roll=-68),
        Part(
            pour,
            Finish(
                things.SODA,
                (sweets.SUGAR, lambda z: 0.6 * patterns.upright(0.33)(z)),
                glow=0.3,
                mirror=0.6,
            ),
        ),
        Part(ball(0.11, 8).copies(spray, random.uniform(0.4, 1.3, 46)), things.FOAM),
        *placed(things.palm(-0.2), (-1.15, 0.8, -0.5), 1.5),
        *placed(things.palm(0.2), (-0.45, 1.05, -0.6), 1.4),
        *placed(things.citrus(sweets.ORANGE), (-1.2, 0.35, 0.75), 0.36, 20, -15),
    ]
    return _afloat(model, Camera((500, 450), 4.7, 0.8, 9), 372)


def boat() -> Image.Image:
    model = [
        *placed(things.sailing_boat(sweets.ORANGE, sweets.PINK), (0, 0, 0), yaw=18, roll=4),
        *things.froth(0.75, 0.4, 40, 0.07),
    ]
    return _afloat(model, Camera((200, 240), 2.4, 0.76, 14), 188)


def floats() -> Image.Image:
    model = [
        *placed(things.ice_cube(0.55, 30), (-0.55, 0, 0)),
        *placed(things.ice_cube(0.36, -20), (-0.05, 0, 0.3)),
        *placed(things.citrus(things.LIME), (0.5, 0.12, 0), 0.5, 0, -62),
        *things.froth(0.95, 0.45, 44, 0.045),
    ]
    return _afloat(model, Camera((220, 130), 2.6, 0.6, 18), 88)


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


def _boulder(seed: int) -> Mesh:
    """Worn smooth, in layers."""
    lump = ball(1, 18)
    points = lump.points * (1 + 0.11 * noise(lump.points, 2.5, seed))[:, None]
    return lump._replace(points=points).toned(0.09 * np.sin(9 * points[:, 1] + seed))
