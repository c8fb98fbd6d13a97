"""The weather that only Hard levels load."""

from functools import partial
from pathlib import Path

from game.artwork.sprites.series import Painters
from game.artwork.sprites.worlds import specks, storm


def sheets(font: Path) -> dict[str, Painters]:
    return {
        "world-storm": {
            "storm/far": storm.clouds,
            "storm/gloom": storm.gloom,
            "storm/vignette": storm.vignette,
            "storm/ember": partial(specks.spark, 0xFF3828, 0xFFD890),
        }
    }
