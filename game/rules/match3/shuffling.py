"""Rearranges a board into one with a move and no match."""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.rules.match3.board import Board
from game.rules.match3.dealing import Colours, deal, is_playable, planted_moves
from game.rules.match3.matching import Match, find_matches
from game.rules.match3.pieces import PLAIN, Candy, Piece
from game.rules.match3.recording import Shuffled
from game.rules.match3.supply import Supply
from game.rules.notation import Cell

# About one arrangement in ten of Cascade's board is playable.
SHUFFLE_TRIES = 300
# With fewer colours, and squares, too few are: so a try's matches are broken up, this many times.
_MENDS_PER_TRY = 20
# The first place that candies are gathered in nearly always does.
_GATHER_TRIES = 12
# Judging an arrangement takes about as long as moving this many pieces.
_EFFORT_OF_JUDGING = 20
_BLANK = Piece("?")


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
    effort_per_try = len(cells) + _EFFORT_OF_JUDGING
    for attempt in range(SHUFFLE_TRIES):
        if board.has_squares and attempt % _MENDS_PER_TRY and (matches := find_matches(mixed)):
            _break_up(matches, origins, supply)
        else:
            origins = dict(zip(cells, supply.dice.shuffled(cells), strict=True))
        mixed = board.with_pieces({cell: board.pieces[origins[cell]] for cell in cells})
        if is_playable(mixed):
            return Shuffled(origins, {}, mixed, effort=(attempt + 1) * effort_per_try)
    forced = (
        _recoloured(mixed, origins, supply)
        or _recoloured(board, in_place, supply)
        or _gathered(board, cells, supply)
    )
    return forced._replace(effort=SHUFFLE_TRIES * effort_per_try) if forced else None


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


def _gathered(board: Board, cells: Sequence[Cell], supply: Supply) -> Shuffled | None:
    """For boards with so few candies among their obstacles that luck never brings them together."""
    for chosen in islice(_gatherings(board, cells, supply), _GATHER_TRIES):
        places = [cell for cell in cells if cell not in chosen]
        others = [cell for cell in cells if cell not in chosen.values()]
        origins = dict(sorted([*chosen.items(), *zip(places, others, strict=True)]))
        mixed = board.with_pieces({cell: board.pieces[origins[cell]] for cell in cells})
        if is_playable(mixed):
            return Shuffled(origins, {}, mixed)
        if shuffled := _recoloured(mixed, origins, supply):
            return shuffled
    return None


def _gatherings(board: Board, cells: Sequence[Cell], supply: Supply) -> Iterator[dict[Cell, Cell]]:
    """Places that would make a move -> the cells whose pieces would go there."""
    pieces, bare = board.pieces, board.with_pieces(dict.fromkeys(cells, _BLANK))
    if find_matches(bare):
        return
    candies = [cell for cell in cells if isinstance(pieces[cell], Candy)]
    wild = [cell for cell in cells if pieces[cell].is_special and cell not in candies]
    specials = [cell for cell in candies if pieces[cell].is_special]
    if len(pair := [*wild, *candies] if wild else specials) > 1:
        sides = ((cell, near) for cell in cells for near in board.neighbours[cell] if near in cells)
        yield from (dict(zip(side, pair, strict=False)) for side in islice(sides, 1))
    pinned: Colours = {cell: piece.colour for cell, piece in bare.pieces.items()}
    for planted in planted_moves(board, cells, pinned, supply) if candies else ():
        needed = {cell: PLAIN[planted[cell] or 0] for cell in cells if cell in planted}
        if len(needed) <= len(candies) and not find_matches(bare.with_pieces(needed)):
            yield dict(zip(needed, candies, strict=False))
