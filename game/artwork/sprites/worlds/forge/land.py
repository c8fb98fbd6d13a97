"""The smoky sky, the skyline of chimneys, and the floor with its river of chocolate."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.trail.sweets import GOLD, ORANGE
from game.artwork.sprites.worlds import ridges, sky
from game.artwork.sprites.worlds.forge import smithy
from game.artwork.sprites.worlds.forge.props import distant
from game.artwork.sprites.worlds.forge.smithy import DARK, EMBERS
from game.artwork.sprites.worlds.ground import Ground
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.foliage import rock
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import Part, placed
from game.artwork.sprites.worlds.models.render import blurred_below, render
from game.artwork.sprites.worlds.noise import fractal, wander
from game.artwork.sprites.worlds.picture import Picture

_SMOKE = 0x40142C, 0x6C2430, 0xB84430, 0xFF9848
_GLARE = 0xD8502C
# Heaps of cocoa on each side: how far out, how high and how large.
_LUMPS = (
    (1, -0.2, 0.26),
    (1.4, -0.1, 0.3),
    (1.8, 0.05, 0.4),
    (2.4, -0.2, 0.3),
    (3, -0.25, 0.26),
    (3.8, 0, 0.36),
)


def far() -> Image.Image:
    picture = Picture(1152, 384)
    picture.wash((0x240C28, 0x4C1430, 0x8C2830, 0xE0582C, 0xFFB050), 0, 310)
    picture.pool(560 + 300j, 330, 120, 0xFFB040, 0.7)
    sky.wisps(picture, 7, 0x501830, 0.6 * fade(picture.y, 260, 60))
    _volcano(picture, 470, 150)
    _volcano(picture, 1010, 170)
    for haze, height, foot, xs in (
        (0.68, 84, 318, range(30, 1152, 97)),
        (0.42, 128, 338, (70, 250, 385, 700, 880, 1090)),
    ):
        for i, x in enumerate(xs):
            size = height * (0.85 + 0.3 * (i * 0.618 % 1))
            _plume(picture, x - 0.1 * size + 1j * (foot - 0.88 * size), size, 1 - haze)
            picture.stand(
                distant(i % 2), x + 1j * foot, size, (_GLARE if haze > 0.5 else 0x6C1C2C, haze)
            )
        picture.mist(0xFF8030, haze * fade(picture.y, foot - 40, foot + 5))
    picture.bloom(0xFFB040, 8, 0.4)
    return picture.panorama()


def _volcano(picture: Picture, x: float, top: float) -> None:
    """A mountain of cocoa, with hot caramel running down it."""
    heights = {
        x - 330: 320,
        x - 120: top + 95,
        x - 30: top,
        x + 30: top + 3,
        x + 130: top + 100,
        x + 340: 320,
    }
    crest = ridges.skyline(picture, heights, 7) + 2 * wander(1152, 30, 2)
    picture.pool(x + 1j * top, 70, 50, 0xFF9030, 0.9)
    ridges.hill(picture, crest, 170, (0xF08040, 0x70242C, 0x8C302C, 0xE06430), 4)
    part = picture.area(x - 130, top, x + 130, 320)
    down = part.y - top
    spoke = (part.x - x) / (30 + 0.8 * down) + 0.07 * fractal(part.shape, 22, 3, 2)
    runs = (
        fade(np.cos(9 * spoke + 1), 0.6, 1)
        * bell(spoke, 0.8)
        * fade(down, 130, 0)
        * fade(down, 0, 6)
    )
    part.tint(0xFFB030, 1.2 * runs)


def _plume(picture: Picture, mouth: complex, size: float, opacity: float) -> None:
    """Smoke that leans with the wind, lit from below."""
    part = picture.area(
        mouth.real - 20, mouth.imag - 1.5 * size, mouth.real + 1.6 * size, mouth.imag + 2
    )
    up = ((mouth.imag - part.y) / size).clip(0)
    curl = fractal(part.shape, 0.22 * size, int(mouth.real), 2)
    off = ((part.x - mouth.real) / size - 0.55 * up**1.6) / (0.04 + 0.3 * up)
    cover = fade(np.abs(off) + 0.22 * curl, 1, 0.5) * fade(up, 1.3, 0.1) * (up > 0)
    tone = 0.85 - 0.55 * up + 0.2 * off + 1.5 * np.gradient(-curl, axis=0) * size / 160
    part.paint(spread(tone, _SMOKE), cover * (0.3 + opacity))


def middle() -> Image.Image:
    """A floor of chocolate squares, with the fire showing between some of them."""
    picture = Picture(768, 512)
    picture.wash((0xB04428, 0x5C2020, 0x48181A, 0x3C1418, 0x321016, 0x280C16), 0, 512)
    ground = Ground.of(picture, -110)
    x, y = ground.across * 5.5 % 1 - 0.5, ground.away * 6 % 1 - 0.5
    clear, edge = fade(ground.away, 5.5, 1.5), np.maximum(np.abs(x), np.abs(y))
    bevel = fade(edge, 0.33, 0.4) * clear
    picture.lighten(0xE08850, 0.24 * bevel * fade(y - np.abs(x), -0.05, 0.05))
    picture.darken(0x603040, 0.6 * bevel * fade(-y - np.abs(x), -0.3, 0.05))
    heat = clear * fade(ground.mottle(0.4, 2), -0.3, 1.5)
    picture.lighten(0xFF5810, (0.9 * fade(edge, 0.43, 0.5) + 0.12 * edge) * heat)
    _river(picture, ground)
    for place in (130 + 150j, 660 + 190j, 384 + 50j):
        picture.pool(place, 130, 46, 0xFF6018, 0.32)
    picture.keep(fade(picture.y, 0, 22))
    return picture.panorama()


def _river(picture: Picture, ground: Ground) -> None:
    """It flows in slow folds, between copper kerbs."""
    off = (ground.across - 0.06 * np.sin(1.9 * ground.away + 1)) / 0.125
    side = np.abs(off)
    picture.lighten(0xFF5818, 0.3 * bell(off, 1.7))
    kerb = spread(fade(side, 1.2, 0.98), (0x40100C, 0xC05828, 0xFFB870, 0x802810))
    picture.paint(kerb, fade(side, 1.22, 1.18))
    flow = 30 * np.log(ground.away) + 3.4 * off**2 + 1.1 * ground.mottle(0.25, 5)
    fold, gleam = (
        np.sin(flow + 0.6 * np.sin(flow)),
        bell(off + 0.35, 0.3) + 0.5 * bell(off - 0.6, 0.14),
    )
    tone = (
        0.36 + 0.13 * fold + 0.42 * gleam * fade(fold, 0.5, 1) + 0.04 * ground.away - 0.25 * side**4
    )
    picture.paint(spread(tone, (0x280804, 0x642810, 0xA4501C, 0xFFC890)), fade(side, 1.02, 0.98))


def near() -> Image.Image:
    lumps = [(side * x, y, 1.9, size) for x, y, size in _LUMPS for side in (-1, 1)]
    coals = [(x + 0.25, y - 0.1, 2.1) for x, y, _, _ in lumps]
    model = [
        *(
            Part(rock(i).sized(size).at(*place).toned(-0.1), DARK)
            for i, (*place, size) in enumerate(lumps)
        ),
        Part(rock(1).copies(coals, 0.17), smithy.HEAT),
        *placed(smithy.anvil(), (-1.42, 0, -0.45), 0.92, 14),
        *placed(smithy.ingots(3), (1.5, 0, -0.65), 0.72, -32),
        *placed(smithy.cauldron(), (-3.3, 0, 1.1), 0.44),
        *placed(smithy.pod(ORANGE), (-2.55, 0, 1.1), 0.55, 20),
        *placed(smithy.pod(GOLD), (-2.4, 0, 0.6), 0.5, -30),
        *placed(smithy.wrapped_bar(), (3.5, 0, 1.1), 0.85, -25, -12, 6),
        *placed(smithy.ingots(2), (2.7, 0, 1), 0.62, 25),
    ]
    places = (-1.25, 1.25, -0.1), (-3.3, 0.25, 1.7), (0.6, 0.3, 0.2), (-0.5, 0.3, 0.2), (3, 0.2, 2)
    lamps = [Lamp(place, 1.5, 0xFF6818, 0.9) for place in places]
    camera = Camera((1536, 384), 8, 0.64, 20, 24)
    return blurred_below(render(model, camera, EMBERS, lamps, fineness=1.75, shadow=0.7), 345)
