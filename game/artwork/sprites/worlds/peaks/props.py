"""The queen's cliff, the nearest summit, and the bees."""

from PIL import Image

from game.artwork.sprites.rewards.bench import bare
from game.artwork.sprites.rewards.town import peaks as town
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Light
from game.artwork.sprites.worlds.models.mesh import Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball
from game.artwork.sprites.worlds.peaks import things

DAWN = Light((-0.7, 0.5, 0.5), (0.3, 0.6, -0.7), 0xFFF4DC, 0xC094C0, 0xD09040, 0xFFC890, 0.08)


def _firs(*firs: tuple[float, float, float]) -> Model:
    return [part for x, z, size in firs for part in placed(parts.fir(things.PINE), (x, 0, z), size)]


def falls() -> Image.Image:
    model = [
        *placed(things.cliff((2, 3, 5, 5, 6, 5, 6, 5, 5, 3, 2), 0.21, 2), (-1.55, 0, 0), yaw=-6),
        Part(ball(1, 20).sized((1.02, 0.16, 0.5)).at(0.1, 1.98, -0.4), things.HONEY),
        *placed(things.palace(), (0.2, 2.05, -0.45), 1.15),
        *placed(things.fall(0.5, 1.98), (-0.35, 0, 0.3)),
        *placed(things.hive(), (1.3, 1.38, -0.3), 0.42),
        *placed(things.hive(), (-1.3, 1.3, -0.3), 0.36),
        *_firs(
            (-1.85, 0.3, 0.95),
            (1.8, 0.4, 1.15),
            (1.4, 0.7, 0.7),
            (0.95, 0.8, 0.5),
            (-1.5, 0.7, 0.55),
        ),
    ]
    return render(model, Camera((500, 480), 4.5, 0.9, 9), DAWN, shadow=0.4)


def summit() -> Image.Image:
    chalet = [
        *parts.gabled((1, 0.6, 1), sweets.BISCUIT, sweets.RED),
        *parts.door(sweets.RED),
        *placed(parts.porthole(0.12), (0, 0.85, 0)),
    ]
    model = [
        *placed(things.mountain(4, 2.1), (-0.35, 0, -0.9), 1.6),
        *placed(things.mountain(7, 1.8), (1.05, 0, -0.3), 1.05),
        *placed(chalet, (0.2, 0, 1), 0.5, 24),
        *placed(things.hive(), (0.9, 0, 1.1), 0.4),
        *_firs(
            (-1.65, 0.3, 1),
            (-1.25, 0.7, 0.75),
            (-0.8, 0.9, 0.9),
            (-0.4, 1.1, 0.55),
            (1.4, 0.8, 0.7),
            (1.75, 0.6, 0.5),
        ),
    ]
    return render(model, Camera((500, 480), 4.5, 0.9, 9), DAWN, shadow=0.4)


def bee() -> Image.Image:
    return bare(lambda bench: town.bee(bench.at(0.15j, 0.7)), 72)
