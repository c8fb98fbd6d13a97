"""When the regular spends: to save a level that is within reach, or because there is plenty."""

from collections import Counter
from statistics import mean

from game.progress.rewards.bundle import Item
from game.progress.trail.session import TrailSession
from game.rules.candy.moves import FreeSwap, Hammer, Shuffle
from game.rules.dice import Dice
from game.rules.errors import IllegalMoveError
from game.rules.match3.swaps import Swap, legal_swaps
from game.rules.notation import Cell
from game.rules.trail.play import Move, Rescue, play
from game.rules.trail.state import Attempt
from game.tools.bots import BOTS

# Of each booster, kept for when it is needed. Beyond that it uses one an attempt, to save a move.
RESERVE = 6
_MOST_IN_NEED = 3
_LAST_MOVES = 3
# The share of the goals still to do, below which a booster or a Rescue is worth it.
_IN_REACH, _NEARLY_WON = 0.4, 0.25
_FEW_SWAPS = 6
_PLACES_TRIED = 3
_AIMED: tuple[Item, ...] = ("smash", "swap")


class Spender:
    """Chooses the moves of one attempt. `needs` counts (what was needed, whether it was there)."""

    def __init__(self, session: TrailSession, dice: Dice, needs: Counter[tuple[str, bool]]) -> None:
        self._session, self._dice, self._needs = session, dice, needs
        self._used_in_need = 0
        self._has_used_spare = False

    def next_move(self) -> Move | None:
        attempt = self._session.game.state
        if attempt.outcome == "playing":
            booster = self._in_need(attempt) or self._spare(attempt)
            return BOTS["casual"](self._session.game, self._dice) if booster is None else booster
        is_worth_it = attempt.can_be_rescued and _left(attempt) < _NEARLY_WON
        return Rescue() if is_worth_it and self._reach_for("rescue", "Rescue") else None

    def _in_need(self, attempt: Attempt) -> Move | None:
        is_close = attempt.moves_left <= _LAST_MOVES and _left(attempt) <= _IN_REACH
        if not is_close or self._used_in_need == _MOST_IN_NEED:
            return None
        item = max(_AIMED, key=self._session.stock)
        use = self._best_use(attempt, item) if self._reach_for(item, "booster") else None
        self._used_in_need += use is not None
        return use

    def _spare(self, attempt: Attempt) -> Move | None:
        item = max((*_AIMED, "mix"), key=self._session.stock)
        if self._has_used_spare or self._session.stock(item) <= RESERVE:
            return None
        if item != "mix":
            use = self._best_use(attempt, item)
        elif len(legal_swaps(attempt.board)) <= _FEW_SWAPS and _after(attempt, Shuffle()):
            use = Shuffle()
        else:
            use = None
        self._has_used_spare = use is not None
        return use

    def _reach_for(self, item: Item, need: str) -> bool:
        is_there = self._session.stock(item) > 0
        self._needs[need, is_there] += 1
        return is_there

    def _best_use(self, attempt: Attempt, item: Item) -> Move | None:
        """The best of a few places, if it serves a goal under dice that are not the game's."""
        board, guessed = attempt.board, attempt._replace(dice=self._dice.roll())
        cells = self._dice.shuffled(list(board.pieces))
        cells.sort(key=lambda cell: not (board.pieces[cell].is_special or cell in board.jelly))
        uses = [self._use_at(attempt, item, cell) for cell in cells[:_PLACES_TRIED]]
        results = [(_left(after), use) for use in uses if (after := _after(guessed, use))]
        least, best = min(results, key=lambda result: result[0], default=(1.0, None))
        return best if best and least < _left(attempt) and _after(attempt, best) else None

    def _use_at(self, attempt: Attempt, item: Item, cell: Cell) -> Move:
        beside = self._dice.choice(attempt.board.neighbours[cell])
        return Hammer(cell) if item == "smash" else FreeSwap(Swap(cell, beside))


def _left(attempt: Attempt) -> float:
    return mean(left / attempt.level.goals[name] for name, left in attempt.wanted.items())


def _after(attempt: Attempt, move: Move) -> Attempt | None:
    try:
        return play(attempt, move)[0]
    except IllegalMoveError:
        return None
