"""Where the mascot and its speech bubble can go, without covering anything on the board."""

from collections.abc import Iterator
from math import pi
from typing import NamedTuple

from game.ui.boards.candy.plate import OVERHANG
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect, clamp
from game.ui.core.style import Surface, flat
from game.ui.look.mascot.parts import BOXES, BUBBLE_FILL, BUBBLE_RIM, BUBBLE_RIM_WIDTH, SHEET
from game.ui.look.mascot.placement import HEADROOM, TO_CHIN, Placement
from game.ui.play.candy.layout import CandyLayout
from game.ui.play.candy.ledge import is_beside_board

BUBBLE = Surface(flat(BUBBLE_FILL), flat(BUBBLE_RIM), 20, BUBBLE_RIM_WIDTH)
_SHADOW = flat(0x1A0533, 0.28)
_TAIL = f"{SHEET}/speech"
_GAP, _NARROWEST = 12, 190
# Its heights when it looks over a card, and when it is on one.
_OVER_CARD, _ON_CARD = 104, 92


class Spot(NamedTuple):
    room: Rect
    # Where the mascot goes for it, if not home.
    visit: Placement | None = None
    # Where the bubble sits in its room, from 0 at the top to 1 at the bottom.
    anchor: float = 0
    # What its tail points at.
    mouth: Point | None = None
    # How much of its left side the mascot takes.
    indent: float = 0


def near_home(places: CandyLayout, home: Placement | None, top: float) -> Iterator[Spot]:
    """Beside the mascot or above it, and no higher than `top`."""
    if home is None or home.hidden:
        return
    band = places.band
    if is_beside_board(places):
        room = band._replace(y=top, height=home.rect.y - _GAP - top)
        yield Spot(room, anchor=1, mouth=home.face)
    elif band.right - (left := home.rect.right + _GAP) >= _NARROWEST:
        room = Rect(left, top, band.right - left, ceiling_of(places) - top)
        yield Spot(room, anchor=0.8, mouth=home.face)


def on_a_card(places: CandyLayout) -> Iterator[Spot]:
    """It looks over a card beside the board, and out of one above or below it."""
    aside, band = places.aside, places.band
    if is_beside_board(places):
        shown = _OVER_CARD * (1 - TO_CHIN)
        room = aside.band(shown, aside.height - shown)
        yield Spot(room, Placement.behind(Point(room.centre.x, room.y), _OVER_CARD, TO_CHIN))
        return
    above = band.band(0, ceiling_of(places) - band.y)
    below = aside.band(0, min(aside.height, places.controls.middle.y - aside.y - 1))
    for room, anchor in ((above, 1), (below, 0), (aside, 0)):
        yield Spot(room, anchor=anchor, indent=_ON_CARD * 0.74)


def inside(card: Rect) -> Placement:
    edge = Point(card.x + _ON_CARD * 0.42, card.bottom - BUBBLE.rim_width)
    if card.height >= _ON_CARD * HEADROOM:
        return Placement(Point(edge.x, card.centre.y + _ON_CARD / 2), _ON_CARD)
    return Placement.behind(edge, min(_ON_CARD, card.height * 1.15))


def ceiling_of(places: CandyLayout) -> float:
    """Above whatever stands on the board's top row."""
    return places.grid.y - places.grid.size * OVERHANG


def draw_bubble(canvas: Canvas, rect: Rect, mouth: Point | None) -> None:
    canvas.fill(rect.moved(0, 4), _SHADOW, BUBBLE.radius)
    canvas.surface(rect, BUBBLE)
    if mouth and canvas.has(_TAIL):
        size, corner = BOXES["speech"], BUBBLE.radius + 12
        if mouth.y > rect.bottom and mouth.x > rect.x:
            canvas.sprite(_TAIL, mouth.x, rect.bottom, size.width, size.height, angle=-pi / 2)
        else:
            y = clamp(mouth.y, min(rect.y + corner, rect.centre.y), rect.bottom - corner)
            canvas.sprite(_TAIL, rect.x, max(y, rect.y + corner), size.width, size.height)
