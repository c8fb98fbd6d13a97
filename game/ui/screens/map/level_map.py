"""The scrolling map. It places, draws and describes only the levels that are near the screen."""

from collections.abc import Callable, Sequence
from functools import partial

from game.levels.campaign import level_numbered
from game.levels.chapters import LEVEL_NUMBERS, levels_of
from game.messages import _
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect, Viewport
from game.ui.core.host_events import Key
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.screens.map import road
from game.ui.screens.map.gates import draw_gate
from game.ui.screens.map.landscape import draw_land, draw_life
from game.ui.screens.map.level_button import SIZE, LevelButton
from game.ui.screens.map.palace import Palace
from game.ui.screens.map.traveller import Traveller
from game.ui.screens.map.view import View, scale_for
from game.ui.widgets.scrollable import Scrollable
from game.ui.widgets.widget import Widget

# How far up the screen a level is brought, when it is scrolled to.
_EYE_LINE = 0.5
_PAGES = {"PageUp": -0.8, "PageDown": 0.8, "Home": 1000.0, "End": -1000.0}
_LEVEL_STEPS = {"ArrowUp": 1, "ArrowRight": 1, "ArrowDown": -1, "ArrowLeft": -1}


class LevelMap(Scrollable):
    def __init__(self, kit: Kit, on_pick: Callable[[int], None], palace: Palace) -> None:
        super().__init__(kit.clock)
        self.buttons = [LevelButton(kit, n, partial(on_pick, n)) for n in LEVEL_NUMBERS]
        self.children = (*self.buttons, palace)
        self.traveller = Traveller(kit)
        self.view = View(Rect(), 0, 1)
        self._palace = palace
        self._viewport: Viewport | None = None
        self._is_flicked = False
        self._unread: list[int] = []
        self._described: tuple[Node, ...] = ()
        self._near: Sequence[Widget] = ()

    @property
    def height_in_view(self) -> float:
        if not self._viewport:
            return road.place_of(self.traveller.level).imag
        return self.view.bottom + _EYE_LINE * (self.view.top - self.view.bottom)

    def layout(self, viewport: Viewport) -> None:
        if self._viewport and self._viewport.full == viewport.full:
            return
        height, self._viewport = self.height_in_view, viewport
        self.place(viewport.full)
        self.view = View(Rect(), 0, scale_for(self.rect))
        self.limit = (road.TOP - road.BOTTOM) * self.view.scale - self.rect.height
        self.jump_to(self._offset_for(height))
        self._follow_scroll()
        centred = road.level_at(height)
        self._unread = sorted(LEVEL_NUMBERS, key=lambda level: -abs(level - centred))

    def update(self) -> None:
        if journey := self.traveller.journey:
            self.jump_to(self._offset_for(journey.watched))
        self._follow_scroll()

    def show_level(self, level: int) -> None:
        self.jump_to(self._offset_for(road.place_of(level).imag))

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
        view, traveller = self.view, self.traveller
        draw_land(canvas, view)
        if time := self._clock.drift():
            draw_life(canvas, view, time)
        traveller.draw_behind(canvas, view, self.buttons)
        for land in view.lands():
            draw_gate(canvas, view, land, self._opening_of(land))
        super().draw(canvas)
        traveller.draw_in_front(canvas, view)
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
        furthest = self.traveller.level
        number = (
            focus.number + _LEVEL_STEPS[key.name] if isinstance(focus, LevelButton) else furthest
        )
        button = self.buttons[max(1, min(number, furthest)) - 1]
        self.reveal(button)
        return button

    def reveal(self, descendant: Widget) -> None:
        if isinstance(descendant, LevelButton):
            offset = self._offset_for(road.place_of(descendant.number).imag)
            self.keep_between(offset - self.rect.height * 0.15, offset + self.rect.height * 0.15)
        elif descendant is self._palace:
            self.keep_between(*[self._offset_for(road.PALACE.imag + 150)] * 2)

    def _opening_of(self, land: int) -> float:
        journey = self.traveller.journey
        if journey and journey.gate == land:
            return journey.opening
        if land == road.PALACE_LAND:
            return not self._palace.is_locked
        return self.traveller.level >= levels_of(land)[0]

    def _offset_for(self, height: float) -> float:
        return (road.TOP - height) * self.view.scale - self.rect.height * (1 - _EYE_LINE)

    def _follow_scroll(self) -> None:
        assert self._viewport is not None
        scale = self.view.scale
        # On whole pixels, so that everything on the land moves by the same step.
        bottom = road.BOTTOM + self._viewport.snap(self.limit - self.offset) / scale
        if (self.rect, bottom) == self.view[:2]:
            return
        view = self.view = View(self.rect, bottom, scale)
        near = []
        for button in self.buttons[max(0, road.level_at(bottom) - 3) : road.level_at(view.top) + 2]:
            if view.shows((place := road.place_of(button.number)).imag, SIZE * 0.7):
                button.place(Rect.around(view.point(place), SIZE * scale, SIZE * scale))
                near.append(button)
        self._near = [*near, self._palace] if self._palace.follow(view) else near
