"""The words under a jewel. Those of a group of jewels are all of one size."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.line_breaks import is_tall
from game.ui.core.style import Face, Font, Paint, Surface, fade, flat
from game.ui.look import theme
from game.ui.look.palette import GOLD

_NAME_HEIGHT, _LINE_HEIGHT, _NOTE_HEIGHT = 25, 14, 17
TAG_HEIGHT = 19
_LONGEST_LINE = 18
# On a narrower plaque, one line would be too small to read.
ROOM_FOR_A_LINE = 100
_TAG = Font(Face.DISPLAY, 13, theme.WHITE)
_NOTE = Font(Face.DISPLAY, 13, theme.INDIGO)
_NOTE_CHIP = Surface(fade(0xFFF08A, 0xFFC42E), flat(0xC77800), 999, 1)


class Words(NamedTuple):
    name: str
    # What it is, in a line or two.
    summary: tuple[str, ...] = ()
    # The player's best there.
    note: str = ""


class _Look(NamedTuple):
    surface: Surface
    edge: Paint
    name: Font
    summary: Font


_DAY = _Look(
    Surface(fade(theme.WHITE, theme.CREAM), fade(theme.SUN_GOLD, 0xFFAE1C), 11, 2),
    flat(0xC0700C),
    Font(Face.DISPLAY, 20, theme.INDIGO),
    # Orange-red, darkened until small text in it can be read on cream.
    Font(Face.BODY, 13, 0xC53500),
)
_NIGHT = _Look(
    Surface(fade(0x3C2296, 0x21125E), fade(0xF0C060, 0xD88C28), 11, 2),
    flat(0x0E0636),
    _DAY.name._replace(colour=theme.WHITE),
    _DAY.summary._replace(colour=GOLD),
)


def lines_of(summary: str, is_narrow: bool) -> tuple[str, ...]:
    """A long one is parted near its middle. By letters, since a first screen cannot measure."""
    spaces = [place for place, letter in enumerate(summary) if letter == " "]
    if (len(summary) <= _LONGEST_LINE and not is_narrow) or not spaces:
        return (summary,)
    place = min(spaces, key=lambda place: abs(2 * place - len(summary)))
    return summary[:place], summary[place + 1 :]


def height_of(lines: int) -> float:
    """With room for a note, so that nothing moves when there is one."""
    return _NAME_HEIGHT + _LINE_HEIGHT * lines + _NOTE_HEIGHT + 7


def draw_plaque(
    canvas: Canvas, room: Rect, words: Words, group: Sequence[Words], is_day: bool
) -> None:
    look, plate = _DAY if is_day else _NIGHT, room.band(0, room.height - _NOTE_HEIGHT + 1)
    x, width = plate.centre.x, plate.width - 12
    canvas.fill(plate.moved(0, 3), look.edge, look.surface.radius)
    canvas.surface(plate, look.surface)
    name = _even(canvas, [one.name for one in group], look.name, width - 4)
    canvas.text(words.name, Point(x, plate.y + _NAME_HEIGHT * 0.62), name)
    summary = _even(canvas, [line for one in group for line in one.summary], look.summary, width)
    summary = summary.sized(min(summary.size, name.size))
    extra = 2 * is_tall(words.name)
    middle = (plate.y + _NAME_HEIGHT + plate.bottom - 8) / 2 + extra / 2
    for number, line in enumerate(words.summary):
        y = middle + (_LINE_HEIGHT + extra) * (number - (len(words.summary) - 1) / 2)
        canvas.text(line, Point(x, y), summary)
    if words.note:
        note = _even(canvas, [one.note for one in group], _NOTE, width - 8)
        centre = Point(x, room.bottom - _NOTE_HEIGHT / 2 - 2)
        chip = Rect.around(centre, canvas.type.width(words.note, note) + 16, _NOTE_HEIGHT + 1)
        canvas.surface(chip, _NOTE_CHIP)
        canvas.text(words.note, centre, note)


def draw_tag(
    canvas: Canvas, room: Rect, words: Words, group: Sequence[Words], is_day: bool
) -> None:
    """The name alone, for a small jewel."""
    look = _DAY if is_day else _NIGHT
    canvas.surface(room, look.surface._replace(rim_width=1.25))
    font = _TAG._replace(colour=look.name.colour)
    canvas.text(
        words.name, room.centre, _even(canvas, [one.name for one in group], font, room.width - 8)
    )


def _even(canvas: Canvas, texts: Iterable[str], font: Font, room: float) -> Font:
    """At the largest size at which all of them fit."""
    sizes = [canvas.type.fitted(text, font, room).size for text in texts]
    return font.sized(min(canvas.type.preferred(font).size, *sizes))
