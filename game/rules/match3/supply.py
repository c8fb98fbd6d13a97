"""Where a move's chance comes from: arriving pieces, and any other roll."""

from collections import deque
from collections.abc import Mapping, Sequence

from game.rules.dice import Dice
from game.rules.match3.pieces import PLAIN, Piece, parse_plain
from game.rules.notation import Cell


class Supply:
    def __init__(self, dice: Dice, colours: int) -> None:
        self.dice = dice
        self.candies = PLAIN[:colours]

    def refill(self, gaps: Sequence[Cell], standing: Mapping[Cell, Piece]) -> dict[Cell, Piece]:
        """A piece for each gap. `standing` still holds whatever left each gap."""
        roll, candies = self.dice.roll, self.candies
        return {cell: candies[roll() % len(candies)] for cell in gaps}


class ScriptedSupply(Supply):
    """Gives the colours that it is told to, and random ones after them."""

    def __init__(self, dice: Dice, colours: int, script: str) -> None:
        super().__init__(dice, colours)
        letters = enumerate("".join(script.split()), 1)
        self._script = deque(parse_plain(letter, f"refill {number}") for number, letter in letters)

    def refill(self, gaps: Sequence[Cell], standing: Mapping[Cell, Piece]) -> dict[Cell, Piece]:
        scripted: dict[Cell, Piece] = {
            cell: self._script.popleft() for cell in gaps[: len(self._script)]
        }
        return scripted | super().refill(gaps[len(scripted) :], standing)
