"""One move on a board given as text, reported wave by wave."""

from collections.abc import Sequence
from itertools import chain

from game.rules.dice import Dice
from game.rules.errors import MalformedError
from game.rules.fields import Json
from game.rules.match3.board import parse_board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Wave
from game.rules.match3.resolver import settle
from game.rules.match3.supply import parse_refill, random_supply
from game.rules.match3.swaps import legal_swaps, make_swap, parse_swap
from game.rules.mode import StepRequest


def report_step(request: StepRequest, kinds: Sequence[Piece]) -> Json:
    """Never shuffles: a dead board is reported as having no moves."""
    if request.next_tier is not None:
        raise MalformedError(
            "a match-3 mode has no next gem: give the arriving colours as the refill"
        )
    board = parse_board(request.board)
    supply = chain(parse_refill(request.refill), random_supply(Dice(request.seed), kinds))
    if request.move is not None:
        board = make_swap(board, parse_swap(request.move))
    waves = settle(board, supply)
    settled = waves[-1].board if waves else board
    return {
        "score": sum(wave.points for wave in waves),
        "board": str(settled),
        "moves": [str(swap) for swap in legal_swaps(settled)],
        "waves": [_report_wave(wave) for wave in waves],
    }


def _report_wave(wave: Wave) -> Json:
    # Plain pieces make nothing, but every mode's report has the same keys.
    made: Json = {}
    removed = len(wave.removed)
    return {"removed": removed, "points": wave.points, "made": made, "board": str(wave.board)}
