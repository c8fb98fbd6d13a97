"""Where a dropped gem lands, and the merges that follow."""

from collections.abc import Iterator

from game.rules.merge.board import Board
from game.rules.merge.recording import Merged, Overflowed, Placed, Step
from game.rules.notation import Cell

PRISM = 8
POINTS_PER_TIER = 10
# Below, left, right, above.
_PARTNER_ORDER = ((1, 0), (0, -1), (0, 1), (-1, 0))


def landing(board: Board, column: int) -> Cell | None:
    """None if the column is full."""
    upward = (Cell(row, column) for row in reversed(range(len(board.shape))))
    return next((cell for cell in upward if cell not in board.gems), None)


def drop(board: Board, column: int, tier: int) -> list[Step]:
    cell = landing(board, column)
    if cell is None:
        return [Overflowed(column, tier, board)]
    placed = Placed(cell, tier, board.changed({cell: tier}))
    return [placed, *merges(placed.board, cell)]


def merges(board: Board, latest: Cell | None = None) -> Iterator[Merged]:
    """One pair at a time, starting each time from the gem last dropped or made."""
    number = 0
    while pair := _next_pair(board, latest):
        number += 1
        gem, partner = pair
        latest, gone = (partner, gem) if partner.row > gem.row else (gem, partner)
        tier = board.gems[gem] + 1
        board, falls = fall(board.changed({latest: tier}, take=[gone]))
        yield Merged(number, latest, tier, (gone,), falls, board, tier * POINTS_PER_TIER)


def fall(board: Board) -> tuple[Board, dict[Cell, Cell]]:
    """The board with every gap closed, and each fallen gem's landing with its origin."""
    floors = [len(board.shape)] * board.shape[0]
    falls = {}
    for origin in sorted(board.gems, reverse=True):
        floors[origin.column] -= 1
        if floors[origin.column] != origin.row:
            falls[Cell(floors[origin.column], origin.column)] = origin
    fallen = {cell: board.gems[origin] for cell, origin in falls.items()}
    return board.changed(fallen, take=list(falls.values())), falls


def _next_pair(board: Board, latest: Cell | None) -> tuple[Cell, Cell] | None:
    from_bottom_left = sorted(board.gems, key=lambda cell: (-cell.row, cell.column))
    for gem in [latest, *from_bottom_left] if latest else from_bottom_left:
        for down, across in _PARTNER_ORDER:
            partner = Cell(gem.row + down, gem.column + across)
            if board.gems.get(partner) == board.gems[gem] < PRISM:
                return gem, partner
    return None
