"""Honey Peaks's backdrop."""

from pathlib import Path

from game.artwork.sprites.series import Painters
from game.artwork.sprites.worlds.peaks import land, ledge, props


def sheets(font: Path) -> dict[str, Painters]:
    panoramas = land.far, land.middle, ledge.near
    painters = *panoramas, props.falls, props.summit, props.crag, props.bee
    return {"world-peaks": {f"peaks/{paint.__name__}": paint for paint in painters}}
