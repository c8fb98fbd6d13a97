"""Where the logo, the jewels and Continue go. It takes any number of jewels."""

from math import ceil
from typing import NamedTuple

from game.ui.core.geometry import Point, Rect, Viewport

_BUTTON_WIDTH, _BUTTON_HEIGHT = 260, 62
# Every other column hangs lower, by up to this much, so that the jewels float and do not queue.
_STAGGER = 44
# What a jewel needs besides its stone, and the least that its name needs.
_BESIDE, _BELOW, _NARROWEST = 18, 54, 96


class Layout(NamedTuple):
    logo: Rect
    jewels: list[Rect]
    resume: Rect


def arrange(viewport: Viewport, count: int, has_resume: bool) -> Layout:
    safe = viewport.safe.inset(12, 10)
    is_wide = viewport.is_landscape
    room = Rect.around(safe.centre, min(safe.width, 980 if is_wide else 460), min(safe.height, 760))
    logo = room.band(0, room.height * (0.27 if is_wide else 0.21)).inset(room.width * 0.12, 0)
    footer = _BUTTON_HEIGHT + 10 if has_resume else room.height * 0.04
    field = room.band(logo.height, room.height - logo.height - footer)

    columns = max(range(2, count + 1), key=lambda columns: _room_for_a_jewel(field, count, columns))
    rows = ceil(count / columns)
    stagger = min(_STAGGER, max(0, field.height - rows * 170) / 2)
    jewels = []
    for row, line in enumerate(field.band(0, field.height - stagger).rows(rows, 2)):
        slots = line.columns(columns, 4)[: count - row * columns]
        # A short last row stands in the middle, and hangs low to clear those above.
        shift = round(line.right - slots[-1].right) / 2
        lowered = [bool(shift) or n % 2 for n in range(len(slots))]
        jewels += [
            slot.moved(shift, stagger * low) for slot, low in zip(slots, lowered, strict=True)
        ]
    centre = Point(room.centre.x, room.bottom - _BUTTON_HEIGHT / 2 - 2)
    return Layout(logo, jewels, Rect.around(centre, _BUTTON_WIDTH, _BUTTON_HEIGHT))


def _room_for_a_jewel(field: Rect, count: int, columns: int) -> float:
    """How large each could be in so many columns, or less than nothing if a name would not fit."""
    width, height = field.width / columns, field.height / ceil(count / columns)
    return min(width - _BESIDE, height - _BELOW) if width >= _NARROWEST else -columns
