"""Sliding gravity: new pieces enter only at a source, and slide round whatever is in the way."""

from collections.abc import Collection, Mapping

from game.rules.match3.board import Board
from game.rules.match3.pieces import Empty, Piece
from game.rules.match3.recording import Leg
from game.rules.notation import Cell


class Flow:
    """One fall, worked out as it is made. `pieces` is after the hits, with EMPTY for `removed`."""

    def __init__(
        self, board: Board, pieces: Mapping[Cell, Piece], removed: Mapping[Cell, Piece]
    ) -> None:
        self._routes, self._pieces = board.routes, pieces
        self.empty = {*board.cells_of(Empty), *removed}
        self.legs: list[Leg] = []
        # Where each piece that has moved now stands -> where it began, or None if it is new.
        self.origins: dict[Cell, Cell | None] = {}
        self._drop_into(self.empty)
        leans_left = bool(self.empty) and _leans_left(removed)
        while self.empty and (leg := self._next_slide(leans_left)):
            self._move(*leg)
            self._drop_into(leg)
            leans_left = not leans_left

    def _drop_into(self, cells: Collection[Cell]) -> None:
        """Every straight fall in the chutes of these cells."""
        routes, pieces, empty = self._routes, self._pieces, self.empty
        lowest = dict(sorted([routes.places[cell] for cell in cells], reverse=True))
        for number, height in reversed(lowest.items()):
            chute = routes.chutes[number]
            while height and chute[height - 1] in empty:
                height -= 1
            free: list[Cell] = []
            for cell in chute[height:]:
                if cell in empty:
                    free.append(cell)
                elif pieces[cell].is_barrier:
                    free = []
                elif free:
                    self._move(cell, free.pop(0))
                    free.append(cell)
            if chute[-1] in routes.sources:
                for cell in free:
                    self._move(None, cell)

    def _next_slide(self, leans_left: bool) -> tuple[Cell, Cell] | None:
        """Into the highest cell that can take one, so that candy pours in at the break."""
        side, empty = 1 if leans_left else -1, self.empty
        for cell in sorted(empty, key=lambda cell: (cell.row, side * cell.column)):
            for feeder in self._routes.feeders[cell][::side]:
                if feeder not in empty and not self._pieces[feeder].is_barrier:
                    return feeder, cell
        return None

    def _move(self, origin: Cell | None, landing: Cell) -> None:
        self.legs.append((origin, landing))
        self.empty.remove(landing)
        if origin is None:
            self.origins[landing] = None
        else:
            self.empty.add(origin)
            self.origins[landing] = self.origins.pop(origin, origin)


def _leans_left(removed: Mapping[Cell, Piece]) -> bool:
    """Which side the first slide prefers. It favours neither, and needs no dice or memory."""
    return sum([sum(cell) + (piece.colour or 0) for cell, piece in removed.items()]) % 2 == 0
