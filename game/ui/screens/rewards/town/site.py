"""Where everything stands on a town's hill, for the room that there is."""

from typing import NamedTuple

from game.ui.core.geometry import Point, Rect, clamp

# In the pixels of the hill's sprite.
_HILL_WIDTH, _HILL_HEIGHT = 640, 256
# The hill's ends may run off the screen, but not the buildings.
_BUILT_WIDTH, _SKYLINE = 520, 165
# By stage: the middle of its foot, and its size.
_PLOTS = ((150, 176, 150), (492, 182, 155), (172, 82, 180), (470, 82, 185), (320, 44, 215))
_LAMPS = ((238, 196), (396, 190), (268, 112), (392, 112), (318, 150))
_LAMP_HEIGHT = 62
# How far down its sprite a building meets the ground.
FOOT = 0.92
_STEEPEST = 1.55


class Plot(NamedTuple):
    # From 1.
    stage: int
    building: Rect
    lamp: Rect

    @property
    def foot(self) -> Point:
        return Point(self.building.centre.x, self.building.y + self.building.height * FOOT)


class Site(NamedTuple):
    hill: Rect
    moon: Rect
    plots: tuple[Plot, ...]


def survey(room: Rect) -> Site:
    """A tall screen gets a steeper hill, which keeps the near buildings clear of the far ones."""
    scale = max(0.01, min(room.width / _BUILT_WIDTH, room.height / (_HILL_HEIGHT + _SKYLINE)))
    rise = clamp((room.height - _SKYLINE * scale) / _HILL_HEIGHT, scale, scale * _STEEPEST)
    width, height = _HILL_WIDTH * scale, _HILL_HEIGHT * rise
    spare = room.height - height - _SKYLINE * scale
    hill = Rect(room.centre.x - width / 2, room.bottom - height - spare * 0.2, width, height)

    def standing(x: float, y: float, size: float, aspect: float = 1) -> Rect:
        size = round(size * scale)
        centre = Point(hill.x + x * scale, hill.y + y * rise - size * (FOOT - 0.5))
        return Rect.around(centre, round(size * aspect), size)

    plots = tuple(
        Plot(stage, standing(*plot), standing(*lamp, _LAMP_HEIGHT, 2 / 3))
        for stage, (plot, lamp) in enumerate(zip(_PLOTS, _LAMPS, strict=True), 1)
    )
    size = round(105 * scale + spare * 0.25)
    moon = Rect(hill.x + 75 * scale, room.y + spare * 0.15, size, size)
    return Site(hill, moon, plots)
