"""What is round every candy board."""

from pathlib import Path

from game.artwork.sprites.candy import fanfare, hud
from game.artwork.sprites.series import Painters


def sheets(font: Path) -> dict[str, Painters]:
    extras: Painters = {
        "hud/alarm": hud.alarm,
        "hud/burst": fanfare.burst,
        "hud/star": fanfare.star,
    }
    return {"hud": hud.SPRITES, "hud-extras": extras}
