"""Plum Orchard's backdrop."""

from functools import partial
from pathlib import Path

from game.artwork.sprites.series import Painters
from game.artwork.sprites.worlds import specks
from game.artwork.sprites.worlds.orchard import knoll, land, props


def sheets(font: Path) -> dict[str, Painters]:
    return {
        "world-orchard": {
            "orchard/firefly": partial(specks.spark, 0xE0F050, 0xFFFFD8),
            "orchard/far": land.far,
            "orchard/middle": land.middle,
            "orchard/near": knoll.near,
            "orchard/rows": land.rows,
            "orchard/cottage": props.cottage,
            "orchard/picked-tree": props.picked_tree,
            "orchard/lit-tree": props.lit_tree,
        }
    }
