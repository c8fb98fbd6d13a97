"""The great clock, the great hourglass, and the gears that turn."""

from PIL import Image

from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds import glazes
from game.artwork.sprites.worlds.clockwork import things
from game.artwork.sprites.worlds.clockwork.things import BRASS
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Lamp, Light
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import block, drum
from game.artwork.sprites.worlds.picture import Picture

DAYLIGHT = Light(
    (-0.55, 0.65, 0.55), (0.8, 0.05, -0.5), 0xFFF8E8, 0xA090D8, 0x4090D0, 0x2858C0, 0.05
)


def great_clock() -> Image.Image:
    """A gingerbread cuckoo clock. Its pendulum and one of its gears move, so they are not here."""
    camera, picture = Camera((500, 500), 4.7, 0.93, 7), Picture(500, 500)
    model = [
        Part(block((2.4, 0.16, 1.6), 0.06).at(0, 0, -0.55), BRASS),
        Part(block((1.9, 1.2, 0.9)).at(0, 0, -0.75), Finish(sweets.BERRY, relief=patterns.planks)),
        Part(
            drum(0.13, 1.1).copies([(x, 0.1, 0) for x in (-0.92, 0.92)]),
            parts.striped(sweets.RED, 0.41),
        ),
        Part(block((2.3, 0.14, 1.1), 0.06).at(0, 1.08, -0.4), sweets.SUGAR),
        *placed(parts.gabled((1.3, 0.82, 0.8), things.GINGERBREAD, sweets.PINK), (0, 1.2, 0), 1.55),
        *placed(things.dial(), (0, 2.08, 0.14), 0.8),
        *placed(parts.porthole(0.2), (0, 3.17, 0.02)),
        *placed(things.cuckoo(), (-0.05, 3.16, 0.6), 1.15),
        *placed(things.wheel(things.boiled(sweets.MINT)), (-1.3, 1.75, -0.6), 0.66),
        *placed(things.biscuit(sweets.RED), (1.3, 1.65, -0.5), 0.62),
    ]
    picture.smudge(250 + 240j, 112, 104, 0xFFA838, 1.1)
    picture.smudge(270 + 462j, 100, 16, 0x300C10, 1.6)
    picture.stand(
        render(
            placed(model, (0, 0, 0), yaw=-22),
            camera,
            DAYLIGHT,
            [Lamp((0, 2, 0.9), 2.4, strength=0.2)],
        ),
        250 + 500j,
        500,
    )
    return picture.prop()


def great_hourglass() -> Image.Image:
    camera = Camera((280, 400), 1.7, 0.9, 7)
    image = render(things.hourglass(sweets.PINK), camera, DAYLIGHT, shadow=0.9)
    image.alpha_composite(glazes.glass(things.bulbs(), camera, DAYLIGHT))
    return image


def _face_on(model: Model) -> Image.Image:
    return render(
        model,
        Camera((128, 128), 2.15, 0.5, 0, 40),
        DAYLIGHT._replace(sun=(-0.2, 0.3, 0.9)),
        shadow=0,
    )


def mint_gear() -> Image.Image:
    return _face_on(things.peppermint(sweets.RED))


def pendulum() -> Image.Image:
    """It hangs from the picture's middle."""
    bob = placed(parts.lollipop(sweets.ORANGE, 0.1), (0, -0.7, 0), 0.3)
    return _face_on([Part(parts.rod((0, 0, 0), (0, -0.6, 0), 0.04), BRASS), *bob])
