"""Terrain at work: a belt's step, and what a pour, a portal and a dispenser add to a fall."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.rules.candy.obstacles.conveyor import HEADINGS
from game.rules.match3.board import Board
from game.rules.match3.paths import Hop
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Conveyed, Wave
from game.rules.match3.terrain import Terrain
from game.rules.notation import Cell
from game.ui.boards.candy.placed import Placed, draw_placed
from game.ui.boards.candy.terrain import dispenser_on, flares, under_pieces, wraps
from game.ui.boards.clip import ACROSS, DOWN, Clip, Cue, Keyframe, Overlay, Particles, Sound, Track
from game.ui.boards.grid import Grid
from game.ui.boards.match3.clips import clip_on, fall_clip
from game.ui.boards.match3.falls import Fall
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_in_out, part
from game.ui.look.effects import Effects

_BELT_TIME = 0.3
# So many slides are heard as a pour, whose sound starts again this often, in real seconds.
_POUR_SLIDES, _POUR_GAP = 3, 0.26
# How long a portal or dispenser takes to come to rest after its last piece.
_AFTERGLOW = 0.25


def belt_clip(board: Board, step: Conveyed) -> Clip[Piece]:
    terrain, tracks = board.terrain, list[Track[Piece]]()
    for belt in terrain.belts:
        for cell in belt:
            origin, piece = step.origins[cell], step.board.pieces[cell]
            if cell == belt[0] and wraps(terrain, belt):
                # It is seen at both ends at once, going into one tunnel and out of the other.
                way_out, away = HEADINGS[terrain.headings[origin]], _between(cell, origin)
                way_in = HEADINGS[terrain.headings[cell]]
                tracks += (
                    Track(piece, cell, _carried(away, way_out), end=_BELT_TIME, window=origin),
                    Track(piece, cell, _carried((-way_in[0], -way_in[1]), way_in), window=cell),
                )
            else:
                motion = _carried(_between(cell, origin), _between(origin, cell))
                tracks.append(Track(piece, cell, motion))
    clip = clip_on(board, step.origins, _BELT_TIME, tracks, [Cue(0, Sound("convey"))])
    return clip._replace(
        overlays=[Overlay(0, _BELT_TIME, partial(_draw_roll, terrain), is_under=True)]
    )


def candy_fall_clip(wave: Wave, speed: float) -> Clip[Piece]:
    fall = Fall(wave)
    clip, terrain = fall_clip(fall, speed), wave.board.terrain
    cues, overlays = [*clip.cues, *_pouring(fall, clip.speed)], []
    for entrance, _outlet in terrain.portals:
        if hops := [hop for hop in fall.jumps if hop.origin == entrance]:
            start, end = _span(fall, hops)
            lights = flares(terrain, entrance)
            overlays.append(Overlay(start, end, partial(_draw_flares, lights, start, end)))
            events = Sound("portal", gap=0.3), Particles(partial(_sparkle, lights))
            cues += (Cue(start, event) for event in events)
    entries = [path[0] for path in fall.paths.values() if path[0].origin is None]
    for cell in terrain.dispensers:
        if hops := [hop for hop in entries if hop.landing == cell]:
            start, end = _span(fall, hops)
            recoil = partial(_draw_recoil, dispenser_on(terrain, cell), start, end)
            overlays.append(Overlay(start, end, recoil))
            cues += (Cue(fall.time_of(hop.start), Sound("dispense", gap=0.12)) for hop in hops)
    return clip._replace(cues=cues, overlays=overlays)


def _between(start: Cell, end: Cell) -> tuple[int, int]:
    return end.row - start.row, end.column - start.column


def _carried(start: tuple[int, int], way: tuple[int, int]) -> list[Keyframe]:
    """Both are rows down and columns across."""
    keyframes = []
    for channel, first, change in zip((DOWN, ACROSS), start, way, strict=True):
        keyframes += [
            Keyframe(channel, first),
            Keyframe(channel, change, 0, _BELT_TIME, ease_in_out),
        ]
    return keyframes


def _span(fall: Fall, hops: Sequence[Hop]) -> tuple[float, float]:
    first, last = min(hop.start for hop in hops), max(hop.end for hop in hops)
    return fall.time_of(first), fall.time_of(last) + _AFTERGLOW


def _pouring(fall: Fall, speed: float) -> Iterator[Cue]:
    if len(fall.slides) >= _POUR_SLIDES:
        time, end = _span(fall, fall.slides)
        while time < end - _AFTERGLOW:
            yield Cue(time, Sound("pour"))
            time += _POUR_GAP * speed


def _draw_roll(terrain: Terrain, canvas: Canvas, grid: Grid, now: float) -> None:
    draw_placed(canvas, grid, under_pieces(terrain, ease_in_out(now / _BELT_TIME)))


def _draw_flares(
    lights: Sequence[Placed], start: float, end: float, canvas: Canvas, grid: Grid, now: float
) -> None:
    alpha = part(now, start, start + 0.06) - part(now, end - _AFTERGLOW, end)
    draw_placed(canvas, grid, [light._replace(alpha=alpha) for light in lights])


def _sparkle(lights: Sequence[Placed], effects: Effects, grid: Grid) -> None:
    for light, aside in zip(lights, (-0.33, 0.33), strict=True):
        effects.twinkle("spark", grid.point(light.row, light.column + aside), grid.size * 0.8)


def _draw_recoil(
    dispenser: Placed, start: float, end: float, canvas: Canvas, grid: Grid, now: float
) -> None:
    """It pumps, and is never smaller than the one at rest, which it must cover."""
    pumps = max(1, round((end - start) / _AFTERGLOW))
    swell = 1 + 0.16 * arch(part(now, start, end) * pumps % 1)
    with canvas.group(grid.point(dispenser.row, dispenser.column), swell):
        draw_placed(canvas, grid, [dispenser])
