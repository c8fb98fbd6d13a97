"""The flame and star of the Daily's streak."""

from functools import partial
from pathlib import Path

from game.artwork.sprites.candy.calendar import star
from game.artwork.sprites.rewards import prizes
from game.artwork.sprites.rewards.bench import icon
from game.artwork.sprites.series import Painters


def sheets(font: Path) -> dict[str, Painters]:
    return {"daily": {"daily/flame": partial(icon, prizes.flame, 128), "daily/star": star}}
