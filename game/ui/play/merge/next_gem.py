"""The gem that comes next, as large as its panel allows, so that a move can be planned by it."""

from math import sin

from game.messages import pgettext
from game.ui.boards.merge.stones import Stones
from game.ui.core.canvas import Canvas
from game.ui.core.easing import overshoot
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Surface, fade
from game.ui.look import theme
from game.ui.widgets.figure import Figure

_PANEL = Surface(fade(0x1F1868, 0x372CA0), fade(0xB8F0FF, 0x8A8CFF), 16, 2)
_LABEL = theme.FIGURE_LABEL._replace(colour=theme.WHITE)
# What its name takes, above the gem or beside it.
_LABEL_HEIGHT, _LABEL_WIDTH, _LETTER_WIDTH = 16, 46, 9


class NextGem(Figure):
    def __init__(self, kit: Kit, stones: Stones) -> None:
        # Translators: Up to 8 letters.
        super().__init__(kit, pgettext("the next gem", "Next"))
        self._stones = stones
        self._label = self._gem = Rect()

    def show(self, tier: int) -> None:
        self.value = tier
        self.bump.start()

    def place(self, rect: Rect) -> None:
        super().place(rect)
        under = min(rect.height - _LABEL_HEIGHT - 1, rect.width - 4)
        # By letters, since a first screen cannot measure.
        words = max(_LABEL_WIDTH, _LETTER_WIDTH * len(self.name))
        beside = min(rect.height - 4, rect.width - words - 2)
        # As 0 or 1, since a branch would double the first screens to be recorded.
        is_beside, size, (x, y) = beside > under, round(max(under, beside)), rect.centre
        gem = Point(x + is_beside * (words / 2 - 2), y + (1 - is_beside) * (_LABEL_HEIGHT / 2 - 1))
        label = Point(x - is_beside * (size / 2 - 1), lerp(rect.y + 11, y, is_beside))
        self._gem = Rect.around(gem, size, size)
        self._label = Rect.around(label, lerp(rect.width - 12, words - 6, is_beside), 0)

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "output", self.name, self.rect, self._stones.words(self.value)),)

    def draw_panel(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, _PANEL)
        canvas.sprite("glow/blue", *self._gem.centre, self._gem.width * 1.1, alpha=0.6)
        canvas.text(self.name.upper(), self._label.centre, _LABEL, room=self._label.width)

    def draw(self, canvas: Canvas) -> None:
        at, size = self._gem.centre, self._gem.width
        grown = 1 + self.kit.motion(0.5 * (overshoot(self.bump.progress) - 1))
        turn = self.kit.motion(sin(self.kit.clock.drift() * 1.4))
        with canvas.group(at, scale=grown):
            self._stones.draw(canvas, self.value, at, size, turn, self.kit.settings.is_on("badges"))
