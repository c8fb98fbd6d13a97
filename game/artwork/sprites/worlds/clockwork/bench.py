"""The clockmaker's bench: a belt of chocolates, driven by a mechanism at each end."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.rewards.materials import LICORICE
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds import foreground
from game.artwork.sprites.worlds.clockwork import things
from game.artwork.sprites.worlds.clockwork.props import DAYLIGHT
from game.artwork.sprites.worlds.clockwork.things import BRASS, ENAMEL
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, placed
from game.artwork.sprites.worlds.models.solids import ball, block, lathe
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import NEAR_SIZE

_MILK_CHOCOLATE = sweets.Sweet(0x481810, 0x984C24, 0xF0A868, 0.7)


def near() -> Image.Image:
    picture = Picture(*NEAR_SIZE)
    squares = [(x, -0.25, z) for x in np.arange(-8, 8.1) for z in np.arange(-0.9, 5.2)]
    model = [
        Part(block((1, 0.22, 0.98), 0.05, 0.12).copies(squares), _MILK_CHOCOLATE),
        Part(block((18, 0.1, 7)).at(0, -0.24, 2), _MILK_CHOCOLATE),
        Part(parts.rod((-9, -0.05, -1.45), (9, -0.05, -1.45), 0.1), BRASS),
        *_belt(),
        *placed(things.wheel(things.boiled(sweets.ORANGE)), (-3.6, 0.65, -0.5), 1.05, 14),
        *placed(things.biscuit(sweets.RED), (-2.4, 0.42, 0), 0.5, 14),
        *placed(things.peppermint(sweets.MINT), (-4.85, 0.4, -0.3), 0.52, 14),
        *placed(things.biscuit(sweets.GRAPE), (3.65, 0.65, -0.5), 1, -14),
        *placed(things.wheel(things.boiled(sweets.PINK), 10), (2.45, 0.42, 0), 0.52, -14),
        *placed(things.wound_up(sweets.SKY), (-4.6, 0, 3.2), 0.8, 20),
    ]
    foreground.stand_in(
        picture, model, DAYLIGHT._replace(haziness=0), [Lamp((0, 1.8, 0.6), 4.5, strength=0.6)]
    )
    picture.darken(0x6050A8, 0.7 * fade(picture.y, 180, 360))
    return picture.panorama()


def _belt() -> Model:
    model = [
        Part(block((5, 0.08, 0.8), 0.04).at(0, 0.34, -0.5), LICORICE),
        Part(block((5, 0.3, 0.7)).at(0, 0, -0.5), ENAMEL),
    ]
    case = lathe([0.17, 0.25 + 0.16j], 36, 12, 0.16)
    for i, x in enumerate(np.linspace(-1.5, 1.5, 5).tolist()):
        body, drizzle = (sweets.CHOCOLATE, sweets.CREAM) if i % 2 else (sweets.CREAM, sweets.PINK)
        truffle = Finish(body, (drizzle, patterns.slanted(0.17)))
        model += [
            Part(case.at(x, 0.42, -0.45), BRASS),
            Part(ball(0.21).at(x, 0.64, -0.45), truffle),
            *placed(things.peppermint(sweets.RED), (x, 0.16, -0.1), 0.18),
        ]
    return model
