"""Where everything in the finale goes."""

from typing import NamedTuple

from game.ui.core.geometry import Point, Rect, Viewport, clamp
from game.ui.screens.ending.fireworks import Display

PALACE_ASPECT = 830 / 640
_MARGIN, _GAP, _BUTTONS = 12, 8, 54
_WIDEST_CARD, _NARROWEST_ROW = 430, 290
# A screen on its side that is lower than this has the words beside the picture.
_LOW = 600


class Places(NamedTuple):
    title: Rect
    palace: Rect
    display: Display
    # Sprig's feet and height, and how far to each side the dancers reach.
    foot: Point
    height: float
    reach: float
    card: Rect
    buttons: Rect
    is_beside: bool

    @property
    def picture(self) -> Rect:
        """Round Sprig."""
        return Rect.around(
            Point(self.foot.x, self.foot.y - self.height / 2), self.reach, self.height
        )


def card_width(viewport: Viewport) -> float:
    room = viewport.safe.width - 2 * _MARGIN
    return min(_WIDEST_CARD, max(280, 0.42 * room) if _is_beside(viewport) else room)


def places_for(viewport: Viewport, card_height: float) -> Places:
    safe, width, is_beside = viewport.safe, card_width(viewport), _is_beside(viewport)
    x = safe.right - _MARGIN - width if is_beside else safe.centre.x - width / 2
    buttons = Rect(x, safe.bottom - _MARGIN - _BUTTONS, width, _BUTTONS)
    card = Rect(x, buttons.y - _GAP - card_height, width, card_height)
    if (spare := safe.right - card.right - 2 * _MARGIN) >= _NARROWEST_ROW:
        # The buttons go in the corner, which leaves more height for the palace.
        row = min(spare, width * 0.8)
        card = card._replace(y=buttons.bottom - card_height - 4)
        buttons = buttons._replace(x=safe.right - _MARGIN - row, width=row)
    if is_beside:
        stage = Rect(safe.x, safe.y, x - safe.x, safe.height - 1.5 * _MARGIN)
        title = Rect(x, safe.y + _GAP, width, card.y - safe.y - 2 * _GAP)
    else:
        stage = safe.band(0, card.y - safe.y - 1.6 * _MARGIN)
        tall = clamp(0.2 * stage.height, 70, 140)
        wide = min(safe.width - 2 * _MARGIN, 5 * tall)
        title = Rect(safe.centre.x - wide / 2, safe.y + _MARGIN, wide, tall)
    height = min(0.31 * stage.height, 0.39 * stage.width)
    wide = min(1.1 * stage.width, (0.7 if is_beside else 0.64) * stage.height * PALACE_ASPECT)
    tall = wide / PALACE_ASPECT
    palace = Rect(stage.centre.x - wide / 2, stage.bottom - 0.5 * height - tall, wide, tall)
    foot, reach = Point(stage.centre.x, stage.bottom), min(stage.width / 2, 2.1 * height)
    display = _display(stage, palace)
    return Places(title, palace, display, foot, height, reach, card, buttons, is_beside)


def _is_beside(viewport: Viewport) -> bool:
    return viewport.is_landscape and viewport.safe.height < _LOW


def _display(stage: Rect, palace: Rect) -> Display:
    radius = min(0.26 * stage.width, 0.25 * stage.height)
    top = max(stage.y + 0.85 * radius, palace.y - 0.3 * radius)
    width = min(stage.width - 1.5 * radius, 1.7 * palace.width)
    bottom = palace.y + palace.height * clamp(0.5 * width / palace.width - 0.25, 0.12, 0.22)
    sky = Rect(stage.centre.x - width / 2, top, width, max(0, bottom - top))
    return Display(sky, radius, palace.y + 0.55 * palace.height)
