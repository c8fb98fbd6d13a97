"""The race's rainbow road: its measurements, and all of it that never moves."""

from itertools import pairwise
from math import sin
from typing import NamedTuple

from game.progress.rewards.race import FINISH
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.style import Surface, fade, flat
from game.ui.look import theme

# Each lane's colour and width. The player's is first, and nearest.
_LANES = (
    (0xFFE262, 82), (0xFFB070, 35), (0xFF9CC8, 33), (0xC8A4FF, 31), (0x84D0FF, 30), (0x8CF0D0, 28)
)  # fmt: skip
_LINE, _CHEQUER, _KERB_STRIPE = flat(theme.WHITE), flat(0x3A2779), flat(0xF5284B)
_SHADOW = flat(0x1B8038)
_STONE = Surface(flat(theme.WHITE), flat(0xE0A020), 999, 1.5)
_STONE_PASSED = Surface(fade(0x1C8A3E, 0x127A34), flat(theme.WHITE), 999, 1.5)
_STONE_NUMBER = theme.PLACE_NUMBER.sized(13)
_KERB, _SWELL, _PIECES, _SQUARE, _STONE_ROOM = 8, 13, 22, 9, 26
# How far to the right the far side is from the near one, which gives the road its depth.
_SLANT = 22
_WIDTH = sum(width for _colour, width in _LANES)
HEIGHT = _WIDTH + 2 * (_KERB + _SWELL)


class Course(NamedTuple):
    """A depth is measured from the near edge of the road, as it is at its full height."""

    rect: Rect

    @property
    def scale(self) -> float:
        return self.rect.height / HEIGHT

    def lane(self, number: int) -> Rect:
        width = _LANES[number][1]
        top = _KERB + _SWELL + _WIDTH - _depth_of(number) - width
        return self.rect.band(top * self.scale, width * self.scale)

    def feet(self, number: int, steps: float) -> Point:
        return self._at(steps, _depth_of(number) + (6 if number else _STONE_ROOM))

    def middle(self, number: int, x: float) -> Point:
        return self._on_road(x, _depth_of(number) + (_LANES[number][1] / 2 if number else 56))

    def draw(self, canvas: Canvas, won: int) -> None:
        with canvas.clip(self.rect.inset(0, -_KERB)):
            canvas.path(self._line(-_KERB), _SHADOW, _KERB + 2)
            for number, (colour, width) in enumerate(_LANES):
                middle = self._line(_depth_of(number) + width / 2)
                canvas.path(middle, flat(colour), width * self.scale + 1)
            for number in range(1, len(_LANES)):
                canvas.path(self._line(_depth_of(number)), flat(theme.WHITE, 0.85), 2)
            canvas.path([self._at(0.55, 0), self._at(0.55, _WIDTH)], _LINE, 4)
            self._draw_finish(canvas)
            for depth in (-_KERB / 2, _WIDTH + _KERB / 2):
                canvas.path(kerb := self._line(depth), _LINE, _KERB)
                for start, end in list(pairwise(kerb))[::2]:
                    stripe = [Point(*map(lerp, start, end, (t, t))) for t in (0.2, 0.8)]
                    canvas.path(stripe, _KERB_STRIPE, _KERB)
        for step in range(1, FINISH + 1):
            stone = Rect.around(self._at(step, 14 / self.scale), 21, 21)
            canvas.surface(stone, _STONE_PASSED if step <= won else _STONE)
            font = _STONE_NUMBER._replace(colour=theme.WHITE) if step <= won else _STONE_NUMBER
            canvas.text(str(step), stone.centre, font)

    def _at(self, steps: float, depth: float) -> Point:
        x = lerp(self.rect.x + 22, self.rect.right - 22 - _SLANT, steps / FINISH)
        return self._on_road(x + _SLANT * depth / _WIDTH, depth)

    def _on_road(self, x: float, depth: float) -> Point:
        swell = _SWELL * sin(5.6 * (x - self.rect.x) / self.rect.width - 0.6)
        return Point(x, self.rect.y + (_KERB + _SWELL + _WIDTH - depth + swell) * self.scale)

    def _line(self, depth: float) -> list[Point]:
        rect = self.rect
        return [self._on_road(rect.x + rect.width * n / _PIECES, depth) for n in range(_PIECES + 1)]

    def _draw_finish(self, canvas: Canvas) -> None:
        for row in range(round(_WIDTH * self.scale / _SQUARE)):
            centre = self._at(FINISH, (row + 0.5) * _SQUARE / self.scale)
            square = Rect.around(centre, _SQUARE, _SQUARE + 0.5)
            for column in (-1, 0, 1):
                paint = _CHEQUER if (row + column) % 2 else _LINE
                canvas.fill(square.moved(column * _SQUARE, 0), paint)


def _depth_of(lane: int) -> int:
    return sum(width for _colour, width in _LANES[:lane])
