"""The scrolling map. It places, draws and describes only the levels that are near the screen."""

from collections.abc import Callable, Sequence
from functools import partial
from math import sin

from game.levels.campaign import level_numbered
from game.levels.chapters import LEVEL_COUNT, LEVEL_NUMBERS
from game.messages import _
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, ease_in_out, part
from game.ui.core.geometry import Point, Rect, Viewport, lerp
from game.ui.core.host_events import Key
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.screens.map import road
from game.ui.screens.map.landscape import View, draw_landscape
from game.ui.screens.map.level_button import SIZE, LevelButton
from game.ui.widgets.scrollable import Scrollable
from game.ui.widgets.widget import Widget

_HOP_TIME = 0.7
_WIDEST_SWING = 130
_MARKER = 66
# How far up the screen a level is brought, when it is scrolled to.
_EYE_LINE = 0.45
# The share of a hop spent waiting for the curtain to lift.
_HOP_DELAY = 0.4
_PAGES = {"PageUp": -0.8, "PageDown": 0.8, "Home": 1000.0, "End": -1000.0}
_LEVEL_STEPS = {"ArrowUp": 1, "ArrowRight": 1, "ArrowDown": -1, "ArrowLeft": -1}


class LevelMap(Scrollable):
    def __init__(self, kit: Kit, on_pick: Callable[[int], None]) -> None:
        super().__init__(kit.clock)
        self.buttons = [LevelButton(kit, n, partial(on_pick, n)) for n in LEVEL_NUMBERS]
        self.children = self.buttons
        # The level that the marker stands on.
        self.furthest = 1
        # How much of the left edge the road should keep clear of.
        self.margin = 0.0
        self._kit = kit
        self._hop = Animation(kit.clock, _HOP_TIME)
        self._viewport: Viewport | None = None
        self._view = View(Rect(), -1, 0)
        self._is_flicked = False
        self._unread: list[int] = []
        self._described: tuple[Node, ...] = ()
        self._near: Sequence[LevelButton] = ()

    @property
    def level_in_view(self) -> int:
        middle = road.level_at(self._view.height + self.rect.height * _EYE_LINE)
        return min(LEVEL_COUNT, max(1, int(middle) + 1))

    def layout(self, viewport: Viewport) -> None:
        centred = self.level_in_view if self._viewport else self.furthest
        if self._viewport and self._viewport.full == viewport.full:
            return
        self._viewport = viewport
        self.place(viewport.full)
        self.limit = road.LENGTH - self.rect.height
        self.jump_to(self._offset_for(centred))
        self._view = self._view._replace(rect=Rect())
        self._unread = sorted(LEVEL_NUMBERS, key=lambda level: -abs(level - centred))

    def hop(self) -> None:
        """From the level just won to the next."""
        if not self._kit.clock.reduced_motion:
            self._hop.start()
            self._kit.clock.after(_HOP_TIME * _HOP_DELAY, partial(self._kit.play, "advance"))

    def shown(self) -> Sequence[Widget]:
        self._follow_scroll()
        return self._near

    def describe(self) -> tuple[Node, ...]:
        """The mirror waits for a flick to end: moving it would be most of a frame's work."""
        self._is_flicked &= self.is_moving
        if not (self._described and self._is_flicked):
            buttons = super().describe()
            self._described = (Node(self.id, "group", _("Map"), self.rect, children=buttons),)
        return self._described

    def press(self, point: Point) -> None:
        super().press(point)
        self._is_flicked = True

    def draw(self, canvas: Canvas) -> None:
        self._follow_scroll()
        draw_landscape(canvas, self._view)
        super().draw(canvas)
        self._draw_marker(canvas)
        # One a frame while the map rests, so that a flick seldom has to wait for a level file.
        if self._unread and not self.is_moving:
            level_numbered(self._unread.pop())

    def key(self, key: Key) -> bool:
        self.scroll(_PAGES.get(key.name, 0) * self.rect.height)
        return key.name in _PAGES

    def step_from(self, focus: Widget | None, key: Key) -> LevelButton | None:
        """The level that an arrow key leads to, brought into view."""
        if key.name not in _LEVEL_STEPS:
            return None
        number = (
            focus.number + _LEVEL_STEPS[key.name]
            if isinstance(focus, LevelButton)
            else self.furthest
        )
        button = self.buttons[max(1, min(number, self.furthest)) - 1]
        self.reveal(button)
        return button

    def reveal(self, descendant: Widget) -> None:
        if isinstance(descendant, LevelButton):
            offset, slack = self._offset_for(descendant.number), self.rect.height * 0.15
            self.keep_between(offset - slack, offset + slack)

    def _offset_for(self, level: int) -> float:
        return self.limit - road.height_of(level) + self.rect.height * _EYE_LINE

    def _follow_scroll(self) -> None:
        assert self._viewport is not None
        # On whole pixels, where the stamps land, or the road would shimmer against them.
        height = self._viewport.snap(self.limit - self.offset)
        room = self.rect._replace(x=self.margin, width=self.rect.width - self.margin)
        if (room, height) == self._view[:2]:
            return
        view = self._view = View(room, height, min(_WIDEST_SWING, room.width * 0.29))
        low, high = height - road.STEP, height + self.rect.height + road.STEP
        first = max(0, int(road.level_at(low)) - 2)
        candidates = self.buttons[first : int(road.level_at(high)) + 2]
        self._near = [button for button in candidates if low < road.height_of(button.number) < high]
        for button in self._near:
            button.place(Rect.around(view.point(road.height_of(button.number)), SIZE, SIZE))

    def _draw_marker(self, canvas: Canvas) -> None:
        t = part(self._hop.progress, _HOP_DELAY, 1)
        heights = road.height_of(max(1, self.furthest - 1)), road.height_of(self.furthest)
        x, y = self._view.point(lerp(*heights, ease_in_out(t)))
        if -_MARKER < y < self.rect.bottom + 2 * _MARKER:
            lift = 30 * arch(t) + self._kit.motion(3 * sin(self._kit.clock.drift() * 3))
            canvas.stamp("marker", x, y - SIZE * 0.3 - _MARKER / 2 - lift, _MARKER)
