"""What is in a sky: stars, shafts of light, and clouds as plump as whipped cream."""

from collections.abc import Sequence

import numpy as np

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import Field, bell, blur, fade
from game.artwork.sprites.worlds.noise import fractal, resized, wander
from game.artwork.sprites.worlds.picture import Picture

Puff = tuple[complex, float]


def stars(picture: Picture, count: int, seed: int, density: Field) -> None:
    """Specks, thickest where `density` is 1."""
    random = np.random.default_rng(seed)
    rows, columns = (random.integers(0, length, count) for length in picture.shape)
    kept = random.random(count) < np.broadcast_to(density, picture.shape)[rows, columns]
    specks = np.zeros(picture.shape, np.float32)
    specks[rows, columns] = kept * (0.9 + 9 * random.random(count) ** 6)
    picture.lighten(0xFFF4F0, blur(specks, 0.75))


def twinkle(picture: Picture, place: complex, radius: float, colour: int = 0xFFFFFF) -> None:
    part = picture.around(place, 1.5 * radius, 1.5 * radius)
    x, y = np.abs(part.x - place.real) / radius, np.abs(part.y - place.imag) / radius
    part.tint(colour, fade(x**0.55 + y**0.55, 1.1, 0.7) + 0.4 * bell(x, 0.5) * bell(y, 0.5))


def shafts(picture: Picture, sun: complex, reach: float, colour: int, amount: float) -> None:
    away = picture.points[::4, ::4] - sun
    beams = fade(wander(720, 9, 4, 2)[0], -0.5, 1.2)
    light = beams[(np.angle(away) * 114).astype(int)] * bell(np.abs(away), reach)
    picture.lighten(colour, amount * resized(blur(light, 1), picture.shape))


def wisps(picture: Picture, seed: int, colour: int, amount: Field) -> None:
    """Thin, level streaks of cloud or mist."""
    picture.mist(colour, amount * fade(fractal(picture.shape, 26, seed, 4, 9), 0, 1.8))


def heap(foot: complex, width: float, height: float, seed: int) -> list[Puff]:
    """Puffs piled highest in the middle, with smaller ones budding from them."""
    random, puffs, across = np.random.default_rng(seed), [], -1.0
    while across < 1:
        rise = height * (1.25 - abs(across) ** 1.5) * random.uniform(0.42, 0.95)
        radius = 0.06 * height + 0.38 * rise
        place = foot + across * width - 1j * (rise - radius)
        puffs += [(place, radius), (place.real + 0.4 * radius + 1j * foot.imag, radius)]
        for turn, size in random.uniform((-3.2, 0.25), (0.1, 0.5), (4, 2)).tolist():
            puffs.append((place + 0.78 * radius * np.exp(1j * turn), radius * size))
        across += 1.25 * radius / width
    return puffs


def cloud(
    picture: Picture,
    foot: complex,
    size: tuple[float, float],
    colours: Sequence[int],
    light: complex = -0.6 - 0.8j,
    opacity: float = 1,
) -> None:
    """`size` is a half width and a height, `colours` run from shade to light. It thins below."""
    width, height = size
    part = picture.around(foot - 0.45j * height, width + 0.4 * height, 0.95 * height)
    if min(part.shape) < 2:
        return
    depth, edge = billows(part, heap(foot, width, height, int(abs(foot))))
    soft = blur(depth, 0.028 * height + 0.6, extend=True)
    down, across = np.gradient(soft)
    facing = -(across * light.real + down * light.imag) / np.sqrt(1 + across**2 + down**2)
    rise = (foot.imag - part.y) / height
    tone = 0.28 + 0.28 * facing + 0.42 * rise + 0.3 * fade(edge, -0.1 * height, 0) * facing
    cover = fade(edge, 1.2, -1.2) * fade(rise, -0.25, 0.2)
    part.paint(spread(tone, colours), opacity * cover)


def billows(picture: Picture, puffs: Sequence[Puff]) -> tuple[Field, Field]:
    """How far a heap of balls stands out, and the distance to its edge. Lower balls are nearer."""
    depth, edge = np.zeros(picture.shape, np.float32), np.full(picture.shape, 4, np.float32)
    corner = complex(picture.points[0, 0])
    for place, radius in puffs:
        x, y, reach = int((place - corner).real), int((place - corner).imag), int(radius) + 4
        area = np.s_[max(y - reach, 0) : max(y + reach, 0), max(x - reach, 0) : max(x + reach, 0)]
        away = np.abs(picture.points[area] - complex(place))
        ball = np.sqrt(np.maximum(radius**2 - away**2, 0))
        lift = 0.5 * max(place.imag - corner.imag, 0) + 0.3 * (puffs[0][1] - radius)
        np.maximum(depth[area], (ball + lift) * (away < radius), out=depth[area])
        np.minimum(edge[area], away - radius, out=edge[area])
    return depth, edge


def floss(
    picture: Picture, middle: complex, size: tuple[float, float], colours: Sequence[int]
) -> None:
    """A cloud of spun sugar, lit along its top. `size` is in halves."""
    width, height = size
    part = picture.around(middle, 1.4 * width, 1.8 * height)
    x, y = (part.x - middle.real) / width, (part.y - middle.imag) / height
    tufts = fractal(part.shape, 0.55 * height, int(abs(middle)), 3, 1.5)
    density = 1 - np.hypot(x, y * (1 + 0.5 * (y > 0))) + 0.15 * tufts
    lit = density - np.roll(density, round(0.22 * height), axis=0)
    part.paint(
        spread(0.4 + 1.1 * lit - 0.15 * y, colours),
        0.92 * fade(density / (0.07 + 0.45 * fade(y, -0.4, 0.4)), 0, 1),
    )
