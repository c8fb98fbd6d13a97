"""Chocolate eats a candy after each move that breaks none of it. A fountain never runs out."""

from collections.abc import Sequence

from game.messages import N_
from game.rules.dice import Dice
from game.rules.match3.board import Board
from game.rules.match3.pieces import Candy, Piece
from game.rules.match3.recording import Altered, Wave


class Chocolate(Piece):
    kind = N_("chocolate")
    is_movable = False
    is_barrier = True
    breaks_beside_cleared_candy = True
    credit = "chocolate"
    fish_priority = 30
    hindrance = 2.0

    def __init__(self) -> None:
        super().__init__("c")


class Fountain(Piece):
    kind = N_("fountain")
    is_movable = False
    is_barrier = True
    is_indestructible = True

    def __init__(self) -> None:
        super().__init__("o")


def spread(board: Board, waves: Sequence[Wave], dice: Dice) -> Altered | None:
    sources = board.cells_of(Chocolate, Fountain)
    if not sources or any(Chocolate() in wave.removed.values() for wave in waves):
        return None
    meals = [
        (source, cell)
        for source in sources
        for cell in board.neighbours[source]
        if type(board.pieces[cell]) is Candy and cell not in board.terrain.headings
    ]
    if not meals:
        return None
    source, eaten = dice.choice(meals)
    changed = {eaten: Chocolate()}
    return Altered("spread", changed, board.with_pieces(changed), source)
