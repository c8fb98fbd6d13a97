"""What would make a level impossible, found without playing it."""

from collections.abc import Collection, Iterator

from game.messages import _
from game.rules.candy.credits import BROKEN, COLOUR_NAMES, JELLY
from game.rules.candy.obstacles.chocolate import Fountain
from game.rules.candy.obstacles.countdown import has_exploded
from game.rules.candy.obstacles.ingredient import Ingredient, exits
from game.rules.dice import Dice
from game.rules.match3.board import Board
from game.rules.match3.dealing import is_playable
from game.rules.match3.supply import Supply
from game.rules.notation import Cell
from game.rules.trail.arrivals import MOST_INGREDIENTS, doors_of
from game.rules.trail.level import Level
from game.rules.trail.level_fields import stock_of

_TRIAL_DEALS = 20
_FINITE = (JELLY, *BROKEN.values())
# Each shape that makes a thing, as steps from its first cell. Each may also lie on its side.
_LINE = [(0, column) for column in range(5)]
_SHAPES = {
    "match": [_LINE[:3], [(0, 0), (0, 1), (1, 0), (1, 1)]],
    "striped": [_LINE[:4]],
    "colour bombs": [_LINE],
    "fish": [[(0, 0), (0, 1), (1, 0), (1, 1)]],
    "wrapped": [
        [*_LINE[:3], *((top + row, column) for row in range(3))]
        for top in (-2, -1, 0)
        for column in range(3)
    ],
}


def faults_of(level: Level) -> list[str]:
    return [*_opening(level), *_scarcity(level), *_reach(level), *_ingredients(level)]


def _opening(level: Level) -> Iterator[str]:
    deals = (level.layout.dealt(Supply(Dice(seed), level.colours)) for seed in range(_TRIAL_DEALS))
    if not all(map(is_playable, deals)):
        yield _("the board does not always open at rest, with a move to make")
    if has_exploded(level.layout.board):
        yield _("a countdown bomb has no fuse left")


def _scarcity(level: Level) -> Iterator[str]:
    board = level.layout.board
    for name, amount in level.goals.items():
        if name in COLOUR_NAMES[level.colours :]:
            yield _(
                "no {goal} arrives with {colours} colours", goal=_(name), colours=str(level.colours)
            )
        elif name in _SHAPES and not _cells_in(_SHAPES[name], _open_cells(board)):
            yield _("the board has no room to make {goal}", goal=_(name))
        elif name in _FINITE and amount > stock_of(name, board) and not _is_renewed(name, level):
            yield _(
                "the goal is {goal} {amount}, but there are only ever {stock}",
                goal=_(name),
                amount=str(amount),
                stock=str(stock_of(name, board)),
            )


def _is_renewed(name: str, level: Level) -> bool:
    board = level.layout.board
    if name == "chocolate":
        beside = (cell for source in board.cells_of(Fountain) for cell in board.neighbours[source])
        return not _open_cells(board).isdisjoint(beside)
    return name == "ingredients" or name in level.arrivals


def _reach(level: Level) -> Iterator[str]:
    """Whatever must be hit can be matched, or lies in line with where a striped can be made."""
    board, open_cells = level.layout.board, _open_cells(level.layout.board)
    matchable = _cells_in(_SHAPES["match"], open_cells)
    stripes = _cells_in(_SHAPES["striped"], open_cells)
    for cell, piece in board.pieces.items():
        is_wanted = piece.credit in level.goals or cell in board.jelly
        in_line = any(cell.row == other.row or cell.column == other.column for other in stripes)
        if is_wanted and not (cell in matchable or (in_line and cell in open_cells)):
            yield _("nothing reaches {cell}", cell=cell)


def _ingredients(level: Level) -> Iterator[str]:
    board, placed = level.layout.board, level.layout.board.cells_of(Ingredient)
    if not (placed or "ingredients" in level.goals):
        return
    if stock_of("ingredients", board) > min(MOST_INGREDIENTS, level.goals.get("ingredients", 0)):
        yield _(
            "the board starts with more ingredients than its goal, or than {limit}",
            limit=str(MOST_INGREDIENTS),
        )
    if set(placed) & set(exits(board)):
        yield _("an ingredient starts at its exit")
    open_cells = _open_cells(board)
    if not doors_of(level) or not open_cells.issuperset(doors_of(level)):
        yield _("an ingredient column has no way in")
    for fountain in board.cells_of(Fountain):
        if open_cells.intersection(board.columns[fountain.column][: fountain.row]):
            yield _("an ingredient could never pass the fountain on {cell}", cell=fountain)


def _open_cells(board: Board) -> set[Cell]:
    """Those that can ever hold a candy."""
    pieces = board.pieces.items()
    return {cell for cell, piece in pieces if piece.is_movable or not piece.is_indestructible}


def _cells_in(shapes: list[list[tuple[int, int]]], cells: Collection[Cell]) -> set[Cell]:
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
