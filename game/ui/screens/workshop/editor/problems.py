"""The first of a draft's faults, told to a painter, who sees ringed cells and never the file."""

from collections.abc import Sequence
from typing import NamedTuple

from game.levels.brushes import open_portals
from game.levels.cascades import has_long_cascades
from game.levels.draft import BELT, ENTRANCE, OUTLET, Draft
from game.levels.reach import reach_of
from game.levels.soundness import Fault
from game.messages import N_, _, sentence_case
from game.rules.candy.credits import COLOUR_NAMES
from game.rules.candy.obstacles.chocolate import Fountain
from game.rules.candy.obstacles.ingredient import Ingredient, exits
from game.rules.dice import Dice
from game.rules.errors import RefusedError
from game.rules.match3.gravity import unsettled_cell
from game.rules.match3.matching import find_matches
from game.rules.match3.supply import Supply
from game.rules.notation import Cell
from game.rules.trail.arrivals import MOST_INGREDIENTS, doors_of
from game.rules.trail.level import Level
from game.rules.trail.level_fields import stock_of
from game.rules.trail.level_text import parse_level
from game.ui.screens.workshop.editor.preview import preview_of
from game.ui.screens.workshop.pictures import goal_name

_OPEN_PORTAL = N_("Now give the portal a way out: with Portal chosen, tap another cell.")
_LOOPED_PORTAL = N_("Candy would fall through this portal for ever. Move one of its ends.")
_BROKEN_BELT = N_("A conveyor needs two cells or more in a line, and cannot run into another.")
_NO_SLIDING = N_("Empty cells and dispensers need “Candy slides”, which is under Size.")
_MATCHED = N_("The ringed candies already match. Change one of them.")
_NO_MOVE = N_("The board can open with no move to make. Leave more room for candy.")
_UNSETTLED = N_("Candy would fall into the ringed empty cell. Put a block above it.")
_UNREACHED = N_("No match can reach what is ringed. Move it, or let candy get to it.")
_COVERED = N_("Jelly under a fountain can never be cleared.")
_AT_EXIT = N_("The ringed cherry is already at the bottom. Move it higher up.")
_NO_WAY_IN = N_("Cherries cannot come in. Clear the way, or choose their columns under Goals.")
_NO_WAY_OUT = N_("A cherry could get stuck here. Clear its way, or change its columns in Goals.")
_IN_AT_EXIT = N_("Cherries would come in at the bottom here. Change their columns under Goals.")
_LONG_CASCADES = N_("These portals make cascades too long. Use fewer portals, or more colours.")


class Problem(NamedTuple):
    words: str
    cells: Sequence[Cell] = ()
    # The field whose dialog would mend it.
    field: str = ""
    # True of work that is only half done.
    is_next_step: bool = False


def problem_of(draft: Draft, faults: Sequence[Fault]) -> Problem:
    if waiting := open_portals(draft):
        cells = [cell for cell, one in draft.squares.items() if one.mark(ENTRANCE) in waiting]
        return Problem(_(_OPEN_PORTAL), cells, is_next_step=True)
    place, as_given = faults[0].place, _("{cause}.", cause=sentence_case(faults[0].cause))
    try:
        level = parse_level(draft.text)
    except RefusedError:
        found = _in_terrain(draft, place) if isinstance(place, Cell) else _in_goals(draft)
    else:
        found = _in_cells(level, faults) if isinstance(place, Cell) else _in_rules(level, place)
    return found or Problem(as_given, [place] if isinstance(place, Cell) else (), str(place))


def _in_terrain(draft: Draft, cell: Cell) -> Problem:
    """Of a board that the rules cannot even read."""
    loose = [mark[0] for mark in preview_of(draft).loose.get(cell, ())]
    if ENTRANCE in loose:
        number = draft.squares[cell].mark(ENTRANCE)
        outlets = (at for at, one in draft.squares.items() if one.mark(OUTLET) == number)
        return Problem(_(_LOOPED_PORTAL), [cell, *outlets])
    if BELT in loose:
        return Problem(_(_BROKEN_BELT), [cell])
    return Problem(_(_NO_SLIDING), [cell], "gravity")


def _in_goals(draft: Draft) -> Problem | None:
    if not draft.goals:
        return Problem(_("The level needs a goal. Tap Goals to add one."), field="goals")
    board = draft.bare_board()
    for goal, amount in draft.goals.items():
        if not (amount or stock_of(goal, board)):
            words = _("Now paint some {goal}, or remove that goal.", goal=goal_name(goal))
            return Problem(words, field="goals", is_next_step=True)
    return None


def _in_cells(level: Level, faults: Sequence[Fault]) -> Problem:
    """It rings only the cells that its words are true of."""
    board, hit = level.layout.board, reach_of(level.layout.board).hit
    dealt = level.layout.dealt(Supply(Dice(0), level.colours))
    matched = {cell for match in find_matches(dealt) for cell in match.cells}
    empty, bottom = unsettled_cell(board), exits(board)
    entrances = [entrance for entrance, _outlet in board.terrain.portals]

    def words_for(cell: Cell) -> str:
        piece = board.pieces[cell]
        if cell in matched:
            return _MATCHED
        if cell == empty:
            return _UNSETTLED
        if isinstance(piece, Ingredient) and cell in bottom:
            return _AT_EXIT
        if isinstance(piece, Fountain) and cell in board.jelly:
            return _COVERED
        if cell not in hit and (cell in board.jelly or piece.credit in level.goals):
            return _UNREACHED
        if cell in entrances and has_long_cascades(board, level.colours):
            return _LONG_CASCADES
        if cell in bottom and cell in doors_of(level):
            return _IN_AT_EXIT
        return _NO_WAY_OUT if Ingredient.credit in level.goals else _MATCHED

    told = {place: words_for(place) for place, _cause in faults if isinstance(place, Cell)}
    first = next(iter(told.values()))
    cells = [cell for cell, words in told.items() if words == first]
    return Problem(_(first), entrances if first == _LONG_CASCADES else cells)


def _in_rules(level: Level, field: str) -> Problem | None:
    board = level.layout.board
    if field == "board":
        return Problem(_(_NO_MOVE))
    if field == "ingredient columns":
        supplied = reach_of(board).supplied
        return Problem(_(_NO_WAY_IN), [at for at in doors_of(level) if at not in supplied], "goals")
    for goal in (goal for goal in level.goals if goal in COLOUR_NAMES[level.colours :]):
        words = _("No {goal} candy will fall. Add colours, or change that goal.", goal=_(goal))
        return Problem(words, field="colours")
    wanted, cherries = level.goals.get(Ingredient.credit, 0), stock_of(Ingredient.credit, board)
    if cherries > MOST_INGREDIENTS:
        words = _("A board can start with {limit} cherries at most.", limit=MOST_INGREDIENTS)
        return Problem(words, board.cells_of(Ingredient))
    if cherries > wanted:
        words = _("The goal must count every cherry on the board. Change it under Goals.")
        return Problem(words, board.cells_of(Ingredient), "goals")
    return None
