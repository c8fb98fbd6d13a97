"""Points and rectangles, in layout pixels with y pointing down."""

from math import floor
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float


class Rect(NamedTuple):
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Rect":
        return cls(centre.x - width / 2, centre.y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width / 2, self.y + self.height / 2)

    def contains(self, point: Point) -> bool:
        return self.x <= point.x < self.right and self.y <= point.y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def band(self, top: float, height: float) -> "Rect":
        """The full-width strip that starts `top` below this one's top."""
        return Rect(self.x, self.y + top, self.width, height)

    def columns(self, count: int, gap: float) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / count
        return [Rect(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]

    def rows(self, count: int, gap: float) -> list["Rect"]:
        height = (self.height - gap * (count - 1)) / count
        return [self.band(n * (height + gap), height) for n in range(count)]


class Viewport(NamedTuple):
    full: Rect
    # Clear of notches and the home indicator.
    safe: Rect
    # Device pixels to a layout pixel.
    density: float

    @property
    def is_landscape(self) -> bool:
        return self.safe.width > self.safe.height * 1.15

    def snap(self, length: float) -> float:
        """Down to whole device pixels, where sprites and edges are sharp."""
        return floor(length * self.density + 1e-6) / self.density


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
