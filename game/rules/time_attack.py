"""Time Attack: the candy rules against a clock, to a target that rises level after level.

The rules read no clock. Each move says how long the player took over it, in milliseconds.
"""

from collections.abc import Iterator, Sequence
from itertools import count as count_up
from typing import NamedTuple

from game.messages import _
from game.rules.candy.advice import advise
from game.rules.candy.lookahead import winning_swap
from game.rules.candy.mode import MODE as FREE_PLAY
from game.rules.candy.text import parse_candy_board
from game.rules.candy.turn import COLOURS, SIDE, Turn
from game.rules.dice import Dice, format_dice, parse_dice
from game.rules.errors import IllegalMoveError, MalformedError, quoted
from game.rules.fields import Json, count, field, parse_count
from game.rules.match3.board import Board
from game.rules.match3.dealing import is_playable, new_board
from game.rules.match3.matching import Match
from game.rules.match3.recording import Step, Wave
from game.rules.match3.supply import Supply
from game.rules.match3.swaps import Swap, legal_swaps, parse_swap
from game.rules.mode import Mode, Setup, StepRequest, refuse_setup

LEVEL_TIME = 45_000
# What `legal_moves` and `hint` take over a move, and so what a bot does.
STEADY_PACE = 2000
# What the screen charges for a move made before the last has been shown, so that every run ends.
EARLY_WAIT = 500
LONGEST_WAIT = 3_600_000
_FIRST_BONUS = 5000
_BONUS_MATCH = 4
# Far beyond any run, and it bounds the work of reading a save.
_HIGHEST_SCORE = 10**11


class Timed(NamedTuple):
    """Time spent, and then a swap unless the player only waited."""

    wait: int
    swap: Swap | None = None

    def __str__(self) -> str:
        return f"{self.swap or 'wait'} {self.wait}"


class Extended(NamedTuple):
    """Time won by a match of the wave that follows it."""

    match: Match
    milliseconds: int
    points: int = 0


class Promoted(NamedTuple):
    level: int
    clock: int
    points: int = 0


class Waited(NamedTuple):
    milliseconds: int
    points: int = 0


Happening = Step | Extended | Promoted | Waited


class TimeState(NamedTuple):
    board: Board
    dice: int
    score: int = 0
    moves: int = 0
    clock: int = LEVEL_TIME

    @property
    def level(self) -> int:
        return next(level for level in count_up(1) if self.score < target_of(level))


def target_of(level: int) -> int:
    """The whole run's score that ends a level. A long ramp, which steepens from level ten."""
    return (7000 * level + 400 * level**2 + level**5 // 2) // 100 * 100


def bonus_at(level: int) -> int:
    """It dwindles, to whole tenths of a second, so that a run ends however fast the player is."""
    return _FIRST_BONUS // level // 100 * 100


def promoting_swap(state: TimeState) -> Swap | None:
    """One that reaches the level's target with no help from the pieces to come."""
    wanted = target_of(state.level) - state.score
    return winning_swap(
        state.board, lambda dice: Supply(dice, COLOURS), lambda turn: turn.points >= wanted
    )


class TimeAttack:
    name = "time"
    rules_version = 1

    def start(self, seed: int, setup: Setup) -> TimeState:
        refuse_setup("Time Attack", setup)
        dice = Dice(seed)
        board = new_board(SIDE, SIDE, Supply(dice, COLOURS), has_squares=True)
        return TimeState(board, dice.state)

    def legal_moves(self, state: TimeState) -> list[Timed]:
        """At a steady pace. A move may take any other time that the clock still holds."""
        if state.clock > STEADY_PACE:
            return [Timed(STEADY_PACE, swap) for swap in legal_swaps(state.board)]
        return [Timed(state.clock)] if state.clock else []

    def hint(self, state: TimeState) -> Timed:
        if state.clock > STEADY_PACE:
            return Timed(STEADY_PACE, advise(state.board))
        return Timed(state.clock)

    def apply(self, state: TimeState, move: Timed) -> tuple[TimeState, Sequence[Happening]]:
        clock = state.clock - move.wait
        if not state.clock or clock < 0 or (move.swap and not clock):
            raise IllegalMoveError(_("{move}: the time is up", move=move))
        if move.swap is None:
            return state._replace(clock=clock), [Waited(move.wait)]
        turn = Turn(state.board, Supply(Dice(state.dice), COLOURS))
        turn.play(move.swap)
        turn.revive()
        recording = list(_with_bonuses(turn.recording, bonus_at(state.level)))
        clock += sum(step.milliseconds for step in recording if isinstance(step, Extended))
        score = state.score + turn.points
        after = TimeState(turn.board, turn.supply.dice.state, score, state.moves + 1, clock)
        if after.level > state.level:
            after = after._replace(clock=max(clock, LEVEL_TIME))
            recording.append(Promoted(after.level, after.clock))
        return after, recording

    def parse_move(self, text: str) -> Timed:
        action, _space, wait = text.strip().rpartition(" ")
        if not action:
            raise MalformedError(
                _("the move {text} is not like a1-b1 1500 or wait 1500", text=quoted(text))
            )
        return Timed(
            parse_count(wait, LONGEST_WAIT), None if action == "wait" else parse_swap(action)
        )

    def snapshot(self, state: TimeState) -> Json:
        return state._asdict() | {"board": str(state.board), "dice": format_dice(state.dice)}

    def restore(self, snapshot: Json) -> TimeState:
        board = parse_candy_board(field(snapshot, "board", str))
        if (board.width, board.height) != (SIDE, SIDE) or not is_playable(board):
            raise MalformedError(
                _("the board is not {side} by {side}, at rest, with a move to make", side=str(SIDE))
            )
        return TimeState(
            board=board,
            dice=parse_dice(field(snapshot, "dice", str)),
            score=count(snapshot, "score", _HIGHEST_SCORE),
            moves=count(snapshot, "moves"),
            clock=count(snapshot, "clock", LONGEST_WAIT),
        )

    def step(self, request: StepRequest) -> Json:
        return FREE_PLAY.step(request)


def _with_bonuses(recording: Sequence[Step], bonus: int) -> Iterator[Happening]:
    for step in recording:
        if isinstance(step, Wave) and bonus:
            long_matches = (match for match in step.matches if len(match.cells) >= _BONUS_MATCH)
            yield from (Extended(match, bonus) for match in long_matches)
        yield step


MODE: Mode[TimeState, Timed] = TimeAttack()
