"""The merges that follow a placement."""

from game.messages import _
from game.rules.errors import IllegalMoveError
from game.rules.merge.board import Board, neighbours_in
from game.rules.merge.recording import Merged, Placed, Step
from game.rules.notation import Cell

WINNING_TIER = 11
POINTS_PER_GEM = 10


def place(board: Board, cell: Cell, tier: int) -> list[Step]:
    neighbours = neighbours_in(board.shape)
    if cell not in neighbours:
        raise IllegalMoveError(_("there is no cell {cell}", cell=cell))
    if cell in board.gems:
        raise IllegalMoveError(_("{cell} is occupied", cell=cell), reason="occupied")
    board = board.changed({cell: tier})
    recording: list[Step] = [Placed(cell, tier, board)]
    while tier < WINNING_TIER:
        equals = tuple(other for other in neighbours[cell] if board.gems.get(other) == tier)
        if not equals:
            break
        points = (len(equals) + 1) * 2**tier * POINTS_PER_GEM
        tier += 1
        board = board.changed({cell: tier}, take=equals)
        recording.append(Merged(len(recording), cell, tier, equals, {}, board, points))
    return recording
