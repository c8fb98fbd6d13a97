"""A beach of brown sugar, washed by the soda's creamy head."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import Field, fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds import foreground, ridges, water
from game.artwork.sprites.worlds.bay import things
from game.artwork.sprites.worlds.bay.props import SUNLIGHT
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, placed
from game.artwork.sprites.worlds.models.solids import block, lathe, ring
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
    props = [*_picnic(), *_cooler(), *_castle(), *_shells(), *_afloat()]
    for place, radius in (
        ((-2.6, -0.4), 1),
        ((-3.4, 0), 0.5),
        ((2.95, -0.3), 0.8),
        ((2.05, 0), 0.4),
        ((-4.9, 3.15), 0.95),
    ):
        foreground.shadow(picture, place, radius, 0xE8A888)
    foreground.stand_in(picture, props, SUNLIGHT._replace(shaded=0xE0B0D0, haziness=0))
    picture.darken(0xE09888, 0.6 * fade(picture.y, 230, 400))
    return picture.panorama()


def _sand(picture: Picture, inland: Field) -> None:
    wet_to_dry = 0xF4C888, 0xECAC60, 0xFFD890, 0xFFDC98, 0xFFD490, 0xFCC880, 0xF8BC78
    picture.paint(spread(inland / 220, wet_to_dry), fade(inland, -45, 0))
    dunes, crumbs = fractal(picture.shape, 44, 5, 2, 4), fractal(picture.shape, 3.6, 6, 1, 1.7)
    dry = fade(inland, 20, 60)
    picture.darken(0xF0B890, 0.45 * dry * fade(np.roll(dunes, 6, axis=0) - dunes, 0, 0.5))
    picture.darken(0xD89058, 0.6 * dry * fade(np.roll(crumbs, 2, axis=0), 1.3, 2))
    picture.lighten(0xFFFFE0, 0.85 * dry * fade(crumbs, 1.3, 2))


def _surf(part: Picture, shore: Field) -> None:
    """A thin wash that breaks into holes, and in front of it a thick lip of foam."""
    holes, random = fractal(part.shape, 5, 1, 1, 3.4), np.random.default_rng(4)
    scallops = 9 * np.abs(np.sin(part.x / 24 + 1.2 * wander(1536, 90, 1, 1)))
    behind = shore + scallops - part.y
    part.tint(0xF4FFF4, 0.9 * fade(behind, 0, 2) * fade(1.5 - behind / 22 + 0.6 * holes, 0, 0.4))
    thickness = 9 + 2.5 * wander(1536, 30, 2, 2)
    part.solid(np.abs(behind - 8) - thickness, things.FOAM.sweet, 10, relief=-0.02)
    for x in random.uniform(0, 1536, 15).tolist():
        for across, up, size in random.uniform((-22, 2, 1.5), (22, 34, 3.7), (6, 3)).tolist():
            water.bubble(part, ridges.on(shore, x + across, -up), size**2)


def _picnic() -> Model:
    float_ring = ring(0.42, 0.19, 36).turned(0, 16, -6).at(-2.1, 0.26, -0.1)
    return [
        *placed(things.parasol(sweets.ORANGE), (-3.05, 0, -0.5), 0.9, 0, 8, -10),
        Part(
            float_ring,
            Finish(sweets.PINK, (sweets.LEMON, patterns.upright(0.96)), glow=0.2, mirror=0.5),
        ),
        *placed(things.jelly(things.LIME), (-3.5, 0, 0), 0.42),
        *placed(things.jelly(sweets.GRAPE), (3.6, 0, -0.9), 0.62),
        *placed(things.jelly(sweets.PINK), (1.95, 0, -0.05), 0.32),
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
        [*model, *placed(things.parasol(sweets.PINK), (0, 1, -0.3), 0.3)], (-5, 0, 3.2), 0.66, 0
    )


def _shells() -> Model:
    shell = lathe([1, 0.8 + 0.3j, 0.4j], 36, 9, 0.25).sized(0.17)
    return [
        Part(parts.star(0.3).turned(20, -80).at(0.9, 0.05, 0), sweets.PINK),
        Part(shell.copies([(-1, 0, -0.2), (3.9, 0, 3.6)]), sweets.ROSE),
        Part(shell.copies([(-0.62, 0, -0.05), (-2.9, 0, 4)], 0.7), sweets.MINT),
    ]


def _afloat() -> Model:
    return [
        *placed(things.citrus(things.LIME), (-0.7, 0.06, -3.1), 0.52, 0, -68),
        *placed(things.ice_cube(0.42, 30), (0.25, 0, -3)),
        *placed(things.ice_cube(0.3, -20), (0.75, 0, -2.8)),
        *placed(things.froth(1.1, 0.6), (-0.15, -0.03, -3)),
    ]
