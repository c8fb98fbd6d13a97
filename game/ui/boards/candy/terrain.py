"""Where the parts of belts, portals and dispensers go: some under the pieces, and some over."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import cos, pi, sin

from game.rules.candy.obstacles.conveyor import HEADINGS, ahead_of
from game.rules.match3.terrain import Terrain
from game.rules.notation import Cell
from game.ui.boards.candy.placed import Placed
from game.ui.core.easing import part

_ANGLES = {"E": 0, "S": pi / 2, "W": pi, "N": -pi / 2}
_HUES, _MARKS = 4, 9
# In cells: what stands on a cell's top or bottom edge, a length of belt, and a pair's mark.
_ON_EDGE, _BELT, _MARK = (1.1, 0.6), (1.1, 1.1), (0.37, 0.37)
_ARROW = 0.44, 0.5
# From the middle of a portal's cell to that of its mouth.
_MOUTH = 0.39


def under_pieces(terrain: Terrain, roll: float = 0) -> Iterator[Placed]:
    """`roll` is how far the belts have moved, from 0 to a whole cell, which looks the same."""
    for belt in terrain.belts:
        yield from _belt(terrain, belt, roll)
    for (entrance, outlet), hue in zip(terrain.portals, _hues(terrain), strict=True):
        yield Placed(f"portal/well/{hue}", *entrance)
        yield Placed(f"portal/opening/{hue}", *outlet)


def over_pieces(terrain: Terrain, jelly: Collection[Cell]) -> Iterator[Placed]:
    for cell, heading in terrain.headings.items():
        if cell in jelly:
            yield Placed("belt/arrow", *_edge_of(cell, heading, 0.5), *_ARROW, _ANGLES[heading])
    yield from _tunnels(terrain)
    yield from (dispenser_on(terrain, cell) for cell in terrain.dispensers)
    yield from _portal_fronts(terrain)


def jelly_sheet(terrain: Terrain, jelly: Mapping[Cell, int]) -> Iterator[Placed]:
    """A belt's rails run over any jelly that lies on it."""
    yield from (_jelly_on(terrain, cell, layers) for cell, layers in jelly.items())
    for belt in terrain.belts:
        if any(cell in jelly for cell in belt):
            parts = _belt(terrain, belt, roll=0)
            yield from (one for one in parts if one.sprite.startswith("belt/rails"))


def _jelly_on(terrain: Terrain, cell: Cell, layers: int) -> Placed:
    """It stops short of a portal's mouth."""
    top = 0.2 * any(cell == outlet for _entrance, outlet in terrain.portals)
    bottom = 0.2 * any(cell == entrance for entrance, _outlet in terrain.portals)
    row = cell.row + (top - bottom) / 2
    return Placed(f"jelly/{layers}", row, cell.column, 1, 1 - top - bottom)


def dispenser_on(terrain: Terrain, cell: Cell) -> Placed:
    """Under a portal there is no room for its jar."""
    if ahead_of(cell, "N") in dict(terrain.portals):
        return Placed("dispenser/spout", cell.row - 0.47, cell.column, *_ON_EDGE)
    if cell.row == 0:
        # A phone on its side has little room above the board.
        return Placed("dispenser", -0.49, cell.column, _ON_EDGE[0], 0.9 * _ON_EDGE[1])
    return Placed("dispenser", cell.row - 0.54, cell.column, *_ON_EDGE)


def flares(terrain: Terrain, entrance: Cell) -> list[Placed]:
    """The light on both mouths of a portal that is in use."""
    number = [one for one, _outlet in terrain.portals].index(entrance)
    sprite, outlet = f"portal/flare/{_hues(terrain)[number]}", terrain.portals[number][1]
    return [
        Placed(sprite, entrance.row + _MOUTH, entrance.column, *_ON_EDGE),
        Placed(sprite, outlet.row - _MOUTH, outlet.column, *_ON_EDGE),
    ]


def wraps(terrain: Terrain, belt: Sequence[Cell]) -> bool:
    return ahead_of(belt[-1], terrain.headings[belt[-1]]) != belt[0]


