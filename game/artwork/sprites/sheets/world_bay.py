"""Soda Bay's backdrop."""

from pathlib import Path

from game.artwork.sprites.series import Painters
from game.artwork.sprites.worlds.bay import beach, land, props


def sheets(font: Path) -> dict[str, Painters]:
    panoramas = land.far, land.middle, beach.near
    painters = (
        *panoramas,
        props.lighthouse,
        props.spring,
        props.boat,
        props.bubble,
        props.beacon,
    )
    return {"world-bay": {f"bay/{paint.__name__}": paint for paint in painters}}
