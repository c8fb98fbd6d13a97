"""Brings a win to its panel in good time, however long its cascades and Sugar Rush are."""

from collections.abc import Sequence
from typing import Any

from game.rules.mode import Event
from game.ui.play.listener import Listener
from game.ui.play.state_machine import Play

# From the winning move to the board's rest. The panel and its stars take a second more.
_SHOW_TIME = 2.85
# It aims to be this much early, since a move's length can only be guessed.
_MARGIN = 0.2
# The player's own match is seen at its usual pace.
_UNHURRIED = 0.7


class Finish(Listener):
    def __init__(self, play: Play) -> None:
        self._play, self._clock = play, play.kit.clock
        self._deadline: float | None = None
        # Not so of a win that is found on opening, whose board has yet to grow in.
        self.has_just_won = False

    def on_deal(self) -> None:
        self.has_just_won = False

    def on_move(self, before: Any, recording: Sequence[Event]) -> None:
        if self._play.position.outcome == "won" and not self._play.context.is_watched:
            self._deadline, self.has_just_won = self._clock.now + _SHOW_TIME, True

    def on_rest(self) -> None:
        self._deadline = None

    def update(self) -> None:
        if self._deadline is None:
            return
        if (left := self._deadline - self._clock.now) <= 0:
            self._play.timeline.skip()
        elif left < _SHOW_TIME - _UNHURRIED:
            self._play.timeline.hurry_to_end_in(max(left - _MARGIN, _MARGIN))
