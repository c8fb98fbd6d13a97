"""The things that a level has, by the names in `INTRODUCED_AT`."""

from game.levels.reach import supplied_cells
from game.rules.candy.credits import MADE
from game.rules.candy.obstacles.ingredient import Ingredient
from game.rules.candy.obstacles.lock import Lock, unlocked
from game.rules.candy.obstacles.registry import ARRIVING
from game.rules.match3.board import Board
from game.rules.match3.routes import reachable
from game.rules.notation import Cell
from game.rules.trail.level import Level

_BROUGHT_BY = {field: obstacle.kind for field, obstacle in ARRIVING.items()} | {
    Ingredient.credit: Ingredient.kind
}


def features_of(level: Level) -> set[str]:
    brought = {_BROUGHT_BY[name] for name in (*level.arrivals, *level.goals) if name in _BROUGHT_BY}
    traits = {
        "making specials": any(name in level.goals for name in MADE.values()),
        "six colours": level.colours == 6,
    }
    return features_on(level.layout.board) | brought | {name for name in traits if traits[name]}


def features_on(board: Board) -> set[str]:
    """The kind of each piece, and what the board has besides."""
    pieces, terrain = board.pieces.values(), board.terrain
    traits = {
        "jelly": board.jelly,
        "double jelly": 2 in board.jelly.values(),
        "dry jelly": board.jelly and terrain.slides and board.jelly.keys() - supplied_cells(board),
        "portal": terrain.portals,
        "dispenser": terrain.dispensers,
        "conveyor": terrain.belts,
        "split board": _is_split(board),
        "locked special": any(type(one) is Lock and one.held.is_special for one in pieces),
    }
    kinds = {one.kind for piece in pieces for one in (piece, unlocked(piece))}
    return kinds | {name for name in traits if traits[name]}


def _is_split(board: Board) -> bool:
    """Into rooms that neither touch nor have a portal between them."""
    cells = set(board.open_cells)

    def steps(cell: Cell) -> set[Cell]:
        twins = (end for portal in board.terrain.portals if cell in portal for end in portal)
        return cells.intersection((*board.neighbours[cell], *twins))

    return reachable(sorted(cells)[:1], steps) != cells
