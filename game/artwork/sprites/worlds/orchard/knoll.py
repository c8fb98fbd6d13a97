"""The grassy knoll in the foreground, where a picnic has been laid."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from game.artwork.sprites.fields import Field, fade
from game.artwork.sprites.trail.sweets import CREAM, LEMON, Sweet
from game.artwork.sprites.worlds.models import fittings, foliage, terrain
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, floats, placed, scattered
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, lathe, plaque
from game.artwork.sprites.worlds.orchard import harvest
from game.artwork.sprites.worlds.orchard.trees import DUSK, GRASS, bush, plums

_SHORTBREAD = Finish(Sweet(0xA05850, 0xF0C080, 0xFFF0C8, 0.1))
_SLAB = lathe([0.42, 0.46 + 0.07j, 0.43 + 0.15j, 0.36 + 0.17j, 0.17j], 70, 14, 0.12)
_LANTERNS = (1.55, 0.34, -0.15), (-3.6, 0.34, 1.5)
# Each a place and a radius.
_BUSHES = (
    (-1.8, -0.05, 2, 0.36),
    (1.8, 0, 1.9, 0.42),
    (3.8, 0, 1.9, 0.36),
    (-2.3, 0, -1.1, 0.36),
    (0.35, 0.05, -1.65, 0.3),
    (2.05, 0.05, -1.4, 0.4),
)


def near() -> Image.Image:
    random = np.random.default_rng(4)
    bushes = floats(_BUSHES)

    model = [
        Part(terrain.stage_floor(lambda x, z: 0.03 * np.sin(2 * x + z) - 0.04, _dapples), GRASS),
        *_path(),
        *_growth(random),
        *scattered(bush(random), bushes[:, :3], bushes[:, 3]),
        *placed(harvest.fence(5), (0.75, 0, -1.65), 0.95),
        *placed(_picnic(random), (-1, 0, -0.35)),
        *(part for place in _LANTERNS for part in placed(fittings.lantern(0.14), place)),
    ]
    lamps = [Lamp((x, y, z + 0.25), 1.3, strength=0.8) for x, y, z in _LANTERNS]
    light = terrain.on_the_level(DUSK)
    return render(model, terrain.STAGE, light, lamps, fineness=1.5, shadow=0)


def _picnic(random: Generator) -> Model:
    cloth = plaque([-0.95 - 0.62j, 0.95 - 0.62j, 0.95 + 0.62j, -0.95 + 0.62j], 0.03)
    return [
        Part(cloth.turned(-9, -90).at(0, 0.01).toned(0.1), harvest.gingham(0.3)),
        *placed(harvest.basket(3), (-0.56, 0, -0.15), 0.76),
        *placed(harvest.tart(), (0.28, 0.03, 0.2), 0.4, 0, 4),
        *placed(harvest.jar(), (0.62, 0, -0.5), 0.36),
        plums(random, [(-0.25, 0.11, 0.5), (0.85, 0.1, 0.35)], 0.1, 16),
    ]


def _lane(z: Field) -> Field:
    """It bends away behind the lantern."""
    return np.asarray(0.1 + 1.9 * fade(z, 1.1, -2.4))


def _dapples(x: Field, z: Field) -> Field:
    return np.asarray(0.07 * np.sin(5 * z + 2 * np.sin(2.7 * x)) + 0.14 - 0.36 * fade(z, -1.6, 1.8))


def _path() -> Model:
    """Of shortbread, with the fork's holes in it."""
    holes = (
        ball(0.025, 6)
        .sized((1, 0.3, 1))
        .copies([(x, 0.17, z) for x in (-0.2, 0, 0.2) for z in (-0.12, 0.12)])
    )
    model = []
    for step, z in enumerate(np.arange(-1.15, 2.6, 0.64).tolist()):
        tone = -0.09 * max(z, 0)
        slab = [Part(_SLAB.toned(tone), _SHORTBREAD), Part(holes.toned(tone - 0.4), _SHORTBREAD)]
        model += placed(slab, (float(_lane(floats(z))), -0.04, z), 0.62, 25 * step)
    return model


def _growth(random: Generator) -> Model:
    """Grass along the crest, beside the path and round the picnic, with daisies in it."""
    x, z = np.linspace(-4.3, 4.3, 34), random.uniform(0.4, 2.4, 22)
    crest = np.column_stack([x, 0 * x - 0.04, terrain.back_edge(x) + 0.1])
    verge = np.column_stack([_lane(z) + 0.48 * (-1) ** np.arange(22), 0 * z - 0.03, z])
    feet = random.normal([(-1.5, 0, 0.6), (1.55, 0, 0.1)] * 5, (0.3, 0, 0.06))
    strays = (
        random.uniform((-4, -0.03, 0.9), (4, -0.03, 2.2), (16, 3))
        - floats((0, 0, 1.2)) * (np.arange(16) % 2)[:, None]
    )
    strays = strays[(np.abs(strays[:, 0]) > 2) & (strays[:, 2] > terrain.back_edge(strays[:, 0]))]
    blooms = np.vstack([crest[::3], feet[::3]]) + floats((0, 0.16, 0.1))
    petals = lathe([0.055, 0.01j], 20, 5, 0.9).turned(pitch=50)
    return [
        Part(foliage.grass(random, np.vstack([crest, verge, feet, strays]), 0.15, 4), GRASS),
        Part(petals.copies(blooms), CREAM),
        Part(ball(0.022, 6).copies(blooms), LEMON),
    ]
