"""The swap: its text, which ones are legal, and which is worth a hint."""

from typing import NamedTuple

from game.rules.errors import IllegalMoveError, MalformedError, quoted
from game.rules.match3.board import Board
from game.rules.match3.masks import DOWN, RIGHT, cells_in, colour_masks
from game.rules.match3.matching import find_matches
from game.rules.notation import Cell, parse_cell


class Swap(NamedTuple):
    source: Cell
    target: Cell

    def __str__(self) -> str:
        return f"{self.source}-{self.target}"


def parse_swap(text: str) -> Swap:
    names = text.split("-")
    if len(names) != 2:
        raise MalformedError(f"the move {quoted(text)} is not a swap such as a1-b1")
    return Swap(parse_cell(names[0]), parse_cell(names[1]))


def legal_swaps(board: Board) -> list[Swap]:
    """Each swap that makes a run, once, in reading order."""
    masks = colour_masks(board)
    rightward = cells_in(_matching_swaps(masks, RIGHT, DOWN))
    downward = cells_in(_matching_swaps(masks, DOWN, RIGHT))
    return sorted(
        [Swap(cell, Cell(cell.row, cell.column + 1)) for cell in rightward]
        + [Swap(cell, Cell(cell.row + 1, cell.column)) for cell in downward]
    )


def make_swap(board: Board, swap: Swap) -> Board:
    """The board with a legal swap made, and nothing resolved yet."""
    for cell in swap:
        if cell not in board.pieces:
            raise IllegalMoveError(f"{swap}: {cell} is off the board")
    if not swap.source.is_beside(swap.target):
        raise IllegalMoveError(f"{swap}: the cells are not neighbours")
    if Swap(*sorted(swap)) not in legal_swaps(board):
        raise IllegalMoveError(f"{swap}: the swap makes no match")
    return _exchanged(board, swap)


def best_swap(board: Board) -> Swap:
    """The swap that clears most at once, or of those the lowest, which stirs the board most.

    Its source is the piece that completes the match, so a hint points the natural way.
    """
    swap = max(legal_swaps(board), key=lambda swap: (len(_matched(board, swap)), swap.target.row))
    return swap if swap.target in _matched(board, swap) else Swap(swap.target, swap.source)


def _matched(board: Board, swap: Swap) -> list[Cell]:
    return [cell for match in find_matches(_exchanged(board, swap)) for cell in match.cells]


def _exchanged(board: Board, swap: Swap) -> Board:
    source, target = swap
    return board.with_pieces({source: board.pieces[target], target: board.pieces[source]})


def _matching_swaps(masks: list[int], along: int, across: int) -> int:
    """The first cell of each pair, `along` apart, whose exchange makes a run."""
    occupied = sum(masks)
    firsts = 0
    for mask in masks:
        others = occupied & ~mask
        beside = _pair_after(mask, across) | _pair_before(mask, across)
        beside |= mask >> across & mask << across
        moving_on = others & mask << along & (beside | _pair_after(mask, along))
        moving_back = others & mask >> along & (beside | _pair_before(mask, along))
        firsts |= moving_on >> along | moving_back
    return firsts


def _pair_after(mask: int, step: int) -> int:
    return mask >> step & mask >> 2 * step


def _pair_before(mask: int, step: int) -> int:
    return mask << step & mask << 2 * step
