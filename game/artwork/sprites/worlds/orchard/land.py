"""The sky, the hills and the grass."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.trail.sweets import CREAM, LEMON
from game.artwork.sprites.worlds import ridges, sky
from game.artwork.sprites.worlds.ground import Ground
from game.artwork.sprites.worlds.models import fittings, foliage
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import Model, Part, floats, placed
from game.artwork.sprites.worlds.models.render import blurred_below, render
from game.artwork.sprites.worlds.models.solids import ball, lathe
from game.artwork.sprites.worlds.orchard import harvest
from game.artwork.sprites.worlds.orchard.props import mill
from game.artwork.sprites.worlds.orchard.trees import DUSK, GRASS, canopy, plums, sapling
from game.artwork.sprites.worlds.picture import Picture

_SUN = 520 + 262j
_CLOUD = 0x5C2878, 0x94388C, 0xEC6C94, 0xFFC498
_MIST = 0xC0609C
# How far out, how high and how large, on each side.
_BUSHES = (
    (0.9, -0.3, 0.34),
    (1.35, -0.1, 0.4),
    (1.85, 0.1, 0.5),
    (2.6, -0.25, 0.4),
    (3.3, -0.2, 0.4),
    (3.8, 0.1, 0.5),
)


def far() -> Image.Image:
    picture = Picture(1152, 384)
    picture.wash((0x2C1458, 0x54207C, 0x98348C, 0xE8608C, 0xFFB07C), 0, 290)
    sky.stars(picture, 420, 3, fade(picture.y, 150, 0))
    picture.pool(_SUN, 300, 110, 0xFFA850, 0.75)
    sky.wisps(picture, 4, 0xFFA0A0, 0.45 * bell(picture.y - 170, 80))
    for foot, size in (
        (130 + 150j, (150, 70)),
        (800 + 130j, (120, 60)),
        (1060 + 190j, (130, 64)),
        (350 + 100j, (70, 36)),
    ):
        sky.cloud(picture, foot, size, _CLOUD, (_SUN - foot) / abs(_SUN - foot), 0.9)
    sky.shafts(picture, _SUN, 330, 0xFFC080, 0.3)
    picture.pool(_SUN - 30j, 46, 46, 0xFFE070, 1.5)
    _hills(picture)
    return picture.panorama()


def _hills(picture: Picture) -> None:
    crest = ridges.skyline(
        picture, {0: 215, 170: 190, 380: 250, 520: 262, 700: 225, 900: 195, 1152: 240}
    )
    ridges.hill(picture, crest, 70, (0xF890A0, 0xB8589C, 0xD8709C), 1)
    crest = ridges.skyline(picture, {0: 270, 200: 238, 480: 292, 640: 285, 930: 240, 1152: 268}, 45)
    ridges.hill(picture, crest, 80, (0xE88898, 0x84488C, 0xA8589C), 2)
    picture.stand(mill(), ridges.on(crest, 930, 8), 110, (_MIST, 0.25))
    picture.stand(mill(), ridges.on(crest, 345, 6), -74, (_MIST, 0.35))
    for row in range(2):
        _row(picture, crest + 16 + 20 * row, 18 + 6 * row, 0.72 - 0.07 * row)
    crest = ridges.skyline(picture, {0: 300, 300: 322, 576: 330, 850: 318, 1152: 296}, 60)
    ridges.hill(picture, crest, 60, (0xD89884, 0x70587C, 0x605078), 3)
    _row(picture, crest + 8, 34, 0.55)


def _row(picture: Picture, line: Field, height: float, haze: float) -> None:
    random = np.random.default_rng(int(height))
    for x in np.arange(height, picture.shape[1], 1.15 * height).tolist():
        size = height * random.uniform(0.85, 1.15)
        picture.stand(sapling(int(x) % 3), ridges.on(line, x), size, (_MIST, haze))


def middle() -> Image.Image:
    picture = Picture(768, 512)
    picture.wash((0x68507C, 0x38605C, 0x2C5854, 0x244850, 0x1C3048), 0, 512)
    ground = Ground.of(picture, -60)
    dapple = ground.mottle(0.22, 1)
    picture.lighten(0x90A840, 0.24 * fade(dapple, 0, 1.4) * fade(picture.y, 600, 0))
    picture.darken(0x7060B0, 0.4 * fade(dapple, 0, -1.2))
    off = (ground.across - 0.05 * np.sin(1.5 * ground.away + 1.8)) / 0.15
    _path(picture, ground, off)
    picture.pool(384 + 30j, 200, 34, 0xFF7030, 0.4)
    picture.pool(395 + 110j, 70, 26, 0xFFA030, 0.4)
    _tufts(picture, off)
    picture.keep(fade(picture.y, 0, 18))
    return picture.panorama()


def _path(picture: Picture, ground: Ground, off: Field) -> None:
    """Of round biscuits. `off` is 1 at its edges."""
    picture.tint(0x50304C, 0.9 * fade(np.abs(off), 1.2, 0.95))
    along = 13 * ground.away
    column = 2 * off + np.floor(along) % 2 / 2
    x, y = column % 1 - 0.5, along % 1 - 0.5
    tone = 0.4 + 0.1 * np.sin(7 * np.floor(column) + 12 * np.floor(along)) + 0.05 * ground.away
    edge, clear = (np.abs(x) ** 3 + np.abs(y) ** 3) ** (1 / 3), fade(ground.away, 6, 2)
    tone = tone + clear * fade(edge, 0.28, 0.46) * (0.7 * y - 0.3 * x - 0.1)
    cover = (1 - clear * fade(edge, 0.42, 0.48)) * (
        np.abs(column - x - np.floor(along) % 2 / 2) < 1.9
    )
    picture.paint(spread(tone, (0x402448, 0x7C4860, 0xB87474, 0xF0B088)), cover)


def _tufts(picture: Picture, off: Field) -> None:
    random = np.random.default_rng(1)
    model = [Part(foliage.grass(random, [(-0.3, 0, 0), (0.3, 0, 0)], 0.8), GRASS)]
    tuft = render(model, Camera((48, 28), 2.2, 0.9), DUSK, shadow=0)
    for y in range(44, 512, 2):
        for x in random.integers(0, 768, 2).tolist():
            if abs(off[y, x]) > 1.05:
                picture.stand(tuft, complex(x, y), 3 + y / 30, (0x30585C, 0.3))


def rows() -> Image.Image:
    """Rows of trees that run towards the sunset."""
    picture, random = Picture(860, 164), np.random.default_rng(1)
    for away in (4, 3.1, 2.4, 1.85, 1.4, 1.05):
        for across in range(-13, 14, 2):
            foot, height = 430 + 101 * across / away + 1j * (44 + 116 / away), 112 / away
            if abs(foot.real - 430) < 430 - height / 2:
                haze = 0x98488C, 0.78 - 0.62 / away
                picture.stand(sapling(int(random.integers(3))), foot, height, haze)
    return picture.image(8)


def near() -> Image.Image:
    random = np.random.default_rng(4)
    feet = (-1.5, -0.3), (1.3, -0.3), (-3.1, 1.1), (3.1, 1.1)
    tufts = np.vstack([random.normal((x, 0, z), (0.4, 0, 0.18), (16, 3)) for x, z in feet])
    fallen = [
        (x, 0.08, z) for x, z in ((-0.92, -0.1), (-0.72, 0.2), (0.7, 0.2), (2.4, 1), (-2.2, 1))
    ]
    bushes = floats([(side * x, y, 1.9, r) for x, y, r in _BUSHES for side in (-1, 1)])
    model = [
        Part(foliage.grass(random, tufts, 0.22), GRASS),
        *(
            Part(mesh.toned(-0.16), finish)
            for mesh, finish in canopy(random, bushes, 0.26, 0.11, 6)
        ),
        plums(random, fallen, 0.09),
        *_daisies(tufts[::4]),
        *placed(harvest.basket(3), (-1.5, 0, -0.6), 0.88),
        *placed(harvest.labelled_jar(), (1.5, 0, -0.6), 0.62, -12),
        *placed(harvest.labelled_jar(), (1.02, 0, -0.3), 0.42, 10),
        *placed(harvest.barrow(), (-3.05, 0, 0.85), 0.9, 15),
        *placed(harvest.fence(7), (2.5, 0, 0.3)),
        *placed(harvest.basket(4), (3.05, 0, 0.9), 0.66),
        *placed(fittings.lantern(0.14), (-0.95, 0.34, -0.55)),
        *placed(fittings.lantern(0.13), (2.5, 0.32, 0.8)),
    ]
    places = (1, 0.8, 0.3), (-0.9, 0.35, -0.2), (2.5, 0.3, 1), (-2.8, 1, 1.6)
    lamps = [Lamp(place, 1.3, strength=0.8) for place in places]
    camera = Camera((1536, 384), 8, 0.64, 22, 24)
    return blurred_below(render(model, camera, DUSK, lamps, fineness=1.5), 335)


def _daisies(roots: Field) -> Model:
    places = roots + floats((0, 0.17, 0.1))
    petals = lathe([0.06, 0.01j], 20, 5, 0.9).turned(pitch=50)
    return [Part(petals.copies(places), CREAM), Part(ball(0.024, 6).copies(places), LEMON)]
