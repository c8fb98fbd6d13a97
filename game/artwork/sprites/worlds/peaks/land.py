"""The sun rising over the range, the river of honey, and a ledge of comb."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import ridges, sky
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.foliage import grass
from game.artwork.sprites.worlds.models.mesh import Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.noise import fractal, wander
from game.artwork.sprites.worlds.peaks import things
from game.artwork.sprites.worlds.peaks.props import DAWN
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import FAR_SIZE, MIDDLE_SIZE, NEAR_SIZE

_SUN, _MIST = 700 + 335j, 0xFFD098
_CLOUD = 0xD078A0, 0xF89C98, 0xFFD0A0, 0xFFF8D8


def far() -> Image.Image:
    picture = Picture(*FAR_SIZE)
    picture.wash((0x7858B8, 0xC070B0, 0xF89080, 0xFFB860, 0xFFDC88), 0, 420)
    sky.wisps(picture, 5, 0xFFE0B0, 0.5 * bell(picture.y - 150, 110))
    picture.pool(_SUN, 380, 210, 0xFFD870, 0.85)
    for foot, size, light in (
        (170 + 230j, (190, 100), 0.9 - 0.3j),
        (1330 + 210j, (210, 110), -0.9 - 0.3j),
    ):
        sky.cloud(picture, foot, size, _CLOUD, light, 0.85)
    picture.pool(_SUN, 52, 52, 0xFFFFE8, 2.2)
    peaks = [
        render(
            things.mountain(seed, 1.45),
            Camera((340, 260), 2.2, 0.93, 4, 30),
            DAWN,
            fineness=1.2,
            shadow=0,
        )
        for seed in (1, 2)
    ]
    for row, air in (
        (
            ((60, 190), (330, 170), (600, 120), (790, 110), (1010, 180), (1240, 200), (1480, 170)),
            0.6,
        ),
        (((200, 270), (500, 250), (900, 215), (1130, 280), (1400, 290)), 0.2),
    ):
        for i, (x, height) in enumerate(row):
            picture.stand(
                peaks[i % 2], x + 465j, height * (-1 if x < _SUN.real else 1), (0xFFC098, air)
            )
        picture.mist(_MIST, 0.75 * fade(picture.y, 360, 455))
    sky.shafts(picture, _SUN, 520, 0xFFF0B0, 0.34)
    foothills = 436 + 7 * wander(1536, 130, 2, 2)
    ridges.hill(picture, foothills, 60, (0xFFE8A0, 0xD8BC78, 0xC0B070), 3)
    return picture.panorama()


def middle() -> Image.Image:
    picture = Picture(*MIDDLE_SIZE)
    picture.wash((0xD0B870, 0xA8A850), 0, 60)
    for i, top in enumerate((16, 44, 90, 160, 255, 370)):
        crest = top + (3 + 0.07 * top) * wander(768, 90 + 0.4 * top, i, 1)
        ridges.hill(picture, crest, 24 + 0.4 * top, (0xE8DC70, 0x8CAC44, 0x487C48), i)
    down = picture.y / 512
    centre = 365 + (16 + 300 * down * (1 - down)) * np.sin(10 * np.sqrt(down + 0.002) + 2.6)
    inside = (picture.x - centre) / (6 + 170 * down**0.85)
    flow = np.sin(7 * inside + 1.6 * fractal(picture.shape, 70, 3, 2))
    picture.darken(0x705038, 0.75 * fade(np.abs(inside), 1.3, 1))
    honey = spread(0.66 - 0.5 * inside**4 + 0.09 * flow, (0xB85400, 0xEC8C08, 0xFFB820, 0xFFE468))
    picture.paint(honey, fade(np.abs(inside), 1.02, 0.97))
    picture.lighten(
        0xFFFFE0,
        0.7
        * fade(flow, 0.9, 1)
        * fade(np.abs(inside), 0.9, 0.5)
        * fade(fractal(picture.shape, 30, 8, 1), 0, 1),
    )
    picture.mist(_MIST, 0.7 * fade(down, 0.22, -0.03))
    picture.keep(fade(picture.y, 0, 10))
    return picture.panorama()


def near() -> Image.Image:
    picture = Picture(*NEAR_SIZE)
    picture.stand(
        render(_ledge(), Camera((1536, 230), 15, 0.62, 32, 60), DAWN, fineness=1.1, shadow=0),
        768 + 384j,
        230,
    )
    hives = [*placed(things.hive(), (0, 0, 0), 1.45, 15), *_flowers(-0.8, 1), *_flowers(0.85, 2)]
    larder = [*placed(things.pot(), (0, 0, 0), 1.35), *_flowers(0.85, 3)]
    for model, foot in (
        (hives, 470 + 290j),
        (larder, 1055 + 290j),
        (_flowers(0, 4), 90 + 290j),
        (_flowers(0, 5), 1440 + 280j),
    ):
        picture.stand(
            render(model, Camera((290, 250), 2.9, 0.88, 16), DAWN, shadow=0.45), foot, 250
        )
    return picture.panorama()


def _ledge() -> Model:
    """Upright cells, which step up towards each side."""
    random, model = np.random.default_rng(1), []
    for row in range(-2, 4):
        for column in range(-10, 11):
            x = 0.78 * (column + 0.5 * (row % 2))
            if row > -1 or abs(x) > 1.2 - 1.1 * row - 1:
                rise = random.uniform(0, 0.16) + 0.02 * abs(x)
                model += placed(
                    things.cell(2, random.random() < 0.75), (x, rise, 0.675 * row), 0.45
                )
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
