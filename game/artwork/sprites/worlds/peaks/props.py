"""The queen's cliff, the nearest summit, and the bees."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import fade
from game.artwork.sprites.rewards.bench import bare
from game.artwork.sprites.rewards.town import peaks as town
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds import sky
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Light
from game.artwork.sprites.worlds.models.mesh import Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball
from game.artwork.sprites.worlds.peaks import things
from game.artwork.sprites.worlds.peaks.mountains import mountain
from game.artwork.sprites.worlds.picture import Picture

DAWN = Light((-0.7, 0.5, 0.5), (0.3, 0.6, -0.7), 0xFFF4DC, 0xB888C0, 0xE0A040, 0xFFC890, 0.08)
CLOUD = 0xE08C90, 0xFCAC84, 0xFFD490, 0xFFF8D0
_CAMERA = Camera((500, 480), 4.5, 0.9, 9)


def _firs(*firs: tuple[float, float, float]) -> Model:
    return [part for x, z, size in firs for part in placed(parts.fir(things.PINE), (x, 0, z), size)]


def falls() -> Image.Image:
    turn = np.linspace(-1.7, 1.7, 15)
    lip = np.stack([0.1 + 0.98 * np.sin(turn), 2 + 0 * turn, 0.62 * np.cos(turn) - 0.45], axis=1)
    model = [
        *placed(things.cliff((2, 3, 5, 5, 5, 5, 5, 4, 3), 0.225, 2), (-1.25, 0, -0.1), yaw=-6),
        Part(ball(1, 20).sized((1.02, 0.14, 0.62)).at(0.1, 2, -0.45), things.HONEY),
        *parts.dripping(lip, 0.085, things.HONEY),
        *placed(things.palace(), (0.2, 2.05, -0.5), 1.1),
        *placed(things.fall(0.62, 1.98), (-0.3, 0, 0.15)),
        *placed(things.hive(), (1.42, 1.12, -0.1), 0.4),
        *_firs((-1.6, 0.4, 1.05), (1.65, 0.5, 1.1), (1.25, 0.7, 0.85)),
    ]
    picture = Picture(500, 480)
    picture.stand(mountain(220, 260, 3), 385 + 430j, 260)
    picture.stand(mountain(220, 220, 5), 118 + 430j, 220)
    picture.stand(render(model, _CAMERA, DAWN, shadow=0), 250 + 480j, 480)
    return _in_the_clouds(picture)


def summit() -> Image.Image:
    chalet = [
        *parts.gabled((1, 0.6, 1), sweets.BISCUIT, sweets.RED),
        *parts.door(sweets.RED),
        *placed(parts.porthole(0.12), (0, 0.85, 0)),
    ]
    model = [
        *placed(things.cliff((2, 3, 3, 3, 2), 0.17, 1), (-0.2, 0, 1.1)),
        *placed(chalet, (0.3, 1.02, 0.95), 0.42, 24),
        *_firs((-1.4, 0.5, 1.25), (-1, 0.8, 1), (-0.6, 1, 1.2), (1.1, 0.9, 1.1), (1.45, 0.7, 0.85)),
    ]
    picture = Picture(500, 480)
    picture.stand(mountain(460, 430, 4), 230 + 440j, 430)
    picture.stand(mountain(240, 270, 7), 372 + 440j, 270)
    picture.stand(render(model, _CAMERA, DAWN, shadow=0), 250 + 480j, 480)
    return _in_the_clouds(picture)


def bee() -> Image.Image:
    return bare(lambda bench: town.bee(bench.at(0.15j, 0.7)), 72)


def _in_the_clouds(picture: Picture) -> Image.Image:
    height, width = picture.shape
    picture.mist(0xF8B088, 0.7 * fade(picture.y, 0.66 * height, 0.9 * height))
    picture.keep(fade(picture.y, 0.89 * height, 0.78 * height))
    for x, y, size in ((0.25, 0.89, 0.19), (0.75, 0.9, 0.19), (0.48, 0.94, 0.22)):
        sky.cloud(
            picture, complex(x * width, y * height), (size * width, 0.6 * size * width), CLOUD
        )
    return picture.prop()


def crag() -> Image.Image:
    picture = Picture(260, 220)
    picture.stand(mountain(240, 200, 9), 122 + 200j, 200)
    picture.stand(mountain(120, 110, 6), 180 + 205j, 110)
    return _in_the_clouds(picture)
