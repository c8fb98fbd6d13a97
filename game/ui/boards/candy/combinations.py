"""The wind-up as two specials are swapped together. Each pair has its own motion and name."""

from functools import partial
from math import atan2, cos, sin, tau
from typing import NamedTuple

from game.messages import N_, _
from game.rules.candy.specials.colour_bomb import ColourBomb
from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Fusion
from game.rules.notation import Cell
from game.ui.boards.candy.descriptors import glow_of
from game.ui.boards.clip import (
    ACROSS,
    DOWN,
    SCALE,
    Clip,
    Cue,
    Keyframe,
    Overlay,
    Sound,
    Status,
    Track,
    Vibration,
)
from game.ui.boards.grid import Grid
from game.ui.boards.match3.clips import clip_on
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_in, ease_out

_TIME = 0.35


class WindUp(NamedTuple):
    name: str
    sound: str
    # How large the joined piece ends, how often the other circles it, and how wide, in cells.
    swell: float
    turns: float
    sweep: float
    # What is drawn in towards them, and how many.
    sprite: str
    sprites: int


# Translators: A cheer as two special candies combine. Up to 18 letters.
WIND_UPS = {
    "striped + striped": WindUp(N_("Cross beam!"), "combo-cross", 1.4, 0.5, 0.3, "spark", 4),
    "striped + wrapped": WindUp(N_("Triple cross!"), "combo-wide", 3.0, 0, 0, "spark", 12),
    "wrapped + wrapped": WindUp(N_("Double blast!"), "combo-double", 2.0, 1, 0.2, "confetti/5", 10),
    "colour bomb + candy": WindUp(N_("Colour sweep!"), "combo-colour", 1.3, 0, 0, "spark", 6),
    "colour bomb + striped": WindUp(N_("Stripe storm!"), "combo-stripes", 1.7, 1, 0.7, "spark", 10),
    "colour bomb + wrapped": WindUp(
        N_("Colour quake!"), "combo-wrap", 2.1, -0.75, 0.5, "confetti/4", 12
    ),
    "colour bomb + colour bomb": WindUp(
        N_("Clean sweep!"), "combo-all", 2.6, 1.5, 1.2, "spark", 16
    ),
    "colour bomb + fish": WindUp(N_("Fish frenzy!"), "combo-shoal", 1.7, 1.5, 0.9, "bubble", 14),
    "fish + fish": WindUp(N_("School of fish!"), "combo-school", 1.3, 1, 0.6, "bubble", 8),
    "fish + striped": WindUp(
        N_("Striped school!"), "combo-striped-school", 1.5, -1, 0.4, "spark", 8
    ),
    "fish + wrapped": WindUp(
        N_("Depth charges!"), "combo-wrapped-school", 1.8, 0.5, 0.8, "confetti/3", 8
    ),
}


def joined_piece(board: Board, fusion: Fusion) -> Piece:
    """The one that stands for both: a colour bomb, or else the one that was moved."""
    other, moved = (board.pieces[cell] for cell in fusion.swap)
    return other if isinstance(other, ColourBomb) else moved


def combination_clip(board: Board, fusion: Fusion) -> Clip[Piece]:
    (source, centre), wind_up = fusion.swap, WIND_UPS[fusion.name]
    heading = atan2(source.row - centre.row, source.column - centre.column)

    def orbit(channel: int, t: float) -> float:
        angle, reach = heading + tau * wind_up.turns * ease_in(t), 1 - ease_in(t)
        return (reach + wind_up.sweep * arch(t)) * (cos if channel == ACROSS else sin)(angle)

    circling = [Keyframe(one, 1, 0, _TIME, partial(orbit, one)) for one in (ACROSS, DOWN)]
    grow, lift = Keyframe(SCALE, wind_up.swell - 1, 0, _TIME, ease_out), Keyframe(SCALE, 0.1)
    other, moved = (board.pieces[cell] for cell in fusion.swap)
    if joined_piece(board, fusion) is moved:
        tracks = Track(other, centre, [*circling, lift]), Track(moved, centre, [grow])
    else:
        tracks = Track(moved, centre, [lift]), Track(other, centre, [*circling, grow])
    cues = (
        Cue(0, Sound(wind_up.sound)),
        Cue(0, Status(_(wind_up.name))),
        Cue(_TIME, Vibration(is_heavy=True)),
    )
    overlay = Overlay(0, _TIME, partial(_draw_inrush, wind_up, centre))
    return clip_on(board, fusion.swap, _TIME, tracks, cues)._replace(overlays=[overlay])


def _draw_inrush(wind_up: WindUp, centre: Cell, canvas: Canvas, grid: Grid, time: float) -> None:
    (x, y), size, t = grid.point(*centre), grid.size, time / _TIME
    radius = size * (0.5 + 2.2 * (1 - ease_in(t)))
    for number in range(wind_up.sprites * canvas.has(wind_up.sprite)):
        angle = tau * number / wind_up.sprites + t * wind_up.turns * 2
        at = x + radius * cos(angle), y + radius * sin(angle)
        canvas.stamp(wind_up.sprite, *at, round(size * 0.6), alpha=min(1, 3 * t))
    canvas.stamp(glow_of(None), x, y, size * 3, alpha=0.6 * ease_in(t))
