"""Words that burst over a board for a moment: praise, or news such as Sugar Rush."""

from math import cos, sin, tau
from typing import NamedTuple

from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_in, ease_out, overshoot, part, wobble
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.kit import Kit
from game.ui.core.style import Font, flat

_BAND = flat(0x14062E, 0.72)
# The board's width over the size of the letters: flat, and modelled for a small feat and a great.
_FLAT_SHARE, _MODELLED_SHARES = 8.5, (7.4, 4.6)
# The shares of its time by which it has arrived, and at which it starts to leave.
_ARRIVED, _LEAVING = 0.16, 0.78
_GOLDEN_TURN = 0.382


class Banner(NamedTuple):
    text: str
    font: Font
    # Round its letters.
    rect: Rect
    # From 0 to 1. A grander one is larger, and has more light round it.
    grandeur: float
    is_springy: bool

    def draw(self, canvas: Canvas, t: float) -> None:
        if not self.font.is_modelled:
            self._draw_on_a_band(canvas, t)
        elif self.is_springy:
            self._draw_bursting(canvas, t)
        else:
            canvas.text(self.text, self.rect.centre, self.font, alpha=_visibility(t))

    def _draw_on_a_band(self, canvas: Canvas, t: float) -> None:
        """Flat letters need it, to be read over a busy board."""
        at, scale = self.rect.centre, overshoot(part(t, 0, 0.25)) if self.is_springy else 1
        canvas.fill(self.rect, _BAND, self.rect.height / 2, _visibility(t))
        with canvas.group(at, scale, 1 - part(t, 0.7, 1)):
            canvas.text(self.text, at, self.font)

    def _draw_bursting(self, canvas: Canvas, t: float) -> None:
        at, size, gone = self.rect.centre, self.font.size, ease_in(part(t, _LEAVING, 1))
        self._draw_rays(canvas, t)
        self._draw_stars(canvas, t)
        scale = ease_out(part(t, 0, _ARRIVED)) + 0.13 * wobble(part(t, 0.07, 0.5), 2) - 0.3 * gone
        with canvas.group(at, scale, 1 - gone, down=-size * 0.6 * gone):
            canvas.text(self.text, at, self.font)
        for number in range(3):
            if shine := arch(part(t, 0.2 + 0.14 * number, 0.48 + 0.14 * number)):
                x = at.x + self.rect.width * 0.3 * (number - 1.1)
                y = at.y + size * (0.22 if number % 2 else -0.3)
                canvas.sprite("spark", x, y, size * 1.1 * shine)

    def _draw_rays(self, canvas: Canvas, t: float) -> None:
        """They are gone well before the words, since they veil the board."""
        light = lerp(0.55, 1, self.grandeur) * (1 - ease_in(part(t, 0.2, 0.66)))
        if light and canvas.has("hud/burst"):
            spread = ease_out(part(t, 0, 0.45))
            width, height = self.rect.width * 1.35, self.font.size * lerp(3, 4.6, self.grandeur)
            canvas.sprite("hud/burst", *self.rect.centre, width * spread, height * spread, light)

    def _draw_stars(self, canvas: Canvas, t: float) -> None:
        if t >= _LEAVING or not canvas.has("hud/star"):
            return
        (x, y), size, flown = self.rect.centre, self.font.size, ease_out(part(t, 0.04, _LEAVING))
        side = size * 0.6 * min(1, 4 * flown) * (1 - ease_in(part(t, 0.4, _LEAVING)))
        for number in range(round(lerp(4, 13, self.grandeur))):
            angle, far = tau * (_GOLDEN_TURN * number + 0.08), flown * (1 - 0.13 * (number % 3))
            across = cos(angle) * far * self.rect.width * 0.6
            down = sin(angle) * far * size * lerp(1.4, 2, self.grandeur) + size * t * t
            spin = (number % 2 * 2 - 1) * 3 * t
            canvas.sprite("hud/star", x + across, y + down, side * far, angle=spin)


def banner_over(
    kit: Kit, text: str, font: Font, board: Rect, height: float = 0.5, grandeur: float = 0.7
) -> Banner:
    """`height` is how far down the board it is."""
    share = lerp(*_MODELLED_SHARES, grandeur) if font.is_modelled else _FLAT_SHARE
    # Modelled letters swell past their size as they land.
    room = board.width * (0.95 if font.is_modelled else 1)
    font = kit.type.fitted(text, font.sized(round(board.width / share)), room)
    at = Point(board.centre.x, board.y + board.height * height)
    width = min(board.width, kit.type.width(text, font) + font.size)
    return Banner(
        text, font, Rect.around(at, width, font.size * 1.3), grandeur, bool(kit.motion(1))
    )


def _visibility(t: float) -> float:
    return part(t, 0, 0.12) - part(t, 0.7, 1)
