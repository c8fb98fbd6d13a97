"""Draws a town: its hill, and on each plot a building, lit or rising, or the stars it needs."""

from math import sin

from game.progress.rewards.town import STAGE_STARS, District
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_out, part
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.screens.rewards.town.raising import LIT, RISEN
from game.ui.screens.rewards.town.site import FOOT, Plot, Site


def draw_town(canvas: Canvas, kit: Kit, site: Site, district: District, built: float) -> None:
    """`built` counts buildings, and its fraction is how far the next has got."""
    hill = site.hill
    canvas.stamp("town/hill", *hill.centre, round(hill.width), round(hill.height))
    shares = [(plot, part(built, plot.stage - 1, plot.stage)) for plot in reversed(site.plots)]
    for plot, share in shares:
        _draw_lamplight(canvas, plot, part(share, RISEN, LIT))
    for plot, share in shares:
        _draw_building(canvas, plot, f"town/{district.chapter}/{plot.stage}", share)
    for plot, share in shares:
        _draw_lamp(canvas, plot.lamp, part(share, LIT - 0.1, LIT + 0.1))
        if share == 0:
            is_next = district.is_reached and plot.stage == int(built) + 1
            _draw_sign(canvas, kit, plot, is_next)


def draw_fireflies(canvas: Canvas, site: Site, lit: int, time: float) -> None:
    for stage, building, _ in site.plots[:lit]:
        for phase in (stage * 1.7, stage * 2.9 + 3):
            x = building.centre.x + building.width * 0.45 * sin(time * 0.31 + phase)
            y = building.centre.y + building.height * 0.35 * sin(time * 0.47 + phase * 2)
            canvas.stamp("spark", x, y, 16, alpha=0.5 + 0.5 * sin(time * 1.9 + phase))


def _draw_lamplight(canvas: Canvas, plot: Plot, light: float) -> None:
    if light:
        size = plot.building.width
        canvas.stamp("glow/orange", *plot.building.centre, round(size * 1.4), alpha=0.3 * light)
        canvas.stamp("glow/yellow", *plot.foot, round(size * 1.3), size // 2, alpha=0.5 * light)


def _draw_building(canvas: Canvas, plot: Plot, sprite: str, share: float) -> None:
    box, rise, light = plot.building, part(share, 0, RISEN), part(share, RISEN + 0.05, LIT)
    if ghost := 0.6 * (1 - part(rise, 0, 0.3)):
        canvas.stamp(f"{sprite}/unlit", *box.centre, box.width, alpha=ghost)
    if 0 < rise < 1:
        _draw_rising(canvas, box, sprite, rise)
    if rise == 1:
        with canvas.group(plot.foot, 1 + 0.08 * arch(light)):
            if light < 1:
                canvas.stamp(f"{sprite}/unlit", *box.centre, box.width)
            canvas.stamp(sprite, *box.centre, box.width, alpha=light)
    else:
        size = round(box.width * 0.62)
        canvas.stamp("town/plot", plot.foot.x, plot.foot.y - size * 0.42, size, alpha=1 - rise)


def _draw_rising(canvas: Canvas, box: Rect, sprite: str, rise: float) -> None:
    sunk, judder = box.height * FOOT * (1 - ease_out(rise)), 2.5 * sin(rise * 19) * (1 - rise)
    with canvas.clip(box.inset(-4, 0).band(0, box.height * FOOT + 2)):
        canvas.stamp(f"{sprite}/unlit", box.centre.x + judder, box.centre.y + sunk, box.width)


def _draw_lamp(canvas: Canvas, lamp: Rect, light: float) -> None:
    if light:
        glass = lamp.centre.x, lamp.y + lamp.height * 0.32
        canvas.stamp("glow/yellow", *glass, lamp.height, alpha=0.55 * light)
        canvas.stamp("town/lamp", *lamp.centre, lamp.width, lamp.height, alpha=light)


def _draw_sign(canvas: Canvas, kit: Kit, plot: Plot, is_next: bool) -> None:
    stars = str(STAGE_STARS[plot.stage - 1])
    font = kit.type.preferred(theme.NEXT_PLOT_STARS if is_next else theme.PLOT_STARS)
    centre = Point(plot.foot.x, plot.foot.y - 1)
    sign = Rect.around(centre, kit.type.width(stars, font) + 35, font.size + 8)
    canvas.surface(sign, theme.BOOSTER_DISC if is_next else theme.PLOT_SIGN)
    canvas.stamp("star/full", sign.x + 14, centre.y, 19)
    canvas.text(stars, Point(sign.x + 25, centre.y), font, align=0)
