"""Rearranges a board into one with a move and no match."""

from game.rules.match3.board import Board
from game.rules.match3.dealing import deal, is_playable
from game.rules.match3.matching import Match, find_matches
from game.rules.match3.pieces import Candy
from game.rules.match3.recording import Shuffled
from game.rules.match3.supply import Supply
from game.rules.notation import Cell

# About one arrangement in ten of Cascade's board is playable.
SHUFFLE_TRIES = 300
# With fewer colours, and squares, too few are: so a try's matches are broken up, this many times.
_MENDS_PER_TRY = 20


def shuffle(board: Board, supply: Supply) -> Shuffled | None:
    """The same pieces in a playable order or, when none turns up, recoloured into one.

    None if the board has no legal arrangement at all.
    """
    cells = [
        cell
        for cell, piece in board.pieces.items()
        if piece.is_movable and not piece.keeps_place_in_shuffle
    ]
    in_place = {cell: cell for cell in cells}
    mixed, origins = board, in_place
    for attempt in range(SHUFFLE_TRIES):
        if board.has_squares and attempt % _MENDS_PER_TRY and (matches := find_matches(mixed)):
            _break_up(matches, origins, supply)
        else:
            origins = dict(zip(cells, supply.dice.shuffled(cells), strict=True))
        mixed = board.with_pieces({cell: board.pieces[origins[cell]] for cell in cells})
        if is_playable(mixed):
            return Shuffled(origins, {}, mixed)
    return _recoloured(mixed, origins, supply) or _recoloured(board, in_place, supply)


def _break_up(matches: list[Match], origins: dict[Cell, Cell], supply: Supply) -> None:
    for match in matches:
        if movable := [cell for cell in match.cells if cell in origins]:
            one, other = supply.dice.choice(movable), supply.dice.choice(list(origins))
            origins[one], origins[other] = origins[other], origins[one]


def _recoloured(mixed: Board, origins: dict[Cell, Cell], supply: Supply) -> Shuffled | None:
    candies = [cell for cell in origins if isinstance(mixed.pieces[cell], Candy)]
    dealt = deal(mixed, candies, supply)
    changed = {cell: piece for cell, piece in dealt.pieces.items() if piece != mixed.pieces[cell]}
    return Shuffled(origins, changed, dealt) if is_playable(dealt) else None
