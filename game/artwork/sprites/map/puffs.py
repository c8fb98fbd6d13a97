"""Heaps of balls that are lit as one mass, for leaves and clouds. A ball costs little this way."""

from collections.abc import Sequence
from random import Random

import numpy as np

from game.artwork.sprites.fields import Field, fade

# A centre, with y downward, a radius, and how much lighter it is than usual.
Puff = tuple[complex, float, float]


def heap(
    x: Field, y: Field, puffs: Sequence[Puff], pixel: float, relief: float = 1
) -> tuple[Field, Field]:
    """The tone and the cover, given a row and a column of rising coordinates."""
    tone, cover = np.zeros((2, len(y), len(x)), np.float32)
    for centre, radius, lift in puffs:
        reach = np.array([-1.45, 1.45]) * radius
        columns = slice(*np.searchsorted(x, centre.real + reach))
        rows = slice(*np.searchsorted(y, centre.imag + reach))
        across, down = (x[columns] - centre.real) / radius, (y[rows, None] - centre.imag) / radius
        away = np.sqrt(across**2 + down**2)
        inside = np.clip((1 - away) * radius / pixel + 0.5, 0, 1)
        bulge = np.sqrt(np.maximum(1 - away**2, 0))
        glint = fade((across + 0.3) ** 2 + (down + 0.45) ** 2, 0.16, 0)
        lit = 0.5 + lift + relief * (0.15 * bulge - 0.09 * across - 0.19 * down + 0.14 * glint)
        under = tone[rows, columns] - 0.09 * relief * fade(away - 0.2 * down, 1.15, 0.7)
        share = np.where(cover[rows, columns] > 0, inside, np.ceil(inside))
        tone[rows, columns] = under + (lit - under) * share
        cover[rows, columns] += inside * (1 - cover[rows, columns])
    return tone, cover


def mound(centre: complex, width: float, height: float, radius: float, seed: int) -> list[Puff]:
    """Puffs that fill an oval, from its rim in to its lit shoulder."""
    random = Random(seed)
    count = round(1.9 * width * height / radius**2) + 3
    puffs = []
    for index in reversed(range(count)):
        spot = ((index + 0.3) / count) ** 0.5 * np.exp(2.4j * index + 1j * seed).item()
        spot += complex(random.gauss(0, 0.04), random.gauss(0, 0.04))
        place = centre + complex(spot.real * width, spot.imag * height)
        lift = 0.14 - 0.13 * spot.real - 0.24 * spot.imag - 0.1 * abs(spot)
        puffs.append((place, radius * random.uniform(0.85, 1.25), lift))
    return puffs
