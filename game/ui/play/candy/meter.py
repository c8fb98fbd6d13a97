"""The score, beside a bar that fills as it rises."""

from collections.abc import Hashable, Sequence

from game.messages import _
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, part
from game.ui.core.geometry import Rect
from game.ui.core.kit import Kit
from game.ui.core.style import Font
from game.ui.look import theme
from game.ui.widgets.figure import Figure

_BAR_HEIGHT = 14
_STAR = 30
# Any flatter than this and the number goes beside the bar instead of above it.
_STACKED_ASPECT = 5


class Meter(Figure):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, _("Score"), theme.CANDY)
        # The scores at the bar's two ends.
        self.span = (0.0, 1.0)
        # Each star on the bar: where it stands, and the score that lights it.
        self.stars: Sequence[tuple[float, float]] = ()
        self._number = self._bar = Rect()

    def draw_panel(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, self.look.panel)
        canvas.surface(self._bar, theme.METER_TRACK)

    @property
    def appearance(self) -> Hashable:
        return super().appearance, self.span, tuple(self.stars)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self._number, self._bar = self._parts()

    def draw_number(self, canvas: Canvas) -> None:
        number, bar, shown = self._number, self._bar, round(self.shown_value)
        filled = bar.inset(1.5)
        if share := part(shown, *self.span):
            filled = filled._replace(width=max(filled.height, filled.width * share))
            canvas.fill(filled, theme.METER_FILL, _BAR_HEIGHT)
        for place, score in self.stars:
            sprite = "star/full" if shown >= score else "star/empty"
            canvas.stamp(sprite, bar.x + bar.width * part(place, *self.span), bar.centre.y, _STAR)
        with canvas.group(number.centre, 1 + self.kit.motion(0.12 * arch(self.bump.progress))):
            canvas.text(f"{shown:,}", number.centre, self.number_font())

    def number_font(self) -> Font:
        return self.kit.type.fitted(f"{self.value:,}", theme.CARD_TITLE, self._number.width)

    def _parts(self) -> tuple[Rect, Rect]:
        room = self.rect.inset(14, 0)
        if room.width < room.height * _STACKED_ASPECT:
            number, strip = room.band(4, room.height / 2 - 4), room.band(room.height * 0.45, 30)
        else:
            number = room._replace(width=self.rect.width * 0.27 - 18).moved(-5, 0)
            strip = room._replace(x=number.right + 20, width=room.right - number.right - 20)
        return number, Rect.around(strip.centre, strip.width, _BAR_HEIGHT)
