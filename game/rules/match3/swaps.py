"""The swap: its text, and which ones are legal."""

from functools import cache
from itertools import compress
from typing import NamedTuple

from game.messages import _
from game.rules.errors import IllegalMoveError, MalformedError, quoted
from game.rules.match3.board import Board
from game.rules.match3.lanes import MOVABLE, RIGHT, SPECIAL, Lanes
from game.rules.match3.matching import find_matches
from game.rules.match3.pieces import EMPTY
from game.rules.notation import Cell, parse_cell


class Swap(NamedTuple):
    source: Cell
    target: Cell

    def __str__(self) -> str:
        return f"{self.source}-{self.target}"

    @property
    def reversed(self) -> "Swap":
        return Swap(self.target, self.source)


def parse_swap(text: str) -> Swap:
    names = text.split("-")
    if len(names) != 2:
        raise MalformedError(_("the move {text} is not a swap such as a1-b1", text=quoted(text)))
    return Swap(parse_cell(names[0]), parse_cell(names[1]))


def legal_swaps(board: Board) -> list[Swap]:
    """Each swap that makes a match or combines specials, once, in reading order."""
    lanes, traits = board.packed()
    flags = bytearray(2 * len(lanes.cells))
    flags[0::2] = lanes.unpack(_flag_swaps(lanes, traits, RIGHT, lanes.down, board.has_squares))
    flags[1::2] = lanes.unpack(_flag_swaps(lanes, traits, lanes.down, RIGHT, board.has_squares))
    return list(compress(_every_swap(lanes), flags))


def make_swap(board: Board, swap: Swap) -> Board:
    """The board with a legal swap made, and nothing resolved yet."""
    check_movable(board, swap)
    if min(swap, swap.reversed) not in legal_swaps(board):
        raise IllegalMoveError(_("{move}: the swap makes no match", move=swap))
    return exchanged(board, swap)


def check_movable(board: Board, swap: Swap) -> None:
    for cell in swap:
        if cell not in board.pieces:
            raise IllegalMoveError(_("{move}: {cell} is off the board", move=swap, cell=cell))
    if not swap.source.is_beside(swap.target):
        raise IllegalMoveError(_("{move}: the cells are not neighbours", move=swap))
    for cell in swap:
        if board.pieces[cell] is EMPTY:
            raise IllegalMoveError(_("{move}: {cell} is empty", move=swap, cell=cell))
        if not board.pieces[cell].is_movable:
            kind = _(board.pieces[cell].kind)
            raise IllegalMoveError(
                _("{move}: the {kind} on {cell} cannot move", move=swap, kind=kind, cell=cell)
            )


def exchanged(board: Board, swap: Swap) -> Board:
    source, target = swap
    return board.with_pieces({source: board.pieces[target], target: board.pieces[source]})


def best_swap(board: Board) -> Swap:
    """The swap that matches most at once, or of those the lowest, which stirs the board most."""
    swap = max(legal_swaps(board), key=lambda swap: (len(_matched(board, swap)), swap.target.row))
    return naturally(board, swap)


def naturally(board: Board, swap: Swap) -> Swap:
    """From the piece that completes the match, which is how a hint should point."""
    matched = _matched(board, swap)
    return swap.reversed if swap.source in matched and swap.target not in matched else swap


def _matched(board: Board, swap: Swap) -> list[Cell]:
    return [cell for match in find_matches(exchanged(board, swap)) for cell in match.cells]


@cache
def _every_swap(lanes: Lanes) -> list[Swap]:
    steps = ((0, 1), (1, 0))
    return [
        Swap(cell, Cell(cell.row + down, cell.column + across))
        for cell in lanes.cells
        for down, across in steps
    ]


def _flag_swaps(lanes: Lanes, traits: int, along: int, across: int, has_squares: bool) -> int:
    """The first cell of each pair, `along` apart, that may be swapped."""
    colours, movable = traits & lanes.all_colours, lanes.flag(traits, MOVABLE)
    useful = lanes.flag_any_colour(_matching(colours, along, across, has_squares))
    if special := lanes.flag(traits, SPECIAL):
        coloured = lanes.flag_any_colour(colours)
        wild = special & ~coloured
        useful |= special & special >> along | wild & coloured >> along | coloured & wild >> along
    return useful & movable & movable >> along


def _matching(colours: int, along: int, across: int, has_squares: bool) -> int:
    """On the first cell of each pair, the colours that match once the pair is exchanged."""
    ahead, behind = colours >> along, colours << along
    left, right = colours << across, colours >> across
    sideways = left & left << across | left & right | right & right >> across
    # The cells that a colour would complete by arriving from behind, and from ahead.
    onward, backward = sideways | ahead & ahead >> along, sideways | behind & behind << along
    if has_squares:
        onward |= ahead & (left & left >> along | right & right >> along)
        backward |= behind & (left & left << along | right & right << along)
    return colours & ~ahead & onward >> along | ahead & ~colours & backward
