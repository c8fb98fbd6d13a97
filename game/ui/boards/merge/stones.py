"""A mode's tiers: their names, and how each is drawn."""

from collections.abc import Iterable

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point
from game.ui.look.turning_gem import draw_turned

# A numeral's width and its offset from the centre, as shares of the stone.
_NUMERAL, _BADGE = (0.44, 0.28, 0.3), (0.78, 0, 0.02)
_NUMERAL_ASPECT = 0.75


class Stones:
    def __init__(self, mode: str, names: Iterable[str]) -> None:
        self.names = tuple(names)
        self._mode = mode

    def name(self, tier: int) -> str:
        return self.names[tier - 1]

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
