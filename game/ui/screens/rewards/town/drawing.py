"""Lays out and draws a town: on each plot a building, lit or rising, or the stars it needs."""

from math import sin
from typing import NamedTuple

from game.progress.rewards.town import STAGE_STARS, District
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_out, part
from game.ui.core.geometry import Point, Rect, clamp
from game.ui.core.style import Face, Font, Surface, flat
from game.ui.look import theme
from game.ui.screens.rewards.ornaments import draw_shine

_PLOT_SIGN = Surface(flat(0x140C3C, 0.9), flat(theme.LAVENDER, 0.8), 999, 1.25)
_PLOT_STARS = Font(Face.DISPLAY, 15, theme.WHITE)
_NEXT_PLOT_STARS = Font(Face.DISPLAY, 15, theme.INDIGO)
# The shares of its time by which a building is up and is lit, in step with the "build" sound.
RISEN, LIT = 0.36, 0.7
# In the pixels of the hill's sprite.
_HILL_WIDTH, _HILL_HEIGHT = 640, 256
# The hill's ends may run off the screen, but not the buildings.
_BUILT_WIDTH, _SKYLINE = 520, 165
# By stage: the middle of its foot, and its size.
_PLOTS = ((150, 176, 150), (492, 182, 155), (172, 82, 180), (470, 82, 185), (320, 44, 215))
_LAMPS = ((238, 196), (396, 190), (268, 112), (392, 112), (318, 150))
_LAMP_HEIGHT = 62
# How far down its sprite a building meets the ground.
_FOOT = 0.92
_STEEPEST = 1.55


class Plot(NamedTuple):
    # From 1.
    stage: int
    building: Rect
    lamp: Rect

    @property
    def foot(self) -> Point:
        return Point(self.building.centre.x, self.building.y + self.building.height * _FOOT)


class TownLayout(NamedTuple):
    hill: Rect
    moon: Rect
    plots: tuple[Plot, ...]
    # Where Sprig stands, and how tall.
    mascot: tuple[Point, float]


def lay_out_town(room: Rect) -> TownLayout:
    """A tall screen gets a steeper hill, which keeps the near buildings clear of the far ones."""
    scale = max(0.01, min(room.width / _BUILT_WIDTH, room.height / (_HILL_HEIGHT + _SKYLINE)))
    rise = clamp((room.height - _SKYLINE * scale) / _HILL_HEIGHT, scale, scale * _STEEPEST)
    width, height = _HILL_WIDTH * scale, _HILL_HEIGHT * rise
    spare = room.height - height - _SKYLINE * scale
    hill = Rect(room.centre.x - width / 2, room.bottom - height - spare * 0.2, width, height)

    def standing(x: float, y: float, size: float, aspect: float = 1) -> Rect:
        size = round(size * scale)
        centre = Point(hill.x + x * scale, hill.y + y * rise - size * (_FOOT - 0.5))
        return Rect.around(centre, round(size * aspect), size)

    plots = tuple(
        Plot(stage, standing(*plot), standing(*lamp, _LAMP_HEIGHT, 2 / 3))
        for stage, (plot, lamp) in enumerate(zip(_PLOTS, _LAMPS, strict=True), 1)
    )
    size = round(105 * scale + spare * 0.25)
    moon = Rect(hill.x + 75 * scale, room.y + spare * 0.15, size, size)
    mascot = Point(hill.x + 318 * scale, hill.y + 204 * rise), 104 * scale
    return TownLayout(hill, moon, plots, mascot)


def draw_town(canvas: Canvas, layout: TownLayout, district: District, built: float) -> None:
    """`built` counts buildings, and its fraction is how far the next has got."""
    hill, coming = layout.hill, int(built) + 1 if district.is_reached else 0
    canvas.stamp("town/hill", *hill.centre, round(hill.width), round(hill.height))
    shares = [(plot, part(built, plot.stage - 1, plot.stage)) for plot in reversed(layout.plots)]
    for plot, share in shares:
        _draw_lamplight(canvas, plot, part(share, RISEN, LIT))
    for plot, share in shares:
        _draw_building(
            canvas, plot, f"town/{district.chapter}/{plot.stage}", share, plot.stage == coming
        )
    for plot, share in shares:
        _draw_lamp(canvas, plot.lamp, part(share, LIT - 0.1, LIT + 0.1))
        if share == 0:
            _draw_sign(canvas, plot, plot.stage == coming)


