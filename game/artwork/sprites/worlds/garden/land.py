"""The sky and its rainbow, the lawns, and the border in front."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.trail.sweets import (
    GOLD,
    GRAPE,
    LILAC,
    MINT,
    ORANGE,
    PINK,
    RED,
    ROSE,
    SKY,
    TOFFEE,
    Sweet,
)
from game.artwork.sprites.worlds import ridges, sky
from game.artwork.sprites.worlds.garden import plants
from game.artwork.sprites.worlds.garden.plants import BOX, MORNING
from game.artwork.sprites.worlds.ground import Ground
from game.artwork.sprites.worlds.models import foliage
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.mesh import Part, placed
from game.artwork.sprites.worlds.models.render import blurred_below, render
from game.artwork.sprites.worlds.models.solids import tube
from game.artwork.sprites.worlds.picture import Picture

_CLOUD = 0xB8B0F0, 0xF0D0F4, 0xFFF0F8, 0xFFFFFF
_RAINBOW = 0xB080FF, 0x60C8FF, 0x88F0A0, 0xFFF080, 0xFFA868, 0xFF78A8
_AIR = 0xE0E4FC
# On each side: how far out, how high, how near and how large.
_BUSHES = (
    (1.1, 0.05, 0.1, 0.34),
    (1.7, 0.2, 0, 0.5),
    (2.4, 0, 0.2, 0.36),
    (3.1, 0, 0.2, 0.36),
    (3.8, 0.1, 0.1, 0.45),
)
# A wrapper, a place, a height, a lean and a size.
_FLOWERS = (
    (GOLD, -1.1, 0.72, 0.2, 0.125),
    (SKY, -1.6, 0.5, 0.1, 0.11),
    (PINK, 1.08, 0.7, -0.2, 0.125),
    (ORANGE, 1.62, 0.5, -0.1, 0.11),
    (GRAPE, -2.95, 0.6, 0.15, 0.14),
    (ORANGE, -2.35, 0.45, -0.1, 0.12),
    (RED, 2.35, 0.45, 0.1, 0.12),
    (GOLD, 2.95, 0.62, -0.15, 0.14),
)


def far() -> Image.Image:
    picture = Picture(1152, 384)
    picture.wash((0x3C84EC, 0x58B0FC, 0x9CD8FF, 0xF4DCF8, 0xFFE8E0), 0, 320)
    picture.pool(250 + 20j, 260, 170, 0xFFF4C8, 0.6)
    sky.shafts(picture, 230 - 40j, 520, 0xFFF8E0, 0.25)
    band = (np.abs(picture.points - (640 + 400j)) - 255) / 48
    picture.paint(spread(band, _RAINBOW), 0.62 * fade(np.abs(band - 0.5), 0.62, 0.35))
    for foot, size in (
        (90 + 250j, (150, 110)),
        (390 + 270j, (110, 84)),
        (900 + 260j, (130, 104)),
        (1090 + 130j, (90, 50)),
        (330 + 120j, (60, 32)),
    ):
        sky.cloud(picture, foot, size, _CLOUD)
    crest = ridges.skyline(
        picture, {0: 262, 180: 240, 420: 290, 640: 268, 820: 286, 1020: 244, 1152: 262}
    )
    ridges.hill(picture, crest, 70, (0xF8F0FF, 0xB8C0F4, 0xE0E0FC), 1)
    crest = ridges.skyline(picture, {0: 290, 250: 304, 576: 312, 900: 300, 1152: 284}, 50)
    ridges.hill(picture, crest, 50, (0xE0FCD0, 0x90DCB0, 0xB0E8B8), 2)
    trees, random = (
        [_floss_tree(sweet) for sweet in (ROSE, LILAC, PINK, MINT)],
        np.random.default_rng(2),
    )
    for below, height, haze in ((4, 26, 0.7), (26, 48, 0.42)):
        for x in np.arange(10, 1152, 0.85 * height).tolist():
            picture.stand(
                trees[random.integers(4)],
                ridges.on(crest, x, below),
                height * random.uniform(0.75, 1.2),
                (_AIR, haze),
            )
    return picture.panorama()


def _floss_tree(sweet: Sweet) -> Image.Image:
    clumps = (0, 1.3, 0, 0.5), (-0.42, 0.85, 0, 0.42), (0.42, 0.9, 0, 0.42), (0, 0.85, 0.3, 0.42)
    model = [
        Part(mesh.toned(0.1), sweet)
        for mesh in foliage.crown(np.random.default_rng(1), clumps, 0.2)
    ]
    return render(
        [*model, Part(tube([(0, 0, 0), (0, 1, 0)], 0.08), TOFFEE)],
        Camera((72, 72), 2, 0.98, 3),
        MORNING,
        shadow=0,
    )


def middle() -> Image.Image:
    """Striped lawns, and the tiled avenue to the palace."""
    picture = Picture(768, 512)
    picture.wash((0xA0E0A0, 0x6CD060, 0x48B854, 0x30A058, 0x208458), 0, 512)
    ground = Ground.of(picture, -110)
    picture.darken(0x90C8B8, 0.4 * fade(np.sin(24 * ground.across), -0.3, 0.3))
    dapple = ground.mottle(0.25, 1)
    picture.lighten(0xE0F060, 0.22 * fade(dapple, -0.2, 1.6))
    off = np.abs(ground.across) / 0.13
    picture.darken(0x207070, 0.6 * fade(off, 1.5, 1.15))
    x, y = 15.4 * ground.across, 11 * ground.away
    tiles = fade(np.sin(np.pi * (x + y)) * np.sin(np.pi * (x - y)), -0.1, 0.1)
    picture.paint(spread(tiles * fade(ground.away, 7, 1), (0xFFD8DC, 0xF8A8C8)), fade(off, 1.1, 1))
    picture.darken(0xB070C0, 0.5 * bell(off - 0.98, 0.1) + 0.3 * fade(dapple, 0, -1.2))
    pearls = np.hypot((off - 1.1) / 0.12, (2 * y % 1 - 0.5) / 0.6)
    picture.paint(
        spread(pearls - 0.8 * (2 * y % 1 - 0.5), (0xFFFFFF, 0xFFF0E0, 0xD8A8C8)),
        fade(pearls, 1.1, 0.85),
    )
    picture.keep(fade(picture.y, 0, 14))
    return picture.panorama()


def near() -> Image.Image:
    """A border on each side of the avenue."""
    random = np.random.default_rng(2)
    bushes = [(side * x, y, z, radius) for x, y, z, radius in _BUSHES for side in (-1, 1)]
    model = [Part(mesh, BOX) for mesh in foliage.crown(random, bushes, 0.25, 6)]
    for side in (-1, 1):
        model += placed(plants.hedge(random, (3.2, 0.5, 0.4), 0.2), (2.6 * side, -0.3, 1.7))
    for sweet, x, height, lean, size in _FLOWERS:
        model += placed(plants.flower(sweet, height, lean, size), (x, 0, 0.55))
    for sweet, x, height in (
        (RED, -1.62, 1.08),
        (GRAPE, 1.62, 1.1),
        (PINK, -3.55, 0.85),
        (SKY, 3.55, 0.8),
    ):
        model += placed(plants.rosette(sweet, height, -0.05 * x, 0.082), (x, 0, 0.6))
    camera = Camera((1536, 384), 8, 0.76, 14, 24)
    return blurred_below(render(model, camera, MORNING, fineness=1.5, shadow=0.35), 320, 3.5)
