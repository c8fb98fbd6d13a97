"""Draws the stretch of the map that is in view: ground, landmarks, the road and chapter banners."""

from functools import cache
from math import ceil, copysign, floor
from typing import NamedTuple

from game.levels.chapters import CHAPTER_NAMES, LEVEL_COUNT, chapter_of
from game.messages import _
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect, clamp
from game.ui.core.style import Paint, blend, flat
from game.ui.look import theme
from game.ui.look.ambience import sky_at
from game.ui.screens.map import road

_ROAD = (flat(0xD9A066), flat(0xFFEBC2))
# Bands of one colour are far quicker to fill than a gradient, and too alike to tell apart.
_BAND = 48
_ROAD_WIDTHS, _ROAD_GRAIN = (40, 32), 12
_LAST_STEP = int(road.height_of(LEVEL_COUNT) / _ROAD_GRAIN)
_PROP, _PROPS = 132, 4
# Half of the road's main wave, so that a landmark stands inside each bend.
_BEND = 289.03
_OUTFIELD = 230
_BANNER = (300, 94)


class View(NamedTuple):
    """What the screen shows of the map."""

    rect: Rect
    # How far up the road its bottom edge is.
    height: float
    # How far the road swings each way.
    reach: float

    def point(self, height: float) -> Point:
        return Point(self.rect.centre.x + self.reach * road.sway_at(height), self.y_of(height))

    def y_of(self, height: float) -> float:
        return self.rect.bottom - (height - self.height)

    def every(self, spacing: float, margin: float) -> range:
        """The multiples of a spacing that are in view, or within a margin of it."""
        top = self.height + self.rect.height
        return range(floor((self.height - margin) / spacing), ceil((top + margin) / spacing) + 1)


def draw_landscape(canvas: Canvas, view: View) -> None:
    _draw_ground(canvas, view)
    _draw_road(canvas, view)
    _draw_landmarks(canvas, view)
    for chapter in range(1, len(CHAPTER_NAMES) + 1):
        _draw_banner(canvas, view, chapter)


def _draw_ground(canvas: Canvas, view: View) -> None:
    for band in view.every(_BAND, 0):
        strip = Rect(0, view.y_of(band * _BAND) - 1, view.rect.right, _BAND + 1)
        canvas.fill(strip, _ground_of(band))


def _draw_landmarks(canvas: Canvas, view: View) -> None:
    """One across from each bend, and on a wide screen more of them out in the fields."""
    fields = int((view.rect.width / 2 - view.reach) // _OUTFIELD)
    for bend in reversed(view.every(_BEND, _BEND)):
        height = (bend + 0.5) * _BEND
        side = -1 if road.sway_at(height) > 0 else 1
        _draw_landmark(canvas, view, height, side * view.reach, bend)
        for field in (*range(-fields, 0), *range(1, fields + 1)):
            across = copysign(view.reach, field) + field * _OUTFIELD * 0.85
            lift = (bend * 67 + field * 107) % (_BEND - _PROP)
            _draw_landmark(canvas, view, height + lift - _PROP, across, bend + field)


def _draw_road(canvas: Canvas, view: View) -> None:
    in_view = view.every(_ROAD_GRAIN, _ROAD_WIDTHS[0])
    steps = range(max(0, in_view.start), min(_LAST_STEP + 1, in_view.stop))
    x, y, reach = view.rect.centre.x, view.y_of(0), view.reach
    points = [(x + reach * _sway_of(step), y - step * _ROAD_GRAIN) for step in steps]
    for paint, width in zip(_ROAD, _ROAD_WIDTHS, strict=True):
        canvas.path(points, paint, width)
    canvas.stamp_all([("road/dot", *point) for point in points[steps.start % 2 :: 2]], 11)


def _draw_banner(canvas: Canvas, view: View, chapter: int) -> None:
    x, y = view.rect.centre.x, view.y_of(road.banner_height_of(chapter))
    if -_BANNER[1] < y < view.rect.bottom + _BANNER[1]:
        canvas.stamp("banner", x, y, *_BANNER)
        canvas.text(_(CHAPTER_NAMES[chapter - 1]), Point(x, y - 5), theme.CARD_TITLE, room=170)


@cache
def _ground_of(band: int) -> Paint:
    sky = sky_at(road.level_at(band * _BAND))
    return flat(blend(sky.top, sky.bottom, 0.6))


@cache
def _sway_of(step: int) -> float:
    return road.sway_at(step * _ROAD_GRAIN)


def _draw_landmark(canvas: Canvas, view: View, height: float, across: float, n: int) -> None:
    x, y = view.rect.centre.x + across, view.y_of(height)
    chapter = chapter_of(int(clamp(road.level_at(height) + 1, 1, LEVEL_COUNT)))
    is_at_banner = any(
        abs(height - road.banner_height_of(one)) < _PROP * 0.8 for one in (chapter, chapter + 1)
    )
    is_in_view = -_PROP < y < view.rect.bottom + _PROP
    if is_in_view and not (is_at_banner and abs(across) < _BANNER[0] * 0.7):
        canvas.stamp("patch", x, y + _PROP * 0.4, 150, 75)
        canvas.stamp(f"prop/{chapter}/{n % _PROPS}", x, y, _PROP)
