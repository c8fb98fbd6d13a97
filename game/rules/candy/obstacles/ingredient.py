"""An ingredient cannot be destroyed. It is collected from the lowest cell of its column."""

from functools import partial

from game.rules.match3.board import Board
from game.rules.match3.clearing import Action, Clearing
from game.rules.match3.pieces import Piece
from game.rules.notation import Cell


class Ingredient(Piece):
    kind = "ingredient"
    is_indestructible = True
    # Or a shuffle could undo the player's work, or do it for them.
    keeps_place_in_shuffle = True
    credit = "ingredients"

    def __init__(self) -> None:
        super().__init__("i")


def exits(board: Board) -> list[Cell]:
    """The lowest cell of each column that has any, unless it opens into a portal."""
    found = []
    for column in board.columns:
        for cell in reversed(column):
            if not board.pieces[cell].is_hole:
                found.append(cell)
                break
    entrances = dict(board.terrain.portals)
    return [cell for cell in found if cell not in entrances] if entrances else found


def collection(board: Board) -> list[Action]:
    home = (cell for cell in exits(board) if type(board.pieces[cell]) is Ingredient)
    return [partial(Clearing.remove, cell=cell) for cell in home]
