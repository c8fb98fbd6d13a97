"""The tower's windows and works, its polished floor, and the gears in front."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.shapes import turned
from game.artwork.sprites.trail import forms, sweets
from game.artwork.sprites.worlds import paving, sky
from game.artwork.sprites.worlds.clockwork.wall import LAMPS, wall
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import FAR_SIZE, MIDDLE_SIZE

_SUNBEAM = 0xFFC878
_FLOOR = 440
_WINDOWS = 110, 480


def far() -> Image.Image:
    picture = Picture(*FAR_SIZE)
    picture.stand(wall(1536, _FLOOR), complex(768, _FLOOR), _FLOOR)
    for across, up in LAMPS:
        lamp = complex(768 + 101 * across, _FLOOR - 101 * up)
        picture.pool(lamp, 48, 48, 0xFF9830, 0.9)
        picture.pool(lamp, 12, 12, 0xFFFFE0, 1.4)
    for x in _WINDOWS:
        _window(picture.area(x - 190, 0, x + 190, _FLOOR), x)
        slant = picture.x - x - 0.9 * (picture.y - 290)
        picture.lighten(_SUNBEAM, 0.4 * bell(slant, 85) * fade(picture.y, 220, 380))
    sky.stars(picture, 900, 4, bell(picture.x - 680, 110) * fade(picture.y, 240, 330))
    picture.area(0, 430, 1536, 512).wash((0xFFD878, 0xA86020, *[0x481C18] * 8), 430, 512)
    return picture.panorama()


def _window(part: Picture, x: float) -> None:
    """Set deep in the wall, with the dawn on its reveal."""
    scale = float(_nearness(np.array(x)))
    points = (part.points - complex(x, _FLOOR)) / scale + 36j
    mouth, pane = (
        scale * forms.arch(points, 76, 190),
        scale * forms.arch(points + 12j + (768 - x) / 50, 60, 166),
    )
    part.darken(0x305080, fade(mouth, 30, 8))
    part.fill(spread(-pane / 30 + 1, (0x8860A0, 0xFFC890)), mouth)
    dawn = spread(-points.imag / 215, (0xFFC068, 0xFFE8A8, 0xC0E8F8, 0x68B8F8))
    part.fill(dawn, pane)
    lattice = turned(points, 45)
    bars = np.minimum(np.abs(lattice.real % 46 - 23), np.abs(lattice.imag % 46 - 23)) - 1.6
    part.ink(0xB87038, np.maximum(bars, pane), 0.85)
    part.solid(np.abs(mouth - 6) - 8, sweets.Sweet(0xB88878, 0xFFE8D0, 0xFFFFFF, 0.5))


def middle() -> Image.Image:
    """Glazed tiles, which mirror the windows."""
    picture = Picture(*MIDDLE_SIZE)
    across, away = paving.level(picture, -90, 170, 0.5)
    chequer = fade(np.sin(2.2 * (across + away)) * np.sin(2.2 * (across - away)), -0.05, 0.05)
    picture.wash((0x9C4820, 0x682818, 0x481C18), 0, 512)
    picture.tint(0xFFC070, chequer * (0.16 + 0.55 * fade(picture.y, 260, 20)))
    for x in (60, 280):
        beam = bell((picture.x - x - 0.9 * picture.y) / (55 + 0.3 * picture.y), 1)
        picture.lighten(0xFFC050, beam * fade(picture.y, 190, 10) * (0.4 + 0.5 * chequer))
    picture.darken(0x602838, 0.7 * fade(picture.y, 22, 0))
    picture.keep(fade(picture.y, 0, 4))
    return picture.panorama()


def _nearness(x: Field) -> Field:
    return 1 + 0.5 * ((x - 768) / 768) ** 2
