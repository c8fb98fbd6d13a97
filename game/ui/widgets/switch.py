"""A labelled on/off row. It shows a value that lives elsewhere."""

from collections.abc import Callable

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.kit import Kit
from game.ui.core.style import fade, flat
from game.ui.look import theme
from game.ui.widgets.control import Control

_SWITCH_OFF = flat(0x0F0A2E)
_SWITCH_RIM = flat(theme.WHITE, 0.3)
_SWITCH_KNOB = fade(theme.WHITE, 0xD9D3FF)
_SWITCH_TIME = 0.16
_HEIGHT = 50
_TRACK_WIDTH, _TRACK_HEIGHT = 50, 30
_LABEL_LEFT = 48


class Switch(Control):
    role = "switch"
    fixed_height = _HEIGHT

    def __init__(
        self,
        kit: Kit,
        name: str,
        icon: str,
        is_on: Callable[[], bool],
        set_on: Callable[[bool], None],
    ) -> None:
        super().__init__(kit, name, lambda: set_on(not is_on()))
        self._icon = f"icon/{icon}"
        self._is_on = is_on
        self._knob = Tween(kit.clock, _SWITCH_TIME, is_on())

    def flags(self) -> dict[str, bool]:
        return {"checked": self._is_on()}

    def activate(self, part: str = "") -> None:
        # The sound comes second, so that switching effects on is heard and off is not.
        self.action()
        self.kit.play("switch-on" if self._is_on() else "switch-off")

    def draw(self, canvas: Canvas) -> None:
        rect, middle = self.rect, self.rect.centre.y
        canvas.surface(rect, theme.ROW)
        lit = max(self.pressed.value, self.hovered.value * 0.6)
        canvas.fill(rect, theme.HOVER, theme.ROW.radius, lit)
        canvas.stamp(self._icon, rect.x + 26, middle, 24, alpha=0.85)
        track_centre = Point(rect.right - 12 - _TRACK_WIDTH / 2, middle)
        track = Rect.around(track_centre, _TRACK_WIDTH, _TRACK_HEIGHT)
        left = rect.x + _LABEL_LEFT
        canvas.text(self.name, Point(left, middle), theme.ROW_LABEL, 0, room=track.x - left - 6)
        self._draw_track(canvas, track)
        self.draw_focus(canvas, theme.ROW.radius)

    def _draw_track(self, canvas: Canvas, track: Rect) -> None:
        self._knob.to(self._is_on())
        radius, on = track.height / 2, self._knob.value
        canvas.fill(track, _SWITCH_OFF, radius)
        canvas.fill(track, theme.SWITCH_ON, radius, on)
        canvas.stroke(track, _SWITCH_RIM, radius, 1)
        centre = Point(lerp(track.x + radius, track.right - radius, on), track.centre.y)
        knob = Rect.around(centre, track.height - 6, track.height - 6)
        canvas.fill(knob, _SWITCH_KNOB, radius, lerp(0.7, 1, on))
