"""A conveyor carries its pieces one cell on after each counted move. Its jelly stays."""

from collections.abc import Mapping

from game.messages import _
from game.rules.errors import CellError
from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Conveyed
from game.rules.notation import Cell

# As rows down and columns across.
HEADINGS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


def convey(board: Board) -> Conveyed | None:
    origins = {
        cell: belt[place - 1] for belt in board.terrain.belts for place, cell in enumerate(belt)
    }
    carried = {cell: board.pieces[origin] for cell, origin in origins.items()}
    return Conveyed(origins, board.with_pieces(carried)) if origins else None


def ahead_of(cell: Cell, heading: str) -> Cell:
    down, across = HEADINGS[heading]
    return Cell(cell.row + down, cell.column + across)


def belts_of(
    headings: Mapping[Cell, str], pieces: Mapping[Cell, Piece]
) -> tuple[tuple[Cell, ...], ...]:
    """Each cell points to the next. A belt that points off itself wraps round to its start."""
    onward = {cell: ahead_of(cell, heading) for cell, heading in headings.items()}
    entered: set[Cell] = set()
    for cell, ahead in onward.items():
        if pieces[cell].is_barrier:
            raise CellError(cell, _("nothing fixed can stand on the belt at {cell}", cell=cell))
        if onward.get(ahead) == cell:
            raise CellError(cell, _("the belt runs into itself at {cell}", cell=cell))
        if ahead in entered and ahead in onward:
            raise CellError(ahead, _("two belts run into {cell}", cell=ahead))
        entered.add(ahead)
    belts = []
    # The starts of open belts first. What is then left is closed.
    for start in sorted(onward, key=lambda cell: cell in entered):
        belt, cell = [], start
        while cell in onward:
            belt.append(cell)
            cell = onward.pop(cell)
        if len(belt) == 1:
            raise CellError(start, _("the belt on {cell} is joined to no other cell", cell=start))
        belts.append(tuple(belt))
    return tuple(filter(None, belts))
