"""When the regular spends: only to save a level that is within reach as its moves run out."""

from collections import Counter
from statistics import mean

from game.progress.rewards.bundle import Item
from game.progress.trail.session import TrailSession
from game.rules.candy.advice import preview
from game.rules.candy.credits import credits_of
from game.rules.candy.moves import FreeSwap, Hammer, Shuffle
from game.rules.dice import Dice
from game.rules.errors import IllegalMoveError
from game.rules.match3.swaps import Swap, legal_swaps
from game.rules.notation import Cell
from game.rules.trail.level import SCORE
from game.rules.trail.play import Move, Rescue, play
from game.rules.trail.state import Attempt
from game.tools.bots import BOTS

_MOST_IN_NEED = 3
_LAST_MOVES = 3
# The share of the goals still to do, below which a booster or a Rescue is worth it.
_IN_REACH, _NEARLY_WON = 0.4, 0.25
_PLACES_TRIED = 3
_AIMED: tuple[Item, ...] = ("smash", "swap")


class Spender:
    """Chooses the moves of one attempt. `needs` counts (what was needed, whether it was there)."""

    def __init__(self, session: TrailSession, dice: Dice, needs: Counter[tuple[str, bool]]) -> None:
        self._session, self._dice, self._needs = session, dice, needs
        self._used_in_need = 0
        self._has_wanted_mix = False

    def next_move(self) -> Move | None:
        attempt = self._session.game.state
        if attempt.outcome == "playing":
            booster = self._in_need(attempt)
            return BOTS["casual"](self._session.game, self._dice) if booster is None else booster
        is_worth_it = attempt.can_be_rescued and _left(attempt) < _NEARLY_WON
        return Rescue() if is_worth_it and self._reach_for("rescue", "Rescue") else None

    def _in_need(self, attempt: Attempt) -> Move | None:
        is_close = attempt.moves_left <= _LAST_MOVES and _left(attempt) <= _IN_REACH
        if not is_close or self._used_in_need == _MOST_IN_NEED:
            return None
        use = self._mix(attempt)
        if use is None:
            item = max(_AIMED, key=self._session.stock)
            use = self._best_use(attempt, item) if self._reach_for(item, "booster") else None
        self._used_in_need += use is not None
        return use

    def _mix(self, attempt: Attempt) -> Move | None:
        """Once at most, when no swap in sight serves a goal."""
        swaps = legal_swaps(attempt.board)
        if self._has_wanted_mix or any(_serves_goal(attempt, swap) for swap in swaps):
            return None
        self._has_wanted_mix = True
        return Shuffle() if self._reach_for("mix", "Mix") and _after(attempt, Shuffle()) else None

    def _reach_for(self, item: Item, need: str) -> bool:
        is_there = self._session.stock(item) > 0
        self._needs[need, is_there] += 1
        return is_there

    def _best_use(self, attempt: Attempt, item: Item) -> Move | None:
        """The best of a few places, if it serves a goal under dice that are not the game's."""
        board, guessed = attempt.board, attempt._replace(dice=self._dice.roll())
        cells = self._dice.shuffled(list(board.pieces))
        cells.sort(key=lambda cell: not _is_target(attempt, cell))
        uses = [self._use_at(attempt, item, cell) for cell in cells[:_PLACES_TRIED]]
        results = [(_left(after), use) for use in uses if (after := _after(guessed, use))]
        least, best = min(results, key=lambda result: result[0], default=(1.0, None))
        return best if best and least < _left(attempt) and _after(attempt, best) else None

    def _use_at(self, attempt: Attempt, item: Item, cell: Cell) -> Move:
        beside = self._dice.choice(attempt.board.neighbours[cell])
        return Hammer(cell) if item == "smash" else FreeSwap(Swap(cell, beside))


def _serves_goal(attempt: Attempt, swap: Swap) -> bool:
    """At a glance. Ingredients and points come from any swap."""
    seen = (name for name, _ in credits_of(attempt.board, preview(attempt.board, swap)))
    return any(attempt.wanted.get(name) for name in (*seen, "ingredients", SCORE))


def _is_target(attempt: Attempt, cell: Cell) -> bool:
    piece = attempt.board.pieces[cell]
    is_wanted = piece.credit in attempt.wanted and piece.credit != "ingredients"
    return piece.is_special or is_wanted or cell in attempt.board.jelly


def _left(attempt: Attempt) -> float:
    return mean(left / attempt.level.goals[name] for name, left in attempt.wanted.items())


def _after(attempt: Attempt, move: Move) -> Attempt | None:
    try:
        return play(attempt, move)[0]
    except IllegalMoveError:
        return None
