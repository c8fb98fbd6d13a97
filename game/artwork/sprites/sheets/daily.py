"""The Daily's medals, and the flame and star of its streak."""

from functools import partial
from pathlib import Path

from game.artwork.sprites import awards
from game.artwork.sprites.candy.calendar import star
from game.artwork.sprites.rewards import prizes
from game.artwork.sprites.rewards.bench import icon
from game.artwork.sprites.series import Painters
from game.ui.look import palette


def sheets(font: Path) -> dict[str, Painters]:
    medals = enumerate(("gold", "silver", "bronze"), 1)
    return {
        "daily": {
            **{f"daily/{metal}": partial(awards.hanging_medal, place) for place, metal in medals},
            "daily/rays": partial(awards.rays, palette.GOLD),
            "daily/flame": partial(icon, prizes.flame, 128),
            "daily/star": star,
        }
    }
