"""What every match-3 screen does alike: it takes a swap, plays its recording, and coaches."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from game.rules.errors import IllegalMoveError
from game.rules.match3.board import Board
from game.rules.match3.swaps import Swap
from game.rules.mode import Event, M, State
from game.ui.boards.match3.deeds import deeds_of
from game.ui.boards.match3.fanfare import Fanfare
from game.ui.boards.match3.phases import Phase, Refused, Shuffling, refusal_of
from game.ui.boards.match3.skin import Skin
from game.ui.boards.match3.view import MatchView
from game.ui.boards.playback import Playback
from game.ui.core.host_events import Key
from game.ui.look import theme
from game.ui.play.coach import Coach
from game.ui.play.context import Occasion
from game.ui.play.scene import PlayScene
from game.ui.shell.services import Services


class Position(State, Protocol):
    @property
    def board(self) -> Board: ...


P = TypeVar("P", bound=Position)


class SwapScene(PlayScene[P, M]):
    fanfare: Fanfare

    def __init__(self, services: Services, occasion: Occasion, skin: Skin) -> None:
        super().__init__(services, occasion)
        kit = self.kit
        self.playback: Playback[Phase] = Playback(kit.clock, self.begin_phase, self.come_to_rest)
        self.view = MatchView(kit, self.state.board, skin, self.playback, self.swap)
        self.board = self.focus = self.view
        self.coach = Coach(kit, self.view, self.hint)
        self.has_shown_ending = False
        self._was_refused = False

    def hint(self) -> Swap:
        raise NotImplementedError

    def move_for(self, swap: Swap) -> M:
        raise NotImplementedError

    def phases_for(self, board: Board, recording: Sequence[Event]) -> Iterable[Phase]:
        """`board` is how things stood before the move."""
        raise NotImplementedError

    def prompt(self) -> str:
        """The status line at rest."""
        raise NotImplementedError

    def swap(self, swap: Swap) -> None:
        try:
            self.perform(self.move_for(swap))
        except IllegalMoveError:
            self.status_line.glimpse("That swap needs a match.")
            self.playback.play(refusal_of(self.state.board, swap))

    def perform(self, move: M) -> None:
        """Play a move and show it, or raise IllegalMoveError."""
        self.coach.stop()
        board = self.state.board
        self.view.show(board)
        self.playback.play(self.phases_for(board, self.play(move)))
        self.has_shown_ending = False

    def enact(self, move: M) -> None:
        self.perform(move)

    def deeds(self, recording: Sequence[Event]) -> list[str]:
        return deeds_of(recording)

    def key(self, key: Key) -> bool:
        if key.name == "h" and not key.is_repeat:
            self.coach.ask()
        return key.name == "h" or super().key(key)

    def begin_phase(self, phase: Phase) -> None:
        self.fanfare.accompany(phase, self.view.grid)
        self._was_refused = isinstance(phase, Refused)
        if isinstance(phase, Shuffling) and phase.was_forced:
            self.status_line.glimpse("No moves — shuffling")

    def come_to_rest(self) -> None:
        self.view.show(self.state.board)
        self.status_line.rest_on(self.prompt())
        if self._was_refused:
            self._was_refused = False
            self.status_line.flash("No match — try another swap")
        self.await_move()
        self.settle()

    def await_move(self) -> None:
        self.view.is_closed = self.session.game.is_over
        if not (self.view.is_closed or self.occasion.is_watched):
            self.coach.wait(self.is_new_player)
        if self.view.is_closed and not self.has_shown_ending:
            self.kit.clock.after(theme.OUTCOME_DELAY, self._end)

    def present(self) -> None:
        self.has_shown_ending = False
        super().present()

    def update(self) -> None:
        self.playback.update()
        self.coach.update()

    def show_game(self) -> None:
        self.come_to_rest()
        self.view.deal()

    def interrupt(self) -> None:
        self.playback.skip()
        self.fanfare.hush()
        self.coach.stop()
        self.kit.clock.cancel(self._end)
        self.view.show(self.state.board)

    def resume(self) -> None:
        super().resume()
        self.await_move()

    def _end(self) -> None:
        self.has_shown_ending = True
        self.conclude()
