"""What only a level or a pasted board can have, which Time Attack and the map do not load."""

from pathlib import Path

from game.artwork.sprites.candy import cake, machines, portals
from game.artwork.sprites.series import Painters


def sheets(font: Path) -> dict[str, Painters]:
    mouths: Painters = {**portals.SPRITES}
    # They pair the ends of belts too.
    marks = {name: mouths.pop(name) for name in portals.SPRITES if name.startswith("portal/mark/")}
    return {"terrain": machines.SPRITES | marks, "portals": mouths, "cakes": cake.ON_BOARD}
