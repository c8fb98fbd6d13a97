"""The sky at a time of day, and the sweets that drift across it."""

from math import sin

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport, clamp
from game.ui.core.style import fade
from game.ui.look import theme

_TIMES = ("night", "twilight", "day")
_DAWN, _MORNING, _EVENING, _DUSK = 5, 7, 18, 20
# Each picture's width over its height.
_ASPECTS = {"tall": 440 / 900, "wide": 1000 / 540}
_PLAIN_DAY = fade(theme.STEEL_BLUE, theme.CREAM)
# Place across the screen, place up it at the start, and size. The larger seem nearer and faster.
_SWEETS = (
    (0.07, 0.78, 40),
    (0.93, 0.62, 34),
    (0.34, 0.5, 22),
    (0.67, 0.28, 24),
    (0.2, 0.17, 28),
    (0.82, 0.93, 20),
)
_SPEED = 0.22
# They drift about a device pixel in a step, so there is nothing to repaint in between.
_STEPS_A_SECOND = 20


class Sky:
    def __init__(self, hour: float) -> None:
        # A sum, since each branch would be one more first screen to record.
        light = (hour >= _DAWN) + (hour >= _MORNING) - (hour >= _EVENING) - (hour >= _DUSK)
        self._time = _TIMES[light]
        self.is_day = self._time == "day"

    def sheet_for(self, viewport: Viewport) -> str:
        """It holds one picture, of the same name."""
        return f"home-{self._time}-{_shapes_for(viewport)[0]}"

    def draw_backdrop(self, canvas: Canvas, viewport: Viewport) -> None:
        """A phone that has just been turned makes do with the picture that it had."""
        screen = viewport.full
        for shape in _shapes_for(viewport):
            if canvas.has(picture := f"home-{self._time}-{shape}"):
                # A little over, because a sprite's very edge is faint.
                height = max(screen.height, screen.width / _ASPECTS[shape]) + 8
                canvas.sprite(picture, *screen.centre, height * _ASPECTS[shape], height)
                return
        canvas.fill(screen, _PLAIN_DAY if self.is_day else theme.SKY)

    def draw_drifting(
        self, canvas: Canvas, screen: Rect, logo: Rect, time: float, opacity: float
    ) -> None:
        """`opacity` is that of the sweets, which load late. They fade out at the logo."""
        time = int(time * _STEPS_A_SECOND) / _STEPS_A_SECOND
        for number, (across, start, size) in enumerate(_SWEETS if opacity else ()):
            way = screen.height + size
            x = screen.width * across + 8 * sin(time * 0.3 + size)
            y = way - (start * way + time * size * _SPEED) % way - size / 2
            clear = clamp(max(logo.x - x, x - logo.right, y - logo.bottom) / size, 0, 1)
            canvas.stamp(
                f"drifting/{number}", x, y, size, alpha=opacity * clear * (0.45 + size / 75)
            )


def _shapes_for(viewport: Viewport) -> tuple[str, str]:
    return ("wide", "tall") if viewport.is_landscape else ("tall", "wide")
