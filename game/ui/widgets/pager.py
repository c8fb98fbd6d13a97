"""Pages in a ring, turned by two buttons, a swipe or the keys."""

from collections.abc import Callable, Sequence
from functools import partial
from math import copysign

from game.messages import ngettext
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Action, Tween
from game.ui.core.geometry import Point, Rect, clamp
from game.ui.core.host_events import Key
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import flat
from game.ui.look import theme
from game.ui.widgets.badge import draw_count
from game.ui.widgets.button import Button
from game.ui.widgets.text import Label
from game.ui.widgets.widget import Widget

_PAGE_ARROW = flat(theme.WHITE)
_PAGE_DOT, _THIS_PAGE_DOT = flat(0xA07C58), flat(theme.BERRY)
_PAGE_TURN_TIME = 0.32
_KEYS = {"ArrowLeft": -1, "PageUp": -1, "ArrowRight": 1, "PageDown": 1}
_SWIPE = 30
_DOT, _DOT_PITCH = 6, 12


class Pager(Widget):
    """A title between two arrows, over `contents`. Its owner draws the pages, by `draw_pages`."""

    def __init__(
        self, kit: Kit, names: Sequence[str], count: int, on_turn: Action, *contents: Widget
    ) -> None:
        super().__init__()
        self.kit = kit
        self.index = 0
        self.window = Rect()
        self.title = Label(kit, "", theme.CARD_TITLE)
        self.arrows = [
            PageArrow(kit, name, step, partial(self.turn, step))
            for name, step in zip(names, (-1, 1), strict=True)
        ]
        self.children = (self.title, *self.arrows, *contents)
        self._count = count
        self._on_turn = on_turn
        # How far the page is from its place, in pages.
        self._slide = Tween(kit.clock, _PAGE_TURN_TIME)
        self._grip = 0.0

    @property
    def is_at_rest(self) -> bool:
        return self._slide.value == 0

    def arrange(self, rect: Rect, header: Rect, window: Rect) -> None:
        """A swipe may start anywhere in `rect`, and the pages slide across `window`."""
        self.rect, self.window, side = rect, window, theme.TOUCH_TARGET
        for arrow, x in zip(self.arrows, (header.x, header.right - side), strict=True):
            arrow.place(Rect(x, header.y, side, side))
        self.title.place(header.inset(side + 6, 0).band(0, 32))

    def turn(self, step: int) -> None:
        self.index = (self.index + step) % self._count
        self._slide.jump(self.kit.motion(clamp(self._slide.value + step, -1, 1)))
        self._slide.to(0)
        self._on_turn()

    def show_badges(self, waiting: Sequence[int]) -> None:
        """Badge each arrow with what waits on the pages to its side."""
        self.arrows[0].waiting = sum(waiting[: self.index])
        self.arrows[1].waiting = sum(waiting[self.index + 1 :])

    def key(self, key: Key) -> bool:
        if key.name in _KEYS:
            self.kit.play("swap")
            self.turn(_KEYS[key.name])
        return key.name in _KEYS

    def claims_drag(self, across: float, down: float) -> bool:
        return abs(across) > max(theme.DRAG_DISTANCE, abs(down))

    def press(self, point: Point) -> None:
        self._grip = point.x

    def drag(self, point: Point) -> None:
        self._slide.jump(clamp((point.x - self._grip) / max(1, self.window.width), -1, 1))

    def release(self, point: Point) -> None:
        if abs(point.x - self._grip) < _SWIPE:
            self.cancel()
        else:
            self.kit.play("swap")
            self.turn(1 if point.x < self._grip else -1)

    def cancel(self) -> None:
        self._slide.to(0)

    def draw_pages(self, canvas: Canvas, draw_page: Callable[[Canvas, int], None]) -> None:
        slide = self._slide.value
        for step in (-int(copysign(1, slide)), 0) if slide else (0,):
            away = slide + step
            across = away * self.window.width
            with canvas.group(self.window.centre, alpha=1 - abs(away), across=across):
                draw_page(canvas, (self.index + step) % self._count)

    def draw(self, canvas: Canvas) -> None:
        x, y = self.title.rect.centre.x, self.title.rect.bottom + 7
        for index in range(self._count):
            at = Point(x + (index - (self._count - 1) / 2) * _DOT_PITCH, y)
            is_here = index == self.index
            size = _DOT * (1.5 if is_here else 0.9)
            paint = _THIS_PAGE_DOT if is_here else _PAGE_DOT
            canvas.fill(Rect.around(at, size, size), paint, size)
        super().draw(canvas)


class PageArrow(Button):
    def __init__(self, kit: Kit, name: str, step: int, action: Action) -> None:
        super().__init__(kit, name, action, look=theme.CANDY.button)
        self.waiting = 0
        self._step = step

    def describe(self) -> tuple[Node, ...]:
        note = ngettext("{count} waiting", "{count} waiting", self.waiting)
        states = (("description", note),) if self.waiting else ()
        return (Node(self.id, "button", self.name, self.rect, states=states),)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.waiting:
            draw_count(canvas, self.waiting, Point(self.rect.right - 7, self.rect.y + 7))

    def _draw_face(self, canvas: Canvas, top: Rect) -> None:
        (x, y), step = top.centre, self._step
        chevron = Point(x - 3 * step, y - 9), Point(x + 5 * step, y), Point(x - 3 * step, y + 9)
        canvas.path(chevron, _PAGE_ARROW, 5)
