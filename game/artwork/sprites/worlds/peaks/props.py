"""The queen's cliff, the nearest summit, and the bees."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade
from game.artwork.sprites.rewards.bench import bare
from game.artwork.sprites.rewards.town import peaks as town
from game.artwork.sprites.trail import forms
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds import glazes, sky
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Light
from game.artwork.sprites.worlds.models.mesh import Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball
from game.artwork.sprites.worlds.peaks import things
from game.artwork.sprites.worlds.peaks.mountains import AMBER, mountain
from game.artwork.sprites.worlds.picture import Picture

DAWN = Light((-0.8, 0.45, 0.4), (0.5, 0.15, -0.7), 0xFFF4DC, 0xB870A0, 0xE0A040, 0xFFC890, 0.08)
CLOUD = 0xC878B8, 0xF8A0A0, 0xFFD498, 0xFFFCD8
_CAMERA = Camera((500, 480), 4.5, 0.9, 9)


def _firs(*firs: tuple[float, float, float]) -> Model:
    return [part for x, z, size in firs for part in placed(parts.fir(things.PINE), (x, 0, z), size)]


def falls() -> Image.Image:
    wall = things.cliff((2, 3, 4, 4, 4, 4), 0.225, 2)
    model = [
        *placed(wall, (-1.58, 0, -0.93), yaw=-32),
        *placed(things.cliff((4, 4, 4, 4, 3, 2), 0.225, 5), (0.15, 0, 0), yaw=34),
        Part(ball(1, 20).sized((1.2, 0.14, 0.8)).at(0, 1.68, -0.7), things.HONEY),
        *placed(things.palace(), (0, 1.72, -0.7), 1.42),
    ]
    picture = Picture(500, 480)
    picture.stand(render(model, _CAMERA, DAWN, shadow=0), 250 + 480j, 480)
    _cascade(picture.area(100, 215, 400, 460))
    return _in_the_clouds(picture)


def summit() -> Image.Image:
    model = [
        *placed(things.cliff((2, 3, 2), 0.2, 1), (0.7, 0, 0.5), yaw=20),
        *placed(things.hive(), (1, 1.15, 0.1), 0.5),
        *_firs((-1.4, 0.5, 1.25), (-1, 0.8, 1), (-0.1, 1, 1.1)),
    ]
    picture = Picture(500, 480)
    picture.stand(mountain(460, 430, 5), 230 + 440j, 430)
    picture.stand(render(model, _CAMERA, DAWN, shadow=0), 250 + 480j, 480)
    return _in_the_clouds(picture)


def bee() -> Image.Image:
    return bare(lambda bench: town.bee(bench.at(0.15j, 0.7)), 72)


def _in_the_clouds(picture: Picture) -> Image.Image:
    height, width = picture.shape
    picture.mist(0xF0A0B8, 0.6 * fade(picture.y, 0.72 * height, 0.9 * height))
    picture.keep(fade(picture.y, 0.89 * height, 0.78 * height))
    for x, y, size in ((0.25, 0.89, 0.19), (0.75, 0.9, 0.19), (0.48, 0.94, 0.22)):
        sky.cloud(
            picture, complex(x * width, y * height), (size * width, 0.6 * size * width), CLOUD
        )
    return picture.prop()


def crag() -> Image.Image:
    picture = Picture(260, 220)
    picture.stand(mountain(220, 200, 1), 130 + 200j, 200)
    return _in_the_clouds(picture)


def _cascade(part: Picture) -> None:
    """An overhanging lip of drips, and a ribbon that narrows as it falls."""
    points = part.points - (250 + 262j) + 14j * ((part.x - 250) / 125) ** 2
    lip = np.maximum(forms.drips(points, 27, 34, 1), shapes.box(points - 40j, 126, 56, 16))
    down = ((part.y - 255) / 170).clip(0, 1)
    off, half = part.x - 236 - 7 * np.sin(4 * down), 44 - 86 * down + 80 * down**2
    ribbon = np.maximum(np.abs(off) - half, 252 - part.y)
    folds = 0.25 + 0.3 * np.sin(4 * off / half + 3 * down) * fade(ribbon, 0, -12)
    glazes.pour(part, shapes.blend(lip, ribbon, 14), 11, AMBER, folds)
