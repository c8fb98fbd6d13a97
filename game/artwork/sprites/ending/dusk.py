"""The palace with its lamps lit, and the sky, the hills and the dance floor round it."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail.sweets import GOLD, LILAC, PINK, RED, ROSE, SKY, SUGAR
from game.artwork.sprites.worlds import ridges, sky
from game.artwork.sprites.worlds.garden.palace import palace_model
from game.artwork.sprites.worlds.models import fittings, foliage
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Lamp, Light
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, bend, drum, ring, tube
from game.artwork.sprites.worlds.picture import Picture

DUSK = Light((-0.75, 0.4, 0.5), (0.75, 0.45, -0.4), 0xE4B0CC, 0x5848B8, 0x50A8F0, 0xC060B8)
_CLOUD = 0x4A2498, 0x8434A8, 0xE860A8, 0xFFC090
_FLOODLIGHTS = (
    Lamp((0, 0.25, 1.3), 1.25, 0xFFB860, 0.95),
    *(Lamp((x, 0.15, 0.85), 1, 0xFFA860, 0.75) for x in (-1.25, 1.25)),
    Lamp((0, 0.85, 0.95), 0.8, 0xFFD890, 0.6),
    Lamp((0, 1.5, 0.65), 0.9, 0xFFD0A0, 0.8),
)
# Strings of bulbs from dome to dome, on the right.
_FESTOONS = (
    ((0.2, 1.76, 0.1), (0.68, 1.42, -0.17)),
    ((0.68, 1.4, -0.17), (1.16, 1.12, -0.27)),
    ((0.6, 1.1, 0.2), (1.52, 0.82, 0.35)),
)


def palace() -> Image.Image:
    model = [
        Part(mesh, fittings.LAMPLIGHT if isinstance(finish, Finish) and finish.glow else finish)
        for mesh, finish in palace_model()
    ]
    for ends in np.array(_FESTOONS):
        for start, end in (ends, ends * (-1, 1, 1)):
            count = int(13 * abs(end[0] - start[0])) + 2
            bulbs = bend(start, (start + end) / 2 - (0, 0.24, 0), end, count)
            model.append(Part(ball(0.018, 10).copies(bulbs).toned(0.3), fittings.LAMPLIGHT))
    camera = Camera((830, 640), 3.75, 0.91, 7, 16)
    return render(model, camera, DUSK, _FLOODLIGHTS, shadow=0)


def horizon() -> Image.Image:
    """The afterglow, which fades out upwards into whatever night is behind it."""
    picture = Picture(1024, 400)
    picture.wash((0x241270, 0x3C188C, 0x8028A8, 0xF05C9C, 0xFFC080), 0, 350)
    picture.pool(512 + 340j, 300, 130, 0xFFD890, 0.6)
    sky.shafts(picture, 512 + 380j, 330, 0xFFB8C8, 0.22)
    for foot, size in (
        (70 + 300j, (150, 130)),
        (320 + 270j, (90, 70)),
        (715 + 250j, (96, 66)),
        (950 + 305j, (150, 140)),
    ):
        sky.cloud(picture, foot, size, _CLOUD, complex(np.sign(512 - foot.real) * 0.8, 0.3), 0.9)
    crest = ridges.skyline(picture, {0: 296, 150: 282, 330: 330, 690: 328, 880: 280, 1024: 300})
    ridges.hill(picture, crest, 70, (0xFFA0B0, 0x8840B0, 0x7434A8), 1)
    crest = ridges.skyline(picture, {0: 338, 250: 356, 512: 366, 800: 354, 1024: 334}, 50)
    ridges.hill(picture, crest, 40, (0xD070C0, 0x48248C, 0x381C78), 2)
    _plant_grove(picture, crest)
    picture.keep(fade(picture.y, 0, 130))
    return picture.panorama()


def _plant_grove(picture: Picture, crest: Field) -> None:
    """Candyfloss trees, hung with lights."""
    random = np.random.default_rng(4)
    clumps = (0, 1.2, 0, 0.5), (-0.42, 0.7, 0, 0.46), (0.42, 0.75, 0, 0.46), (0, 0.6, 0.3, 0.46)
    leaves = foliage.crown(random, clumps, 0.24)
    trees = [
        render([Part(one, sweet) for one in leaves], Camera((80, 72), 2, 1.05, 3), DUSK, shadow=0)
        for sweet in (ROSE, LILAC, PINK)
    ]
    for x in np.arange(8, 1024, 38).tolist():
        height, foot = random.uniform(40, 62), ridges.on(crest, x)
        foot = complex(x, min(402, foot.imag + 56))
        picture.stand(trees[random.integers(3)], foot, height, (0x40208C, 0.8))
        for across, up in random.uniform((-0.3, 0.2), (0.3, 0.8), (3, 2)).tolist():
            bulb = foot + height * complex(across, -up)
            picture.pool(bulb, 6, 6, 0xFFA048, 0.5)
            picture.pool(bulb, 1.7, 1.7, 0xFFF8D0, 1.4)


def floor() -> Image.Image:
    """The right half of some polished tiles, with the palace's light lying along them."""
    picture = Picture(1120, 300)
    (height, width), horizon = picture.shape, -110
    # In perspective: the picture's bottom is 1 away, and its height there is 1 across.
    away = (height - horizon) / (picture.y - horizon)
    across = (picture.x - width / 2) / height * away
    x, y = 2.3 * across, 3 * away
    sharpness = 0.035 * away**1.6
    tiles = fade(np.sin(np.pi * (x + y)) * np.sin(np.pi * (x - y)) / sharpness, -1, 1)
    tiles *= fade(away, 4.2, 1.2)
    light = bell(picture.x - 560, 380) * fade(picture.y, 400, 10)
    picture.paint(spread(light, (0x24106C, 0x5C24A0, 0xA0389C, 0xF88088)), np.ones_like(tiles))
    picture.paint(spread(light, (0x341884, 0x8440BC, 0xD068B8, 0xFFC8A0)), tiles)
    picture.darken(0x503090, 0.7 * fade(picture.y, 26, 0))
    return picture.panorama().crop((560, 0, 1120, 300))


def lamp_post() -> Image.Image:
    """A candy cane with a lantern on its hook, and balloons tied to it."""
    hook = 0.24 + 2j + 0.24 * np.exp(1j * np.linspace(np.pi, -0.2, 9))
    path = [(0, y, 0) for y in np.linspace(0, 1.9, 8)] + [(p.real, p.imag, 0) for p in hook]
    model: Model = [
        Part(tube(path, 0.055, 10), Finish(SUGAR, (RED, patterns.slanted(0.2)))),
        Part(drum(0.2, 0.16, 0.06), PINK),
        Part(ring(0.1, 0.04).at(0, 0.18), GOLD),
        *placed(fittings.lantern(0.17), (0.48, 1.94, 0)),
    ]
    for sweet, x, y, z in (
        (PINK, -0.44, 2.2, -0.2),
        (SKY, -0.16, 2.56, -0.3),
        (GOLD, -0.34, 1.72, 0.2),
    ):
        string = bend((0, 0.8, 0), (x, 1, z), (x, y - 0.26, z))
        model += [
            Part(
                ball(1, 20).sized((0.22, 0.27, 0.22)).at(x, y, z).toned(0.12),
                Finish(sweet, glow=0.3),
            ),
            Part(tube(string, 0.007, 4), SUGAR),
        ]
    lamps = [Lamp((0.48, 1.7, 0.3), 1.7, strength=0.9)]
    return render(model, Camera((176, 308), 1.8, 0.95, 7), DUSK, lamps, shadow=0)
