"""Time Attack's backdrop."""

from pathlib import Path

from game.artwork.sprites.series import Painters
from game.artwork.sprites.worlds.clockwork import bench, land, props


def sheets(font: Path) -> dict[str, Painters]:
    panoramas = land.far, land.middle, bench.near
    painters = (
        *panoramas,
        props.great_clock,
        props.great_hourglass,
        props.mint_gear,
        props.pendulum,
    )
    return {"world-clockwork": {f"clockwork/{paint.__name__}": paint for paint in painters}}
