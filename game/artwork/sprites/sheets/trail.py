"""The art around Candy Trail."""

from pathlib import Path

from game.artwork.sprites.series import Painters
from game.artwork.sprites.trail import scenery


def sheets(font: Path) -> dict[str, Painters]:
    return {"scenery": _scenery()}


def _scenery() -> Painters:
    layers = (scenery.far, scenery.near, scenery.icing, scenery.bokeh)
    return {f"scenery/{paint.__name__}": paint for paint in layers}
