"""The wrapped candy blasts the cells around it, survives, falls, and blasts again."""

from game.rules.match3.clearing import Clearing
from game.rules.match3.pieces import Candy
from game.rules.notation import Cell


class Wrapped(Candy):
    kind = "wrapped"
    is_special = True

    def __init__(self, colour: int) -> None:
        super().__init__(colour, "#")

    def take_hit(self, clearing: Clearing, cell: Cell) -> None:
        prime(clearing, cell, self.colour, reach=1)


class Primed(Candy):
    """A wrapped candy between its two blasts. A settled board never has one."""

    kind = "primed"

    def __init__(self, colour: int, reach: int) -> None:
        super().__init__(colour, "#")
        self._reach = reach

    def take_hit(self, clearing: Clearing, cell: Cell) -> None:
        clearing.clear(cell)
        fire_blast(clearing, cell, self._reach, self.colour)


def prime(clearing: Clearing, cell: Cell, colour: int, reach: int) -> None:
    clearing.hit.add(cell)
    clearing.cleared.append(cell)
    clearing.change(cell, Primed(colour, reach))
    clearing.encores.append(_set_off_primed)
    fire_blast(clearing, cell, reach, colour)


def fire_blast(clearing: Clearing, origin: Cell, reach: int, colour: int | None) -> None:
    rows = clearing.board.rows[max(0, origin.row - reach) : origin.row + reach + 1]
    columns = slice(max(0, origin.column - reach), origin.column + reach + 1)
    cells = [cell for row in rows for cell in row[columns]]
    clearing.fire("blast" if reach == 1 else "big blast", origin, cells, colour)


def _set_off_primed(clearing: Clearing) -> None:
    clearing.aim_at(clearing.board.cells_of(Primed))
