"""A gold frame round a small scene, with a ribbon over it and a chip at its foot."""

from collections.abc import Callable

from game.messages import _
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.geometry import Point, Rect
from game.ui.core.mirror import Node
from game.ui.core.style import Paint, fade, flat
from game.ui.look import theme
from game.ui.screens.rewards import ornaments
from game.ui.screens.rewards.ornaments import CHIP_HEIGHT, RIBBON_HEIGHT, Chip
from game.ui.widgets.picture import Picture
from game.ui.widgets.widget import Widget

# Paints all that is inside the frame and never moves.
Setting = Callable[[Canvas, Rect], None]

_SIDE, _INNER_LINE = flat(0x9A4E08), flat(0x7A3A06, 0.55)
_LAWN = fade(0x6CD84C, 0x2FAE4A)
_HORIZON_ASPECT = 3.2
# The frame is thick enough to hide the square corners of what is clipped inside it.
_RADIUS, _FRAME, _DEPTH = 22, 7, 4
_ABOVE_RIBBON = 8
_FRAME_TOP, _CONTENT_TOP, _FOOT = _ABOVE_RIBBON + 20, _ABOVE_RIBBON + 48, 14


class Showcase(Widget):
    """The picture carries the rule, and `note` puts it in words for a screen reader."""

    def __init__(
        self, title: str, setting: Setting, content: Widget, note: str, chip: Chip | None = None
    ) -> None:
        super().__init__()
        self._title, self._setting, self._note, self._chip = title, setting, note, chip
        self.children, self._content = (content,), content
        self._below = _FOOT + (CHIP_HEIGHT - 8 if chip else 0)
        self._front = Memo()

    def height_for(self, width: float) -> float:
        return _CONTENT_TOP + self._content.height_for(width - 2 * _FRAME) + self._below

    def place(self, rect: Rect) -> None:
        super().place(rect)
        height = rect.height - _CONTENT_TOP - self._below
        self._content.place(rect.inset(_FRAME, 0).band(_CONTENT_TOP, height))

    def describe(self) -> tuple[Node, ...]:
        heading = self.rect.band(_ABOVE_RIBBON, _CONTENT_TOP - _ABOVE_RIBBON)
        title, note = heading.rows(2, 0)
        chip = self._chip and Node(f"{self.id}-chip", "text", "", self._foot, self._chip.words)
        return (
            Node(self.id, "heading", "", title, self._title),
            Node(f"{self.id}-note", "text", "", note, self._note),
            *filter(None, [chip]),
            *super().describe(),
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, self.rect, self._draw_scene)
        super().draw(canvas)
        canvas.again(self._front, self.rect, self._draw_words)

    @property
    def _foot(self) -> Rect:
        return self.rect.inset(_RADIUS, 0).band(self.rect.height - CHIP_HEIGHT, CHIP_HEIGHT)

    def _draw_scene(self, canvas: Canvas) -> None:
        below = CHIP_HEIGHT / 2 - 3 if self._chip else _DEPTH
        frame = self.rect.band(_FRAME_TOP, self.rect.height - _FRAME_TOP - below)
        draw_framed(canvas, frame, self._setting)

    def _draw_words(self, canvas: Canvas) -> None:
        ribbon = self.rect.band(_ABOVE_RIBBON, RIBBON_HEIGHT)
        ornaments.draw_title(canvas, ribbon.centre, self._title)
        if self._chip:
            ornaments.draw_chip(canvas, self._foot, self._chip)


def draw_framed(canvas: Canvas, frame: Rect, setting: Setting) -> None:
    window = frame.inset(_FRAME - 0.5)
    canvas.stroke(frame.moved(0, _DEPTH), _SIDE, _RADIUS, _FRAME)
    with canvas.clip(window):
        setting(canvas, window)
    canvas.stroke(frame.inset(_FRAME - 1), _INNER_LINE, _RADIUS - _FRAME + 1, 3)
    canvas.stroke(frame, theme.GOLD_TRIM, _RADIUS, _FRAME)
    canvas.stroke(frame.inset(1.5), flat(theme.WHITE, 0.55), _RADIUS - 1.5, 1.5)


def spotlit(paint: Paint, across: float = 0.5, down: float = 0.5) -> Setting:
    """A colour, with a sunburst at these shares of its width and height."""

    def setting(canvas: Canvas, window: Rect) -> None:
        x, y = window.x + window.width * across, window.y + window.height * down
        canvas.fill(window, paint)
        canvas.sprite("showcase/sunburst", x, y, window.width * 1.7, alpha=0.34)

    return setting


def meadow(share: float) -> Setting:
    """A lawn, under a horizon that takes up that share of the height."""

    def setting(canvas: Canvas, window: Rect) -> None:
        depth = window.height * share
        width = max(window.width + 8, depth * _HORIZON_ASPECT)
        height = width / _HORIZON_ASPECT
        canvas.fill(window.band(depth - 8, window.height - depth + 8), _LAWN)
        canvas.sprite(
            "meadow/horizon", window.centre.x, window.y + depth - height / 2 - 2, width, height
        )

    return setting


def padlocked(sprite: str, level: int) -> Widget:
    """What is to come, and the level to win for it."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        x, y = rect.x + rect.width * 0.25, rect.centre.y
        canvas.stamp(sprite, x, y, 88)
        canvas.stamp("node/padlock", x + 34, y + 20, 48)
        words, font = _("Win level {level}", level=level), ornaments.CAPTION.sized(24)
        canvas.text(words, Point(rect.x + rect.width * 0.7, y), font, room=rect.width * 0.5)

    return Picture(paint, 88, is_still=True)