def draw_fireflies(canvas: Canvas, layout: TownLayout, lit: int, time: float) -> None:
    for stage, building, _ in layout.plots[:lit]:
        for phase in (stage * 1.7, stage * 2.9 + 3):
            x = building.centre.x + building.width * 0.45 * sin(time * 0.31 + phase)
            y = building.centre.y + building.height * 0.35 * sin(time * 0.47 + phase * 2)
            canvas.stamp("spark", x, y, 16, alpha=0.5 + 0.5 * sin(time * 1.9 + phase))


def _draw_lamplight(canvas: Canvas, plot: Plot, light: float) -> None:
    if light:
        size = plot.building.width
        canvas.stamp("glow/orange", *plot.building.centre, round(size * 1.4), alpha=0.3 * light)
        canvas.stamp("glow/yellow", *plot.foot, round(size * 1.3), size // 2, alpha=0.5 * light)


def _draw_building(canvas: Canvas, plot: Plot, sprite: str, share: float, is_next: bool) -> None:
    box, rise, light = plot.building, part(share, 0, RISEN), part(share, RISEN + 0.05, LIT)
    if is_next:
        with canvas.group(box.centre, alpha=0.65 * (1 - rise)):
            draw_shine(canvas, box.centre, round(box.width * 1.4))
    if ghost := 0.9 * (1 - part(rise, 0, 0.3)):
        canvas.stamp(f"{sprite}/unlit", *box.centre, box.width, alpha=ghost)
        # A promise of its colours, which is strongest for the one that comes next.
        canvas.stamp(sprite, *box.centre, box.width, alpha=ghost * (0.62 if is_next else 0.34))
    if 0 < rise < 1:
        _draw_rising(canvas, box, sprite, rise)
    if rise == 1:
        with canvas.group(plot.foot, 1 + 0.08 * arch(light)):
            if light < 1:
                canvas.stamp(f"{sprite}/unlit", *box.centre, box.width)
            canvas.stamp(sprite, *box.centre, box.width, alpha=light)
    elif is_next:
        size = round(box.width * 0.62)
        x, y = plot.foot.x + size * 0.4, plot.foot.y - size * 0.42
        canvas.stamp("town/plot", x, y, size, alpha=1 - rise)


def _draw_rising(canvas: Canvas, box: Rect, sprite: str, rise: float) -> None:
    sunk, judder = box.height * _FOOT * (1 - ease_out(rise)), 2.5 * sin(rise * 19) * (1 - rise)
    with canvas.clip(box.inset(-4, 0).band(0, box.height * _FOOT + 2)):
        canvas.stamp(f"{sprite}/unlit", box.centre.x + judder, box.centre.y + sunk, box.width)


def _draw_lamp(canvas: Canvas, lamp: Rect, light: float) -> None:
    if light:
        glass = lamp.centre.x, lamp.y + lamp.height * 0.32
        canvas.stamp("glow/yellow", *glass, lamp.height, alpha=0.55 * light)
        canvas.stamp("town/lamp", *lamp.centre, lamp.width, lamp.height, alpha=light)


def _draw_sign(canvas: Canvas, plot: Plot, is_next: bool) -> None:
    stars = str(STAGE_STARS[plot.stage - 1])
    font = canvas.type.preferred(_NEXT_PLOT_STARS if is_next else _PLOT_STARS)
    centre = Point(plot.foot.x, plot.foot.y - 1)
    sign = Rect.around(centre, canvas.type.width(stars, font) + 35, font.size + 8)
    canvas.surface(sign, theme.BOOSTER_DISC if is_next else _PLOT_SIGN)
    canvas.stamp("star/full", sign.x + 14, centre.y, 19)
    canvas.text(stars, Point(sign.x + 25, centre.y), font, align=0)
