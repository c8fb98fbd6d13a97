"""A sea of cloud with towers on either side. It is modelled once, and coloured for each hour."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.artwork.sprites.fields import Field, blur, fade, unit, vectors
from game.artwork.sprites.worlds.noise import fractal
from game.artwork.sprites.worlds.picture import Picture


class Bank(NamedTuple):
    # The height of its top at evenly spaced places, from left to right. 0 is the picture's top.
    crest: tuple[float, ...]
    # Of its largest billows, in pixels.
    radius: float
    # How much of the sky shows through it.
    haze: float


class Clouds(NamedTuple):
    # From deepest shade to full light.
    tone: Field
    # The bright lining of edges that face the light.
    lining: Field
    cover: Field


# In radii: how far below its crest a bank is modelled.
_DEPTH = 3.2


@cache
def model(width: int, height: int, banks: tuple[Bank, ...], sun: complex) -> Clouds:
    """The banks are given from far to near."""
    picture = Picture(width, height)
    clouds = Clouds(*np.zeros((3, height, width), np.float32))
    fluff = fractal(picture.shape, 16, seed=3, octaves=3)
    for seed, bank in enumerate(banks):
        top = max(0, int(min(bank.crest) * height - 1.6 * bank.radius))
        part = picture.area(-1, top - 0.5, width, height)
        crest = height * np.interp(part.x, np.linspace(0, width, len(bank.crest)), bank.crest)
        depth, edge = _billows(part, _puffs(crest[0], bank.radius, seed), fluff[top:])
        below = (part.y - blur(crest, bank.radius, extend=True)).astype(np.float32) / bank.radius
        solid = np.maximum(fade(edge, 1, -1.4), fade(below, 0.7, 1.3))
        tone, lining = _lit(part, depth, solid, sun, bank.radius)
        sunk = fade(below, -0.4, _DEPTH)
        tone = tone * (1 - sunk) + 0.16 * sunk
        cover = np.full_like(tone, 1 - bank.haze)
        for field, value in zip(clouds, (tone, lining, cover), strict=True):
            field[top:] += (value - field[top:]) * solid
    return clouds


def _puffs(crest: Field, radius: float, seed: int) -> list[tuple[complex, float, float]]:
    """Each has a centre, a radius and a nearness. Small ones bud from the tops of large ones."""
    random, puffs = np.random.default_rng(seed), []
    line = np.arange(len(crest)) + 1j * crest
    along = np.cumsum(np.abs(np.diff(line, prepend=line[0])))
    for row in range(3):
        for distance in np.arange(-0.4 * (row % 2), along[-1] / radius + 1, 1.25):
            size = radius * random.uniform(0.55, 1.35)
            start = line[min(np.searchsorted(along, distance * radius), len(line) - 1)]
            place = start + radius * complex(random.normal(0, 0.2), 0.6 + row * 1.05)
            place += 1j * radius * random.normal(0, 0.3)
            near = radius * (0.55 * row + random.uniform(0, 0.3))
            puffs.append((place, size, near))
            for turn in random.uniform(-3.5, 0.4, 5):
                bud = place + size * random.uniform(0.7, 0.88) * np.exp(1j * turn)
                puffs.append((bud, size * random.uniform(0.22, 0.48), near + 0.3 * size))
    return puffs


def _billows(
    part: Picture, puffs: list[tuple[complex, float, float]], fluff: Field
) -> tuple[Field, Field]:
    """How far the bank stands out, and the distance to its edge."""
    depth, edge = np.zeros(part.shape, np.float32), np.full(part.shape, 4, np.float32)
    corner = complex(part.points[0, 0])
    for place, radius, near in puffs:
        x, y, reach = int((place - corner).real), int((place - corner).imag), int(radius) + 5
        area = np.s_[max(y - reach, 0) : max(y + reach, 0), max(x - reach, 0) : max(x + reach, 0)]
        away = np.abs(part.points[area] - complex(place)) + 0.4 * fluff[area]
        ball = np.sqrt(np.maximum(radius**2 - away**2, 0))
        np.maximum(depth[area], (ball + near) * (away < radius), out=depth[area])
        np.minimum(edge[area], away - radius, out=edge[area])
    return depth, edge


def _lit(
    part: Picture, depth: Field, solid: Field, sun: complex, radius: float
) -> tuple[Field, Field]:
    towards = sun - part.points
    towards = towards / (np.abs(towards) + 1) - 0.8j
    down, across = np.gradient(blur(depth, 0.05 * radius + 0.5, extend=True))
    normals = unit(vectors(-across, -down, np.ones_like(down)))
    facing = 0.62 * (normals[..., 0] * towards.real + normals[..., 1] * towards.imag)
    hollow = (depth - blur(depth, 0.4 * radius, extend=True)) / radius
    tone = 0.66 + 0.32 * facing + 0.42 * hollow.clip(-0.36, 0.24)
    lining = fade(blur(solid, 0.09 * radius + 1, extend=True), 1, 0.5)
    return tone + 0.2 * lining, lining * fade(facing, -0.2, 0.6)
