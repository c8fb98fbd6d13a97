"""Where the logo, the jewels and Continue go. It takes any number of jewels."""

from math import ceil
from typing import NamedTuple

from game.ui.geometry import Point, Rect, Viewport

_BUTTON_WIDTH, _BUTTON_HEIGHT = 260, 62
# Every other column hangs lower, by up to this much, so that the jewels float and do not queue.
_STAGGER = 44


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

    columns = count if is_wide else 2
    rows = ceil(count / columns)
    stagger = min(_STAGGER, max(0, field.height - rows * 170) / 2)
    lines = field.band(0, field.height - stagger).rows(rows, 2)
    slots = [slot for line in lines for slot in line.columns(columns, 4)]
    jewels = [slot.moved(0, stagger * (n % columns % 2)) for n, slot in enumerate(slots[:count])]
    if columns == 2 and count % 2:
        jewels[-1] = jewels[-1].moved(room.centre.x - jewels[-1].centre.x, stagger)
    centre = Point(room.centre.x, room.bottom - _BUTTON_HEIGHT / 2 - 2)
    return Layout(logo, jewels, Rect.around(centre, _BUTTON_WIDTH, _BUTTON_HEIGHT))
