"""The score, beside a bar that fills as it rises. Both lie in the channel of the HUD's frame."""

from collections.abc import Hashable, Sequence

from game.messages import _
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, part
from game.ui.core.geometry import Rect
from game.ui.core.kit import Kit
from game.ui.core.style import Face, Font, Paint, fade, flat
from game.ui.look import theme
from game.ui.widgets.figure import Figure

_SCORE = Font(Face.DISPLAY, 16, theme.WHITE)
_TRACK, _FILL = flat(0x1C0430, 0.75), fade(0xB6FF5C, 0x19B43A)
_SHINE = Paint(theme.WHITE, 0.75, theme.WHITE, 0.15)
# As shares of the channel's height.
_DIGITS, _NUMBER_WIDTH, _STAR = 0.95, 3.5, 1.55


class Meter(Figure):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, _("Score"), theme.CANDY)
        # The scores at the bar's two ends.
        self.span = (0.0, 1.0)
        # Each star on the bar: where it stands, and the score that lights it.
        self.stars: Sequence[tuple[float, float]] = ()
        self._number = self._bar = Rect()

    def draw_panel(self, canvas: Canvas) -> None:
        canvas.fill(self._bar, _TRACK, self._bar.height)

    @property
    def appearance(self) -> Hashable:
        return super().appearance, self.span, tuple(self.stars)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        room = rect.inset(rect.height * 0.17)
        self._number = room._replace(width=min(rect.height * _NUMBER_WIDTH, rect.width * 0.35))
        self._bar = room._replace(x=self._number.right, width=room.right - self._number.right)

    def draw_number(self, canvas: Canvas) -> None:
        number, bar, shown = self._number, self._bar, round(self.shown_value)
        if share := part(shown, *self.span):
            filled = bar._replace(width=max(bar.height, bar.width * share))
            canvas.fill(filled, _FILL, bar.height)
            canvas.fill(filled.inset(3, 0).band(1, bar.height * 0.35), _SHINE, bar.height)
        for place, score in self.stars:
            sprite = "star/full" if shown >= score else "star/empty"
            x = bar.x + bar.width * part(place, *self.span)
            canvas.stamp(
                sprite, x, bar.centre.y, round(min(self.rect.height * _STAR, bar.width / 4.4))
            )
        with canvas.group(number.centre, 1 + self.kit.motion(0.12 * arch(self.bump.progress))):
            canvas.text(f"{shown:,}", number.centre, self.number_font())

    def number_font(self) -> Font:
        font = _SCORE.sized(round(self.rect.height * _DIGITS))
        return self.kit.type.fitted(f"{self.value:,}", font, self._number.width - 6)
