"""Level ground in perspective, and what it is paved with."""

from collections.abc import Sequence

import numpy as np

from game.artwork.sprites.colours import rgb
from game.artwork.sprites.fields import Field, fade, rows_of
from game.artwork.sprites.worlds.noise import sampled
from game.artwork.sprites.worlds.picture import Picture


def level(picture: Picture, horizon: float, size: float, squat: float) -> tuple[Field, Field]:
    """Places across the ground and into it, in stones that are `size` wide along the bottom row.

    `squat` is a stone's height there over its width.
    """
    reach = picture.y[-1, 0] - horizon
    nearness = (picture.y - horizon) / reach
    across = (picture.x - picture.x.mean()) / (size * nearness)
    return across, reach / (size * squat) * 2 / np.sqrt(nearness)


def cobbles(across: Field, away: Field, colours: Sequence[int], mortar: int) -> Field:
    """Rounded stones in courses, each with a gleam on its far side."""
    row = np.floor(away)
    along = across + 0.5 * row + 0.14 * np.sin(2.3 * across + 2.1 * row) + 500
    x, y = 2 * (along - np.floor(along)) - 1, 1 - 2 * (away - row)
    chance = np.random.default_rng(2).random((32, 32), np.float32)
    luck = sampled(chance, along, row + 0 * along)
    stones = rows_of(np.array([*map(rgb, colours)]), (luck * len(colours)).astype(np.intp))
    edge = np.abs(x * x * x) + np.abs(y * y * y)
    gleam = 0.2 * fade((x + 0.2) ** 2 + 6 * (y + 0.45) ** 2, 0.4, 0.05)
    light = 0.96 - 0.16 * y - 0.2 * edge * (y + 0.6)
    stones = stones * light[..., None] + gleam[..., None]
    return np.asarray(stones + (rgb(mortar) - stones) * fade(edge, 0.66, 1)[..., None])
