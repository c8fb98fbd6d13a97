"""A mode's tiers: their names, and how each is drawn."""

from collections.abc import Iterable

from game.messages import _
from game.rules.merge.board import parse_board
from game.rules.notation import split_rows
from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.look.turning_gem import draw_turned

# A numeral's width and its offset from the centre, as shares of the stone.
_NUMERAL, _BADGE = (0.44, 0.28, 0.3), (0.78, 0, 0.02)
_NUMERAL_ASPECT = 0.75


class Stones:
    def __init__(self, mode: str, names: Iterable[str]) -> None:
        self.names = tuple(names)
        self._mode = mode

    def name(self, tier: int) -> str:
        return _(self.names[tier - 1])

    def words(self, tier: int) -> str:
        # Translators: A tier is a gem's rank, from 1 up. Two alike merge into the next.
        return _("{gem}, tier {tier}", gem=self.name(tier), tier=tier)

    def sprite(self, tier: int) -> str:
        return f"{self._mode}/{tier}"

    def draw(
        self,
        canvas: Canvas,
        tier: int,
        at: Point,
        size: float,
        turn: float = 0,
        is_badged: bool = False,
    ) -> None:
        if turn:
            draw_turned(canvas, self.sprite(tier), at, size, turn)
        else:
            canvas.stamp(self.sprite(tier), *at, size)
        self.draw_numeral(canvas, tier, at, size, is_badged)

    def draw_numeral(
        self, canvas: Canvas, tier: int, at: Point, size: float, is_badged: bool
    ) -> None:
        """For colour-blind play it is large and central."""
        width, across, down = (share * size for share in (_BADGE if is_badged else _NUMERAL))
        sprite = f"{self.sprite(tier)}/numeral"
        canvas.stamp(sprite, at.x + across, at.y + down, width, width * _NUMERAL_ASPECT)

    def draw_example(self, canvas: Canvas, frame: Rect, board: str, lit: int = 0) -> Grid:
        """For How to play: a 3x3 board, on which stones of the `lit` tier glow."""
        grid = Grid(frame.x, frame.y, frame.width / 3, 3, 3)
        for cell, tier in parse_board(split_rows(board), len(self.names)).gems.items():
            if tier == lit:
                canvas.stamp(f"{self.sprite(tier)}/glow", *grid.point(*cell), grid.size * 1.8)
            self.draw(canvas, tier, grid.point(*cell), grid.size)
        return grid
