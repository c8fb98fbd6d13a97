"""The sky at a time of day."""

from itertools import pairwise
from math import sin

from game.ui.core.canvas import Canvas
from game.ui.core.easing import part
from game.ui.core.geometry import Rect, clamp, lerp
from game.ui.core.style import blend, fade
from game.ui.look import theme
from game.ui.look.night_sky import draw_nebulae, draw_stars
from game.ui.look.palette import NAVY

# The sky at each hour that it is given for: its top, middle and bottom, and how much of a day
# it is. Hours in between are blended.
_NIGHT = ((NAVY, 0x1D1250, 0x35145F), 0.0)
_DAY = ((0x86AEE0, theme.STEEL_BLUE, theme.CREAM), 1.0)
_SKIES = {
    0.0: _NIGHT,
    4.5: _NIGHT,
    6.5: ((0x33418F, 0xC77FB0, 0xFFC48A), 0.45),
    8.5: _DAY,
    16.5: _DAY,
    18.5: ((0x2F2478, 0xB8478C, 0xFF7A3D), 0.4),
    20.5: _NIGHT,
    24.0: _NIGHT,
}
_SUNRISE, _SUNSET = 5.75, 19.25
# Sprite, height on the screen, width, pixels a second, and place at the start.
_CLOUDS = (
    ("cloud/0", 0.3, 150, 5, 0.1),
    ("cloud/1", 0.55, 120, 3, 0.85),
    ("cloud/2", 0.8, 190, 7, 0.4),
)


class Sky:
    def __init__(self, hour: float) -> None:
        self._hour = hour
        # The light is from 0 at night to 1 in full day.
        colours, self._light = _NIGHT
        self._colours = list(colours)
        for start, end in pairwise(_SKIES):
            (colours, light), share = _SKIES[end], clamp((hour - start) / (end - start), 0, 1)
            self._colours = [blend(*two, share) for two in zip(self._colours, colours, strict=True)]
            self._light = lerp(self._light, light, share)
        self.is_day, self.darkness = self._light > 0.6, 1 - clamp(self._light / 0.6, 0, 1)

    def draw_backdrop(self, canvas: Canvas, screen: Rect) -> None:
        top, middle, bottom = self._colours
        # The first runs on under the second, so that no seam shows.
        canvas.fill(screen.band(0, screen.height / 2 + 1), fade(top, middle))
        canvas.fill(screen.band(screen.height / 2, screen.height / 2), fade(middle, bottom))
        draw_nebulae(canvas, screen, self.darkness)

    def draw_sun_or_moon(self, canvas: Canvas, safe: Rect, opacity: float) -> None:
        sprite, share = ("sun", 1) if _SUNRISE <= self._hour < _SUNSET else ("moon", 0.65)
        size = min(104, safe.height * 0.12) * share
        inset = min(46, safe.height * 0.055)
        canvas.stamp(sprite, safe.right - inset, safe.y + inset, size, alpha=opacity)

    def draw_weather(self, canvas: Canvas, screen: Rect, time: float, opacity: float) -> None:
        """`opacity` is that of the clouds, which load after the first screen."""
        if self.darkness:
            with canvas.group(screen.centre, alpha=self.darkness):
                draw_stars(canvas, screen, time)
        if alpha := opacity * part(self._light, 0.2, 1):
            for sprite, height, width, speed, start in _CLOUDS:
                x = (start * (screen.width + width) + time * speed) % (screen.width + width)
                y = screen.height * height + 4 * sin(time * 0.3 + speed)
                canvas.stamp(sprite, x - width / 2, y, width, width / 2, alpha=0.9 * alpha)
