"""The colour bomb has no colour, and clears every candy of one."""

from game.rules.match3.clearing import Clearing
from game.rules.match3.pieces import PLAIN, Piece
from game.rules.notation import Cell


class ColourBomb(Piece):
    kind = "colour bomb"
    is_special = True
    is_candy = True

    def __init__(self) -> None:
        super().__init__("*")

    def take_hit(self, clearing: Clearing, cell: Cell) -> None:
        clearing.clear(cell)
        fire_zap(clearing, cell, _commonest_colour(clearing))


def fire_zap(clearing: Clearing, origin: Cell, colour: int) -> None:
    cells = [cell for cell, piece in clearing.board.pieces.items() if piece.colour == colour]
    clearing.fire("zap", origin, cells, colour)


def _commonest_colour(clearing: Clearing) -> int:
    """As the wave began, leaving out any that another bomb has taken. A tie goes to the first."""
    colours = [piece.colour for piece in clearing.board.pieces.values()]
    taken = [strike.colour for strike in clearing.strikes if strike.kind == "zap"]
    return max(range(len(PLAIN)), key=lambda colour: (colour not in taken, colours.count(colour)))
