"""Cocoa Forge's backdrop."""

from functools import partial
from pathlib import Path

from game.artwork.sprites.series import Painters
from game.artwork.sprites.worlds import specks
from game.artwork.sprites.worlds.forge import floor, land, props


def sheets(font: Path) -> dict[str, Painters]:
    return {
        "world-forge": {
            "forge/ember": partial(specks.spark, 0xFF7818, 0xFFF0A0),
            "forge/smoke": partial(specks.smoke, 0xD888B0, 0xFFD0C0),
            "forge/far": land.far,
            "forge/middle": floor.middle,
            "forge/near": floor.near,
            "forge/crucible": props.crucible,
            "forge/works": props.works,
        }
    }
