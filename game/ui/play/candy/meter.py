"""The score, beside a bar that fills as it rises. Both lie in the channel of the HUD's frame."""

from collections.abc import Hashable, Sequence
from itertools import pairwise
from operator import mul

from game.messages import _, format_number
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, part
from game.ui.core.geometry import Rect
from game.ui.core.kit import Kit
from game.ui.core.style import Face, Font, Paint, fade
from game.ui.look import theme
from game.ui.widgets.figure import Figure

_SCORE = Font(Face.DISPLAY, 16, theme.WHITE)
_DIVIDER, _FILL = fade(0xFFE470, 0xC8740C), fade(0xB6FF5C, 0x19B43A)
_SHINE = Paint(theme.WHITE, 0.75, theme.WHITE, 0.15)
# As shares of the channel's height.
_DIGITS, _NUMBER_WIDTH, _STAR = 0.95, 3.5, 1.55
# From the last star to the bar's end, as a share of the way between two stars.
_RUN_OUT = 0.25


class Meter(Figure):
    def __init__(self, kit: Kit) -> None:
        # Translators: A noun, over the points. Up to 8 letters.
        super().__init__(kit, _("Score"), theme.CANDY)
        # The scores at the bar's two ends.
        self.span = (0.0, 1.0)
        # Each star on the bar: the score at which it stands, and the score that lights it.
        self.stars: Sequence[tuple[float, float]] = ()
        self._number = self._bar = Rect()

    def draw_panel(self, canvas: Canvas) -> None:
        canvas.fill(self._bar._replace(x=self._bar.x - 3, width=1.5), _DIVIDER, 1)

    @property
    def appearance(self) -> Hashable:
        return super().appearance, self.span, tuple(self.stars)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        room = rect.inset(rect.height * 0.17)
        self._number = room._replace(width=min(rect.height * _NUMBER_WIDTH, rect.width * 0.35))
        self._bar = room._replace(
            x=self._number.right + 3, width=room.right - self._number.right - 3
        )

    def draw_number(self, canvas: Canvas) -> None:
        number, bar, shown = self._number, self._bar, round(self.shown_value)
        if share := self._share(shown):
            filled = bar._replace(width=max(bar.height, bar.width * share))
            canvas.fill(filled, _FILL, bar.height)
            canvas.fill(filled.inset(3, 0).band(1, bar.height * 0.35), _SHINE, bar.height)
        for place, score in self.stars:
            sprite = "star/full" if shown >= score else "hud/star-to-win"
            x = bar.x + bar.width * self._share(place)
            canvas.stamp(
                sprite, x, bar.centre.y, round(min(self.rect.height * _STAR, bar.width / 3.8))
            )
        with canvas.group(number.centre, 1 + self.kit.motion(0.12 * arch(self.bump.progress))):
            canvas.text(format_number(shown), number.centre, self.number_font())

    def _share(self, score: float) -> float:
        """The stars are evenly spaced, however close their scores, with a short run to the end."""
        marks = self.span[0], *(place for place, _score in self.stars), self.span[1]
        weights = [*(1.0 for _star in self.stars), _RUN_OUT]
        parts = (part(score, *ends) for ends in pairwise(marks))
        return sum(map(mul, parts, weights)) / sum(weights)

    def number_font(self) -> Font:
        font = _SCORE.sized(round(self.rect.height * _DIGITS))
        return self.kit.type.fitted(format_number(self.value), font, self._number.width - 6)
