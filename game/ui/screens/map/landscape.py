"""Draws the land in view: one layer of tiles, and the small things that fly over it."""

from math import cos, floor, pi, sin
from typing import NamedTuple

from game.ui.core.canvas import Canvas
from game.ui.screens.map import road
from game.ui.screens.map.tiles import LAP, ROW, WIDTH, Column, rows_of, tile_name
from game.ui.screens.map.view import View


class _Life(NamedTuple):
    sprite: str
    size: float
    # How far it rises and wanders in one appearance.
    rise: float
    sway: float
    # Its wings' beats a second.
    flutter: float = 0
    # It is in one patch of this many.
    rarity: int = 1


_BUTTERFLY = _Life("life/butterfly", 24, 30, 46, 2.5, 3)
_LIFE = (
    _Life("life/firefly", 26, 26, 22),
    _Life("life/bubble", 20, 110, 10),
    _Life("life/petal", 16, -90, 34, 0.6),
    _Life("life/ember", 20, 130, 14),
    _Life("life/bee", 24, 16, 56, rarity=2),
    _BUTTERFLY,
    _BUTTERFLY,
)
_LIFETIME = 7
# A patch of the map is this wide, and a row high.
_PATCH = 340


def draw_land(canvas: Canvas, view: View) -> None:
    """The nearer land goes last, since its far wall stands in front of the next."""
    in_view = view.columns
    for land in reversed(view.lands()):
        rows = rows_of(land)
        columns = [one for one in in_view if canvas.has(tile_name(land, rows[0], one))]
        if columns != in_view:
            x, y = view.point(0.5j * (rows.start + rows.stop))
            height = (rows.stop - rows.start + 2 * LAP) * view.scale
            canvas.sprite(f"preview/{land}", x, y, WIDTH * view.scale, height)
        _draw_tiles(canvas, view, land, columns)


def _draw_tiles(canvas: Canvas, view: View, land: int, columns: list[Column]) -> None:
    """Each covers the laps of those above it and to its left."""
    scale = view.scale
    for row in reversed(rows_of(land)):
        for column in columns if view.bottom - ROW < row < view.top else ():
            middle = complex(column.left + column.right + LAP, 2 * row + ROW - LAP) / 2
            width, height = column.right - column.left + LAP, ROW + LAP
            name = tile_name(land, row, column)
            canvas.stamp(name, *view.point(middle), width * scale, height * scale)


def draw_life(canvas: Canvas, view: View, time: float) -> None:
    for row in range(floor(view.bottom / ROW) - 1, floor(view.top / ROW) + 2):
        life = _LIFE[road.land_at(row * ROW) - 1]
        for patch in (-1, 0, 1) if view.reach > _PATCH else (0,):
            if (row + patch) % life.rarity:
                continue
            turn, age = divmod(time / _LIFETIME + 0.37 * row + 0.29 * patch, 1)
            across = _PATCH * (patch + 0.5 * sin(2.4 * row + 1.7 * turn + patch))
            wander = complex(life.sway * sin(6 * age + row), life.rise * age + 6 * cos(11 * age))
            x, y = view.point(complex(across, row * ROW) + wander)
            size, alpha = life.size * view.scale, min(1, 3 * sin(pi * age))
            beat = 0.35 + 0.65 * abs(cos(pi * life.flutter * time))
            canvas.sprite(life.sprite, x, y, size * beat, size, alpha)
