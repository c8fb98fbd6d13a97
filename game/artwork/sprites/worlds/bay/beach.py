"""A beach of brown sugar, washed by the soda's creamy head."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import Field, fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds import foreground, ridges, sky, water
from game.artwork.sprites.worlds.bay import things
from game.artwork.sprites.worlds.bay.props import SUNLIGHT
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import block, lathe, plaque, ring
from game.artwork.sprites.worlds.noise import fractal, wander
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import NEAR_SIZE

_WAFFLE = Finish(sweets.BISCUIT, relief=patterns.waffle(0.15))


def near() -> Image.Image:
    picture = Picture(*NEAR_SIZE)
    out = np.abs(picture.x - 768)
    shore = 138 - 38 * fade(out, 60, 300) + 105 * fade(out, 380, 760) + 5 * wander(1536, 70, 3, 2)
    picture.tint(0x90F8D8, 0.85 * fade(picture.y - shore, -95, -20))
    _sand(picture, picture.y - shore)
    _surf(picture.area(0, 0, 1536, 240), shore)
    props = [*_picnic(), *_cooler(), *_castle(), *_shells()]
    picture.stand(
        render(
            props, foreground.CAMERA, SUNLIGHT._replace(shaded=0xE0A8C8, haziness=0), shadow=0.36
        ),
        768 + 384j,
        384,
    )
    picture.darken(0xE09888, 0.6 * fade(picture.y, 230, 400))
    return picture.panorama()


def _sand(picture: Picture, inland: Field) -> None:
    wet_to_dry = 0xF4C888, 0xF0B870, 0xFFDC98, 0xFFE0A0, 0xFFD898, 0xFCCC88, 0xF8C080
    picture.paint(spread(inland / 220, wet_to_dry), fade(inland, -45, 0))
    dunes = fractal(picture.shape, 34, 5, 2, 3)
    ripple = (np.sqrt(inland.clip(0)) * 0.75 + 0.3 * dunes + 0.1 * np.sin(picture.x / 19)) % 1
    shown = fade(inland, 40, 70) * fade(fractal(picture.shape, 22, 2, 1, 4), -0.4, 0.7)
    picture.darken(0xE8B098, 0.45 * shown * fade(ripple, 0.6, 0.05) * fade(ripple, 0, 0.08))
    picture.lighten(0xFFFFE0, 0.5 * shown * fade(ripple, 0.65, 1))
    sky.stars(picture, 2600, 3, fade(inland, 20, 60))


def _surf(part: Picture, shore: Field) -> None:
    """Two thin washes with scalloped fronts, which break into holes behind."""
    holes = fractal(part.shape, 5, 1, 1, 3.4)
    for back, seed in ((0, 1), (30, 2)):
        scallops = 8 * np.abs(np.sin(part.x / 26 + 1.2 * wander(1536, 90, seed, 1))) + 3 * wander(
            1536, 120, seed + 4, 1
        )
        behind = shore - back + scallops - part.y
        cover = fade(behind, 0, 1.5) * fade(
            1.6 - behind / 13 + 0.55 * holes * fade(behind, 4, 12), 0, 0.35
        )
        part.paint(spread(behind / 16, (0xF0E4C8, 0xFFFFF4, 0xFFFCEC, 0xE0FCEC)), 0.95 * cover)
    random = np.random.default_rng(4)
    for x in random.uniform(0, 1536, 16).tolist():
        for step in range(4):
            water.bubble(
                part,
                ridges.on(shore, x + random.normal(0, 5), -26 - 9 * step - 2.2 * step**2),
                3 + 2.2 * step,
            )


def _picnic() -> Model:
    towel = Finish(sweets.PINK, (sweets.LEMON, patterns.upright(0.5)))
    return [
        *placed(things.parasol(sweets.RED), (-3.1, 0, -0.9), 0.92, 0, 4, -12),
        Part(
            plaque([-0.7 - 0.55j, 0.7 - 0.55j, 0.7 + 0.55j, -0.7 + 0.55j], 0.06)
            .turned(20, -90)
            .at(-2.3, 0.03, -0.5),
            towel,
        ),
    ]


def _cooler() -> Model:
    orange = [
        *things.bottle(sweets.ORANGE, things.LIME),
        *placed(things.straw(sweets.RED), (0, 2.1, 0), 0.8),
    ]
    cherry = [
        *things.bottle(sweets.RED, sweets.SKY),
        *placed(things.cap(sweets.GOLD), (0, 2.35, 0), 0.23),
    ]
    model = [
        Part(
            lathe([0.5, 0.66 + 0.55j]), Finish(sweets.SKY, (sweets.SUGAR, patterns.upright(0.42)))
        ),
        Part(ring(0.66, 0.05).at(0, 0.55), sweets.SUGAR),
        *placed(orange, (0.16, 0.3, -0.15), 0.5, roll=-10),
        *placed(cherry, (-0.2, 0.3, 0), 0.48, roll=16),
    ]
    for i, (x, z) in enumerate(((-0.42, 0.25), (-0.1, 0.42), (0.22, 0.38), (0.47, 0.12))):
        model += placed(things.ice_cube(0.25, 35 * i), (x, 0.5, z))
    return placed(model, (2.8, 0, -0.35))


def _castle() -> Model:
    model = [
        Part(block((1.3, 0.5, 0.4)), _WAFFLE),
        *placed(parts.door(things.SODA), (0, 0.1, 0.24), 0.7),
    ]
    for x, z, tall in ((-0.65, 0.1, 0.75), (0, -0.3, 1.1), (0.65, 0.1, 0.7)):
        merlons = [(x + dx, tall, z + dz) for dx in (-0.19, 0, 0.19) for dz in (-0.19, 0.19)]
        model += [
            Part(block((0.48, tall, 0.48)).at(x, 0, z), _WAFFLE),
            Part(block((0.12, 0.13, 0.12)).copies(merlons), sweets.CREAM),
        ]
    return placed(
        [*model, *placed(things.parasol(sweets.PINK), (0, 1, -0.3), 0.3)], (-4.3, 0, 3.4), 0.8, 18
    )


def _shells() -> Model:
    shell = lathe([1, 0.8 + 0.3j, 0.4j], 36, 9, 0.25).sized(0.17)
    return [
        Part(parts.star(0.3).turned(20, -80).at(1.3, 0.05, -0.3), sweets.PINK),
        Part(shell.copies([(-1, 0, -0.2), (3.9, 0, 3.6)]), sweets.ROSE),
        Part(shell.copies([(-0.62, 0, -0.05), (-2.9, 0, 4)], 0.7), sweets.MINT),
    ]
