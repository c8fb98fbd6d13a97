"""After a win, leftover moves turn into striped candies, and every special fires for a bonus."""

from functools import partial

from game.rules.candy.obstacles.egg import Egg
from game.rules.candy.specials.striped import Striped
from game.rules.candy.turn import Turn
from game.rules.match3.clearing import Clearing
from game.rules.match3.pieces import Candy, Piece
from game.rules.match3.recording import Altered, Wave
from game.rules.notation import Cell

BONUSES = {"striped": 500, "fish": 500, "wrapped": 1000, "colour bomb": 5000}
_FIRED_BY = {
    "row": "striped",
    "column": "striped",
    "dart": "fish",
    "blast": "wrapped",
    "zap": "colour bomb",
}
# A cascade can always make another special, so the firing has to stop somewhere.
_MOST_ROUNDS = 12


def sugar_rush(turn: Turn, moves_left: int) -> None:
    """`turn` is a fresh one. Each of its waves ends up with its specials' bonuses in its points."""
    if eggs := turn.board.cells_of(Egg):
        turn.settle(partial(Clearing.aim_at, cells=eggs))
    owed = moves_left * 4 // 5
    for _ in range(_MOST_ROUNDS):
        owed -= _convert(turn, owed)
        specials = [cell for cell, piece in turn.board.pieces.items() if piece.is_special]
        if not specials:
            break
        turn.settle(partial(Clearing.aim_at, cells=specials))
    turn.recording = [
        step._replace(points=step.points + bonus_of(step)) if isinstance(step, Wave) else step
        for step in turn.recording
    ]


def bonus_of(wave: Wave) -> int:
    """For each special that fired. A wrapped candy is paid when it goes, at its second blast."""
    last = (strike for strike in wave.strikes if strike.origin not in wave.changed)
    return sum(BONUSES[_FIRED_BY[strike.kind]] for strike in last if strike.kind in _FIRED_BY)


def _convert(turn: Turn, most: int) -> int:
    """How many it could. The rest wait for the next round's candies."""
    board, dice = turn.board, turn.supply.dice
    plain = [(cell, piece) for cell, piece in board.pieces.items() if type(piece) is Candy]
    changed: dict[Cell, Piece] = {
        cell: Striped(candy.colour, clears_row=dice.below(2) == 0)
        for cell, candy in (dice.shuffled(plain)[:most] if most else ())
    }
    if changed:
        turn.record(Altered("rush", changed, board.with_pieces(changed)))
    return len(changed)
