"""A named number on a panel, which counts up to each new value."""

from collections.abc import Hashable

from game.messages import _, format_number
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation, Tween
from game.ui.core.easing import arch
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Font, Look, flat
from game.ui.look import theme
from game.ui.widgets.picture import Picture
from game.ui.widgets.widget import Widget

# The panel height that the theme's fonts are meant for.
_FULL_HEIGHT = 64
_HEAVY_RIM = 3.5


class Card(Widget):
    def draw_panel(self, canvas: Canvas) -> None:
        """The part that never changes, which a scene can keep in its backdrop."""


class Figure(Card):
    # How far down the panel its name is.
    label_share = 0.27

    def __init__(self, kit: Kit, name: str, look: Look = theme.NEON) -> None:
        super().__init__()
        self.value = 0
        self.font = look.figure
        self.look = look
        self.kit = kit
        self.name = name
        self._shown = Tween(kit.clock, theme.COUNT_UP_TIME)
        self.bump = Animation(kit.clock, theme.BUMP_TIME)

    @property
    def shown_value(self) -> float:
        """Part of the way to `value`, while it counts."""
        return self._shown.value

    def set(self, value: int) -> None:
        self.value = value
        self._shown.jump(value)

    def count_to(self, value: int) -> None:
        if value == self.value + 1:
            self._shown.jump(value)
        if value != self.value:
            self.value = value
            self._shown.to(value)
            self.bump.start()

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "output", self.name, self.rect, str(self.value)),)

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, self.appearance, self.draw_number)

    @property
    def appearance(self) -> Hashable:
        number = self.value, round(self._shown.value), self.bump.progress
        return self.rect, number, self.font

    def draw_number(self, canvas: Canvas) -> None:
        digits = format_number(round(self._shown.value))
        font = self.number_font()
        at = self.line(0.65)
        with canvas.group(at, scale=1 + self.kit.motion(0.12 * arch(self.bump.progress))):
            canvas.text(digits, at, font)
        if self.font is self.look.record:
            # So that a record is not told by its colour alone.
            canvas.stroke(self.rect, flat(font.colour), self.look.panel.radius, _HEAVY_RIM)

    def number_font(self) -> Font:
        return self.fitted(self.font)

    def fitted(self, font: Font) -> Font:
        """To the final value, so that the size holds steady while it counts."""
        font = font.sized(round(font.size * self.rect.height / _FULL_HEIGHT))
        return self.kit.type.fitted(format_number(self.value), font, self.rect.width - 16)

    def draw_panel(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, self.look.panel)
        size = max(10, round(self.look.label.size * self.rect.height / _FULL_HEIGHT))
        font = self.look.label.sized(size)
        canvas.text(self.name.upper(), self.line(self.label_share), font, room=self.rect.width - 12)

    def line(self, share: float) -> Point:
        return Point(self.rect.centre.x, self.rect.y + self.rect.height * share)


def final_score(kit: Kit, score: int, look: Look = theme.NEON) -> Picture:
    """The score on an end panel, which counts up from nothing."""
    shown = Tween(kit.clock, theme.FINAL_COUNT_TIME, score - kit.motion(score))
    shown.to(score)

    def paint(canvas: Canvas, rect: Rect) -> None:
        font = kit.type.fitted(format_number(score), look.final_score, rect.width)
        canvas.text(format_number(round(shown.value)), rect.centre, font)

    return Picture(paint, 48, str(score), "output", _("Score"))
