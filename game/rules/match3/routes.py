"""Every way that a piece can fall or slide on a board, whatever stands on it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from game.messages import _
from game.rules.errors import CellError
from game.rules.notation import Cell, rows_of


class Routes(NamedTuple):
    # Each line of straight falls, lowest first: a column, unless a portal or dispenser cuts it.
    chutes: Sequence[tuple[Cell, ...]]
    # Each cell's chute, and how far up it the cell is.
    places: Mapping[Cell, tuple[int, int]]
    # The tops of chutes at which new pieces enter.
    sources: Collection[Cell]
    # The cells diagonally above that each may take a piece from, left first.
    feeders: Mapping[Cell, Sequence[Cell]]

    def below(self, cell: Cell) -> tuple[Cell, ...]:
        """The rest of its chute, nearest first."""
        chute, height = self.places[cell]
        return self.chutes[chute][:height][::-1]

    def above(self, cell: Cell) -> tuple[Cell, ...]:
        chute, height = self.places[cell]
        return self.chutes[chute][height + 1 :]


@cache
def columns_only(width: int, height: int) -> Routes:
    return routes_of([cell for row in rows_of(width, height) for cell in row])


def routes_of(
    cells: Sequence[Cell],
    slides: bool = False,
    dispensers: Collection[Cell] = (),
    portals: Sequence[tuple[Cell, Cell]] = (),
) -> Routes:
    """`cells` leaves out the holes. Refuses portals that a piece would fall through for ever."""
    by_column = sorted(cells, key=lambda cell: (cell.column, cell.row))
    under = {one: other for one, other in pairwise(by_column) if one.column == other.column}
    exits = {outlet for _entrance, outlet in portals}
    sources = {*dispensers, *set(cells).difference(under.values(), exits)}
    onward = {one: other for one, other in under.items() if other not in {*exits, *dispensers}}
    onward.update(portals)
    fed = set(onward.values())
    chutes = [_chute_from(cell, onward) for cell in by_column if cell not in fed]
    places = {
        cell: (number, height)
        for number, chute in enumerate(chutes)
        for height, cell in enumerate(chute)
    }
    for entrance, _outlet in portals:
        if entrance not in places:
            raise CellError(entrance, _("the portal on {cell} leads back to itself", cell=entrance))
    feeders = _feeders(places, onward if portals else {}) if slides else {}
    return Routes(chutes, places, sources, feeders)


def reachable(starts: Iterable[Cell], steps: Callable[[Cell], Iterable[Cell]]) -> set[Cell]:
    found = set(starts)
    frontier = list(found)
    while frontier:
        fresh = set(steps(frontier.pop())) - found
        found |= fresh
        frontier += fresh
    return found


def _chute_from(top: Cell, onward: Mapping[Cell, Cell]) -> tuple[Cell, ...]:
    chute = [top]
    while chute[-1] in onward:
        chute.append(onward[chute[-1]])
    return tuple(reversed(chute))


def _feeders(cells: Collection[Cell], onward: Mapping[Cell, Cell]) -> dict[Cell, list[Cell]]:
    """No piece may slide where a portal could bring it round again, so every fall ends."""

    def diagonals(cell: Cell, down: int) -> list[Cell]:
        corners = (Cell(cell.row + down, cell.column + across) for across in (-1, 1))
        return [corner for corner in corners if corner in cells]

    steps = {cell: [*diagonals(cell, 1), onward.get(cell, cell)] for cell in cells}
    feeders = {}
    for cell in cells:
        downstream = reachable([cell], steps.__getitem__) if onward else set()
        feeders[cell] = [corner for corner in diagonals(cell, -1) if corner not in downstream]
    return feeders
