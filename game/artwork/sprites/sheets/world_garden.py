"""Bonbon Garden's backdrop."""

from functools import partial
from pathlib import Path

from game.artwork.sprites.series import Painters
from game.artwork.sprites.worlds import specks
from game.artwork.sprites.worlds.garden import grounds, land, palace, props


def sheets(font: Path) -> dict[str, Painters]:
    return {
        "world-garden": {
            "garden/glint": partial(specks.spark, 0xFFF0B0, 0xFFFFFF),
            "garden/butterfly": props.butterfly,
            "garden/far": land.far,
            "garden/middle": grounds.middle,
            "garden/near": grounds.near,
            "garden/palace": palace.palace,
            "garden/fountain": props.fountain,
            "garden/topiary": props.topiary,
        }
    }
