"""Starlight Lane's backdrop."""

from pathlib import Path

from game.artwork.sprites.series import Painters
from game.artwork.sprites.worlds.starlight import land, lane, props


def sheets(font: Path) -> dict[str, Painters]:
    panoramas = land.far, land.middle, lane.near
    painters = (
        *panoramas,
        props.east_side,
        props.west_side,
        props.lamp,
        props.grove,
        props.wishes,
        props.moon,
        props.glint,
    )
    return {"world-starlight": {f"starlight/{paint.__name__}": paint for paint in painters}}
