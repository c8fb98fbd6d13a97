"""Soda Bay's backdrop."""

from pathlib import Path

from game.artwork.sprites.series import Painters
from game.artwork.sprites.worlds.bay import land, props


def sheets(font: Path) -> dict[str, Painters]:
    panoramas = land.far, land.middle, land.near
    painters = (
        *panoramas,
        props.lighthouse,
        props.spring,
        props.boat,
        props.floats,
        props.bubble,
        props.beacon,
    )
    return {"world-bay": {f"bay/{paint.__name__}": paint for paint in painters}}
