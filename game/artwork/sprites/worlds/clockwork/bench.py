"""The clockmaker's bench: a belt of chocolates, the gears that drive it, and a wind-up sweet."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.rewards.materials import LICORICE
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds import foreground, glazes, paving
from game.artwork.sprites.worlds.clockwork import things
from game.artwork.sprites.worlds.clockwork.props import DAYLIGHT
from game.artwork.sprites.worlds.clockwork.things import BRASS, ENAMEL
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, placed
from game.artwork.sprites.worlds.models.solids import ball, block, drum, lathe, tube
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import NEAR_SIZE

_MILK_CHOCOLATE = sweets.Sweet(0x481810, 0x984C24, 0xF0A868, 0.7)
_CHOCOLATE = 0x300C08, 0x58240C, 0x844018, 0xB86C34, 0xE8A868


def near() -> Image.Image:
    picture = Picture(*NEAR_SIZE)
    model = [
        Part(
            block((18, 0.3, 0.3), 0.08).at(0, -0.1, -1.5),
            Finish(sweets.BISCUIT, relief=patterns.waffle(0.2)),
        ),
        *_belt(),
        *placed(things.wheel(things.boiled(sweets.ORANGE)), (-3.6, 0.65, -0.5), 1.05, 14),
        *placed(things.biscuit(sweets.RED), (-2.4, 0.42, 0), 0.5, 14),
        *placed(things.peppermint(sweets.MINT), (-4.85, 0.4, -0.3), 0.52, 14),
        *placed(things.wound_up(sweets.SKY), (2.95, 0, -0.2), 0.95, -20),
    ]
    picture.tint(0x041830, 0.6 * fade(picture.y, 60, 140))
    _slab(picture.area(0, 150, 1536, 384))
    for x, radius in ((-3.5, 0.9), (-2.4, 0.5), (-0.8, 1), (1, 1.1), (3, 0.9)):
        foreground.shadow(picture, (x, -0.1), radius, 0x805060)
    foreground.stand_in(
        picture, model, DAYLIGHT._replace(haziness=0), [Lamp((0, 1.8, 0.6), 4.5, strength=0.6)]
    )
    picture.darken(0x804060, 0.6 * fade(picture.y, 180, 360))
    return picture.panorama()


def _belt() -> Model:
    """It carries chocolates from a piping bag to a gift box."""
    rollers = (
        drum(0.15, 0.8)
        .turned(pitch=90)
        .copies([(x, 0.34, -0.4) for x in np.linspace(-1.5, 1.5, 7)])
    )
    model = [
        Part(block((3.3, 0.06, 0.7), 0.03).copies([(0, 0.48, 0), (0, 0.14, 0)]), LICORICE),
        Part(rollers, BRASS),
        Part(block((0.12, 0.34, 0.12)).copies([(x, 0, 0.42) for x in (-1.25, 0, 1.25)]), ENAMEL),
        Part(lathe([0.02 + 0.85j, 0.09 + 1j]).at(-1.15), BRASS),
        Part(
            lathe([0.09 + 1j, 0.3 + 1.35j, 0.22 + 1.5j, 1.55j]).at(-1.15),
            parts.striped(sweets.PINK, 0.3),
        ),
        Part(
            tube([(-1.6, 0, -0.5), (-1.6, 1.2, -0.5), (-1.5, 1.3, -0.4), (-1.15, 1.3, 0)], 0.05),
            BRASS,
        ),
        Part(block((0.62, 0.42, 0.62)).at(1.95, 0, 0.1), sweets.RED),
        Part(block((0.14, 0.43, 0.65)).at(1.95, 0, 0.1), sweets.GOLD),
    ]
    case = lathe([0.11, 0.17 + 0.11j], 36, 12, 0.16)
    places = [(x, 0.54, 0) for x in (-1.15, -0.45, 0.25, 0.95)]
    truffle = Finish(_MILK_CHOCOLATE, (sweets.CREAM, patterns.slanted(0.14)))
    model += [
        Part(case.copies(places), sweets.ROSE),
        Part(ball(0.145).at(0, 0.15).copies(places), truffle),
    ]
    return placed(model, (-0.1, 0, -0.3), 0.95, -14)


def _slab(part: Picture) -> None:
    """The bench's top is a bar of chocolate."""
    across, away = paving.level(part, -260, 190, 0.45)
    square = shapes.box(2 * (across % 1 - 0.5) * 55 + 2j * (away % 1 - 0.5) * 30, 52, 27, 8)
    part.wash(_CHOCOLATE[1::-1], 150, 384)
    glazes.pour(part, square, 9, _CHOCOLATE)
    part.pool(768 + 200j, 380, 60, 0xFF9040, 0.3)
