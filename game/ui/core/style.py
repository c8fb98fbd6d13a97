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


def blend(one: int, other: int, share: float) -> int:
    channels = ((unit, one // unit % 256, other // unit % 256) for unit in (0x10000, 0x100, 1))
    return sum(unit * round(a + (b - a) * share) for unit, a, b in channels)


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


TYPEFACES = {
    Face.SYSTEM: Typeface(None, 600, 0.71),
    Face.SYSTEM_BOLD: Typeface(None, 800, 0.71),
    Face.DISPLAY: Typeface("Baloo 2", 800, 0.6),
    Face.BODY: Typeface("Nunito", 700, 0.7),
}


class Font(NamedTuple):
    face: Face
    size: float
    colour: int
    tracking: float = 0
    outline: int | None = None
    # Glossy, raised letters on a slab of the outline's colour, with no tracking. They are slow to
    # paint, so keep their words and size steady, and scale them with `Canvas.group`.
    is_modelled: bool = False

    def sized(self, size: float) -> "Font":
        return self._replace(size=size, tracking=self.tracking * size / self.size)


class Surface(NamedTuple):
    """A rounded rectangle with a rim."""

    fill: Paint
    rim: Paint
    radius: float
    rim_width: float = 1


class ButtonLook(NamedTuple):
    surface: Surface
    # The button's side, seen below it.
    edge: Paint
    font: Font


class MenuLook(NamedTuple):
    """The styles for the rows of a pale dialog. They are written for a dark one."""

    button: ButtonLook
    row: Surface
    # For a row that keeps its pale text.
    inset: Surface
    # Behind a row's icon, which is white.
    disc: Surface
    # Each pale colour of text, and the dark one that takes its place.
    inks: tuple[tuple[int, int], ...]

    def inked(self, font: Font) -> Font:
        colour = dict(self.inks).get(font.colour, font.colour)
        return font._replace(colour=colour) if font.outline is None else font


class Look(NamedTuple):
    """How a family of screens styles the same widgets."""

    # A figure's panel, its name, its number, and its number when that is a record.
    panel: Surface
    label: Font
    figure: Font
    record: Font
    # The status line at rest, and for a moment after something happens.
    status: Font
    event: Font
    note: Font
    button: ButtonLook
    # What floats over the board.
    points: Font
    banner: Font
    praise: tuple[str, ...]
    # A dialog's surface, its title and its words.
    dialog: Surface
    heading: Font
    body: Font
    final_score: Font
    rank: Font
    confetti: tuple[str, ...]
    # Behind the status line and the note, where the scenery is too busy to read them on.
    backing: Surface | None = None
    # Under a dialog's title.
    ribbon: Surface | None = None
    menu: MenuLook | None = None
    # The banner for each word of praise, if they differ.
    praise_fonts: tuple[Font, ...] = ()
