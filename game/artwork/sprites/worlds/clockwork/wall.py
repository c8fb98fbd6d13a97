"""The tower's wall, with its train of gears, its pipes and its shelves of jars."""

import numpy as np
from PIL import Image

from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.shapes import bearing
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.trail.sweets import Sweet
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds.clockwork import things
from game.artwork.sprites.worlds.clockwork.props import DAYLIGHT
from game.artwork.sprites.worlds.clockwork.things import BRASS
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.fittings import LAMPLIGHT
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import (
    ball,
    bevelled,
    block,
    drum,
    plaque,
    ring,
    tube,
)

_WAFER = Finish(
    Sweet(0x062850, 0x0C6888, 0x48C0C0, 0), relief=lambda z: 0.6 * patterns.waffle(0.5, 45)(z)
)
_COPPER = Finish(Sweet(0x802818, 0xE07840, 0xFFD8A8), mirror=0.8)
LAMPS = (-4.75, 2.2), (0.55, 1.55), (4.9, 2.2)


def wall(width: int, height: int) -> Image.Image:
    """A hundred pixels to a unit, from the middle of its foot."""
    model = [
        Part(plaque([-8 - 0.2j, 8 - 0.2j, 8 + 5j, -8 + 5j], 0.1).at(0, 0, -0.4), _WAFER),
        *_train(0.3 + 2.5j, ((2, 0.55, 0), (0, 0.45, 60))),
        *_train(-1.2 + 3.7j, ((2, 0.8, 0), (0, 0.55, 80), (1, 0.45, 110))),
        *_train(5.9 + 3.6j, ((0, 1.05, 0), (1, 0.55, 110), (2, 0.7, 170))),
        *_train(-4.1 + 3.9j, ((0, 0.8, 0), (1, 0.45, -90))),
        *_pipe(-1.85, -1.85 + 2.55j, -3.6 + 2.55j, -3.6 + 5j),
        *_pipe(4.3, 4.3 + 3.1j, 3.2 + 3.1j, 3.2 + 5j),
        *_shelf(-4.75, 0.9),
        *_shelf(5.5, 0.9),
        *(Part(ball(0.13).at(x, y, 0.2), LAMPLIGHT) for x, y in LAMPS),
        *(Part(parts.rod((x, y, 0.2), (x, 5, 0.2), 0.015), BRASS) for x, y in LAMPS),
    ]
    lamps = [Lamp((x, y, 0.7), 2.6, 0xFFA840, 0.9) for x, y in LAMPS]
    light = DAYLIGHT._replace(sun=(-0.25, 0.35, 0.9), sunlit=0xE8E0D8, shaded=0x4860A0, haziness=0)
    camera = Camera((width, height), width / 100, 1, 0, 14)
    return render(model, camera, light, lamps, fineness=1.1, shadow=0)


def _train(place: complex, gears: tuple[tuple[int, float, float], ...]) -> Model:
    """Each gear is a kind, a radius and its bearing from the last, with which it meshes."""
    kinds = things.biscuit(sweets.RED), things.peppermint(sweets.PINK), things.wheel(_COPPER)
    model: Model = []
    last = 0.0
    for kind, radius, degrees in gears:
        start = place
        place += bearing(degrees, 0.87 * (last + radius) * bool(last)).conjugate()
        model += placed(kinds[kind], (place.real, place.imag, 0), radius, roll=degrees)
        if last:
            ends = [(end.real, end.imag, -0.25) for end in (start, place)]
            model.append(Part(tube(ends, 0.09), BRASS))
        last = radius
    return model


def _pipe(*corners: complex) -> Model:
    path = [(z.real, z.imag, -0.1) for z in bevelled(corners, 0.3)]
    collars = ring(0.12, 0.05, 12).copies(
        [(corners[0].real, y, -0.1) for y in np.arange(0.4, 2.3, 0.8)]
    )
    return [Part(tube(path, 0.11, 10), _COPPER), Part(collars, BRASS)]


def _shelf(x: float, y: float) -> Model:
    model = [Part(block((1.6, 0.1, 0.6)), sweets.BISCUIT)]
    for i, sweet in enumerate(parts.CONFETTI[:3]):
        across, tall = 0.5 * i - 0.5, 0.42 + 0.12 * (i % 2)
        model += [
            Part(
                drum(0.2, tall, 0.08).at(across, 0.1),
                Finish(sweet, (sweets.SUGAR, patterns.dots(0.13)), mirror=0.6),
            ),
            Part(drum(0.15, 0.08).at(across, 0.1 + tall), BRASS),
        ]
    return placed(model, (x, y, 0))
