"""Where everything goes on home: the logo, then the modes, then the large button."""

from math import ceil
from typing import NamedTuple

from game.ui.core.geometry import Point, Rect, Viewport, clamp, lerp

_CORNER_WIDTH, _CORNER_HEIGHT, _REWARDS_HEIGHT = 62, 62, 68
_OFFER_WIDTH, _OFFER_HEIGHT = 240, 48
_GAP = 4
_MOST_UPRIGHT_COLUMNS = 3


class HomeLayout(NamedTuple):
    logo: Rect
    # The part of the logo that is clear of the corners. Its top word is the narrower one.
    heading: Rect
    modes: list[Rect]
    lead: Rect
    # What is free to the left of it, for the mascot.
    greeter: Rect
    offer: Rect
    ranks: Rect
    settings: Rect
    rewards: Rect


def arrange(viewport: Viewport, mode_count: int, has_offer: bool, has_rewards: bool) -> HomeLayout:
    safe, is_wide = viewport.safe.inset(8), viewport.is_landscape
    ranks = Rect(safe.x, safe.y, _CORNER_WIDTH, _CORNER_HEIGHT)
    settings = ranks._replace(x=safe.right - ranks.width)
    between = safe.inset(ranks.width + _GAP, 0)
    most = (1120, 720) if is_wide else (560, 900)
    room = Rect.around(safe.centre, min(safe.width, most[0]), min(safe.height, most[1]))
    ease = clamp((room.height - (300 if is_wide else 550)) / (420 if is_wide else 280), 0, 1)

    lead = _lead(room, ease, between.right if has_rewards else safe.right)
    rewards = settings._replace(y=lead.y, height=min(lead.height, _REWARDS_HEIGHT)).moved(
        0, 8 * ease
    )
    if is_wide:
        rewards = rewards._replace(y=safe.bottom - rewards.height)
        width = min(_OFFER_WIDTH, lead.x - safe.x - 2 * _GAP)
        offer = Rect(safe.x, safe.bottom - _OFFER_HEIGHT, width, _OFFER_HEIGHT)
        top, height = room.y - 4, room.height * lerp(0.31, 0.36, ease)
    else:
        centre = Point(safe.centre.x, safe.y + _OFFER_HEIGHT / 2)
        offer = Rect.around(centre, min(_OFFER_WIDTH, between.width), _OFFER_HEIGHT)
        top, height = room.y + lerp(14, 40, ease), min(room.height * 0.205, room.width * 0.46)
        if has_offer:
            top, height = max(top, offer.bottom + 2 + 8 * ease), height - 16 * (1 - ease)
    logo = Rect(room.centre.x - height, top, 2 * height, height)
    heading = Rect.around(logo.centre, min(logo.width, between.width), height)
    field = room._replace(y=logo.bottom, height=lead.y - logo.bottom - lerp(4, 24, ease))
    columns = mode_count if is_wide else _MOST_UPRIGHT_COLUMNS
    modes = _garlands(field, mode_count, columns, sag=ease * (54 if is_wide else 20))
    left, top = offer.right if has_offer and is_wide else safe.x + 2, field.bottom
    greeter = Rect(left, top, lead.x + _GAP - left, lead.bottom + lerp(2, 10, ease) - top)
    return HomeLayout(logo, heading, modes, lead, greeter, offer, ranks, settings, rewards)


def _lead(room: Rect, ease: float, rightmost: float) -> Rect:
    width = min(lerp(224, 320, ease), max(224, room.width - 2 * (_CORNER_WIDTH + 2 * _GAP)))
    height = lerp(62, 84, ease)
    x = min(room.centre.x - width / 2, rightmost - width)
    return Rect(x, room.bottom - height - 24 * ease, width, height)


def _garlands(field: Rect, count: int, columns: int, sag: float) -> list[Rect]:
    """Rows that hang lowest in the middle, so that the jewels float and do not queue."""
    rows = field.band(0, field.height - sag).rows(ceil(count / columns), 2)
    return [
        slot.moved(0, sag * (1 - (2 * column / (columns - 1) - 1) ** 2))
        for row in rows
        for column, slot in enumerate(row.columns(columns, _GAP))
    ][:count]
