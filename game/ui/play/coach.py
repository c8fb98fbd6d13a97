"""Suggests a move: with a hand to a new player, and with a hint to one who is stuck."""

from collections.abc import Callable

from game.rules.match3.swaps import Swap
from game.ui.boards.hand import draw_hand
from game.ui.boards.match3.view import MatchView
from game.ui.core.canvas import Canvas
from game.ui.core.kit import Kit
from game.ui.look import theme


class Coach:
    def __init__(self, kit: Kit, view: MatchView, find_move: Callable[[], Swap]) -> None:
        self._kit = kit
        self._view = view
        self._find_move = find_move
        self._shows_hand = self._is_asked = False
        self._since = 0.0

    def wait(self, is_new_player: bool) -> None:
        """Start counting idle time."""
        self.stop()
        self._shows_hand = is_new_player
        if is_new_player:
            self._kit.clock.after(theme.DEAL_TIME, self._suggest)
        elif self._kit.settings.is_on("hints"):
            self._kit.clock.after(theme.HINT_DELAY, self._suggest)

    def ask(self) -> None:
        """Have the hint announced. It comes no sooner for that, or Time Attack would be unfair."""
        say = self._kit.announcer.say
        if self._view.hint:
            say(self._view.hint_in_words)
        elif self._kit.settings.is_on("hints"):
            self._is_asked = True
            say("A hint is coming")
        else:
            say("Hints are off in Settings")

    def stop(self) -> None:
        self._kit.clock.cancel(self._suggest)
        self._view.hint = None

    def update(self) -> None:
        self._view.hint_progress = self._cycle() or 0

    def draw(self, canvas: Canvas) -> None:
        hint, grid = self._view.hint, self._view.grid
        if hint and self._shows_hand:
            start, end = (grid.point(*cell) for cell in hint)
            draw_hand(canvas, start, end, grid.size * 1.5, self._cycle())

    def _suggest(self) -> None:
        self._view.hint = self._find_move()
        self._since = self._kit.clock.now
        if self._shows_hand or self._is_asked:
            self._is_asked = False
            self.ask()
        if not self._shows_hand:
            self._kit.play("hint")

    def _cycle(self) -> float | None:
        if self._kit.clock.reduced_motion:
            return None
        return (self._kit.clock.drift() - self._since) / theme.HINT_CYCLE % 1
