"""How a match-3 board's pieces look. The view knows where they are, and a skin draws them."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.notation import Cell
from game.ui.boards.grid import Grid
from game.ui.boards.match3.phases import Pose
from game.ui.core.canvas import Canvas


class Skin(Protocol):
    # The sprite that frames a selected or hinted piece.
    outline: str

    def words(self, board: Board, cell: Cell) -> str: ...

    def glow(self, piece: Piece) -> str: ...

    def draw_standing(
        self,
        canvas: Canvas,
        grid: Grid,
        pieces: Iterable[tuple[Cell, Piece]],
        jelly: Mapping[Cell, int],
    ) -> None: ...

    def draw_poses(self, canvas: Canvas, grid: Grid, poses: Iterable[Pose]) -> None: ...

    def draw_pulse(self, canvas: Canvas, grid: Grid, cell: Cell, piece: Piece, t: float) -> None:
        """A piece at rest, as the idle pulse passes over it."""
