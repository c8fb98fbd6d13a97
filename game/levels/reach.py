"""Where on a board candies can get to, and what they can then hit. Fish are left out, as luck."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from game.rules.candy.obstacles.cake import Cake
from game.rules.candy.obstacles.chocolate import Chocolate, Fountain
from game.rules.match3.board import Board
from game.rules.match3.routes import reachable
from game.rules.notation import Cell

Shapes = list[list[tuple[int, int]]]

# Each shape that makes a thing, as steps from its first cell. Each may also lie on its side.
_LINE = [(0, column) for column in range(5)]
_SQUARE = [(0, 0), (0, 1), (1, 0), (1, 1)]
_MATCHES = [_LINE[:3], _SQUARE]
SHAPES: dict[str, Shapes] = {
    "striped": [_LINE[:4]],
    "colour bombs": [_LINE],
    "fish": [_SQUARE],
    "wrapped": [
        [*_LINE[:3], *((top + row, column) for row in range(3))]
        for top in (-2, -1, 0)
        for column in range(3)
    ],
}


class Reach(NamedTuple):
    # The cells that new candies can come to, once all that can be broken has been.
    supplied: set[Cell]
    hit: set[Cell]


def reach_of(board: Board) -> Reach:
    """Under sliding gravity, room by room: each dam that can be hit opens what lies behind it."""
    if not board.terrain.slides:
        supplied = supplied_cells(board)
        return Reach(supplied, _hit_from(board, supplied) & supplied)
    walls = {cell for cell, piece in board.pieces.items() if piece.is_barrier}
    while True:
        supplied = supplied_cells(board, walls)
        locked = {cell for cell in walls if board.pieces[cell].colour is not None}
        hit = _hit_from(board, supplied, locked) if supplied else set()
        hit |= {
            near for cell in cells_in(_MATCHES, supplied) for near in _broken_beside(board, cell)
        }
        if not (broken := {cell for cell in walls & hit if _can_go(board, cell, hit)}):
            return Reach(supplied, hit)
        walls -= broken


def supplied_cells(board: Board, walls: Collection[Cell] | None = None) -> set[Cell]:
    """While `walls` stand. Those that stand for ever are the fountains."""
    walls = set(board.cells_of(Fountain) if walls is None else walls)
    cells = set(board.open_cells) - walls
    if not board.terrain.slides:
        return cells
    steps = steps_on(board, cells)
    return reachable(cells.intersection(board.routes.sources), lambda cell: steps[cell])


def steps_on(
    board: Board, cells: set[Cell], slides_into: Collection[Cell] | None = None
) -> dict[Cell, set[Cell]]:
    """Where a piece can go next from each of `cells`: by a fall, a slide or a belt."""
    routes = board.routes
    falls = {
        cell: (one for one in routes.below(cell) if not board.pieces[one].is_hole) for cell in cells
    }
    steps = {cell: {next(falls[cell], cell)} & cells for cell in cells}
    for cell in cells if slides_into is None else cells.intersection(slides_into):
        for feeder in cells.intersection(routes.feeders.get(cell, ())):
            steps[feeder].add(cell)
    for belt in board.terrain.belts:
        for origin, cell in pairwise((belt[-1], *belt)):
            if {origin, cell} <= cells:
                steps[origin].add(cell)
    return steps


def starved_cells(board: Board) -> set[Cell]:
    """Those that straight falls may leave empty, so that a piece slides in."""
    routes, starved = board.routes, set[Cell]()
    may_be_blocked = board.cells_of(Chocolate, Fountain)
    for cell in routes.feeders:
        above = routes.above(cell)
        is_fed = (cell, *above)[-1] in routes.sources
        if (
            not is_fed
            or (may_be_blocked and above)
            or any(board.pieces[one].is_barrier for one in above)
        ):
            starved.add(cell)
    return starved


def cells_in(shapes: Shapes, cells: Collection[Cell]) -> set[Cell]:
    """Every cell of every place where one of the shapes fits."""
    turned = [[(across, down) for down, across in shape] for shape in shapes]
    placings = (
        [Cell(row + down, column + across) for down, across in shape]
        for row, column in cells
        for shape in (*shapes, *turned)
    )
    return {
        cell for placing in placings if all(one in cells for one in placing) for cell in placing
    }


def _hit_from(board: Board, supplied: set[Cell], locked: Collection[Cell] = ()) -> set[Cell]:
    """What can be matched, or lies in line with where a striped candy can be made."""
    stripes = cells_in(SHAPES["striped"], supplied)
    rows, columns = {cell.row for cell in stripes}, {cell.column for cell in stripes}
    in_line = {cell for cell in board.pieces if cell.row in rows or cell.column in columns}
    near = {cell for cell in locked if not supplied.isdisjoint(board.neighbours[cell])}
    return in_line | cells_in(_MATCHES, supplied | near)


def _broken_beside(board: Board, cell: Cell) -> list[Cell]:
    pieces = ((near, board.pieces[near]) for near in board.neighbours[cell])
    return [
        near for near, one in pieces if one.breaks_beside_match or one.breaks_beside_cleared_candy
    ]


def _can_go(board: Board, cell: Cell, hit: set[Cell]) -> bool:
    piece = board.pieces[cell]
    if isinstance(piece, Cake):
        return all(one in hit or not board.pieces[one].layers for one in piece.cells(cell))
    return not piece.is_indestructible
