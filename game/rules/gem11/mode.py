"""Gem 11 as a mode: its two boards, the rising spawns, the win and the end."""

from typing import NamedTuple

from game.messages import _
from game.rules.dice import Dice, format_dice, parse_dice
from game.rules.errors import IllegalMoveError, MalformedError, quoted
from game.rules.fields import Json, count, field
from game.rules.gem11.advice import promise
from game.rules.gem11.resolver import WINNING_TIER, place
from game.rules.merge.board import HEXAGON, Board, checked_tier, neighbours_in, parse_board
from game.rules.merge.recording import Step, refuse_refill, report_step
from game.rules.mode import Mode, Setup, StepRequest, refuse_setup
from game.rules.notation import Cell, parse_cell, split_rectangle, split_rows
from game.rules.undo import History, Undo, WithUndo

SHAPES = {"hexagon": HEXAGON, "square": (6,) * 6}
_OPENING_GEMS = 5
LOW_SPAWNS = 3


class Gem11State(NamedTuple):
    board: Board
    next: int
    dice: int
    score: int = 0
    moves: int = 0

    @property
    def has_won(self) -> bool:
        return self.board.top_tier == WINNING_TIER


class Gem11:
    name = "gem11"
    rules_version = 1

    def start(self, seed: int, setup: Setup) -> Gem11State:
        refuse_setup("Gem 11", setup, allowed=("shape",))
        shape = setup.get("shape", "hexagon")
        if not isinstance(shape, str) or shape not in SHAPES:
            raise MalformedError(_("Gem 11 has no shape {shape}", shape=quoted(shape)))
        dice = Dice(seed)
        board = _deal(Board(SHAPES[shape], {}), dice)
        return Gem11State(board, _spawn(board, dice), dice.state)

    def legal_moves(self, state: Gem11State) -> list[Cell]:
        return state.board.empty_cells

    def hint(self, state: Gem11State) -> Cell:
        board, tier = state.board, state.next
        return max(board.empty_cells, key=lambda cell: promise(place(board, cell, tier)[-1].board))

    def apply(self, state: Gem11State, move: Cell) -> tuple[Gem11State, list[Step]]:
        if not state.board.empty_cells:
            raise IllegalMoveError(_("the game is over"), reason="over")
        recording, dice = place(state.board, move, state.next), Dice(state.dice)
        board, points = recording[-1].board, sum(step.points for step in recording)
        spawn = _spawn(board, dice)
        return Gem11State(
            board, spawn, dice.state, state.score + points, state.moves + 1
        ), recording

    def parse_move(self, text: str) -> Cell:
        return parse_cell(text)

    def snapshot(self, state: Gem11State) -> Json:
        return state._asdict() | {"board": str(state.board), "dice": format_dice(state.dice)}

    def restore(self, snapshot: Json) -> Gem11State:
        board = _parse(field(snapshot, "board", str))
        if board.shape not in SHAPES.values():
            raise MalformedError(_("the board is neither the hexagon nor the square"))
        return Gem11State(
            board=board,
            next=checked_tier(count(snapshot, "next"), WINNING_TIER),
            dice=parse_dice(field(snapshot, "dice", str)),
            score=count(snapshot, "score"),
            moves=count(snapshot, "moves"),
        )

    def step(self, request: StepRequest) -> Json:
        """Gems merge only into one that is placed, so with no move nothing happens."""
        refuse_refill(request)
        board, dice = _parse(request.board), Dice(request.seed)
        tier = _spawn(board, dice) if request.next_tier is None else request.next_tier
        state = Gem11State(board, checked_tier(tier, WINNING_TIER), dice.state)
        recording: list[Step] = []
        if request.move is not None:
            state, recording = self.apply(state, self.parse_move(request.move))
        return report_step(state.board, recording, self.legal_moves(state))


def spawn_weights(board: Board) -> list[int]:
    """From tier 1 up, each 0.8 times the one below.

    A placement climbs one tier for each neighbour at most, so spawns must rise with the best gem.
    """
    cap = 7 if board.shape == HEXAGON else 8
    tiers = min(cap, max(LOW_SPAWNS, board.top_tier - 2))
    return [4**step * 5 ** (tiers - 1 - step) for step in range(tiers)]


def _spawn(board: Board, dice: Dice) -> int:
    return 1 + dice.weighted(spawn_weights(board))


def _deal(board: Board, dice: Dice) -> Board:
    neighbours = neighbours_in(board.shape)
    while len(board.gems) < _OPENING_GEMS:
        cell, tier = dice.choice(board.empty_cells), 1 + dice.below(LOW_SPAWNS)
        if all(board.gems.get(other) != tier for other in neighbours[cell]):
            board = board.changed({cell: tier})
    return board


def _parse(text: str) -> Board:
    rows = split_rows(text)
    is_hexagon = tuple(map(len, rows)) == HEXAGON
    return parse_board(rows if is_hexagon else split_rectangle(text), WINNING_TIER)


MODE: Mode[History[Gem11State], Cell | Undo] = WithUndo(Gem11())
