"""The candy rules with no clock and no goal, on any board: for `step` and for pasted boards."""

from typing import NamedTuple

from game.messages import _
from game.rules.candy.advice import advise
from game.rules.candy.moves import Move, parse_move
from game.rules.candy.obstacles.countdown import has_exploded
from game.rules.candy.text import RANDOM, parse_candy_board, parse_layout
from game.rules.candy.turn import COLOURS, SIDE, Turn, open_swaps
from game.rules.dice import Dice, format_dice, parse_dice
from game.rules.errors import IllegalMoveError
from game.rules.fields import Json, count, field
from game.rules.match3.board import Board
from game.rules.match3.recording import Step
from game.rules.match3.step import report_step, supply_for
from game.rules.match3.supply import Supply
from game.rules.match3.swaps import Swap
from game.rules.match3.terrain import SLIDING_GRAVITY, is_sliding
from game.rules.mode import Mode, Setup, StepRequest, refuse_setup
from game.rules.notation import join_rows

_USUAL_BOARD = join_rows([[RANDOM] * SIDE] * SIDE)


class CandyState(NamedTuple):
    board: Board
    dice: int
    score: int = 0
    moves: int = 0


class FreePlay:
    name = "candy"
    rules_version = 1

    def start(self, seed: int, setup: Setup) -> CandyState:
        return self.opening(seed, setup)[0]

    def opening(self, seed: int, setup: Setup) -> tuple[CandyState, Board, list[Step]]:
        """The first position, the board as it was given, and how the one settled into the other."""
        refuse_setup("Candy", setup, allowed=["board", "gravity"])
        supply = Supply(Dice(seed), COLOURS)
        text = field(setup, "board", str) if "board" in setup else _USUAL_BOARD
        given = parse_layout(text, _slides(setup)).dealt(supply)
        turn = Turn(given, supply)
        turn.settle()
        turn.revive()
        return CandyState(turn.board, supply.dice.state, turn.points), given, turn.recording

    def legal_moves(self, state: CandyState) -> list[Swap]:
        """Boosters are allowed too, but are never listed."""
        return open_swaps(state.board)

    def hint(self, state: CandyState) -> Swap:
        return advise(state.board)

    def apply(self, state: CandyState, move: Move) -> tuple[CandyState, list[Step]]:
        turn = Turn(state.board, Supply(Dice(state.dice), COLOURS))
        _play(turn, move)
        if not has_exploded(turn.board):
            turn.revive()
        moves = state.moves + isinstance(move, Swap)
        after = CandyState(turn.board, turn.supply.dice.state, state.score + turn.points, moves)
        return after, turn.recording

    def parse_move(self, text: str) -> Move:
        return parse_move(text)

    def snapshot(self, state: CandyState) -> Json:
        written = {"board": str(state.board), "dice": format_dice(state.dice)}
        gravity = {"gravity": SLIDING_GRAVITY} if state.board.terrain.slides else {}
        return state._asdict() | written | gravity

    def restore(self, snapshot: Json) -> CandyState:
        return CandyState(
            board=parse_candy_board(field(snapshot, "board", str), _slides(snapshot)),
            dice=parse_dice(field(snapshot, "dice", str)),
            score=count(snapshot, "score"),
            moves=count(snapshot, "moves"),
        )

    def step(self, request: StepRequest) -> Json:
        supply = supply_for(request, COLOURS)
        turn = Turn(parse_layout(request.board, is_sliding(request.gravity)).dealt(supply), supply)
        if request.move is not None:
            _play(turn, parse_move(request.move))
        # A free swap that matches nothing leaves any pieces that were given in mid-air.
        turn.settle()
        return report_step(turn.recording, turn.board, open_swaps(turn.board))


def _slides(data: Setup) -> bool:
    return "gravity" in data and is_sliding(field(data, "gravity", str))


def _play(turn: Turn, move: Move) -> None:
    if has_exploded(turn.board):
        raise IllegalMoveError(
            _("{move}: a countdown bomb has gone off, and the game is over", move=move)
        )
    turn.play(move)
    if isinstance(move, Swap):
        turn.let_time_pass()


FREE_PLAY = FreePlay()
MODE: Mode[CandyState, Move] = FREE_PLAY
