"""Parts for modelled buildings. Those that hang on a wall face the viewer, from z = 0."""

import numpy as np

from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.trail.sweets import CREAM, GOLD, SUGAR, TOFFEE, Sweet
from game.artwork.sprites.worlds.models.fittings import LAMPLIGHT, arch
from game.artwork.sprites.worlds.models.mesh import Finish, Mesh, Model, Part, placed, skin
from game.artwork.sprites.worlds.models.solids import ball, block, drum, lathe, plaque, ring, tube

CONFETTI = sweets.PINK, sweets.MINT, sweets.LEMON, sweets.SKY, sweets.RED


def striped(sweet: Sweet, period: float, ground: Sweet = SUGAR) -> Finish:
    return Finish(ground, (sweet, patterns.slanted(period)))


def rod(start: tuple[float, ...], end: tuple[float, ...], radius: float) -> Mesh:
    return tube([start, end], radius)


def star(radius: float) -> Mesh:
    turns = np.exp(1j * (np.pi / 2 + np.arange(10) * np.pi / 5))
    return plaque((radius * turns * np.tile([1, 0.5], 5)).tolist(), 0.3 * radius, 0.2 * radius)


def _frame(outline: list[complex], radius: float) -> Mesh:
    return tube([(z.real, z.imag, 0.03) for z in (*outline[1:], outline[0])], radius, 6)


def window(width: float = 0.24, height: float = 0.34, frame: Sweet = CREAM) -> Model:
    outline = arch(width, height)
    pane = plaque(outline, 0.04, 0.01)
    return [
        Part(pane.toned(0.35 - 0.7 * pane.points[:, 1] / height), LAMPLIGHT),
        Part(_frame(outline, 0.024), frame),
        Part(block((width + 0.1, 0.04, 0.14)).at(0, -0.03), frame),
        Part(rod((0, 0, 0.025), (0, height, 0.025), 0.011), TOFFEE),
        Part(rod((-width / 2, height / 2, 0.025), (width / 2, height / 2, 0.025), 0.011), TOFFEE),
    ]


def porthole(radius: float, frame: Sweet = CREAM) -> Model:
    return [
        Part(ball(radius, 10).sized((1, 1, 0.3)), LAMPLIGHT),
        Part(ring(radius, 0.26 * radius, 14).turned(pitch=90), frame),
    ]


def door(sweet: Sweet, width: float = 0.3, height: float = 0.56) -> Model:
    outline = arch(width, height)
    return [
        Part(plaque(outline, 0.05), Finish(sweet, relief=patterns.planks)),
        Part(_frame(outline, 0.035), CREAM),
        Part(ball(0.026, 8).at(0.28 * width, 0.4 * height, 0.04), GOLD),
        Part(ball(0.2 * width, 8).sized((1, 1, 0.3)).at(0, 0.72 * height, 0.03), LAMPLIGHT),
        Part(block((width + 0.16, 0.05, 0.3)), CREAM),
    ]


def awning(width: float, sweet: Sweet, stripes: int = 7) -> Model:
    """Plump stripes that hang from the origin."""
    pitch, turn = width / stripes, np.linspace(0.25, 1.75, 7)
    path = np.stack([0 * turn, 0.24 * (np.cos(turn) - 1), 0.3 * np.sin(turn) - 0.08], axis=1)
    model: Model = []
    for i in range(stripes):
        x, finish = pitch * (i - (stripes - 1) / 2), SUGAR if i % 2 else sweet
        model += [
            Part(tube(path, 0.56 * pitch).at(x), finish),
            Part(ball(0.56 * pitch, 8).at(x, *path[-1, 1:]), finish),
        ]
    return model


def shop_front(width: float, sweet: Sweet) -> Model:
    """A lit window of sweet jars under an awning."""
    model = [
        Part(block((width, 0.44, 0.06)).at(0, 0.2), LAMPLIGHT),
        Part(block((width + 0.08, 0.2, 0.26)), Finish(sweets.BISCUIT, relief=patterns.waffle(0.1))),
        Part(block((width + 0.14, 0.04, 0.32)).at(0, 0.2), CREAM),
        *placed(awning(width + 0.16, sweet), (0, 0.88, 0)),
    ]
    for i, x in enumerate(np.linspace(-0.33 * width, 0.33 * width, 3).tolist()):
        jar = ball(0.075, 10).at(x, 0.31, 0.09)
        model += [Part(jar, CONFETTI[i * 3 % 5]), Part(drum(0.045, 0.04).at(x, 0.37, 0.09), GOLD)]
    return model


