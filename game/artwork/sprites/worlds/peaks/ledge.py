"""A ledge of honeycomb above the clouds, with a hive and a pot on it."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import fade
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import foreground, glazes, paving, sky
from game.artwork.sprites.worlds.models.foliage import grass
from game.artwork.sprites.worlds.models.mesh import Model, Part, placed
from game.artwork.sprites.worlds.peaks import things
from game.artwork.sprites.worlds.peaks.mountains import AMBER
from game.artwork.sprites.worlds.peaks.props import CLOUD, DAWN
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import NEAR_SIZE


def near() -> Image.Image:
    picture = Picture(*NEAR_SIZE)
    for x, y in ((620, 170), (900, 175), (760, 215), (560, 235), (960, 235)):
        sky.cloud(picture, complex(x, y), (130, 60), CLOUD)
    _comb(picture.area(0, 80, 1536, 384))
    for across in (-2.75, 2.8):
        foreground.shadow(picture, (across, 0.1), 0.85, 0xC06030)
    model = [
        *placed(things.hive(), (-2.85, 0, 0), 1.3, 20),
        *placed(things.pot(), (2.7, 0, 0), 1.3),
        *_flowers(-3.9, 1),
        *_flowers(3.7, 2),
        *_flowers(-2, 3)[:12],
        *placed(things.pancakes(4), (1.3, 0, 0.45), 0.68),
    ]
    foreground.stand_in(picture, model, DAWN._replace(haziness=0))
    picture.darken(0xD88060, 0.6 * fade(picture.y, 185, 360))
    return picture.panorama()


def _comb(part: Picture) -> None:
    """Cells brimming with honey, whose far edge comes forward in the middle and at each end."""
    across, away = paving.level(part, -220, 150, 0.46)
    place = across + 1j * away
    grids = [
        place.real
        - (place.real - shift) % 1
        + 0.5
        + 1j * (away - (away - 1.732 * shift) % 1.732 + 0.866)
        for shift in (0, 0.5)
    ]
    middle = np.where(np.abs(place - grids[0]) < np.abs(place - grids[1]), *grids)
    x, y = np.abs((place - middle).real), np.abs((place - middle).imag)
    reach = -shapes.blend(-x, -0.5 * x - 0.866 * y, 0.08)
    is_there = middle.imag < away[108, 0] + 0.8 * np.cos(0.9 * (np.abs(middle.real) - 2.7))
    wax = spread(
        0.55 + 0.9 * (place - middle).imag * fade(reach, 0.5, 0.42) * -1,
        (0xE89030, 0xFFD870, 0xFFF4C0),
    )
    part.paint(wax, part.blur(is_there.astype(np.float32), 0.8))
    luck = np.sin(12.9 * middle.real + 7.3 * middle.imag)
    cells = np.where(is_there, (reach - 0.41) * 75, 5)
    glazes.pour(
        part,
        cells,
        15,
        AMBER,
        0.2 + 0.6 * luck - 1.1 * (place - middle).imag * fade(cells, 0, -6),
    )


def _flowers(x: float, seed: int) -> Model:
    random = np.random.default_rng(seed)
    model = [Part(grass(random, [(x - 0.15, 0, -0.3), (x + 0.2, 0, -0.2)], 0.6, 9), things.PINE)]
    for i, (across, height) in enumerate(((0.2, 2.4), (0, 5.2), (-0.3, 3.4))):
        petals = (sweets.SUGAR, sweets.PINK, sweets.SKY)[(i + seed) % 3]
        daisy = things.daisy(petals, height)
        model += placed(daisy, (x + across, 0, -0.2 - 0.15 * i), 0.25, roll=-40 * across)
    return model
