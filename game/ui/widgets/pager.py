"""Pages in a ring, turned by two buttons, a swipe or the keys."""

from collections.abc import Callable, Sequence
from functools import partial
from math import copysign

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.geometry import Point, Rect, clamp
from game.ui.core.host_events import Key
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.widgets.badge import draw_count
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

_KEYS = {"ArrowLeft": -1, "PageUp": -1, "ArrowRight": 1, "PageDown": 1}
_SWIPE = 30
_DOT, _DOT_PITCH = 6, 12


class Pager(Widget):
    """A subclass places `arrows` and `window`, and draws a page by its index."""

    def __init__(self, kit: Kit, noun: str, count: int, on_turn: Callable[[], None]) -> None:
        super().__init__()
        self.kit = kit
        self.index = 0
        self.window = Rect()
        self.arrows = [
            PageArrow(kit, f"{word} {noun}", step, partial(self.turn, step))
            for word, step in (("Previous", -1), ("Next", 1))
        ]
        self._count = count
        self._on_turn = on_turn
        # How far the page is from its place, in pages.
        self._slide = Tween(kit.clock, theme.PAGE_TURN_TIME)
        self._grip = 0.0

    @property
    def is_at_rest(self) -> bool:
        return self._slide.value == 0

    def draw_page(self, canvas: Canvas, index: int) -> None:
        raise NotImplementedError

    def turn(self, step: int) -> None:
        self.index = (self.index + step) % self._count
        self._slide.jump(self.kit.motion(clamp(self._slide.value + step, -1, 1)))
        self._slide.to(0)
        self._on_turn()

    def point_to(self, waiting: Sequence[int]) -> None:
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

    def draw_pages(self, canvas: Canvas) -> None:
        slide = self._slide.value
        for step in (-int(copysign(1, slide)), 0) if slide else (0,):
            away = slide + step
            across = away * self.window.width
            with canvas.group(self.window.centre, alpha=1 - abs(away), across=across):
                self.draw_page(canvas, (self.index + step) % self._count)

    def draw_dots(self, canvas: Canvas, centre: Point) -> None:
        for index in range(self._count):
            at = Point(centre.x + (index - (self._count - 1) / 2) * _DOT_PITCH, centre.y)
            is_here = index == self.index
            size = _DOT * (1.5 if is_here else 0.9)
            paint = theme.THIS_PAGE_DOT if is_here else theme.PAGE_DOT
            canvas.fill(Rect.around(at, size, size), paint, size)


class PageArrow(Button):
    def __init__(self, kit: Kit, name: str, step: int, action: Callable[[], None]) -> None:
        super().__init__(kit, name, action, look=theme.CANDY.button)
        self.waiting = 0
        self._step = step

    def describe(self) -> tuple[Node, ...]:
        states = (("description", f"{self.waiting} waiting"),) if self.waiting else ()
        return (Node(self.id, "button", self.name, self.rect, states=states),)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.waiting:
            draw_count(canvas, self.waiting, Point(self.rect.right - 7, self.rect.y + 7))

    def _draw_face(self, canvas: Canvas, top: Rect) -> None:
        (x, y), step = top.centre, self._step
        chevron = Point(x - 3 * step, y - 9), Point(x + 5 * step, y), Point(x - 3 * step, y + 9)
        canvas.path(chevron, theme.PAGE_ARROW, 5)
