"""The clockmaker's bench, with a train of gears and a wind-up sweet on it."""

from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import foreground, glazes, paving
from game.artwork.sprites.worlds.clockwork import things
from game.artwork.sprites.worlds.clockwork.props import DAYLIGHT
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import Finish, Part, placed
from game.artwork.sprites.worlds.models.solids import block
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import NEAR_SIZE

_CHOCOLATE = 0x300C08, 0x58240C, 0x844018, 0xB86C34, 0xE8A868


def near() -> Image.Image:
    picture = Picture(*NEAR_SIZE)
    wafer = Finish(sweets.BISCUIT, relief=patterns.waffle(0.2))
    model = [
        Part(block((18, 0.3, 0.3), 0.08).at(0, -0.1, -1.5), wafer),
        *placed(things.peppermint(sweets.MINT), (-4.85, 0.42, -0.4), 0.52, 14),
        *placed(things.wheel(things.boiled(sweets.ORANGE)), (-3.6, 0.8, -0.5), 0.95, 14),
        *placed(things.biscuit(sweets.RED), (-2.2, 0.66, -0.2), 0.72, 14),
        *placed(things.peppermint(sweets.PINK), (-1.12, 0.48, 0), 0.52, 14),
        *placed(things.biscuit(sweets.GRAPE), (-0.36, 0.34, 0.1), 0.37, 14),
        *placed(things.wound_up(sweets.SKY), (2.3, 0, 0.1), 1.2, -20),
    ]
    picture.tint(0x200C18, 0.6 * fade(picture.y, 60, 140))
    _slab(picture.area(0, 150, 1536, 384))
    for x, radius in ((-3.5, 0.9), (-2.1, 0.7), (-0.7, 0.8), (2.4, 1.1)):
        foreground.shadow(picture, (x, 0), radius, 0x604050)
    lamp = Lamp((0, 1.8, 1.2), 4.5, strength=0.5)
    foreground.stand_in(picture, model, DAYLIGHT._replace(haziness=0), [lamp])
    picture.darken(0x804060, 0.6 * fade(picture.y, 180, 360))
    return picture.panorama()


def _slab(part: Picture) -> None:
    """The bench's top is a bar of chocolate."""
    across, away = paving.level(part, -260, 190, 0.45)
    square = shapes.box(2 * (across % 1 - 0.5) * 55 + 2j * (away % 1 - 0.5) * 30, 52, 27, 8)
    part.wash(_CHOCOLATE[1::-1], 150, 384)
    glazes.pour(part, square, 9, _CHOCOLATE)
    part.pool(768 + 200j, 380, 60, 0xFF9040, 0.3)
