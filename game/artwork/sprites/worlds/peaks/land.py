"""The sun rising over the range, the river of honey, and a ledge of comb."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.worlds import sky
from game.artwork.sprites.worlds.peaks.mountains import mountain
from game.artwork.sprites.worlds.peaks.props import CLOUD
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import FAR_SIZE, MIDDLE_SIZE

_MIST = 0xFFC0A0
_SUN = 715 + 335j


def far() -> Image.Image:
    picture = Picture(*FAR_SIZE)
    picture.wash((0x7050B8, 0xA058B8, 0xD868A8, 0xF88490, 0xFFA870, 0xFFCC68), 0, 450)
    sky.wisps(picture, 5, 0xFFD0B0, 0.7 * bell(picture.y - 190, 130))
    picture.pool(_SUN, 200, 140, 0xFFD050, 0.95)
    picture.pool(_SUN, 46, 46, 0xFFFCD0, 2)
    peaks = [mountain(330, 240, seed) for seed in (1, 2, 8)]
    for row, haze in (
        (
            ((60, 190), (330, 170), (620, 120), (900, 150), (1040, 120), (1240, 150), (1480, 130)),
            (0xE090C0, 0.75),
        ),
        (((200, 250), (540, 200), (820, 165), (1170, 200)), (0xF098B0, 0.3)),
    ):
        for i, (x, height) in enumerate(row):
            picture.stand(peaks[i % 3], x + 465j, height * (-1 if x < _SUN.real else 1), haze)
        picture.mist(_MIST, 0.9 * fade(picture.y, 385, 460))
    sky.shafts(picture, _SUN, 480, 0xFFE090, 0.24)
    for x in range(0, 1600, 170):
        sky.cloud(picture, x + 452j, (120, 30 + x % 23), CLOUD[1:])
    picture.mist(0xC888E0, 0.55 * fade(picture.x, 830, 980) * fade(picture.y, 230, 440))
    return picture.panorama()


def middle() -> Image.Image:
    """A sea of cloud, gilded near the sun and violet in its hollows."""
    picture, random = Picture(*MIDDLE_SIZE), np.random.default_rng(6)
    picture.wash((_MIST, 0xD888C0, 0xB878C8), 0, 90)
    for row in (24, 46, 76, 116, 166, 226, 296, 372, 450, 530):
        height = 22 + 0.15 * row
        for x in np.arange(-random.uniform(0, 3) * height, 800 + height, 2.9 * height).tolist():
            foot = complex(x, row + height * random.uniform(-0.45, 0.45))
            sky.cloud(picture, foot, (2 * height, height), CLOUD, -0.3 - 0.95j)
    picture.darken(0xE0A8E0, 0.55 * fade(picture.y, 60, 300))
    picture.mist(0xD8A8F0, 0.6 * fade(picture.x, 400, 480) * fade(picture.y, 130, 50))
    picture.pool(368 + 0j, 55, 110, 0xFFC840, 0.75)
    picture.keep(fade(picture.y, 0, 10))
    return picture.panorama()
