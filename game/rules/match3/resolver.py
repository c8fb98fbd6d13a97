"""Settles a board: match, clear, fall and refill, wave after wave."""

from collections.abc import Collection

from game.rules.match3.board import Board
from game.rules.match3.matching import Match, find_matches
from game.rules.match3.recording import Wave
from game.rules.match3.supply import Supply
from game.rules.notation import Cell

POINTS_PER_PIECE = 60


def settle(board: Board, supply: Supply) -> list[Wave]:
    waves: list[Wave] = []
    while matches := find_matches(board):
        waves.append(_wave(len(waves) + 1, board, matches, supply))
        board = waves[-1].board
    return waves


def _wave(number: int, board: Board, matches: tuple[Match, ...], supply: Supply) -> Wave:
    removed = tuple(sorted(cell for match in matches for cell in match.cells))
    falls, gaps = _fall(board, frozenset(removed))
    arrivals = {cell: next(supply) for cell in gaps}
    fallen = {landing: board.pieces[origin] for landing, origin in falls.items()}
    points = len(removed) * POINTS_PER_PIECE * number
    after = board.with_pieces(fallen | arrivals)
    return Wave(number, matches, removed, falls, arrivals, after, points)


def _fall(board: Board, removed: Collection[Cell]) -> tuple[dict[Cell, Cell], list[Cell]]:
    """Each landing cell with its origin, and the gaps left on top in the order they refill."""
    falls: dict[Cell, Cell] = {}
    gaps: list[Cell] = []
    for column in sorted({cell.column for cell in removed}):
        upward = board.columns[column][::-1]
        standing = [cell for cell in upward if cell not in removed]
        landings = zip(upward, standing, strict=False)
        falls |= {landing: origin for landing, origin in landings if landing != origin}
        gaps += upward[len(standing) :]
    return falls, gaps
