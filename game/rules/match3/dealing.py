"""Lays out playable boards: new ones, and dead ones shuffled."""

from collections.abc import Mapping, Sequence

from game.rules.dice import Dice
from game.rules.match3.board import Board
from game.rules.match3.matching import find_matches
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Shuffled
from game.rules.match3.swaps import legal_swaps
from game.rules.notation import Cell, rows_of

# About one arrangement in ten of a full-size board is playable.
SHUFFLE_TRIES = 300


def is_playable(board: Board) -> bool:
    return not find_matches(board) and bool(legal_swaps(board))


def deal(width: int, height: int, kinds: Sequence[Piece], dice: Dice) -> Board:
    """A board with no run and a move. Needs three kinds and a board of at least 3x2."""
    while True:
        pieces: dict[Cell, Piece] = {}
        for row in rows_of(width, height):
            for cell in row:
                safe = [kind for kind in kinds if not _ends_run(pieces, cell, kind)]
                pieces[cell] = dice.choice(safe)
        board = Board(width, height, pieces)
        if legal_swaps(board):
            return board


def shuffle(board: Board, kinds: Sequence[Piece], dice: Dice) -> Shuffled:
    """The same pieces in a playable order or, when none turns up, recoloured into one."""
    cells = list(board.pieces)
    for _ in range(SHUFFLE_TRIES):
        origins = dict(zip(cells, dice.shuffled(cells), strict=True))
        mixed = board.with_pieces({cell: board.pieces[origins[cell]] for cell in cells})
        if is_playable(mixed):
            return Shuffled(origins, {}, mixed)
    dealt = deal(board.width, board.height, kinds, dice)
    changed = {cell: piece for cell, piece in dealt.pieces.items() if piece != mixed.pieces[cell]}
    return Shuffled(origins, changed, dealt)


def _ends_run(pieces: Mapping[Cell, Piece], cell: Cell, kind: Piece) -> bool:
    row, column = cell
    left = (Cell(row, column - 1), Cell(row, column - 2))
    above = (Cell(row - 1, column), Cell(row - 2, column))
    return any(all(pieces.get(other) == kind for other in pair) for pair in (left, above))
