"""The report of one move on a board given as text, wave by wave."""

from collections.abc import Sequence

from game.rules.dice import Dice
from game.rules.errors import MalformedError
from game.rules.fields import Json
from game.rules.match3.board import Board
from game.rules.match3.recording import Step, Wave
from game.rules.match3.supply import ScriptedSupply
from game.rules.match3.swaps import Swap
from game.rules.mode import StepRequest


def supply_for(request: StepRequest, colours: int) -> ScriptedSupply:
    if request.next_tier is not None:
        raise MalformedError(
            "a match-3 mode has no next gem: give the arriving colours as the refill"
        )
    return ScriptedSupply(Dice(request.seed), colours, request.refill)


def report_step(recording: Sequence[Step], settled: Board, moves: Sequence[Swap]) -> Json:
    return {
        "score": sum(step.points for step in recording),
        "board": str(settled),
        "moves": [str(swap) for swap in moves],
        "waves": [_report_wave(step) for step in recording if isinstance(step, Wave)],
    }


def _report_wave(wave: Wave) -> Json:
    made = {str(cell): wave.made[cell].token for cell in sorted(wave.made)}
    removed = len(wave.removed)
    return {"removed": removed, "points": wave.points, "made": made, "board": str(wave.board)}
