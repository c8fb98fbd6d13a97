"""The great clock, the great hourglass, and the gears that turn."""

from PIL import Image

from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds import water
from game.artwork.sprites.worlds.clockwork import things
from game.artwork.sprites.worlds.clockwork.things import BRASS, ENAMEL
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Lamp, Light
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import block

DAYLIGHT = Light((-0.55, 0.65, 0.55), (0.7, 0.4, -0.5), 0xFFF8E8, 0xA090D8, 0x4090D0, 0x2858C0, 0.2)


def _plinth(width: float) -> Model:
    return [
        Part(block((width, 0.24, 1.2), 0.05), Finish(ENAMEL, relief=patterns.planks)),
        Part(block((width + 0.1, 0.07, 1.3), 0.03).at(0, 0.22), BRASS),
    ]


def great_clock() -> Image.Image:
    model = [
        *_plinth(3.3),
        *placed(things.gear(BRASS, 20, 8), (0, 1.72, -0.2), 1.5),
        *placed(things.dial(), (0, 1.72, 0.1), 1.08),
        *placed(things.gear(sweets.MINT), (-1.45, 0.85, -0.5), 0.68),
        *placed(things.gear(sweets.PINK, 10, 4), (1.5, 2.65, -0.5), 0.56),
        *placed(things.peppermint(sweets.SKY), (1.25, 0.72, 0.3), 0.46),
        *placed(things.key(), (-1, 2.6, -0.4), 0.85, roll=48),
        Part(block((1.1, 0.5, 0.7), 0.06, 0.2).at(0, 0.25), ENAMEL),
    ]
    image = render(
        model,
        Camera((500, 480), 4.4, 0.84, 7),
        DAYLIGHT,
        [Lamp((0, 1.7, 0.7), 2.2, strength=0.5)],
        shadow=0,
    )
    return water.reflected(image, 412, 0.4, 0)


def great_hourglass() -> Image.Image:
    bob = [
        Part(parts.rod((0, 0, 0), (0, -1.3, 0), 0.035), BRASS),
        *placed(parts.lollipop(sweets.ORANGE, 0.1), (0, -1.5, 0), 0.3),
    ]
    model = [
        *_plinth(3),
        *placed(things.gear(BRASS, 16, 6), (0.75, 1.2, -0.7), 1.05),
        *placed(things.gear(sweets.SKY, 10, 4), (1.1, 2.65, -0.7), 0.62),
        *placed(things.hourglass(sweets.PINK), (-0.55, 0.29, 0), 1.4),
        *placed(things.hourglass(sweets.MINT), (1, 0.29, 0.3), 0.5),
        *placed(bob, (1.1, 2.65, -0.4), 0.75, roll=16),
    ]
    return water.reflected(
        render(model, Camera((460, 480), 4.05, 0.84, 7), DAYLIGHT, shadow=0), 412, 0.4, 0
    )


def _face_on(model: Model) -> Image.Image:
    return render(
        model,
        Camera((128, 128), 2.15, 0.5, 0, 40),
        DAYLIGHT._replace(sun=(-0.2, 0.3, 0.9)),
        shadow=0,
    )


def mint_gear() -> Image.Image:
    return _face_on(things.peppermint(sweets.RED))


def brass_gear() -> Image.Image:
    return _face_on(things.gear(BRASS))
