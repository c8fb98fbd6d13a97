"""What would spoil the campaign as a whole: repeats, and things met before they are introduced."""

from collections.abc import Iterator, Sequence

from game.rules.candy.credits import MADE
from game.rules.candy.obstacles.hole import Hole
from game.rules.candy.obstacles.ingredient import Ingredient
from game.rules.candy.obstacles.lock import unlocked
from game.rules.candy.obstacles.registry import ARRIVING
from game.rules.match3.board import Board
from game.rules.trail.level import Level
from game.tools.levels.curve import GENTLE, INTRODUCED_AT, band_of, introduces
from game.tools.levels.files import LevelFile

_BROUGHT_BY = {field: obstacle.kind for field, obstacle in ARRIVING.items()} | {
    Ingredient.credit: Ingredient.kind
}
_TOGETHER = {"lock", "chocolate", "ingredient"}


def pacing_faults(file: LevelFile, earlier: Sequence[LevelFile]) -> Iterator[str]:
    number, _, level = file
    features = features_of(level)
    for feature, first in INTRODUCED_AT.items():
        if number < first and feature in features:
            yield f"it has {feature}, which level {first} introduces"
        elif number == first and feature not in features:
            yield f"it should introduce {feature}"
    if introduces(number) and not (level.lesson and level.ring):
        yield "it introduces something, so it needs a lesson and a ring"
    if level.is_hard and band_of(number, level) is GENTLE:
        yield "a gentle level cannot be marked hard"
    for other in earlier:
        if other.level.name == level.name:
            yield f"level {other.number} has the same name"
        if (other.level.layout, set(other.level.goals)) == (level.layout, set(level.goals)):
            yield f"level {other.number} has the same layout and goals"
        if level.is_hard and other.level.is_hard and abs(other.number - number) == 1:
            yield f"level {other.number}, next to it, is hard too"


def features_of(level: Level) -> set[str]:
    board = level.layout.board
    kinds = {one.kind for piece in board.pieces.values() for one in (piece, unlocked(piece))}
    kinds |= {_BROUGHT_BY[name] for name in (*level.arrivals, *level.goals) if name in _BROUGHT_BY}
    traits = {
        "jelly": bool(board.jelly),
        "double jelly": 2 in board.jelly.values(),
        "making specials": any(name in level.goals for name in MADE.values()),
        "split board": _is_split(board),
        "six colours": level.colours == 6,
        "locks, chocolate and ingredients together": kinds >= _TOGETHER,
    }
    return kinds | {name for name, is_present in traits.items() if is_present}


def _is_split(board: Board) -> bool:
    unvisited = {cell for cell, piece in board.pieces.items() if not isinstance(piece, Hole)}
    frontier = [min(unvisited)] if unvisited else []
    while frontier:
        cell = frontier.pop()
        unvisited.discard(cell)
        frontier += unvisited.intersection(board.neighbours[cell])
    return bool(unvisited)
