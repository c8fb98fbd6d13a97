"""Where everything goes on home: the logo, then the modes, then the large button."""

from math import ceil
from typing import NamedTuple

from game.ui.core.geometry import Point, Rect, Viewport, clamp, lerp

_CORNER_WIDTH, _CORNER_HEIGHT, _REWARDS_HEIGHT = 62, 62, 68
_OFFER_WIDTH, _OFFER_HEIGHT = 240, 48
_WORKSHOP_SIZE = 68
_GAP = 4
# In heights of the logo: how far down its wider word starts, and how far that reaches to each side.
_WORD_TOP, _WORD_REACH = 0.53, 0.88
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
    workshop: Rect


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
    workshop, is_high = _workshop(lead, ranks, ease, between.right)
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
    corner = Point(lerp(ranks.right, workshop.right, is_high), workshop.bottom * is_high)
    logo = _logo(room.centre.x, top, height, corner, most_drop=30 * ease)
    clear = 2 * (room.centre.x - corner.x - _GAP)
    heading = Rect.around(logo.centre, min(logo.width, clear), logo.height)
    top = max(logo.bottom, corner.y)
    field = room._replace(y=top, height=lead.y - top - lerp(4, 24, ease))
    columns = mode_count if is_wide else _MOST_UPRIGHT_COLUMNS
    modes = _garlands(field, mode_count, columns, sag=ease * (54 if is_wide else 20))
    left, top = offer.right if has_offer and is_wide else safe.x + 2, field.bottom
    greeter = Rect(left, top, lead.x + _GAP - left, lead.bottom + lerp(2, 10, ease) - top)
    return HomeLayout(
        logo, heading, modes, lead, greeter, offer, ranks, settings, rewards, workshop
    )


def _lead(room: Rect, ease: float, rightmost: float) -> Rect:
    width = min(lerp(224, 320, ease), max(224, room.width - 2 * (_CORNER_WIDTH + 2 * _GAP)))
    height = lerp(62, 84, ease)
    x = min(room.centre.x - width / 2, rightmost - width)
    return Rect(x, room.bottom - height - 24 * ease, width, height)


def _workshop(lead: Rect, ranks: Rect, ease: float, rightmost: float) -> tuple[Rect, bool]:
    """Beside the large button, or under Ranks if that leaves Rewards no room; and which it is."""
    width, height = lerp(_WORKSHOP_SIZE, 92, ease), lerp(66, 104, ease)
    low = Rect(
        lead.right + lerp(_GAP, 10, ease), lead.bottom + lerp(2, 10, ease) - height, width, height
    )
    size = _WORKSHOP_SIZE
    high = Rect(ranks.centre.x - size / 2, ranks.bottom + _GAP, size, size)
    is_high = low.right > rightmost
    # Blended, since each branch would be one more first screen to record.
    return Rect(*(lerp(one, other, is_high) for one, other in zip(low, high, strict=True))), is_high


def _logo(middle: float, top: float, height: float, corner: Point, most_drop: float) -> Rect:
    """Its wider word drops below what fills the top left `corner`, or else shrinks beside it."""
    drop = max(0, corner.y - top - _WORD_TOP * height)
    beside = min(height, (middle - corner.x - _GAP) / _WORD_REACH)
    drops = (drop <= most_drop) * (beside < height)
    height = lerp(beside, height, drops)
    return Rect(middle - height, top + drop * drops, 2 * height, height)


def _garlands(field: Rect, count: int, columns: int, sag: float) -> list[Rect]:
    """Rows that hang lowest in the middle, so that the jewels float and do not queue."""
    rows = field.band(0, field.height - sag).rows(ceil(count / columns), 2)
    return [
        slot.moved(0, sag * (1 - (2 * column / (columns - 1) - 1) ** 2))
        for row in rows
        for column, slot in enumerate(row.columns(columns, _GAP))
    ][:count]
