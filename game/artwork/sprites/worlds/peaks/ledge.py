"""A ledge of honeycomb above the clouds, with a hive and a pot on it."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import fade
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import foreground, sky
from game.artwork.sprites.worlds.models.foliage import grass
from game.artwork.sprites.worlds.models.mesh import Model, Part, placed
from game.artwork.sprites.worlds.peaks import things
from game.artwork.sprites.worlds.peaks.props import CLOUD, DAWN
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import NEAR_SIZE


def near() -> Image.Image:
    picture = Picture(*NEAR_SIZE)
    for x, y in ((620, 170), (900, 175), (760, 215), (560, 235), (960, 235)):
        sky.cloud(picture, complex(x, y), (130, 60), CLOUD)
    model = [
        *_comb(),
        *placed(things.hive(), (-2.85, 0.12, -0.2), 1.3, 20),
        *placed(things.pot(), (2.75, 0.14, -0.1), 1.3),
        *_flowers(-3.9, 1),
        *_flowers(3.7, 2),
        *_flowers(-2, 3)[:12],
    ]
    foreground.stand_in(picture, model, DAWN._replace(haziness=0))
    picture.darken(0xB05860, 0.8 * fade(picture.y, 185, 360))
    return picture.panorama()


def _comb() -> Model:
    """Upright cells, whose far edge comes forward in the middle and at each end."""
    random, model = np.random.default_rng(1), []
    for row in range(-2, 7):
        for column in range(-8, 9):
            x, z = 0.97 * (column + 0.5 * (row % 2)), 0.84 * row
            edge = min(1.2, 0.55 * abs(abs(x) - 3.3) - 1.7) + random.uniform(0, 0.4)
            if z > edge and abs(x) < 8.6 - 0.45 * z:
                rise = random.uniform(0, 0.12) - 0.05 * row
                model += placed(things.cell(0.7, random.random()), (x, rise, z), 0.56)
    return model


def _flowers(x: float, seed: int) -> Model:
    random = np.random.default_rng(seed)
    model = [Part(grass(random, [(x - 0.15, 0, -0.3), (x + 0.2, 0, -0.2)], 0.6, 9), things.PINE)]
    for i, (across, height) in enumerate(((0.2, 2.4), (0, 5.2), (-0.3, 3.4))):
        petals = (sweets.SUGAR, sweets.PINK, sweets.SKY)[(i + seed) % 3]
        daisy = things.daisy(petals, height)
        model += placed(daisy, (x + across, 0, -0.2 - 0.15 * i), 0.25, roll=-40 * across)
    return model
