"""The lesson for a player who meets a thing after passing the level that teaches it."""

from collections.abc import Collection

from game.levels.reach import supplied_cells
from game.messages import _
from game.rules.candy.obstacles.lock import Lock, unlocked
from game.rules.match3.board import Board
from game.rules.match3.pieces import EMPTY, PLAIN
from game.rules.notation import Cell
from game.ui.modes.trail.lesson_card import LessonContent
from game.ui.play.candy.rulebook import ON_SOME_BOARDS


def first_meeting(board: Board, unknown: Collection[str]) -> LessonContent | None:
    """Of the first of them that can be seen on the board."""
    for thing, lesson in ON_SOME_BOARDS.items():
        if thing in unknown and (ring := cells_with(thing, board)):
            return LessonContent((thing,), _(lesson.words), ring, lesson.draw_picture)
    return None


def cells_with(thing: str, board: Board) -> set[Cell]:
    pieces, terrain = board.pieces.items(), board.terrain
    fixed: dict[str, Collection[Cell]] = {
        "jelly": board.jelly,
        "portal": [cell for pair in terrain.portals for cell in pair],
        "dispenser": terrain.dispensers,
        "conveyor": terrain.headings,
    }
    match thing:
        case _ if thing in fixed:
            return set(fixed[thing])
        case "double jelly":
            return {cell for cell, layers in board.jelly.items() if layers == 2}
        case "dry jelly":
            return board.jelly.keys() - supplied_cells(board)
        case "sliding":
            empty = {cell for cell, piece in pieces if piece is EMPTY}
            over = (Cell(row - 1, column) for row, column in empty if row)
            return empty | {cell for cell in over if not board.pieces[cell].is_hole}
        case "hole" | "split board":
            return _gaps(board)
        case "six colours":
            return {cell for cell, piece in pieces if piece.colour == PLAIN[-1].colour}
        case "locked special":
            return {cell for cell, one in pieces if type(one) is Lock and one.held.is_special}
    return {cell for cell, piece in pieces if thing in (piece.kind, unlocked(piece).kind)}


def _gaps(board: Board) -> set[Cell]:
    """The holes between cells. Those that only shape the edge need no lesson."""
    gaps: set[Cell] = set()
    for line in (*board.rows, *board.columns):
        if solid := [place for place, cell in enumerate(line) if not board.pieces[cell].is_hole]:
            gaps.update(cell for cell in line[solid[0] : solid[-1]] if board.pieces[cell].is_hole)
    return gaps
