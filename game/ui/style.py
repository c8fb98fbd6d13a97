"""The kinds of value that the theme is made of. A colour is 0xRRGGBB."""

from enum import IntEnum
from typing import NamedTuple


class Paint(NamedTuple):
    """A vertical gradient."""

    top: int
    top_alpha: float
    bottom: int
    bottom_alpha: float


def flat(colour: int, alpha: float = 1.0) -> Paint:
    return Paint(colour, alpha, colour, alpha)


def fade(top: int, bottom: int, alpha: float = 1.0) -> Paint:
    return Paint(top, alpha, bottom, alpha)


class Face(IntEnum):
    SYSTEM = 0
    SYSTEM_BOLD = 1
    DISPLAY = 2
    BODY = 3


class Typeface(NamedTuple):
    # None is the system's sans-serif.
    family: str | None
    weight: int
    # As a share of the size. Text is centred on its capitals, the same on every host.
    cap_height: float


class Font(NamedTuple):
    face: Face
    size: float
    colour: int
    tracking: float = 0
    outline: int | None = None

    def sized(self, size: float) -> "Font":
        return self._replace(size=size, tracking=self.tracking * size / self.size)


class Surface(NamedTuple):
    """A rounded slab."""

    fill: Paint
    rim: Paint
    radius: float
    rim_width: float = 1


class ButtonLook(NamedTuple):
    surface: Surface
    # The slab's side, seen below it.
    edge: Paint
    font: Font
