"""An attempt at a level, and its snapshot."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, cast, get_args

from game.messages import _
from game.rules.candy.text import parse_candy_board
from game.rules.dice import format_dice, parse_dice
from game.rules.errors import MalformedError, quoted
from game.rules.fields import Json, count, field
from game.rules.match3.board import Board
from game.rules.match3.dealing import is_playable
from game.rules.match3.gravity import unsettled_cell
from game.rules.trail.level import Level
from game.rules.trail.level_text import format_level, parse_level

Outcome = Literal["playing", "won", "out of moves", "bombed", "stuck"]


class Attempt(NamedTuple):
    number: int
    # Kept whole, so that a game under way outlives any later change to its level.
    level: Level
    board: Board
    dice: int
    # What is left of each goal.
    wanted: Mapping[str, int]
    moves_left: int
    ingredients_to_come: int
    # With no move limit and no fuses.
    is_relaxed: bool = False
    is_rescued: bool = False
    outcome: Outcome = "playing"
    score: int = 0
    moves: int = 0

    @property
    def can_be_rescued(self) -> bool:
        return self.outcome in ("out of moves", "bombed") and not self.is_rescued

    @property
    def stars(self) -> int:
        if self.outcome != "won":
            return 0
        return 1 if self.is_relaxed else 1 + sum(self.score >= bar for bar in self.level.stars)


def snapshot(attempt: Attempt) -> Json:
    return attempt._asdict() | {
        "level": format_level(attempt.level),
        "board": str(attempt.board),
        "dice": format_dice(attempt.dice),
        "wanted": dict(attempt.wanted),
    }


def restore(data: Json) -> Attempt:
    level = parse_level(field(data, "level", str))
    board = parse_candy_board(field(data, "board", str), level.layout.board.terrain.slides)
    outcome = field(data, "outcome", str)
    if outcome not in get_args(Outcome):
        raise MalformedError(_("{outcome} is not how a level can stand", outcome=quoted(outcome)))
    if (board.width, board.height) != (level.layout.board.width, level.layout.board.height):
        raise MalformedError(_("the board is not the size of its level"))
    if outcome == "playing" and (unsettled_cell(board) or not is_playable(board)):
        raise MalformedError(_("the board is not at rest with a move to make"))
    wanted = field(data, "wanted", dict)
    return Attempt(
        number=count(data, "number"),
        level=level,
        board=board,
        dice=parse_dice(field(data, "dice", str)),
        wanted={name: count(wanted, name, most) for name, most in level.goals.items()},
        moves_left=count(data, "moves_left", 999),
        ingredients_to_come=count(data, "ingredients_to_come", level.goals.get("ingredients", 0)),
        is_relaxed=field(data, "is_relaxed", bool),
        is_rescued=field(data, "is_rescued", bool),
        outcome=cast(Outcome, outcome),
        score=count(data, "score"),
        moves=count(data, "moves"),
    )
