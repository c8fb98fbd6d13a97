"""Daily: one of four games, with a fixed number of moves and no undo or boosters.

The seed is the day's number, and decides the game as well as its gems.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.messages import _
from game.rules.candy.mode import FREE_PLAY
from game.rules.cascade import Cascade
from game.rules.drop.mode import Drop
from game.rules.errors import IllegalMoveError, MalformedError, quoted
from game.rules.fields import Json, field
from game.rules.gem11.mode import Gem11
from game.rules.match3.swaps import parse_swap
from game.rules.mode import Event, Mode, Setup, StepRequest, refuse_setup
from game.rules.modes import daily_mode
from game.rules.undo import WithUndo


class Puzzle(NamedTuple):
    mode: Mode[Any, Any]
    moves: int
    # Each time the puzzle comes round it takes the next of these.
    setups: Sequence[Setup] = ({},)


def _mirrored(*rows: str) -> Setup:
    """A candy board from its top left quarter."""
    whole = [" ".join([*row.split(), *reversed(row.split())]) for row in rows]
    return {"board": "/".join([*whole, *reversed(whole)])}


_CANDY_BOARDS = (
    _mirrored("? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?#"),
    _mirrored(". ? ? ?", "? ?- ? ?", "? ? ? ?", "? ? ? ?"),
    _mirrored("e ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? f1"),
    _mirrored(". . ? ?", ". ?> ? ?", "? ? ? ?", "? ? ? ?"),
    _mirrored("? ? ? .", "? ? ? ?", "? ? ?| ?", "? ? ? ?"),
)

PUZZLES = {
    puzzle.mode.name: puzzle
    for puzzle in (
        Puzzle(Cascade(), 20),
        Puzzle(WithUndo(Drop(), allowance=0), 40),
        Puzzle(WithUndo(Gem11(), allowance=0), 40),
        Puzzle(FREE_PLAY, 20, _CANDY_BOARDS),
    )
}


class DailyState(NamedTuple):
    # The name of the puzzle's own mode, and its state.
    kind: str
    position: Any

    @property
    def puzzle(self) -> Puzzle:
        return PUZZLES[self.kind]

    @property
    def score(self) -> int:
        return int(self.position.score)

    @property
    def moves(self) -> int:
        return int(self.position.moves)

    @property
    def moves_left(self) -> int:
        return max(0, self.puzzle.moves - self.moves)


def puzzle_for(seed: int) -> Puzzle:
    return PUZZLES[daily_mode(seed)]


class Daily:
    """What a move's text means depends on the puzzle, so it is read only as it is applied."""

    name = "daily"
    # It rises with the rules of any of the four.
    rules_version = 1 + sum(puzzle.mode.rules_version - 1 for puzzle in PUZZLES.values())

    def start(self, seed: int, setup: Setup) -> DailyState:
        refuse_setup("Daily", setup)
        puzzle = puzzle_for(seed)
        own_setup = puzzle.setups[seed // len(PUZZLES) % len(puzzle.setups)]
        return DailyState(puzzle.mode.name, puzzle.mode.start(seed, own_setup))

    def legal_moves(self, state: DailyState) -> list[str]:
        moves = state.puzzle.mode.legal_moves(state.position) if state.moves_left else ()
        return [str(move) for move in moves]

    def hint(self, state: DailyState) -> str:
        return str(state.puzzle.mode.hint(state.position))

    def apply(self, state: DailyState, move: object) -> tuple[DailyState, Sequence[Event]]:
        if not state.moves_left:
            raise IllegalMoveError(_("there are no moves left"), reason="no moves")
        mode = state.puzzle.mode
        # The candy rules would also read a booster.
        parse = parse_swap if mode is FREE_PLAY else mode.parse_move
        try:
            position, recording = mode.apply(state.position, parse(str(move)))
        except MalformedError as error:
            raise IllegalMoveError(str(error)) from None
        return state._replace(position=position), recording

    def parse_move(self, text: str) -> str:
        return text.strip().lower()

    def snapshot(self, state: DailyState) -> Json:
        return state.puzzle.mode.snapshot(state.position) | {"puzzle": state.kind}

    def restore(self, snapshot: Json) -> DailyState:
        name = field(snapshot, "puzzle", str)
        if name not in PUZZLES:
            raise MalformedError(_("Daily has no puzzle {name}", name=quoted(name)))
        return DailyState(name, PUZZLES[name].mode.restore(snapshot))

    def step(self, request: StepRequest) -> Json:
        return puzzle_for(request.seed).mode.step(request)


MODE: Mode[DailyState, Any] = Daily()
