"""Paints a draft's cells. A brush is written as what it leaves in the text form."""

from collections.abc import Sequence
from itertools import pairwise

from game.levels.draft import BELT, ENTRANCE, OUTLET, Draft, Square
from game.messages import _
from game.rules.candy.obstacles.cake import MOST_SLICES, Cake
from game.rules.candy.obstacles.conveyor import HEADINGS, ahead_of
from game.rules.candy.obstacles.countdown import Countdown
from game.rules.candy.obstacles.hole import Hole
from game.rules.candy.obstacles.lock import Lock
from game.rules.candy.obstacles.registry import OBSTACLES
from game.rules.candy.specials.colour_bomb import ColourBomb
from game.rules.candy.terrain_text import DISPENSER, MOST_PORTALS
from game.rules.candy.text import RANDOM
from game.rules.errors import RefusedError
from game.rules.match3.board import JELLY_SUFFIXES
from game.rules.match3.pieces import COLOUR_LETTERS, EMPTY
from game.rules.notation import Cell
from game.rules.trail.level_fields import fuse
from game.rules.trail.level_text import USUAL

ERASER, LOCK, PORTAL, CONVEYOR, SPOUT = "", "+L", f"+{ENTRANCE}", f"+{BELT}", f"+{DISPENSER}"
CAKE, COUNTDOWN = Cake(MOST_SLICES).token, "?!"
JELLIES = JELLY_SUFFIXES[1:]
# A colour keeps its candy's form, and a form keeps its candy's colour.
COLOURS = (RANDOM, *COLOUR_LETTERS)
FORMS = ("?-", "?|", "?#", "?>", COUNTDOWN)
_WITH_OWN_BRUSH = (Cake, Countdown, Lock)
_OBSTACLES = [
    one.token for kind in OBSTACLES if kind not in _WITH_OWN_BRUSH for one in kind.forms()
]
BRUSHES = (
    *(ERASER, *JELLIES, *sorted(_OBSTACLES, key=lambda token: token != Hole().token)),
    *(LOCK, CAKE, PORTAL, CONVEYOR, SPOUT, EMPTY.token, ColourBomb().token, *FORMS, *COLOURS),
)

# Each tap turns a belt, and the last takes it away.
_NEXT_HEADING = dict(pairwise(("", "E", "S", "W", "N", "")))


def painted(draft: Draft, brush: str, stroke: Sequence[Cell], is_mirrored: bool = False) -> Draft:
    """A stroke that begins on what its brush would paint takes that away instead."""
    last = draft.size[0] - 1
    mirrored = [Cell(row, last - column) for row, column in stroke]
    strokes = [stroke, mirrored] if is_mirrored and mirrored != list(stroke) else [stroke]
    if brush == PORTAL:
        after = _with_portals(draft, strokes)
    elif brush == CONVEYOR:
        after = _with_belts(draft, strokes)
    elif _has(draft.squares[stroke[0]], brush):
        cells = (cell for one in strokes for cell in one if _has(draft.squares[cell], brush))
        after = draft.with_squares({cell: _without(draft.squares[cell], brush) for cell in cells})
    elif brush == CAKE:
        after = _with_cakes(draft, strokes)
    else:
        name = f"{brush}{_fuse_of(draft)}" if brush == COUNTDOWN else brush
        cells = (cell for one in strokes for cell in one)
        after = draft.with_squares({cell: _with(draft.squares[cell], name) for cell in cells})
    return after.with_goals_following(draft)


def open_portals(draft: Draft) -> list[str]:
    """The numbers of those that have yet to be given a way out."""
    squares = draft.squares.values()
    entrances, outlets = ({one.mark(end) for one in squares} - {""} for end in (ENTRANCE, OUTLET))
    return sorted(entrances - outlets)


def _fuse_of(draft: Draft) -> int:
    return fuse(draft.fields.get("fuse", USUAL["fuse"]))


def _has(square: Square, brush: str) -> bool:
    if brush in COLOURS:
        return brush != RANDOM and square.name[0] == brush
    if brush in FORMS:
        return square.name[0] in COLOURS and square.name[1:2] == brush[1]
    if brush == CAKE:
        return isinstance(square.piece, Cake)
    suffixes = LOCK * square.is_locked, JELLY_SUFFIXES[square.jelly]
    return brush != ERASER and (brush in (square.name, *suffixes) or brush[1:] in square.marks)


def _without(square: Square, brush: str) -> Square:
    if brush in JELLIES:
        return square._replace(jelly=0)
    if brush == LOCK:
        return square._replace(is_locked=False)
    if brush == SPOUT:
        return square.without_marks(DISPENSER)
    if brush in COLOURS:
        return square._replace(name=RANDOM + square.name[1:])
    return square._replace(name=square.name[0] if brush in FORMS else RANDOM)


