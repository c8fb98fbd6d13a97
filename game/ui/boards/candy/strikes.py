"""Draws what specials fire: beams, blasts, lightning, fish and the mallet."""

from collections.abc import Callable
from math import atan2, cos, dist, pi, sin

from game.ui.boards.candy.descriptors import art_of, glow_of
from game.ui.boards.candy.wave_timing import (
    BEAM_FADE_TIME,
    BEAM_SPEED,
    BOLT_TIME,
    SMASH_TIME,
    SWEEP_SPEED,
    SWIM_TIME,
    Shot,
)
from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_in, ease_in_out, ease_out, part
from game.ui.core.geometry import Point, lerp

# In cells.
_BEAM_LENGTH, _BEAM_WIDTH = 4.5, 1.15
_BOLT_FRAMES = 3
# Slow enough to crackle without flashing.
_BOLT_RATE = 14


def draw_shot(shot: Shot, canvas: Canvas, grid: Grid, now: float) -> None:
    # Their sheet arrives after the board is up.
    if canvas.has("candy/blast"):
        (_cake_sweep if shot.is_cake else _PAINTERS[shot.strike.kind])(canvas, grid, shot, now)


def _beam(canvas: Canvas, grid: Grid, shot: Shot, now: float) -> None:
    """A streak each way, whose head is on each cell as it pops."""
    strike, size = shot.strike, grid.size
    sprite, origin = f"{art_of(strike.colour or 0)}/beam", grid.point(*strike.origin)
    axis = 1 if strike.kind == "row" else 0
    offsets = [cell[axis] - strike.origin[axis] for cell in strike.cells]
    travelled = (now - shot.start) * BEAM_SPEED + 0.5
    for side, reach in ((1, max(offsets) + 0.6), (-1, 0.6 - min(offsets))):
        head = min(travelled, reach)
        fade = part((travelled - reach) / BEAM_SPEED, 0, BEAM_FADE_TIME)
        tail = lerp(max(-0.4, head - _BEAM_LENGTH), head, fade * 0.6)
        middle, angle = side * (head + tail) / 2 * size, (0 if axis else pi / 2) + pi * (side < 0)
        x, y = origin.x + middle * axis, origin.y + middle * (1 - axis)
        width = size * _BEAM_WIDTH * (1 - fade * 0.5)
        canvas.sprite(sprite, x, y, (head - tail) * size, width, 1 - fade, angle)


def _blast(canvas: Canvas, grid: Grid, shot: Shot, now: float) -> None:
    across = grid.size * (4.4 if shot.strike.kind == "blast" else 7.2)
    t, centre = part(now, shot.start, shot.end), grid.point(*shot.strike.origin)
    canvas.sprite("candy/blast", *centre, across * lerp(0.25, 1, ease_out(t)), alpha=1 - t * t)
    if t < 0.6:
        canvas.stamp(glow_of(shot.strike.colour), *centre, grid.size * 3, alpha=1 - t / 0.6)


def _sweep(canvas: Canvas, grid: Grid, shot: Shot, now: float) -> None:
    """A ring of sparks and bolts in every colour, rolling out across the whole board."""
    centre, size = grid.point(*shot.strike.origin), grid.size
    radius = (now - shot.start) * SWEEP_SPEED * size
    alpha = 1 - part(now, shot.end - 2 * BEAM_FADE_TIME, shot.end)
    if (near := radius / (4 * size)) < 1:
        canvas.sprite("candy/blast", *centre, 2.3 * radius + size, alpha=1 - near**2)
    within = grid.rect.inset(-size / 2)
    for spoke in range(18):
        angle = spoke * pi / 9 + now * 1.2
        at = Point(centre.x + radius * cos(angle), centre.y + radius * sin(angle))
        if within.contains(at):
            canvas.stamp(glow_of(spoke % 6), *at, size * 1.7, alpha=alpha)
            canvas.stamp("spark", *at, size, alpha=alpha)
            if spoke % 3 == 0:
                _bolt(canvas, centre, at, size, now + spoke, alpha)


