"""The wind-up as two specials fuse. Each combination has its own dance, voice and name."""

from collections.abc import Iterator
from math import atan2, cos, sin, tau
from typing import NamedTuple

from game.rules.candy.specials.colour_bomb import ColourBomb
from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Fusion
from game.ui.boards.candy.skin import glow_of
from game.ui.boards.grid import Grid
from game.ui.boards.match3.phases import Phase, Pose
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_in, ease_out
from game.ui.core.geometry import lerp
from game.ui.look import theme


class Dance(NamedTuple):
    name: str
    sound: str
    # How large the fused piece ends, how often the other circles it, and how wide, in cells.
    swell: float
    turns: float
    sweep: float
    # What is drawn in towards them, and how many.
    mote: str
    motes: int


DANCES = {
    "striped + striped": Dance("Cross beam!", "combo-cross", 1.4, 0.5, 0.3, "spark", 4),
    "striped + wrapped": Dance("Triple cross!", "combo-wide", 3.0, 0, 0, "spark", 12),
    "wrapped + wrapped": Dance("Double blast!", "combo-double", 2.0, 1, 0.2, "confetti/5", 10),
    "colour bomb + candy": Dance("Colour sweep!", "combo-colour", 1.3, 0, 0, "spark", 6),
    "colour bomb + striped": Dance("Stripe storm!", "combo-stripes", 1.7, 1, 0.7, "spark", 10),
    "colour bomb + wrapped": Dance(
        "Colour quake!", "combo-wrap", 2.1, -0.75, 0.5, "confetti/4", 12
    ),
    "colour bomb + colour bomb": Dance("Clean sweep!", "combo-all", 2.6, 1.5, 1.2, "spark", 16),
    "colour bomb + fish": Dance("Fish frenzy!", "combo-shoal", 1.7, 1.5, 0.9, "bubble", 14),
    "fish + fish": Dance("School of fish!", "combo-school", 1.3, 1, 0.6, "bubble", 8),
    "fish + striped": Dance("Striped school!", "combo-striped-school", 1.5, -1, 0.4, "spark", 8),
    "fish + wrapped": Dance(
        "Depth charges!", "combo-wrapped-school", 1.8, 0.5, 0.8, "confetti/3", 8
    ),
}


def fused_piece(board: Board, fusion: Fusion) -> Piece:
    """The one that stands for both: a colour bomb, or else the one that was moved."""
    other, moved = (board.pieces[cell] for cell in fusion.swap)
    return other if isinstance(other, ColourBomb) else moved


class Fusing(Phase):
    def __init__(self, board: Board, fusion: Fusion) -> None:
        super().__init__(board, fusion.swap, theme.FUSION_TIME)
        self.dance = DANCES[fusion.name]
        self._swap = fusion.swap
        self._lead = fused_piece(board, fusion)

    def poses(self, t: float) -> Iterator[Pose]:
        (source, centre), dance = self._swap, self.dance
        other, moved = (self.board.pieces[cell] for cell in self._swap)
        angle = atan2(source.row - centre.row, source.column - centre.column)
        angle += tau * dance.turns * ease_in(t)
        reach = 1 - ease_in(t) + dance.sweep * arch(t)
        swell, is_moved_lead = lerp(1, dance.swell, ease_out(t)), moved is self._lead
        orbit = centre.row + reach * sin(angle), centre.column + reach * cos(angle)
        poses = [
            Pose(other, *orbit, 1.1 if is_moved_lead else swell),
            Pose(moved, *centre, swell if is_moved_lead else 1.1),
        ]
        return iter(poses if is_moved_lead else poses[::-1])

    def draw_over(self, canvas: Canvas, grid: Grid, t: float) -> None:
        (x, y), size = grid.point(*self._swap.target), grid.size
        radius = size * (0.5 + 2.2 * (1 - ease_in(t)))
        for number in range(self.dance.motes * canvas.has(self.dance.mote)):
            angle = tau * number / self.dance.motes + t * self.dance.turns * 2
            at = x + radius * cos(angle), y + radius * sin(angle)
            canvas.stamp(self.dance.mote, *at, round(size * 0.6), alpha=min(1, 3 * t))
        canvas.stamp(glow_of(None), x, y, size * 3, alpha=0.6 * ease_in(t))
