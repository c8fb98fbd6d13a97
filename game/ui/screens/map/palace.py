"""The palace at the end of the road. Once the last level is won, it is the way to the ending."""

from collections.abc import Callable

from game.messages import _
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.kit import Kit
from game.ui.screens.map import road
from game.ui.screens.map.gates import PALACE_NAME
from game.ui.screens.map.view import View
from game.ui.widgets.control import Control

_SIZE, _MIDDLE = 396, 168


class Palace(Control):
    def __init__(self, kit: Kit, action: Callable[[], None]) -> None:
        super().__init__(kit, _(PALACE_NAME), action)
        self.is_locked = True
        self._size = 0.0

    def follow(self, view: View) -> bool:
        """Whether it is in view."""
        self._size = _SIZE * view.scale
        middle = road.PALACE + 1j * _MIDDLE
        self.place(Rect.around(view.point(middle), 0.6 * self._size, 0.8 * self._size))
        return view.shows(middle.imag, _SIZE / 2)

    def flags(self) -> dict[str, bool]:
        return {"disabled": self.is_locked}

    def draw(self, canvas: Canvas) -> None:
        swell = 0.015 * self.hovered.value - 0.03 * self.pressed.value
        if canvas.has("palace"):
            with canvas.group(self.rect.centre, 1 + self.kit.motion(swell)):
                canvas.stamp("palace", *self.rect.centre, self._size)
        self.draw_focus(canvas, 24)