def _with(square: Square, brush: str) -> Square:
    """Whatever could not share the cell with it gives way."""
    is_candy = square.name[0] in COLOURS
    if brush == ERASER:
        return Square()
    if brush in JELLIES:
        return _with_floor(square)._replace(jelly=JELLY_SUFFIXES.index(brush))
    if brush == SPOUT:
        return _with_mark(square.without_marks(OUTLET, DISPENSER), DISPENSER)
    if brush == LOCK:
        name = square.name if Square(square.name).piece.is_movable else RANDOM
        return square.without_marks(BELT)._replace(name=name, is_locked=True)
    if brush[0] in COLOURS and is_candy:
        colour, form = square.name[0], square.name[1:]
        return square._replace(name=brush + form if brush in COLOURS else colour + brush[1:])
    piece = Square(brush).piece
    if piece.is_hole:
        return Square(brush)
    square = square.without_marks(BELT) if piece.is_barrier else square
    return square._replace(name=brush, is_locked=square.is_locked and piece.is_movable)


def _with_floor(square: Square) -> Square:
    return Square() if square.piece.is_hole else square


def _with_mark(square: Square, mark: str) -> Square:
    return _with_floor(square)._replace(marks=(*square.marks, mark))


def _with_cakes(draft: Draft, strokes: Sequence[Sequence[Cell]]) -> Draft:
    """Each goes right and down from the finger, or in the mirror left and down."""
    (columns, rows), squares = draft.size, dict(draft.squares)
    for shift, stroke in enumerate(strokes):
        for row, column in stroke:
            corner = Cell(min(row, rows - 2), max(0, min(column - shift, columns - 2)))
            cells = Cake(MOST_SLICES).cells(corner)
            if all(cell in squares and not _has(squares[cell], CAKE) for cell in cells):
                squares |= {cell: _with(squares[cell], CAKE) for cell in cells}
    return draft.with_squares(squares)


def _with_belts(draft: Draft, strokes: Sequence[Sequence[Cell]]) -> Draft:
    """A belt runs the way that the finger went."""
    headings: dict[Cell, str] = {}
    if len(strokes[0]) == 1:
        heading = _NEXT_HEADING[draft.squares[strokes[0][0]].mark(BELT)]
        both = heading, {"E": "W", "W": "E"}.get(heading, heading)
        headings = {stroke[0]: one for stroke, one in zip(strokes, both, strict=False)}
    for stroke in reversed(strokes):
        for cell, following in pairwise(stroke):
            for heading in (one for one in HEADINGS if ahead_of(cell, one) == following):
                headings[cell] = heading
                headings.setdefault(following, heading)
    changes = {cell: draft.squares[cell].without_marks(BELT) for cell in headings}
    for cell, square in changes.items():
        if headings[cell]:
            loose = square._replace(is_locked=False)
            loose = loose._replace(name=RANDOM) if loose.piece.is_barrier else loose
            changes[cell] = _with_mark(loose, BELT + headings[cell])
    return draft.with_squares(changes)


def _with_portals(draft: Draft, strokes: Sequence[Sequence[Cell]]) -> Draft:
    """Two taps make one, and so does a drag from its way in to its way out."""
    first, waiting = draft.squares[strokes[0][0]], open_portals(draft)
    if waiting and first.mark(ENTRANCE) not in waiting:
        return _with_outlets(draft, [stroke[-1] for stroke in strokes])
    if first.mark(ENTRANCE) or first.mark(OUTLET):
        cells = (stroke[0] for stroke in strokes)
        ends = {cell: draft.squares[cell].without_marks(ENTRANCE, OUTLET) for cell in cells}
        return draft.with_squares(ends)
    for stroke in strokes:
        draft = _with_entrance(draft, stroke[0])
    return _with_outlets(draft, [stroke[-1] for stroke in strokes if stroke[-1] != stroke[0]])


def _with_entrance(draft: Draft, cell: Cell) -> Draft:
    if draft.squares[cell].mark(ENTRANCE):
        return draft
    used = {one.mark(end) for one in draft.squares.values() for end in (ENTRANCE, OUTLET)}
    for number in map(str, range(1, MOST_PORTALS + 1)):
        if number not in used:
            return draft.with_squares({cell: _with_mark(draft.squares[cell], ENTRANCE + number)})
    raise RefusedError(_("A board has at most {limit} portals.", limit=MOST_PORTALS))


def _with_outlets(draft: Draft, cells: Sequence[Cell]) -> Draft:
    for cell, number in zip(cells, open_portals(draft), strict=False):
        if not draft.squares[cell].mark(OUTLET):
            square = _with_mark(draft.squares[cell].without_marks(DISPENSER), OUTLET + number)
            draft = draft.with_squares({cell: square})
    return draft
