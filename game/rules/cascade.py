"""Cascade: endless match-3 with six colours and no specials."""

from typing import NamedTuple

from game.messages import _
from game.rules.dice import Dice, format_dice, parse_dice
from game.rules.errors import MalformedError
from game.rules.fields import Json, count, field
from game.rules.match3.board import Board, parse_board
from game.rules.match3.dealing import is_playable, new_board
from game.rules.match3.recording import Step, Swapped
from game.rules.match3.resolver import Opening, Variant, settle
from game.rules.match3.shuffling import shuffle
from game.rules.match3.step import report_step, supply_for
from game.rules.match3.supply import Supply
from game.rules.match3.swaps import Swap, best_swap, legal_swaps, make_swap, parse_swap
from game.rules.mode import Mode, Setup, StepRequest, refuse_setup

COLUMNS = 8
ROWS = 9
COLOURS = 6


class CascadeState(NamedTuple):
    board: Board
    dice: int
    score: int = 0
    moves: int = 0
    best_chain: int = 0


class Cascade:
    name = "cascade"
    rules_version = 1

    def start(self, seed: int, setup: Setup) -> CascadeState:
        refuse_setup("Cascade", setup)
        dice = Dice(seed)
        board = new_board(COLUMNS, ROWS, Supply(dice, COLOURS))
        return CascadeState(board, dice.state)

    def legal_moves(self, state: CascadeState) -> list[Swap]:
        return legal_swaps(state.board)

    def hint(self, state: CascadeState) -> Swap:
        return best_swap(state.board)

    def apply(self, state: CascadeState, move: Swap) -> tuple[CascadeState, list[Step]]:
        supply = Supply(Dice(state.dice), COLOURS)
        swapped = Swapped(move, make_swap(state.board, move))
        waves = settle(swapped.board, Variant(), supply, Opening())
        recording: list[Step] = [swapped, *waves]
        if not legal_swaps(waves[-1].board) and (shuffled := shuffle(waves[-1].board, supply)):
            recording.append(shuffled)
        after = CascadeState(
            board=recording[-1].board,
            dice=supply.dice.state,
            score=state.score + sum(wave.points for wave in waves),
            moves=state.moves + 1,
            best_chain=max(state.best_chain, len(waves)),
        )
        return after, recording

    def parse_move(self, text: str) -> Swap:
        return parse_swap(text)

    def snapshot(self, state: CascadeState) -> Json:
        return state._asdict() | {"board": str(state.board), "dice": format_dice(state.dice)}

    def restore(self, snapshot: Json) -> CascadeState:
        board = parse_board(field(snapshot, "board", str))
        if (board.width, board.height) != (COLUMNS, ROWS):
            raise MalformedError(
                _("the board is not {columns} by {rows}", columns=str(COLUMNS), rows=str(ROWS))
            )
        if not is_playable(board):
            raise MalformedError(_("the board is not at rest with a move to make"))
        return CascadeState(
            board=board,
            dice=parse_dice(field(snapshot, "dice", str)),
            score=count(snapshot, "score"),
            moves=count(snapshot, "moves"),
            best_chain=count(snapshot, "best_chain"),
        )

    def step(self, request: StepRequest) -> Json:
        supply, board = supply_for(request, COLOURS), parse_board(request.board)
        if request.move is not None:
            board = make_swap(board, parse_swap(request.move))
        waves = settle(board, Variant(), supply, Opening())
        settled = waves[-1].board if waves else board
        return report_step(waves, settled, legal_swaps(settled))


MODE: Mode[CascadeState, Swap] = Cascade()
