"""The jam cottage, the mill and the nearer trees."""

import numpy as np
from PIL import Image

from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.rewards.materials import PLUM
from game.artwork.sprites.trail.sweets import BISCUIT, CREAM, GOLD, LEAF, ROSE, SUGAR, TOFFEE
from game.artwork.sprites.worlds.models import fittings, foliage
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, placed, scattered
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, drum, lathe, plaque, tube
from game.artwork.sprites.worlds.orchard import harvest
from game.artwork.sprites.worlds.orchard.trees import DUSK, GRASS, bush, plums, tree


def cottage() -> Image.Image:
    random = np.random.default_rng(2)
    bushes = [(-0.55, 0.08, 0.5), (0.72, 0.06, 0.62), (1.3, 0.06, 0.2)]
    tufts = random.uniform((-1.3, 0, 0.55), (1.3, 0, 0.8), (22, 3))
    model = [
        *placed(_jar_house(), (0.1, 0, 0.1), 1.3, -4),
        *placed(_kitchen(), (0.95, 0, -0.25), 0.9, -28),
        *placed(harvest.fence(4), (-1.2, 0, 0.2), 0.75),
        *placed(fittings.lantern(0.065), (-1.2, 0.5, 0.2)),
        *scattered(bush(random), bushes, 0.18),
        Part(foliage.grass(random, tufts[np.abs(tufts[:, 0] - 0.1) > 0.4], 0.12), GRASS),
    ]
    lamps = (
        Lamp((-1.1, 0.45, 0.5), 0.9, spill=0.5),
        Lamp((0.1, 0.5, 1.1), 1, strength=0.4, spill=0.5),
    )
    return render(model, Camera((600, 420), 3.3, 0.86, 10), DUSK, lamps, shadow=0.7)


def _jar_house() -> Model:
    door = fittings.doorway(0.27, 0.42, CREAM, LEAF)
    windows = [
        part
        for yaw, y in ((-35, 0.3), (35, 0.3))
        for part in placed(placed(fittings.window(0.15), (0, y, 0.485)), (0, 0, 0), yaw=yaw)
    ]
    spoon = [
        Part(tube([(0.12, 1.2, 0), (0.18, 1.42, 0)], 0.06), harvest.CANE),
        Part(drum(0.085, 0.05).turned(roll=-14).at(0.175, 1.4), GOLD),
    ]
    steps = drum(0.22, 0.04).copies([(0, 0, 0.62), (0, 0.04, 0.52)])
    return [
        *harvest.jar(0.16),
        *placed(door, (0, 0.06, 0.49)),
        *windows,
        Part(ball(1).sized((0.19, 0.12, 0.05)).at(0, 0.66, 0.5), CREAM),
        plums(np.random.default_rng(1), [(-0.04, 0.645, 0.53), (0.05, 0.65, 0.53)], 0.055),
        Part(foliage.leaf(5).copies([(0, 0.7, 0.57)], 0.11, (1, 0.4, 0), 0.1), LEAF),
        *spoon,
        Part(steps, BISCUIT),
    ]


def _kitchen() -> Model:
    walls = plaque([-0.38, 0.38, 0.38 + 0.6j, 1j, -0.38 + 0.6j], 0.8)
    icing = tube(
        [(-0.5, 0.52, 0.48), (-0.04, 1.03, 0.48), (0.04, 1.03, 0.48), (0.5, 0.52, 0.48)], 0.05
    )
    return [
        Part(walls, Finish(BISCUIT, relief=patterns.waffle(0.13, 45))),
        *placed(fittings.roof(1, 0.52, 0.95, PLUM), (0, 0.52, 0)),
        Part(icing, SUGAR),
        *placed(fittings.window(0.24, TOFFEE), (0, 0.24, 0.37)),
        *placed(fittings.window(0.17, TOFFEE), (0.35, 0.22, 0), yaw=90),
    ]


def mill() -> Image.Image:
    sail = [
        Part(
            plaque([0.2j, 0.26 + 0.2j, 0.3 + 0.95j, 0.95j], 0.03),
            Finish(BISCUIT, relief=patterns.waffle(0.12)),
        ),
        Part(tube([(0, 0, 0.02), (0, 1, 0.02)], 0.025), TOFFEE),
    ]
    model = [
        Part(lathe([0.48, 0.28 + 1.3j]), Finish(ROSE, (CREAM, patterns.level(0.36)))),
        Part(ball(0.33).at(0, 1.32), PLUM),
        *(
            part
            for roll in range(30, 390, 90)
            for part in placed(sail, (0, 1.3, 0.45), 1, 0, 0, roll)
        ),
        Part(ball(0.08).at(0, 1.3, 0.5), GOLD),
        *placed(fittings.archway(0.22, 0.36, CREAM, fittings.LAMPLIGHT), (0, 0, 0.45)),
    ]
    return render(placed(model, (0, 0, 0), yaw=-20), Camera((170, 190), 2.3, 0.94, 5), DUSK)


def picked_tree() -> Image.Image:
    model = [
        *tree(3),
        *placed(harvest.ladder(1.1), (-0.5, 0, 0.75), 0.95, -35, -24),
        plums(np.random.default_rng(1), [(0.4, 0.08, 0.4), (0.6, 0.08, 0.3)], 0.09),
        *placed(fittings.lantern(0.075), (0.62, 0.7, 0.2)),
    ]
    return render(
        model, Camera((408, 425), 2.65, 0.9, 8), DUSK, [Lamp((0.6, 0.62, 0.55), 0.9, spill=0.4)]
    )


def lit_tree() -> Image.Image:
    model = [*tree(8), *harvest.garland((-0.85, 0.85, 0.4), (0.85, 0.88, 0.45), 5, 0.055)]
    lamps = [Lamp((x, 0.7, 0.7), 0.8, strength=0.8, spill=0.35) for x in (-0.45, 0.45)]
    return render(model, Camera((320, 320), 2.7, 0.92, 8), DUSK, lamps)
