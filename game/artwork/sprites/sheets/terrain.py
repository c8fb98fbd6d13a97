"""What only a level or a pasted board can have, which Time Attack and the map do not load."""

from pathlib import Path

from game.artwork.sprites.candy import cake, machines, portals
from game.artwork.sprites.series import Painters


def sheets(font: Path) -> dict[str, Painters]:
    return {"terrain": {**cake.ON_BOARD, **portals.SPRITES, **machines.SPRITES}}
