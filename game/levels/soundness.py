"""What would make a level impossible, found without playing it."""

from collections.abc import Iterator
from itertools import filterfalse
from typing import NamedTuple

from game.levels.cascades import has_long_cascades
from game.levels.reach import SHAPES, Reach, cells_in, reach_of, starved_cells, steps_on
from game.messages import _
from game.rules.candy.credits import COLOUR_NAMES, ON_THE_BOARD
from game.rules.candy.obstacles.chocolate import Fountain
from game.rules.candy.obstacles.countdown import has_exploded
from game.rules.candy.obstacles.ingredient import Ingredient, exits
from game.rules.dice import Dice
from game.rules.errors import CellError
from game.rules.match3.dealing import is_playable
from game.rules.match3.gravity import unsettled_cell
from game.rules.match3.matching import find_matches
from game.rules.match3.routes import reachable
from game.rules.match3.supply import Supply
from game.rules.notation import Cell
from game.rules.trail.arrivals import MOST_INGREDIENTS, doors_of
from game.rules.trail.level import Level
from game.rules.trail.level_fields import stock_of
from game.rules.trail.level_text import LevelError, parse_level

_TRIAL_DEALS = 20
# Each that arrives at its exit takes a wave, and brings the next.
_MOST_INGREDIENTS_AT_ONCE = 50


class Fault(NamedTuple):
    # A cell, or a field of the level file.
    place: Cell | str
    cause: str


class Verdict(NamedTuple):
    # None unless it is sound.
    level: Level | None
    faults: list[Fault]


def verdict_on(text: str) -> Verdict:
    """Of a level file, which may not even be readable."""
    try:
        level = parse_level(text)
    except LevelError as error:
        # Of the fields, an editor can leave only the goals unreadable.
        place = Cell(*error.cause.cell) if isinstance(error.cause, CellError) else "goals"
        return Verdict(None, [Fault(place, str(error.cause))])
    faults = faults_of(level)
    return Verdict(None if faults else level, faults)


def faults_of(level: Level) -> list[Fault]:
    reach = reach_of(level.layout.board)
    return [
        *_opening(level),
        *(Fault("goals", cause) for cause in _scarcity(level, reach)),
        *_out_of_reach(level, reach),
        *_ingredients(level, reach),
        *_endless_cascades(level),
    ]


def _opening(level: Level) -> Iterator[Fault]:
    board = level.layout.board
    deals = (level.layout.dealt(Supply(Dice(seed), level.colours)) for seed in range(_TRIAL_DEALS))
    if spoilt := next(filterfalse(is_playable, deals), None):
        matched = sorted({cell for match in find_matches(spoilt) for cell in match.cells})
        for cell in matched:
            yield Fault(
                cell, _("the board does not open at rest: {cell} is already in a match", cell=cell)
            )
        if not matched:
            yield Fault("board", _("the board does not always open with a move to make"))
    if empty := unsettled_cell(board):
        yield Fault(empty, _("{cell} is empty, but a piece would fall into it", cell=empty))
    if has_exploded(board):
        yield Fault("board", _("a countdown bomb has no fuse left"))


def _endless_cascades(level: Level) -> Iterator[Fault]:
    board = level.layout.board
    if has_long_cascades(board, level.colours):
        cause = _("the portals make cascades too long: use fewer portals, or more colours")
        yield Fault(board.terrain.portals[-1][0], cause)
    if level.goals.get("ingredients", 0) > _MOST_INGREDIENTS_AT_ONCE:
        for cell in sorted(set(doors_of(level)) & set(exits(board))):
            yield Fault(cell, _("ingredients would arrive at their exit on {cell}", cell=cell))


def _scarcity(level: Level, reach: Reach) -> Iterator[str]:
    board = level.layout.board
    if not reach.supplied & reach.hit and board.terrain.slides:
        yield _("no new candy can get to a place where it could match")
    for name, amount in level.goals.items():
        if name in COLOUR_NAMES[level.colours :]:
            yield _(
                "no {goal} arrives with {colours} colours", goal=_(name), colours=str(level.colours)
            )
        elif name in SHAPES and not cells_in(SHAPES[name], reach.supplied):
            yield _("the board has no room to make {goal}", goal=_(name))
        elif (
            name in ON_THE_BOARD
            and amount > stock_of(name, board)
            and not _is_renewed(name, level, reach)
        ):
            yield _(
                "the goal is {goal} {amount}, but there are only ever {stock}",
                goal=_(name),
                amount=str(amount),
                stock=str(stock_of(name, board)),
            )


def _is_renewed(name: str, level: Level, reach: Reach) -> bool:
    board = level.layout.board
    if name == "chocolate":
        beside = (cell for source in board.cells_of(Fountain) for cell in board.neighbours[source])
        return not reach.supplied.difference(board.terrain.headings).isdisjoint(beside)
    return name == "ingredients" or name in level.arrivals


def _out_of_reach(level: Level, reach: Reach) -> Iterator[Fault]:
    board = level.layout.board
    for cell, piece in board.pieces.items():
        is_wanted = piece.credit in level.goals or cell in board.jelly
        if is_wanted and (cell not in reach.hit or type(piece) is Fountain):
            yield Fault(cell, _("nothing reaches {cell}", cell=cell))


def _ingredients(level: Level, reach: Reach) -> Iterator[Fault]:
    board, placed = level.layout.board, level.layout.board.cells_of(Ingredient)
    if not (placed or "ingredients" in level.goals):
        return
    if stock_of("ingredients", board) > min(MOST_INGREDIENTS, level.goals.get("ingredients", 0)):
        cause = _(
            "the board starts with more ingredients than its goal, or than {limit}",
            limit=str(MOST_INGREDIENTS),
        )
        yield Fault("goals", cause)
    for cell in sorted(set(placed) & set(exits(board)))[:1]:
        yield Fault(cell, _("an ingredient starts at its exit"))
    doors = doors_of(level)
    if not doors or not reach.supplied.issuperset(doors):
        yield Fault("ingredient columns", _("an ingredient column has no way in"))
    if board.terrain.routes:
        yield from _dead_ends(level, reach.supplied.union(placed), [*doors, *placed])
        return
    for fountain in board.cells_of(Fountain):
        if reach.supplied.intersection(board.columns[fountain.column][: fountain.row]):
            cause = _("an ingredient could never pass the fountain on {cell}", cell=fountain)
            yield Fault(fountain, cause)


def _dead_ends(level: Level, cells: set[Cell], starts: list[Cell]) -> Iterator[Fault]:
    """The lowest cell that an ingredient may come to and never leave for an exit."""
    board = level.layout.board
    may_go = steps_on(board, cells, starved_cells(board))
    # A slide gets it out only if no straight fall will ever fill that cell first.
    always_starved = {
        cell
        for cell in cells
        if (chute := (cell, *board.routes.above(cell)))[-1] not in board.routes.sources
        or not cells.issuperset(chute)
    }
    will_go, homes = steps_on(board, cells, always_starved), set(exits(board))
    visited = reachable(cells.intersection(starts), lambda cell: may_go[cell])
    stuck = [cell for cell in visited if homes.isdisjoint(reachable([cell], will_go.__getitem__))]
    if stuck:
        yield Fault(
            max(stuck), _("an ingredient could be stuck for ever on {cell}", cell=max(stuck))
        )
