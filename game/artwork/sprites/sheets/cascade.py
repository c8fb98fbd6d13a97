"""Cascade's gems."""

from functools import partial
from pathlib import Path

from game.artwork.sprites import overlays
from game.artwork.sprites.gems import gem
from game.artwork.sprites.marks import badge
from game.artwork.sprites.series import Painters
from game.ui.look import palette


def sheets(font: Path) -> dict[str, Painters]:
    return {
        "cascade": {
            **{f"gem/{name}": partial(gem, name) for name in palette.GEMS},
            **{f"badge/{name}": partial(badge, name) for name in palette.GEMS},
            **{f"shine/{i}": partial(overlays.shine, i) for i in range(overlays.SHINE_FRAMES)},
            "select": overlays.select,
            "flash": overlays.flash,
        }
    }
