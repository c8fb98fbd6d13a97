"""The void that Gem 11's board floats in, lit from above like a jeweller's studio."""

import numpy as np
from PIL import Image, ImageFilter

from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.stones import models
from game.artwork.sprites.stones.glass import Glass
from game.artwork.sprites.stones.jewel import Jewel
from game.artwork.sprites.worlds import sky
from game.artwork.sprites.worlds.noise import fractal
from game.artwork.sprites.worlds.picture import Picture

_SIZE = 720
_MIDDLE = complex(_SIZE, _SIZE) / 2
_LAMP = _MIDDLE - 520j
_AIR = (0x090A2C, 0x141252, 0x1C1464, 0x160E4C, 0x0A0728)
_CRYSTAL = Glass((0x100848, 0x28189C, 0x5040E0, 0x70A0FF, 0xC8F0FF), (0xE060FF, 0x40E0FF))
# From the middle, with a height and a lean. The small ones are far off.
_ADRIFT = (
    (-142 - 118j, 34, 30),
    (140 - 138j, 24, -50),
    (146 + 122j, 38, -24),
    (-136 + 134j, 24, 140),
    (-232 - 160j, 44, -20),
    (250 - 164j, 34, 200),
    (-336 + 150j, 150, -22),
    (340 + 158j, 170, 20),
    (-344 - 120j, 64, 160),
    (346 - 96j, 52, 50),
)


def void() -> Image.Image:
    picture = Picture(_SIZE, _SIZE)
    picture.wash(_AIR, 0, _SIZE)
    gas = fade(fractal(picture.shape, 110, seed=5, octaves=5), -2.2, 2.2)
    for place, colour in ((-130 - 50j, 0x1080E0), (130 + 70j, 0xB020C0)):
        away = bell(picture.x - _MIDDLE.real - place.real, 150)
        picture.lighten(
            colour, 0.85 * gas * away * bell(picture.y - _MIDDLE.imag - place.imag, 105)
        )
    sky.stars(picture, 200, seed=3, density=gas * bell(picture.y - _MIDDLE.imag + 60, 150))
    _spotlight(picture)
    crystals = Jewel(models.crystals, _CRYSTAL, 0x6050FF, 0.3, 0.9).image(128)
    for place, height, lean in _ADRIFT:
        turned = crystals.rotate(lean, Image.Resampling.BICUBIC).filter(ImageFilter.GaussianBlur(1))
        picture.stand(turned, _MIDDLE + place + 0.5j * height, height, (_AIR[2], 0.56))
    return picture.panorama()


def _spotlight(picture: Picture) -> None:
    slant = (picture.x - _LAMP.real) / (picture.y - _LAMP.imag)
    beams = 0.7 + 0.2 * np.sin(47 * slant) + 0.15 * np.sin(83 * slant + 1)
    reach = fade(picture.y, _MIDDLE.imag + 170, _MIDDLE.imag - 60) * fade(picture.y, -260, 300)
    picture.lighten(0x78A0FF, 0.36 * beams * reach * fade(np.abs(slant), 0.33, 0.2))
