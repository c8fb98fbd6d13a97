"""What is round every candy board."""

from pathlib import Path

from game.artwork.sprites.candy import hud
from game.artwork.sprites.series import Painters


def sheets(font: Path) -> dict[str, Painters]:
    return {"hud": hud.SPRITES, "hud-extras": {"hud/alarm": hud.alarm}}
