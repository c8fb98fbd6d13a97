"""The grassy knoll in the foreground, where a picnic has been laid."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from game.artwork.sprites.fields import Field, fade
from game.artwork.sprites.trail.sweets import CREAM, LEMON, Sweet
from game.artwork.sprites.worlds.models import fittings, foliage, terrain
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, floats, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, block, drum, lathe
from game.artwork.sprites.worlds.orchard import harvest
from game.artwork.sprites.worlds.orchard.trees import DUSK, GRASS, LEAVES, plums

SHORTBREAD = Finish(Sweet(0xA05850, 0xF0C080, 0xFFF0C8, 0.1))
SLAB = block((0.9, 0.12, 0.62), 0.05)
_LANTERNS = (-0.82, 0.36, -0.3), (1.7, 0.72, -1.45), (-3.6, 0.34, 1.5)


def near() -> Image.Image:
    random = np.random.default_rng(4)
    bushes = [
        (-1.85, -0.1, 2),
        (1.85, -0.1, 2),
        (-3.8, -0.1, 2.2),
        (3.7, 0, 1.9),
        (-2.2, 0, -1.3),
        (2.2, 0, -1.2),
    ]
    model = [
        Part(terrain.stage_floor(lambda x, z: 0.03 * np.sin(2 * x + z) - 0.03, _dapples), GRASS),
        *_path(),
        *_growth(random),
        Part(
            foliage.puff(random, 0.5).copies(
                bushes, [0.56, 0.56, 0.45, 0.6, 0.36, 0.36], tones=[-0.2] * 4 + [0] * 2
            ),
            LEAVES,
        ),
        *placed(harvest.basket(3), (-1.5, 0, -0.35), 0.8),
        plums(random, [(-0.62, 0.09, -0.05), (-0.98, 0.09, 0.05)], 0.1, 16),
        Part(drum(0.3, 0.22).at(1.45, 0, -0.35), CREAM),
        *placed(harvest.tart(), (1.42, 0.24, -0.35), 0.42, 0, 14),
        *placed(harvest.spilt_jam(), (0.95, 0, -0.9), 0.36, 25),
        *placed(harvest.fence(6), (0.9, 0, -1.5), 1.05),
        *(
            part
            for place in _LANTERNS
            for part in placed(fittings.lantern(0.14 if place[0] < 0 else 0.09), place)
        ),
    ]
    lamps = [Lamp((x, y, z + 0.25), 1.3, strength=0.9) for x, y, z in _LANTERNS]
    return render(model, terrain.STAGE, terrain.on_the_level(DUSK), lamps, fineness=1.5, shadow=0)


def _lane(z: Field) -> Field:
    return np.asarray(0.05 - 0.3 * np.sin(1.1 * z + 2.6))


def _dapples(x: Field, z: Field) -> Field:
    return np.asarray(0.07 * np.sin(5 * z + 2 * np.sin(2.7 * x)) + 0.16 - 0.4 * fade(z, -1.6, 1.8))


def _path() -> Model:
    """Of shortbread, with the fork's holes in it."""
    holes = (
        ball(0.025, 6)
        .sized((1, 0.3, 1))
        .copies([(x, 0.12, z) for x in (-0.25, 0, 0.25) for z in (-0.12, 0.12)])
    )
    model = []
    for step, z in enumerate(np.arange(-1.6, 2.6, 0.62).tolist()):
        tone = -0.09 * max(z, 0)
        slab = [Part(SLAB.toned(tone), SHORTBREAD), Part(holes.toned(tone - 0.4), SHORTBREAD)]
        model += placed(slab, (float(_lane(floats(z))), -0.04, z), 0.72, 12 * np.sin(2.2 * step))
    return model


def _growth(random: Generator) -> Model:
    """Grass along the crest, beside the path and round the picnic, with daisies in it."""
    x, z = np.linspace(-4.3, 4.3, 60), random.uniform(-1.6, 2.4, 22)
    crest = np.column_stack([x, 0 * x - 0.04, terrain.back_edge(x) + 0.1])[np.abs(x) > 0.4]
    verge = np.column_stack([_lane(z) + 0.48 * (-1) ** np.arange(22), 0 * z - 0.03, z])
    feet = random.normal([(-1.5, 0, 0.1), (1.45, 0, 0.1)] * 5, (0.3, 0, 0.06))
    strays = (
        random.uniform((-4, -0.03, 0.9), (4, -0.03, 2.2), (36, 3))
        - floats((0, 0, 1.2)) * (np.arange(36) % 2)[:, None]
    )
    strays = strays[(np.abs(strays[:, 0]) > 0.7) & (strays[:, 2] > terrain.back_edge(strays[:, 0]))]
    blooms = np.vstack([crest[::5], feet[::3]]) + floats((0, 0.16, 0.1))
    petals = lathe([0.055, 0.01j], 20, 5, 0.9).turned(pitch=50)
    return [
        Part(foliage.grass(random, np.vstack([crest, verge, feet, strays]), 0.17, 5), GRASS),
        Part(petals.copies(blooms), CREAM),
        Part(ball(0.022, 6).copies(blooms), LEMON),
    ]
