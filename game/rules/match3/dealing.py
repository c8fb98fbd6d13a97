"""Gives cells colours that make no match, and leave a move."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from game.rules.match3.board import Board
from game.rules.match3.matching import find_matches
from game.rules.match3.pieces import PLAIN, Piece
from game.rules.match3.supply import Supply
from game.rules.match3.swaps import legal_swaps
from game.rules.notation import Cell, rows_of

# A full-size board almost always has a move at the first try.
_DEAL_TRIES = 12

_RUNS = (((0, 0), (0, 1), (0, 2)), ((0, 0), (1, 0), (2, 0)))
_SQUARE = ((0, 0), (0, 1), (1, 0), (1, 1))
# For each smallest match that a cell can be part of, the steps to its other cells.
_MATES = {
    has_squares: [
        [(row - own[0], column - own[1]) for row, column in shape if (row, column) != own]
        for shape in shapes
        for own in shape
    ]
    for has_squares, shapes in ((False, _RUNS), (True, (*_RUNS, _SQUARE)))
}

Colours = dict[tuple[int, int], int | None]


def is_playable(board: Board) -> bool:
    return not find_matches(board) and bool(legal_swaps(board))


def new_board(width: int, height: int, supply: Supply, has_squares: bool = False) -> Board:
    cells = [cell for row in rows_of(width, height) for cell in row]
    blank = Board(width, height, dict.fromkeys(cells, PLAIN[0]), {}, has_squares)
    return deal(blank, cells, supply)


def deal(board: Board, cells: Sequence[Cell], supply: Supply) -> Board:
    """Recolour the candies on `cells`, so that the board is playable if any colouring is."""
    others: Colours = {cell: piece.colour for cell, piece in board.pieces.items()}
    for cell in cells:
        del others[cell]
    for _ in range(_DEAL_TRIES):
        if is_playable(dealt := _coloured(board, cells, others, supply)):
            return dealt
    if not find_matches(dealt):
        for planted in planted_moves(board, cells, others, supply):
            if is_playable(forced := _coloured(board, cells, others | planted, supply)):
                return forced
    return dealt


def _coloured(board: Board, cells: Sequence[Cell], given: Colours, supply: Supply) -> Board:
    colours, every_colour = dict(given), range(len(supply.candies))
    for cell in cells:
        if cell not in colours:
            unsafe = _completed_by(cell, colours, board.has_squares)
            safe = [colour for colour in every_colour if colour not in unsafe]
            colours[cell] = supply.dice.choice(safe or every_colour)
    return board.with_pieces({cell: _recoloured(board, cell, colours[cell]) for cell in cells})


def _recoloured(board: Board, cell: Cell, colour: int | None) -> Piece:
    assert colour is not None
    return board.pieces[cell].recoloured(colour)


def _completed_by(cell: Cell, colours: Colours, has_squares: bool) -> list[int]:
    colour_on = colours.get
    return [
        colour
        for first, second, last in _mates_of(cell, has_squares)
        if (colour := colour_on(first)) is not None
        and colour == colour_on(second) == colour_on(last)
    ]


@cache
def _mates_of(cell: Cell, has_squares: bool) -> list[tuple[Cell, Cell, Cell]]:
    """A run has only two, so its second is also its last."""
    groups = (
        [Cell(cell.row + down, cell.column + across) for down, across in mates]
        for mates in _MATES[has_squares]
    )
    return [(group[0], group[1], group[-1]) for group in groups]


def planted_moves(
    board: Board, cells: Sequence[Cell], fixed: Mapping[tuple[int, int], int | None], supply: Supply
) -> Iterator[Colours]:
    """Every way to put one colour a swap away from a match, for boards where luck is too slow."""
    free = set(cells)
    movable = [cell for cell, piece in board.pieces.items() if piece.is_movable]
    for landing in supply.dice.shuffled(movable):
        sources = [cell for cell in board.neighbours[landing] if board.pieces[cell].is_movable]
        for mates in _MATES[board.has_squares]:
            shape = [Cell(landing.row + down, landing.column + across) for down, across in mates]
            for needed in ([*shape, source] for source in sources if source not in shape):
                for colour in range(len(supply.candies)):
                    if all(cell in free or fixed.get(cell) == colour for cell in needed):
                        yield dict.fromkeys(needed, colour)
