"""Feeds a replay's moves to its board, which keeps a time of its own so that it can run fast."""

from game.progress.replay import Replay
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.look import theme
from game.ui.screens.replay.challenge import board_for
from game.ui.shell.links import Link
from game.ui.shell.services import Services

_REPLAY_REST = 0.35
SPEEDS = (1, 2, 4)
# More waiting than an honest run has between two moves. It bounds the work of one frame.
_MOST_IDLE_MOVES = 400


class Playback:
    """The replay must have been checked."""

    def __init__(self, services: Services, link: Link, replay: Replay) -> None:
        self._outer, self._clock = services.kit.clock, Clock()
        self._clock.reduced_motion = self._outer.reduced_motion
        self._seen = self._outer.now
        kit = services.kit.on_clock(self._clock)
        self.scene = board_for(services.replace(kit=kit), link, replay)
        self._moves = [self.scene.play.session.parse_move(move) for move in replay.moves]
        self.length = sum(not self.scene.mode.is_idle(move) for move in self._moves)
        self.speed = SPEEDS[0]
        self.is_playing = True
        # Moves shown, and entries of the log used, which include the idle ones.
        self.shown = self._used = 0
        self._due = 2 * theme.DEAL_TIME

    @property
    def has_ended(self) -> bool:
        return self._used == len(self._moves)

    @property
    def is_running(self) -> bool:
        return self.is_playing and not self.has_ended

    def step(self) -> None:
        """Show the next move, cutting short the one before."""
        self.scene.play.interrupt()
        for move in self._moves[self._used : self._used + _MOST_IDLE_MOVES]:
            self._used += 1
            self.scene.mode.enact(move)
            if not self.scene.mode.is_idle(move):
                self.shown += 1
                return

    def update(self) -> None:
        self._clock.reduced_motion = self._outer.reduced_motion
        self._clock.advance((self._outer.now - self._seen) * self.speed)
        self._seen = self._outer.now
        self.scene.update()
        if self.scene.board.is_busy:
            self._due = self._clock.now + _REPLAY_REST
        elif self.is_running:
            if self._clock.now >= self._due:
                self._due = self._clock.now + 2 * _REPLAY_REST
                self.step()
            self._clock.animate(_REPLAY_REST)

    def draw(self, canvas: Canvas) -> None:
        self.scene.draw(canvas)
        self._outer.after(self._clock.end_frame() / self.speed, _wake)


def _wake() -> None:
    """Being due is enough to bring a frame."""
