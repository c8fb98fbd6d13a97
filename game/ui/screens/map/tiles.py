"""How the painted land is cut up. Its middle, which is all that a phone shows, is the sharpest."""

from typing import NamedTuple

from game.ui.screens.map import road

ROW = 120
# Each tile runs this far under its neighbours, so that rounding leaves no seam.
LAP = 2


class Column(NamedTuple):
    left: int
    right: int
    # Its pixels to a map pixel.
    density: float


COLUMNS = (
    Column(-660, -400, 0.5),
    Column(-400, -200, 1),
    Column(-200, 200, 1.5),
    Column(200, 400, 1),
    Column(400, 660, 0.5),
)
MIDDLE = COLUMNS[2]
WIDTH = 1320


def rows_of(land: int) -> range:
    """The heights of their feet. A land's last row lies over the next one's first."""
    bottom = road.BOTTOM if land == 1 else road.foot_of(land)
    return range(bottom, min(road.TOP, road.foot_of(land + 1) + ROW), ROW)


def sheet_of(land: int, column: Column) -> str:
    """The columns beside the middle have a sheet of their own, which an upright phone is spared."""
    if column != MIDDLE:
        return f"verge-{land}"
    return "palace" if land == road.PALACE_LAND else f"land-{land}"


def gate_sheet_of(land: int) -> str:
    return f"gate-{land}"


def tile_name(land: int, row: int, column: Column) -> str:
    return f"land/{land}/{row}/{column.left}"
