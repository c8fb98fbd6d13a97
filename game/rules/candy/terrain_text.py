"""Reads a board's terrain from the suffixes of its cells."""

from collections import Counter
from collections.abc import Mapping, Sequence

from game.messages import _
from game.rules.candy.obstacles.conveyor import HEADINGS, belts_of
from game.rules.errors import CellError
from game.rules.match3.pieces import EMPTY, Piece
from game.rules.match3.routes import routes_of
from game.rules.match3.terrain import Terrain
from game.rules.notation import Cell

# No suffix is also a piece, so a link whose "+" has become a space can still be read.
DISPENSER = "V"
_BELTS = {f"B{heading}": heading for heading in HEADINGS}
MOST_PORTALS = 9
_PORTALS = [(f"I{number}", f"O{number}") for number in range(1, MOST_PORTALS + 1)]
# What each suffix is a kind of. A cell takes one of a kind; new pieces come in by one way only.
MARKS = {
    DISPENSER: "way in",
    **{entrance: "way out" for entrance, _outlet in _PORTALS},
    **{outlet: "way in" for _entrance, outlet in _PORTALS},
    **dict.fromkeys(_BELTS, "belt"),
}


def terrain_of(
    pieces: Mapping[Cell, Piece], marks: Mapping[Cell, Sequence[str]], slides: bool
) -> Terrain:
    placed = [(mark, cell) for cell, own in marks.items() for mark in own]
    dispensers = tuple(cell for mark, cell in placed if mark == DISPENSER)
    if not slides:
        _refuse_what_needs_sliding(pieces, dispensers)
    portals = _portals(placed)
    headings = {cell: _BELTS[mark] for mark, cell in placed if mark in _BELTS}
    cells = [cell for cell, piece in pieces.items() if not piece.is_hole]
    return Terrain(
        slides,
        {cell: "".join(f"+{mark}" for mark in own) for cell, own in marks.items() if own},
        dispensers,
        portals,
        belts_of(headings, pieces),
        headings,
        routes_of(cells, slides, dispensers, portals) if slides or portals else None,
    )


def _refuse_what_needs_sliding(pieces: Mapping[Cell, Piece], dispensers: Sequence[Cell]) -> None:
    for cell, piece in pieces.items():
        if piece is EMPTY:
            raise CellError(cell, _("{cell} is '_', which needs sliding gravity", cell=cell))
        if cell in dispensers:
            raise CellError(cell, _("the dispenser on {cell} needs sliding gravity", cell=cell))


def _portals(placed: Sequence[tuple[str, Cell]]) -> tuple[tuple[Cell, Cell], ...]:
    counts, cells = Counter(mark for mark, _cell in placed), dict(placed)
    for entrance, outlet in _PORTALS:
        if (cell := cells.get(entrance) or cells.get(outlet)) and (
            counts[entrance] != 1 or counts[outlet] != 1
        ):
            cause = _(
                "the portal on {cell} needs exactly one +{entrance} and one +{outlet}",
                cell=cell,
                entrance=entrance,
                outlet=outlet,
            )
            raise CellError(cell, cause)
    return tuple(
        (cells[entrance], cells[outlet]) for entrance, outlet in _PORTALS if outlet in cells
    )
