"""Hills seen from the side, each lit along its crest and lost in mist at its foot."""

from collections.abc import Mapping, Sequence

import numpy as np

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import Field, blur, fade
from game.artwork.sprites.worlds.noise import fractal
from game.artwork.sprites.worlds.picture import Picture


def skyline(picture: Picture, heights: Mapping[float, float], rounding: float = 30) -> Field:
    """A smooth row of heights through the given ones, each the y at some x."""
    line = np.interp(picture.x[0], list(heights), list(heights.values()))
    return blur(line[None], rounding, extend=True)


def hill(picture: Picture, crest: Field, depth: float, colours: Sequence[int], seed: int) -> None:
    """`colours` run from the rim to `depth` below it. Slopes that face left are lighter."""
    part = picture.area(-1, float(crest.min()) - 2, np.inf, np.inf)
    below, slope = part.y - crest, np.gradient(crest, axis=1)
    folds = fractal(part.shape, depth / 3, seed, 4, 3)
    tone = np.sqrt(below.clip(0) / depth) * (1 + 0.07 * folds)
    tone += 0.3 * slope * fade(below, depth, 0)
    part.paint(spread(tone, colours), np.clip(below + 0.5, 0, 1))


def on(crest: Field, x: float, below: float = 0) -> complex:
    """The place on a skyline."""
    return complex(x, crest[0, int(np.clip(x, 0, crest.size - 1))] + below)
