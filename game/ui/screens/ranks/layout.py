"""Where the parts of Ranks go. It takes any number of tabs."""

from math import ceil
from typing import NamedTuple

from game.ui.core.geometry import Point, Rect, Viewport, clamp
from game.ui.look import theme

_GAP = 8
_HEADER, _FIELD, _CAPTION = 50, 50, 62
_TAB_GAP, _TAB_HEIGHT, _NARROWEST_TAB = 5, 58, 68
_SMALLEST_CUP, _NARROWEST_TITLE = 110, 160


class Layout(NamedTuple):
    home: Rect
    title: Rect
    name: Rect
    rename: Rect
    tabs: list[Rect]
    # Spare room under the tabs, if there is enough to be worth a picture.
    cup: Rect | None
    panel: Rect
    caption: Rect
    to_top: Rect
    to_latest: Rect
    rows: Rect


def arrange(viewport: Viewport, tab_count: int, can_rename: bool = False) -> Layout:
    safe, is_wide = viewport.safe.inset(10), viewport.is_landscape
    width, height = (960, 680) if is_wide else (520, 940)
    room = Rect.around(safe.centre, min(safe.width, width), min(safe.height, height))
    side = room._replace(width=clamp(room.width * 0.38, 224, 340)) if is_wide else room
    # The name is at the top, where a phone's keyboard cannot cover it.
    header, name = side.band(0, _HEADER), side.band(_HEADER + _GAP, _FIELD)
    tabs = _tabs(_below(side, name), tab_count)
    rest = _below(side, tabs[-1])
    # At the foot, so that nothing moves under a finger that ends the typing with a tap.
    rename = side.band(side.height - _FIELD, _FIELD)
    if can_rename:
        rest = rest._replace(height=rest.height - _FIELD - _GAP)
    beside = side.width + 1.5 * _GAP
    panel = room._replace(x=room.x + beside, width=room.width - beside) if is_wide else rest

    target = theme.TOUCH_TARGET
    title = header.inset(target + _GAP, 0)
    if title.width < _NARROWEST_TITLE:
        title = title._replace(width=header.right - title.x)
    caption = panel.band(0, _CAPTION)
    to_latest = Rect.around(Point(caption.right - 36, caption.centre.y + 2), target, target)
    to_top = to_latest.moved(-target - 6, 0)
    return Layout(
        home=Rect(header.x, header.y + 1, target, target),
        title=title,
        name=name,
        rename=rename,
        tabs=tabs,
        cup=rest if is_wide and rest.height >= _SMALLEST_CUP else None,
        panel=panel,
        caption=Rect(caption.x + 18, caption.y + 8, to_top.x - caption.x - 24, target),
        to_top=to_top,
        to_latest=to_latest,
        rows=panel.inset(2, 0).band(_CAPTION, panel.height - _CAPTION - 12),
    )


def _below(column: Rect, above: Rect) -> Rect:
    top = above.bottom + _GAP
    return column._replace(y=top, height=column.bottom - top)


def _tabs(room: Rect, count: int) -> list[Rect]:
    """In as few lines as keep each wide enough for its name, and each line filled."""
    most_across = max(1, int((room.width + _TAB_GAP) // (_NARROWEST_TAB + _TAB_GAP)))
    lines = ceil(count / most_across)
    height = min(room.height, lines * (_TAB_HEIGHT + _TAB_GAP) - _TAB_GAP)
    return [
        slot
        for number, line in enumerate(room.band(0, height).rows(lines, _TAB_GAP))
        for slot in line.columns(len(range(number, count, lines)), _TAB_GAP)
    ]