def _portal_fronts(terrain: Terrain) -> Iterator[Placed]:
    entrances = dict(terrain.portals)
    inlets = {*entrances.values(), *terrain.dispensers}
    marks = []
    for number, ((entrance, outlet), hue) in enumerate(
        zip(terrain.portals, _hues(terrain), strict=True)
    ):
        ends = (
            ("funnel", entrance, 1, ahead_of(entrance, "S") in inlets),
            ("dome", outlet, -1, ahead_of(outlet, "N") in entrances),
        )
        for shape, (row, column), side, shares_edge in ends:
            # Two on one edge are flattened, and their marks step aside, so that both are seen.
            height, aside = (0.45, 0.24 * side) if shares_edge else (1, 0)
            middle = row + side * (_MOUTH + (0.5 - _MOUTH) * height)
            yield Placed(f"portal/{shape}/{hue}", middle, column, _ON_EDGE[0], _ON_EDGE[1] * height)
            out = _MOUTH + 0.17 * height
            marks.append(Placed(f"portal/mark/{number}", row + side * out, column - aside, *_MARK))
    yield from marks


def _hues(terrain: Terrain) -> list[int]:
    """Portals that are side by side at both ends share one, and are read as one wide portal."""
    hues: dict[tuple[Cell, Cell], int] = {}
    runs = 0
    for entrance, outlet in sorted(terrain.portals):
        beside = (
            hue for (one, end), hue in hues.items() if _are_beside(one, entrance, end, outlet)
        )
        if (hue := next(beside, None)) is None:
            hue, runs = runs % _HUES, runs + 1
        hues[entrance, outlet] = hue
    return [hues[pair] for pair in terrain.portals]


def _are_beside(entrance: Cell, other_entrance: Cell, outlet: Cell, other_outlet: Cell) -> bool:
    return entrance.is_beside(other_entrance) and outlet.is_beside(other_outlet)


def _belt(terrain: Terrain, belt: Sequence[Cell], roll: float) -> Iterator[Placed]:
    treads, chevrons, rails = [], [], []
    is_open = wraps(terrain, belt)
    for place, cell in enumerate(belt):
        is_first, is_last = is_open and place == 0, is_open and cell == belt[-1]
        way_in = _ANGLES[terrain.headings[cell if is_first else belt[place - 1]]]
        way_out = _ANGLES[terrain.headings[cell]]
        # 1 for a turn to the right, and -1 for one to the left, which is the same corner backwards.
        turn = round(sin(way_out - way_in))
        shape, angle = "/corner" * abs(turn), way_out + pi if turn < 0 else way_in
        treads.append(Placed(f"belt/tread{shape}", *cell, *_BELT, angle))
        rails.append(Placed(f"belt/rails{shape}", *cell, *_BELT, angle))
        # A chevron is wider than the tunnel that it comes out of or goes into.
        alpha = (part(roll, 0.05, 0.2) if is_first else 1) - is_last * part(roll, 0.8, 0.95)
        if alpha:
            chevrons.append(_chevron(cell, way_in, turn, roll)._replace(alpha=alpha))
    yield from (*treads, *chevrons, *rails)


def _chevron(cell: Cell, way_in: float, turn: int, roll: float) -> Placed:
    """On its way from one edge of a cell to the next."""
    swing = roll * pi / 2
    ahead = (sin(swing) / 2 if turn else roll) - 0.5
    aside = turn * (1 - cos(swing)) / 2
    row = cell.row + ahead * sin(way_in) + aside * cos(way_in)
    column = cell.column + ahead * cos(way_in) - aside * sin(way_in)
    return Placed("belt/chevron", row, column, 0.5, 1, way_in + turn * swing)


def _tunnels(terrain: Terrain) -> Iterator[Placed]:
    """Where several belts wrap, the ends of one that bends are marked as a pair."""
    open_belts = [belt for belt in terrain.belts if wraps(terrain, belt)]
    bent = [belt for belt in open_belts if len({terrain.headings[cell] for cell in belt}) > 1]
    for belt in open_belts:
        for cell, reach in ((belt[0], -0.5), (belt[-1], 0.5)):
            heading = terrain.headings[cell]
            at = _edge_of(cell, heading, reach)
            yield Placed("belt/tunnel", *at, 0.4, 1.1, _ANGLES[heading])
            if len(open_belts) > 1 and belt in bent:
                # From the far end of the marks, which portals seldom reach.
                yield Placed(f"portal/mark/{(-1 - bent.index(belt)) % _MARKS}", *at, *_MARK)


def _edge_of(cell: Cell, heading: str, reach: float) -> tuple[float, float]:
    down, across = HEADINGS[heading]
    return cell.row + reach * down, cell.column + reach * across
