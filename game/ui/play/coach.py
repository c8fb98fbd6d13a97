"""Suggests a swap: with a hand to a new player, and with a hint to one who is stuck."""

from collections.abc import Callable

from game.messages import _
from game.rules.match3.swaps import Swap
from game.ui.boards.hand import draw_hand, gesture_progress
from game.ui.boards.match3.board import MatchBoard
from game.ui.core.canvas import Canvas
from game.ui.core.host_events import Key
from game.ui.look import theme
from game.ui.play.listener import Listener, State
from game.ui.play.state_machine import Play

HINT_DELAY = 5.0


class Coach(Listener):
    def __init__(self, play: Play, board: MatchBoard, find_move: Callable[[], Swap]) -> None:
        self.is_new_player: Callable[[], bool] = lambda: play.is_new_player
        self._kit, self._is_watched = play.kit, play.context.is_watched
        self._board, self._find_move = board, find_move
        self._shows_hand = self._is_asked = False
        self._since = 0.0

    def stop(self) -> None:
        self._kit.clock.cancel(self._suggest)
        self._board.hint = None

    def on_state(self, state: State) -> None:
        self.stop()
        if state is State.READY and not self._is_watched:
            self._shows_hand = self.is_new_player()
            if self._shows_hand:
                self._kit.clock.after(theme.DEAL_TIME, self._suggest)
            elif self._kit.settings.is_on("hints"):
                self._kit.clock.after(HINT_DELAY, self._suggest)

    def take_key(self, key: Key) -> bool:
        if key.name == "h" and not key.is_repeat:
            self._announce()
        return key.name == "h"

    def update(self) -> None:
        self._board.hint_progress = (self._cycle() or 0) if self._board.hint else 0

    def draw(self, canvas: Canvas) -> None:
        hint, grid = self._board.hint, self._board.grid
        if hint and self._shows_hand:
            start, end = (grid.point(*cell) for cell in hint)
            draw_hand(canvas, start, end, grid.size * 1.5, self._cycle())

    def _announce(self) -> None:
        """The hint comes no sooner for being asked for, or Time Attack would be unfair."""
        say = self._kit.announcer.say
        if self._board.hint:
            say(self._board.hint_in_words)
        elif self._kit.settings.is_on("hints"):
            self._is_asked = True
            say(_("A hint is coming"))
        else:
            say(_("Hints are off in Settings"))

    def _suggest(self) -> None:
        self._board.hint, self._since = self._find_move(), self._kit.clock.now
        if self._shows_hand or self._is_asked:
            self._is_asked = False
            self._announce()
        if not self._shows_hand:
            self._kit.play("hint")

    def _cycle(self) -> float | None:
        return gesture_progress(self._kit.clock, self._since)
