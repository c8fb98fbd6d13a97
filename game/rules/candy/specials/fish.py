"""The fish darts at whatever is most in the way."""

from collections.abc import Callable
from functools import partial

from game.rules.match3.clearing import Clearing
from game.rules.match3.pieces import Candy
from game.rules.notation import Cell

# Fired where a fish lands.
Payload = Callable[[Clearing, Cell], None]


class Fish(Candy):
    kind = "fish"
    is_special = True

    def __init__(self, colour: int) -> None:
        super().__init__(colour, ">")

    def take_hit(self, clearing: Clearing, cell: Cell) -> None:
        clearing.clear(cell)
        release_fish(clearing, cell, self.colour)


def release_fish(
    clearing: Clearing, origin: Cell, colour: int, payload: Payload | None = None
) -> None:
    """It aims last, so that it strikes a cell that nothing else in the wave has hit."""
    clearing.stragglers.append(partial(_dart, origin, colour, payload))


def _dart(origin: Cell, colour: int, payload: Payload | None, clearing: Clearing) -> None:
    targets = _best_targets(clearing)
    struck = [clearing.supply.dice.choice(targets)] if targets else []
    clearing.fire("dart", origin, struck, colour)
    if struck and payload:
        payload(clearing, struck[0])


def _best_targets(clearing: Clearing) -> list[Cell]:
    board, hit = clearing.board, clearing.hit
    left = {
        cell: piece
        for cell, piece in board.pieces.items()
        if cell not in hit and not piece.is_indestructible
    }
    if on_jelly := [cell for cell in board.jelly if cell in left]:
        return on_jelly
    highest = max([piece.fish_priority for piece in left.values()], default=0)
    return [cell for cell, piece in left.items() if piece.fish_priority == highest]