def _cake_sweep(canvas: Canvas, grid: Grid, shot: Shot, now: float) -> None:
    """Slices and confetti, flung out across the whole board."""
    (row, column), size = shot.strike.origin, grid.size
    centre, radius = grid.point(row + 0.5, column + 0.5), (now - shot.start) * SWEEP_SPEED * size
    alpha = 1 - part(now, shot.end - 2 * BEAM_FADE_TIME, shot.end)
    if (near := radius / (4 * size)) < 1:
        canvas.sprite("candy/blast", *centre, 2.3 * radius + 2 * size, alpha=1 - near**2)
    for spoke in range(24):
        angle, is_slice = (spoke + 0.5) * pi / 12, spoke % 3 == 1
        reach = radius if is_slice else radius * (0.8 + 0.12 * (spoke % 2))
        at = Point(centre.x + reach * cos(angle), centre.y + reach * sin(angle))
        # It fades as it crosses the frame.
        beyond = max(grid.x - at.x, at.x - grid.rect.right, grid.y - at.y, at.y - grid.rect.bottom)
        if seen := alpha * (1 - part(beyond, -size / 2, size / 2)):
            sprite, side = ("cake/goal", 1.15) if is_slice else (f"confetti/{spoke % 6}", 0.5)
            canvas.stamp("spark", *at, size * (1 + is_slice), alpha=seen)
            canvas.sprite(sprite, *at, size * side, alpha=seen, angle=angle + now * 7)


def _zap(canvas: Canvas, grid: Grid, shot: Shot, now: float) -> None:
    origin = grid.point(*shot.strike.origin)
    for cell, arrival in zip(shot.strike.cells, shot.arrivals, strict=True):
        t = (now - arrival) / BOLT_TIME + 0.5
        if 0 < t < 1:
            _bolt(canvas, origin, grid.point(*cell), grid.size, now + arrival * 9, arch(t) ** 0.5)


def _bolt(canvas: Canvas, start: Point, end: Point, size: float, time: float, alpha: float) -> None:
    sprite = f"bolt/{int(time * _BOLT_RATE) % _BOLT_FRAMES}"
    x, y = (start.x + end.x) / 2, (start.y + end.y) / 2
    angle = atan2(end.y - start.y, end.x - start.x)
    canvas.sprite(sprite, x, y, dist(start, end), size * 0.9, alpha, angle)


def _dart(canvas: Canvas, grid: Grid, shot: Shot, now: float) -> None:
    """It swims a bowed path, facing the way it goes. With nothing to strike, it swims away."""
    strike, size = shot.strike, grid.size
    t = part(now, shot.start, shot.start + SWIM_TIME)
    start = grid.point(*strike.origin)
    end = (
        grid.point(*strike.cells[0]) if strike.cells else Point(start.x + size, start.y - 3 * size)
    )
    bow = size * (1.7 if round(shot.start * 100 + start.x) % 2 else -1.7)
    heading = atan2(end.y - start.y, end.x - start.x)

    def along(t: float) -> Point:
        share, aside = ease_in_out(t) * 0.4 + ease_in(t) * 0.6, bow * sin(pi * t)
        x, y = lerp(start.x, end.x, share), lerp(start.y, end.y, share)
        return Point(x - aside * sin(heading), y + aside * cos(heading))

    if t < 1:
        here, ahead = along(t), along(t + 0.02)
        for lag, share in ((0.1, 0.4), (0.2, 0.3), (0.3, 0.2)):
            if t > lag:
                canvas.stamp("bubble", *along(t - lag), round(size * share))
        facing = 1 if ahead.x >= here.x else -1
        tilt = atan2((ahead.y - here.y) * facing, abs(ahead.x - here.x)) + 0.2 * sin(t * 26)
        side, alpha = size * (1 + 0.35 * arch(t)), 1 if strike.cells else 1 - t * t
        canvas.sprite(f"{art_of(strike.colour or 0)}/fish", *here, side * facing, side, alpha, tilt)


def _smash(canvas: Canvas, grid: Grid, shot: Shot, now: float) -> None:
    (x, y), size = grid.point(*shot.strike.origin), grid.size
    t = part(now, shot.start, shot.start + SMASH_TIME)
    raised = 0.6 + 0.4 * ease_out(part(t, 0, 0.6)) - ease_in(part(t, 0.6, 1))
    at = x + size * (0.45 + 0.6 * raised), y - size * (0.1 + 0.9 * raised)
    canvas.sprite("booster/smash", *at, size * 2, angle=1.5 * raised - 0.8)


_PAINTERS: dict[str, Callable[[Canvas, Grid, Shot, float], None]] = {
    "row": _beam,
    "column": _beam,
    "blast": _blast,
    "big blast": _blast,
    "sweep": _sweep,
    "zap": _zap,
    "dart": _dart,
    "smash": _smash,
}
