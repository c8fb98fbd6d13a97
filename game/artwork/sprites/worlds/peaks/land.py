"""The sun rising over the range, the river of honey, and a ledge of comb."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import sky
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.foliage import grass
from game.artwork.sprites.worlds.models.mesh import Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.peaks import things
from game.artwork.sprites.worlds.peaks.mountains import mountain
from game.artwork.sprites.worlds.peaks.props import CLOUD, DAWN
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import FAR_SIZE, MIDDLE_SIZE, NEAR_SIZE

_SUN, _MIST = 700 + 335j, 0xFFD098


def far() -> Image.Image:
    picture = Picture(*FAR_SIZE)
    picture.wash((0x7858B8, 0xC070B0, 0xF89080, 0xFFB860, 0xFFDC88), 0, 420)
    sky.wisps(picture, 5, 0xFFE0B0, 0.5 * bell(picture.y - 150, 110))
    picture.pool(_SUN, 380, 210, 0xFFD870, 0.85)
    for foot, size, light in (
        (170 + 230j, (190, 100), 0.9 - 0.3j),
        (1330 + 210j, (210, 110), -0.9 - 0.3j),
    ):
        sky.cloud(picture, foot, size, CLOUD, light, 0.85)
    picture.pool(_SUN, 50, 50, 0xFFFCD0, 2)
    peaks = [mountain(330, 240, seed) for seed in (1, 2, 8)]
    for row, air in (
        (
            ((60, 190), (330, 170), (600, 120), (790, 110), (1040, 150), (1240, 200), (1480, 170)),
            0.6,
        ),
        (((200, 270), (500, 250), (900, 215), (1170, 235), (1450, 200)), 0.33),
    ):
        for i, (x, height) in enumerate(row):
            picture.stand(
                peaks[i % 3], x + 465j, height * (-1 if x < _SUN.real else 1), (0xF8B0A0, air)
            )
        picture.mist(_MIST, 0.9 * fade(picture.y, 370, 460))
    sky.shafts(picture, _SUN, 520, 0xFFF0B0, 0.26)
    for x in range(0, 1600, 170):
        sky.cloud(picture, x + 452j, (120, 30 + x % 23), CLOUD[1:])
    return picture.panorama()


def middle() -> Image.Image:
    """A sea of cloud, gilded near the sun and mauve in the depths."""
    picture, random = Picture(*MIDDLE_SIZE), np.random.default_rng(6)
    picture.wash((_MIST, 0xF0A098, 0xD888A0), 0, 120)
    for row in (22, 42, 70, 108, 160, 225, 300, 385, 470, 560):
        height = 16 + 0.27 * row
        for x in np.arange(-random.uniform(0, 3) * height, 800 + height, 3.4 * height).tolist():
            foot = complex(x, row * random.uniform(0.92, 1.08))
            sky.cloud(picture, foot, (2 * height, height), CLOUD, -0.3 - 0.95j)
    picture.darken(0xC080B8, 0.7 * fade(picture.y, 70, 460))
    picture.mist(0xFFDC98, 0.6 * fade(picture.y, 70, 0))
    picture.pool(355 + 0j, 90, 150, 0xFFD060, 0.6)
    picture.keep(fade(picture.y, 0, 10))
    return picture.panorama()


def near() -> Image.Image:
    picture = Picture(*NEAR_SIZE)
    ledge = render(_ledge(), Camera((1536, 270), 15, 0.5, 32, 60), DAWN, fineness=1.2, shadow=0)
    picture.stand(ledge, 768 + 384j, 270)
    picture.darken(0xA04858, 0.75 * fade(picture.y, 230, 400))
    hives = [*placed(things.hive(), (0, 0, 0), 1.45, 15), *_flowers(-0.85, 1), *_flowers(0.95, 2)]
    larder = [*placed(things.pot(), (0, 0, 0), 1.35), *_flowers(0.9, 3)]
    for model, foot in (
        (hives, 480 + 250j),
        (larder, 1040 + 250j),
        (_flowers(0, 4), 70 + 270j),
        (_flowers(0, 5), 1480 + 260j),
    ):
        picture.stand(
            render(model, Camera((290, 250), 2.9, 0.88, 16), DAWN, shadow=0.45), foot, 250
        )
    return picture.panorama()


def _ledge() -> Model:
    """Upright cells, which step up towards each side."""
    random, model = np.random.default_rng(1), []
    for row in range(-1, 4):
        for column in range(-8, 9):
            x = 0.97 * (column + 0.5 * (row % 2))
            if row >= 0 or abs(x) > 1.6:
                rise = random.uniform(0, 0.22) + 0.02 * abs(x) - 0.1 * row
                model += placed(things.cell(2, random.random() < 0.75), (x, rise, 0.84 * row), 0.56)
    return model


def _flowers(x: float, seed: int) -> Model:
    random = np.random.default_rng(seed)
    model = [Part(grass(random, [(x - 0.15, 0, 0.3), (x + 0.2, 0, 0.35)], 0.6, 9), things.PINE)]
    for i, (across, height) in enumerate(((0, 4.6), (-0.25, 2.6), (0.25, 2))):
        petals = (sweets.SUGAR, sweets.PINK, sweets.LILAC)[(i + seed) % 3]
        model += placed(
            things.daisy(petals, height),
            (x + across, 0, 0.3 + 0.12 * i),
            0.28 - 0.03 * i,
            roll=-40 * across,
        )
    return model
