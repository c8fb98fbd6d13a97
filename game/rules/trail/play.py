"""Begins an attempt at a level, and plays its moves to a win or a loss."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.messages import _
from game.rules.candy import moves as candy
from game.rules.candy.credits import credits_of
from game.rules.candy.obstacles.countdown import bombs_on, has_exploded, rearm
from game.rules.candy.obstacles.lock import in_place_of
from game.rules.candy.turn import Turn
from game.rules.dice import Dice
from game.rules.errors import IllegalMoveError
from game.rules.match3.board import Board
from game.rules.match3.pieces import PLAIN
from game.rules.match3.recording import Step, Wave
from game.rules.match3.swaps import Swap, legal_swaps
from game.rules.trail.arrivals import LevelSupply
from game.rules.trail.head_start import NO_HEAD_START, HeadStart
from game.rules.trail.level import COUNTDOWNS, SCORE, Level
from game.rules.trail.level_fields import stock_of
from game.rules.trail.state import Attempt, Outcome
from game.rules.trail.sugar_rush import sugar_rush

RESCUE_MOVES = 5


class Rescue(NamedTuple):
    # Without this, short fuses are lengthened only if a bomb has gone off.
    renews_fuses: bool = False

    def __str__(self) -> str:
        return "rescue fuses" if self.renews_fuses else "rescue"


class Won(NamedTuple):
    """The goals are met. Whatever follows it in a recording is Sugar Rush."""

    points: int = 0


class Rescued(NamedTuple):
    points: int = 0


Move = candy.Move | Rescue
Happening = Step | Won | Rescued


def begin(
    number: int,
    level: Level,
    seed: int,
    is_relaxed: bool = False,
    head_start: HeadStart = NO_HEAD_START,
) -> Attempt:
    level = _without_fuses(level) if is_relaxed else level
    stock = stock_of("ingredients", level.layout.board)
    supply = LevelSupply(Dice(seed), level, max(0, level.goals.get("ingredients", 0) - stock))
    turn = Turn(head_start.placed_on(level.layout.dealt(supply), level, seed), supply)
    moves = level.moves + head_start.extra_moves
    dealt = Attempt(number, level, turn.board, seed, level.goals, moves, 0, is_relaxed)
    # A sound level is dealt at rest, with a move. These keep any other one playable and winnable.
    turn.settle()
    turn.revive()
    settled = dealt._replace(wanted=_still_wanted(dealt, turn))
    return _after(settled, turn, "playing" if legal_swaps(turn.board) else "stuck")


def play(
    attempt: Attempt, move: Move, has_rush: bool = True
) -> tuple[Attempt, Sequence[Happening]]:
    if isinstance(move, Rescue):
        return _rescue(attempt, move)
    if attempt.outcome != "playing":
        raise IllegalMoveError(_("{move}: the level is over", move=move))
    turn = _turn_of(attempt)
    turn.play(move)
    if isinstance(move, Swap):
        moves_left = attempt.moves_left - (not attempt.is_relaxed)
        attempt = attempt._replace(moves=attempt.moves + 1, moves_left=max(0, moves_left))
    elif turn.board == attempt.board and not turn.points:
        raise IllegalMoveError(_("{move}: that would do nothing", move=move))
    attempt = attempt._replace(wanted=_still_wanted(attempt, turn))
    if not any(attempt.wanted.values()):
        return _win(attempt, turn) if has_rush else (_after(attempt, turn, "won"), turn.recording)
    if isinstance(move, Swap):
        turn.let_time_pass()
    outcome = _outcome(attempt, turn)
    return _after(attempt, turn, outcome), turn.recording


def rescue_for(attempt: Attempt) -> Rescue | None:
    """The Rescue whose moves can all be played. None if there is none, as on a dead board."""
    if not attempt.can_be_rescued:
        return None
    has_short_fuse = rearm(attempt.board, RESCUE_MOVES) is not None
    rescue = Rescue(renews_fuses=has_short_fuse and attempt.outcome != "bombed")
    return rescue if _rescue(attempt, rescue)[0].outcome == "playing" else None


def credits_in(board: Board, recording: Sequence[Happening]) -> Counter[str]:
    """What a move made on `board` achieved, short of any Sugar Rush."""
    earned: Counter[str] = Counter()
    for step in recording:
        if isinstance(step, Won):
            break
        if isinstance(step, Wave):
            earned.update([name for name, _ in credits_of(board, step)])
        if not isinstance(step, Rescued):
            board = step.board
    return earned


def supply_for(attempt: Attempt, dice: Dice) -> LevelSupply:
    return LevelSupply(dice, attempt.level, attempt.ingredients_to_come)


def meets_goals(attempt: Attempt, turn: Turn) -> bool:
    return not any(_still_wanted(attempt, turn).values())


def _turn_of(attempt: Attempt) -> Turn:
    return Turn(attempt.board, supply_for(attempt, Dice(attempt.dice)))


def _after(attempt: Attempt, turn: Turn, outcome: Outcome) -> Attempt:
    assert isinstance(turn.supply, LevelSupply)
    return attempt._replace(
        board=turn.board,
        dice=turn.supply.dice.state,
        ingredients_to_come=turn.supply.ingredients_to_come,
        score=attempt.score + turn.points,
        outcome=outcome,
    )


def _still_wanted(attempt: Attempt, turn: Turn) -> dict[str, int]:
    earned = credits_in(attempt.board, turn.recording)
    earned[SCORE] = turn.points
    return {name: max(0, left - earned[name]) for name, left in attempt.wanted.items()}


def _outcome(attempt: Attempt, turn: Turn) -> Outcome:
    """Short of a win. A dead board that is not lost gets its shuffle."""
    if has_exploded(turn.board):
        return "bombed"
    if not attempt.moves_left:
        return "out of moves"
    turn.revive()
    return "playing" if legal_swaps(turn.board) else "stuck"


def _win(attempt: Attempt, turn: Turn) -> tuple[Attempt, Sequence[Happening]]:
    won = _after(attempt, turn, "won")
    # Only candies arrive from here on.
    rush = _turn_of(won._replace(level=won.level._replace(arrivals={})))
    sugar_rush(rush, 0 if won.is_relaxed else won.moves_left)
    return _after(won, rush, "won"), [*turn.recording, Won(), *rush.recording]


def _rescue(attempt: Attempt, rescue: Rescue) -> tuple[Attempt, Sequence[Happening]]:
    if not attempt.can_be_rescued:
        raise IllegalMoveError(_("rescue: it is offered once, after a loss"))
    turn = _turn_of(attempt)
    if attempt.outcome == "bombed" or rescue.renews_fuses:
        turn.record(rearm(turn.board, RESCUE_MOVES))
    attempt = attempt._replace(moves_left=attempt.moves_left + RESCUE_MOVES, is_rescued=True)
    outcome = _outcome(attempt, turn)
    return _after(attempt, turn, outcome), [Rescued(), *turn.recording]


def _without_fuses(level: Level) -> Level:
    arrivals = {name: arrival for name, arrival in level.arrivals.items() if name != COUNTDOWNS}
    layout = level.layout._replace(board=_defused(level.layout.board))
    # A lesson about the bombs would no longer be true.
    lesson = level.lesson if layout == level.layout else ""
    return level._replace(layout=layout, arrivals=arrivals, lesson=lesson)


def _defused(board: Board) -> Board:
    bombs = bombs_on(board).items()
    return board.with_pieces(
        {cell: in_place_of(board.pieces[cell], PLAIN[bomb.colour]) for cell, bomb in bombs}
    )
