"""A labelled on/off row. It shows a value that lives elsewhere."""

from collections.abc import Callable

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.kit import Kit
from game.ui.core.style import MenuLook, fade, flat
from game.ui.look import theme
from game.ui.widgets.control import Control

_SWITCH_OFF = flat(0x0F0A2E)
_SWITCH_RIM = flat(theme.WHITE, 0.3)
_SWITCH_KNOB = fade(theme.WHITE, 0xD9D3FF)
_OFF_ON_PALE, _ON_ON_PALE = fade(0x7C6690, 0x9C88AE), fade(0x5CD83C, 0x129432)
_HOVER_ON_PALE = flat(theme.VIOLET, 0.12)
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
        self._menu: MenuLook | None = None

    def restyle(self, menu: MenuLook) -> None:
        self._menu = menu

    def flags(self) -> dict[str, bool]:
        return {"checked": self._is_on()}

    def activate(self, part: str = "") -> None:
        # The sound comes second, so that switching effects on is heard and off is not.
        self.action()
        self.kit.play("switch-on" if self._is_on() else "switch-off")

    def draw(self, canvas: Canvas) -> None:
        rect, middle, menu = self.rect, self.rect.centre.y, self._menu
        canvas.surface(rect, menu.row if menu else theme.ROW)
        lit = max(self.pressed.value, self.hovered.value * 0.6)
        canvas.fill(rect, _HOVER_ON_PALE if menu else theme.HOVER, theme.ROW.radius, lit)
        if menu:
            canvas.surface(Rect.around(Point(rect.x + 24, middle), 36, 36), menu.disc)
        canvas.stamp(self._icon, rect.x + 24, middle, 22)
        track_centre = Point(rect.right - 12 - _TRACK_WIDTH / 2, middle)
        track = Rect.around(track_centre, _TRACK_WIDTH, _TRACK_HEIGHT)
        left = rect.x + _LABEL_LEFT
        font = menu.inked(theme.ROW_LABEL) if menu else theme.ROW_LABEL
        canvas.text(self.name, Point(left, middle), font, 0, room=track.x - left - 6)
        self._draw_track(canvas, track)
        self.draw_focus(canvas, theme.ROW.radius)

    def _draw_track(self, canvas: Canvas, track: Rect) -> None:
        self._knob.to(self._is_on())
        radius, on = track.height / 2, self._knob.value
        canvas.fill(track, _OFF_ON_PALE if self._menu else _SWITCH_OFF, radius)
        canvas.fill(track, _ON_ON_PALE if self._menu else theme.SWITCH_ON, radius, on)
        canvas.stroke(track, _SWITCH_RIM, radius, 1)
        centre = Point(lerp(track.x + radius, track.right - radius, on), track.centre.y)
        knob = Rect.around(centre, track.height - 6, track.height - 6)
        canvas.fill(knob, _SWITCH_KNOB, radius, 1 if self._menu else lerp(0.7, 1, on))
