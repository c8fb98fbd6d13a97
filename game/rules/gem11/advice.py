"""Judges a position, so that a move can be chosen by looking one ahead."""

from game.rules.gem11.resolver import WINNING_TIER
from game.rules.merge.board import Board, neighbours_in


def promise(board: Board) -> float:
    """Higher is better: room to play, and empty cells from which a chain would climb."""
    neighbours, gems = neighbours_in(board.shape), board.gems
    empty = board.empty_cells
    ladders = 0
    for cell in empty:
        around = {gems[other] for other in neighbours[cell] if other in gems}
        ladders += sum(tier * tier for tier in sorted(around) if tier - 1 in around)
    walled_in = sum(
        tier
        for cell, tier in gems.items()
        if tier < WINNING_TIER and all(other in gems for other in neighbours[cell])
    )
    worth = sum(2**tier for tier in gems.values())
    return 60 * len(empty) + ladders - 12 * walled_in + worth // 4
