"""Finds the mascot somewhere to stand, clear of every cell, on a board of any shape."""

from math import ceil, floor, inf

from game.rules.match3.board import Board
from game.ui.boards.candy.plate import FRAME
from game.ui.core.geometry import Point, Rect
from game.ui.look.mascot.placement import HEADROOM, TO_CHIN, WIDTH, Placement
from game.ui.play.candy.layout import CandyLayout

_TALLEST, _SHORTEST = 190, 72
# The least that is worth showing of its head.
_LEAST_PEEK = 38
# As shares of the band's width, above the board and beside it.
_SIZE_ABOVE, _SIZE_BESIDE = 0.35, 0.82
# In cells: how far a dispenser or a portal's mouth stands above the rim.
_MACHINE = 0.2
# As shares of its height: from its middle to its toes, its cheek and a drooping ear's tip.
_TOES, _CHEEK, _EAR = 0.12, 0.3, 0.56


def is_beside_board(places: CandyLayout) -> bool:
    return places.band.right <= places.grid.x


def home_of(places: CandyLayout, board: Board) -> Placement | None:
    """None if there is no room even for its head."""
    band = places.band
    if is_beside_board(places):
        height = min(_TALLEST, band.width * _SIZE_BESIDE, (band.height - FRAME) / HEADROOM)
        foot = Point(band.centre.x, band.bottom - FRAME)
        return Placement(foot, height) if height >= _SHORTEST else None
    ledges = _ledges(places, board)
    room = min((ledge.y for ledge in ledges), default=band.y) - band.y
    if room < _LEAST_PEEK or places.grid.size <= 0:
        return None
    height = min(_TALLEST, band.width * _SIZE_ABOVE, room / HEADROOM)
    if height >= _SHORTEST:
        return Placement(_leftmost_place(ledges, band, height), height)
    height = min(_SHORTEST * HEADROOM, room / (1 - TO_CHIN))
    edge = _leftmost_place(ledges, band, height, _CHEEK)
    return Placement.behind(edge, height, TO_CHIN)


def _ledges(places: CandyLayout, board: Board) -> list[Rect]:
    """The top of each column that has cells."""
    grid, terrain, ledges = places.grid, board.terrain, []
    machines = {*terrain.dispensers, *(outlet for _entrance, outlet in terrain.portals)}
    for column in board.columns:
        if top := next((cell for cell in column if not board.pieces[cell].is_hole), None):
            above = FRAME + _MACHINE * grid.size * (top in machines)
            ledges.append(grid.rect_of(top).band(-above, 0))
    return ledges


def _leftmost_place(ledges: list[Rect], band: Rect, height: float, base: float = _TOES) -> Point:
    """With the rim under both feet, and nothing higher in its way. Or else on the very top."""
    half, least = ledges[0].width / 2, band.x + height * WIDTH / 2
    first = ceil((least - ledges[0].x) / half)
    for step in range(max(1, first), floor((ledges[-1].right - ledges[0].x) / half)):
        x = ledges[0].x + step * half
        y = min((one.y for one in ledges if _is_near(one, x, height * _EAR)), default=inf)
        if all(_level_at(ledges, x + side * base * height) == y != inf for side in (-1, 0, 1)):
            return Point(x, y)
    return min(ledges, key=lambda ledge: (ledge.y, ledge.centre.x < least)).centre


def _is_near(ledge: Rect, x: float, reach: float) -> bool:
    return ledge.x < x + reach and x - reach < ledge.right


def _level_at(ledges: list[Rect], x: float) -> float:
    return min((ledge.y for ledge in ledges if _is_near(ledge, x, 1)), default=inf)
