"""Home's skies. Each is a sheet of its own, since a visit needs only one."""

from functools import partial
from pathlib import Path

from game.artwork.sprites.home.skies import LIGHTS, VIEWS, picture_of
from game.artwork.sprites.series import Painters


def sheets(font: Path) -> dict[str, Painters]:
    skies = {
        f"home-{time}-{shape}": partial(picture_of, light, view)
        for shape, view in VIEWS.items()
        for time, light in LIGHTS.items()
    }
    return {name: {name: paint} for name, paint in skies.items()}
