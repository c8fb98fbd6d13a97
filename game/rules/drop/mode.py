"""Drop as a mode: its state, the gems that arrive, and when it ends."""

from typing import NamedTuple

from game.messages import _
from game.rules.dice import Dice, format_dice, parse_dice
from game.rules.drop.resolver import PRISM, drop, fall, landing, merges
from game.rules.errors import IllegalMoveError, MalformedError, quoted
from game.rules.fields import Json, count, field
from game.rules.merge.board import Board, checked_tier, parse_board
from game.rules.merge.recording import Overflowed, Step, refuse_refill, report_step
from game.rules.mode import Mode, Setup, StepRequest, refuse_setup
from game.rules.notation import Cell, column_name, split_rectangle
from game.rules.undo import History, Undo, WithUndo

COLUMNS, ROWS = 5, 8
SHAPE = (COLUMNS,) * ROWS
# For tiers 1 to 7.
ARRIVAL_WEIGHTS = (30, 25, 20, 13, 7, 4, 1)


class Column(NamedTuple):
    number: int

    def __str__(self) -> str:
        return column_name(self.number)


class DropState(NamedTuple):
    board: Board
    current: int
    next: int
    dice: int
    score: int = 0
    moves: int = 0
    has_overflowed: bool = False


class Drop:
    name = "drop"
    rules_version = 1

    def start(self, seed: int, setup: Setup) -> DropState:
        refuse_setup("Drop", setup)
        dice = Dice(seed)
        return DropState(Board(SHAPE, {}), _arrival(dice), _arrival(dice), dice.state)

    def legal_moves(self, state: DropState) -> list[Column]:
        """A full column is among them: dropping there is allowed, and ends the game."""
        if state.has_overflowed or not state.board.empty_cells:
            return []
        return [Column(number) for number in range(state.board.shape[0])]

    def hint(self, state: DropState) -> Column:
        return min(self.legal_moves(state), key=lambda column: _clutter_after(state, column))

    def apply(self, state: DropState, move: Column) -> tuple[DropState, list[Step]]:
        if not self.legal_moves(state):
            raise IllegalMoveError(_("the game is over"), reason="over")
        if move.number >= state.board.shape[0]:
            raise IllegalMoveError(_("there is no column {column}", column=str(move)))
        recording, dice = drop(state.board, move.number, state.current), Dice(state.dice)
        after = DropState(
            board=recording[-1].board,
            current=state.next,
            next=_arrival(dice),
            dice=dice.state,
            score=state.score + sum(step.points for step in recording),
            moves=state.moves + 1,
            has_overflowed=isinstance(recording[-1], Overflowed),
        )
        return after, recording

    def parse_move(self, text: str) -> Column:
        letter = text.strip().lower()
        if len(letter) != 1 or not "a" <= letter <= "z":
            raise MalformedError(_("the move {text} is not a column such as c", text=quoted(text)))
        return Column(ord(letter) - ord("a"))

    def snapshot(self, state: DropState) -> Json:
        return state._asdict() | {"board": str(state.board), "dice": format_dice(state.dice)}

    def restore(self, snapshot: Json) -> DropState:
        board = _parse(field(snapshot, "board", str))
        if board.shape != SHAPE or fall(board)[1]:
            raise MalformedError(
                _(
                    "the board is not {columns} by {rows} and at rest",
                    columns=str(COLUMNS),
                    rows=str(ROWS),
                )
            )
        return DropState(
            board=board,
            current=checked_tier(count(snapshot, "current"), PRISM),
            next=checked_tier(count(snapshot, "next"), PRISM),
            dice=parse_dice(field(snapshot, "dice", str)),
            score=count(snapshot, "score"),
            moves=count(snapshot, "moves"),
            has_overflowed=field(snapshot, "has_overflowed", bool),
        )

    def step(self, request: StepRequest) -> Json:
        """Gems given in mid-air fall first."""
        refuse_refill(request)
        state = self.start(request.seed, {})._replace(board=fall(_parse(request.board))[0])
        if request.next_tier is not None:
            state = state._replace(current=checked_tier(request.next_tier, PRISM))
        if request.move is None:
            recording: list[Step] = [*merges(state.board)]
            state = state._replace(board=recording[-1].board) if recording else state
        else:
            state, recording = self.apply(state, self.parse_move(request.move))
        return report_step(state.board, recording, self.legal_moves(state))


def _parse(text: str) -> Board:
    return parse_board(split_rectangle(text), PRISM)


def _arrival(dice: Dice) -> int:
    return 1 + dice.weighted(ARRIVAL_WEIGHTS)


def _clutter_after(state: DropState, column: Column) -> tuple[bool, int, int]:
    """Lower is better: few gems, none buried under a larger one, low and central stacks."""
    board = drop(state.board, column.number, state.current)[-1].board
    gems = board.gems
    burial = sum(
        max(0, tier - gems.get(Cell(cell.row + 1, cell.column), PRISM))
        for cell, tier in gems.items()
    )
    height = sum(len(board.shape) - cell.row for cell in gems)
    is_full = landing(state.board, column.number) is None
    return is_full, 6 * len(gems) + 4 * burial + height, abs(column.number - COLUMNS // 2)


MODE: Mode[History[DropState], Column | Undo] = WithUndo(Drop())
