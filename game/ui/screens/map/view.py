"""The stretch of the map that a screen shows, and how large."""

from typing import NamedTuple

from game.ui.core.geometry import Point, Rect, clamp
from game.ui.screens.map import road, tiles

# What a screen should show at the least, and the scales between which it is fitted to that.
_LEAST_WIDTH, _LEAST_HEIGHT = 390, 460
_SMALLEST, _LARGEST = 0.82, 1.12


def scale_for(screen: Rect) -> float:
    fitted = min(screen.width / _LEAST_WIDTH, screen.height / _LEAST_HEIGHT)
    return max(clamp(fitted, _SMALLEST, _LARGEST), screen.width / tiles.WIDTH)


class View(NamedTuple):
    rect: Rect
    # The height on the map of the screen's bottom edge.
    bottom: float
    # Layout pixels to a map pixel.
    scale: float

    @property
    def top(self) -> float:
        return self.bottom + self.rect.height / self.scale

    @property
    def reach(self) -> float:
        """To each side of the map's middle."""
        return self.rect.width / 2 / self.scale

    @property
    def columns(self) -> list[tiles.Column]:
        reach = self.reach
        return [one for one in tiles.COLUMNS if one.left < reach and one.right > -reach]

    def point(self, place: complex) -> Point:
        y = self.rect.height - (place.imag - self.bottom) * self.scale
        return Point(self.rect.width / 2 + place.real * self.scale, y)

    def shows(self, height: float, margin: float) -> bool:
        return self.bottom - margin < height < self.top + margin

    def lands(self, margin: float = 0) -> range:
        lowest = road.land_at(self.bottom - tiles.ROW - margin)
        return range(lowest, road.land_at(self.top + margin) + 1)