def gabled(
    size: tuple[float, float, float], walls: Sweet | Finish, tiles: Sweet, icing: Sweet = SUGAR
) -> Model:
    """A house with its gable end at z = 0, tiled with sweet buttons and edged with icing."""
    width, height, length = size
    half, peak = width / 2, height + 0.68 * width
    outline = [-0.9 * half, 0.9 * half, half + 1j * height, 1j * peak, 1j * height - half]
    model = [Part(plaque(outline, length, 0.03).at(0, 0, -length / 2), walls)]
    down = np.linspace(1, 0, 8)
    for side in (-1, 1):
        x, y = side * 1.26 * half * down, peak + 0.1 - 0.86 * width * down**1.12
        ends = (-length - 0.06, 0.1)[::-side]
        slope = skin(np.stack([np.stack([x, y, 0 * x + z], axis=1) for z in ends], axis=1))
        button = ball(0.13, 8).sized((1, 0.45, 1)).turned(roll=-38 * side)
        places = [
            (x[i], y[i] + 0.02, z - 0.1 * (i % 2))
            for i in range(7)
            for z in np.arange(0, -length, -0.22)
        ]
        edge = np.stack([x, y, 0 * x + 0.12], axis=1)
        model += [
            Part(slope, tiles),
            Part(button.copies(places), tiles),
            *dripping(edge, 0.085, icing),
        ]
        model.append(
            Part(
                ball(0.05, 6).copies(
                    [(side * 0.92 * half, up, 0) for up in np.arange(0.05, height, 0.09)]
                ),
                icing,
            )
        )
    return [*model, Part(rod((0, peak + 0.11, -length), (0, peak + 0.11, 0.16), 0.08), icing)]


def dripping(path: np.ndarray, radius: float, sweet: Sweet | Finish) -> Model:
    """A bead along a path, and a run from each of its points."""
    lengths = 1.6 + 1.1 * np.sin(2.4 * np.arange(len(path)))
    model = [Part(tube(path, radius), sweet)]
    for place, length in zip(path, lengths.tolist(), strict=True):
        model.append(Part(drop(0.72 * radius, length * radius).at(*place), sweet))
    return model


def drop(radius: float, length: float) -> Mesh:
    """Hanging from the origin."""
    end = radius * np.exp(1j * np.linspace(-np.pi / 2, 0.5, 5)) - 1j * length
    return lathe([*end.tolist(), 0.8 * radius - 0.3j * length, 1.2 * radius, 1j * radius], 8)


def spire(radius: float, height: float, sweet: Sweet) -> Model:
    up = np.linspace(0, 1, 7)
    cone = lathe((radius * (1 - up) ** 1.35 + 1j * height * up).tolist(), 18)
    return [
        Part(cone, Finish(sweet, relief=patterns.shingles)),
        Part(ring(0.95 * radius, 0.1 * radius, 18), SUGAR),
        Part(ball(0.13 * radius, 8).at(0, height), GOLD),
    ]


def around(model: Model, radius: float, height: float, *bearings: float) -> Model:
    """Hung on a round wall, at degrees to the right of its front."""
    hung = placed(model, (0, height, radius))
    return [part for yaw in bearings for part in placed(hung, (0, 0, 0), yaw=yaw)]


def gumdrop(sweet: Sweet) -> Model:
    """One unit tall, and rough with sugar."""
    outline = [0, 0.5, 0.58 + 0.1j, 0.53 + 0.45j, 0.42 + 0.78j, 0.24 + 0.95j, 1j]
    return [
        Part(lathe(outline, 16), Finish(sweet, (SUGAR, lambda z: 0.45 * patterns.dots(0.075)(z))))
    ]


def lollipop(sweet: Sweet, height: float = 2.4) -> Model:
    """Its head is one unit in radius, and a real coil."""
    turn = np.linspace(0.3, 15, 50)
    model = [Part(rod((0, 0, 0), (0, height, 0), 0.09), CREAM)]
    for start, finish in ((1, sweet), (-1, SUGAR)):
        z = start * 0.058 * turn * np.exp(1j * turn)
        model.append(
            Part(tube(np.stack([z.real, z.imag + height, 0 * turn + 0.1], 1), 0.125, 6), finish)
        )
    return [*model, Part(ball(0.9).sized((1, 1, 0.15)).at(0, height), sweet)]


def fir(sweet: Sweet) -> Model:
    """Piped in tiers, one unit tall."""
    tier = lathe([0, 0.3 + 0.01j, 0.33 + 0.06j, 0.2 + 0.18j, 0.08 + 0.34j, 0.46j], 27, 9, 0.22, 1.5)
    tiers = tier.copies(
        [(0, y, 0) for y in (0.1, 0.33, 0.53, 0.7)], (1, 0.86, 0.7, 0.56), 0, (-0.1, 0, 0.08, 0.2)
    )
    return [Part(tiers, sweet), Part(drum(0.05, 0.14, sides=8), TOFFEE)]


def swirl(sweet: Sweet) -> Model:
    """A tree one unit tall, piped in one go and hung with pearls."""
    up = np.linspace(0, 1, 46)
    turn = np.exp(24j * up)
    path = np.stack(
        [0.2 * (1 - up) * turn.real, 0.12 + 0.84 * up**0.9, 0.2 * (1 - up) * turn.imag], 1
    )
    girth = 0.14 * (1.02 - up) ** 0.5
    pearls = path + girth[:, None] * np.stack([turn.real, 0.3 + 0 * up, turn.imag], 1)
    coil = tube(path, girth, 8)
    return [
        Part(coil.toned(0.3 * coil.points[:, 1] - 0.1), sweet),
        Part(ball(0.025, 6).copies(pearls[2:40:3]), SUGAR),
    ]
