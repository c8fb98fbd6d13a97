"""Takes a swap on a match-3 board, has it played, and shows its recording."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from game.messages import _, ngettext
from game.rules.errors import IllegalMoveError
from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Shuffled, Wave
from game.rules.match3.swaps import Swap
from game.rules.mode import Event
from game.ui.boards.clip import Clip, Shake
from game.ui.boards.match3.board import MatchBoard, Skin
from game.ui.boards.match3.clips import refusal_clips
from game.ui.play.listener import Listener, State
from game.ui.play.state_machine import Play

# From the board as it stood, and the recording.
Clips = Callable[[Board, Any], Iterable[Clip[Piece]]]


class SwapController(Listener):
    def __init__(self, play: Play, skin: Skin, clips_of: Clips) -> None:
        self.board = MatchBoard(play.kit, play.position.board, skin, play.timeline, self._swap)
        # Given a swap of two pieces that can move. A booster or a clock may take it over.
        self.on_swap: Callable[[Swap], None] = self.try_swap
        self._play, self._clips_of = play, clips_of
        self._was_refused = False

    def perform(self, move: Any) -> None:
        """May raise IllegalMoveError."""
        if self._play.mode.allows_move():
            before = self._play.position.board
            self.board.show(before)
            self._play.show(self._clips_of(before, self._play.commit(move)))

    def try_swap(self, swap: Swap, move: Any = None) -> None:
        """`move` is what it stands for, if not itself. One with no match slides back."""
        try:
            self.perform(move or swap)
        except IllegalMoveError:
            self._play.status.glimpse(_("That swap needs a match."))
            self._was_refused = True
            self._play.show(refusal_clips(self._play.position.board, swap))

    def refuse(self, reason: str) -> None:
        self.board.shaking.start()
        self._play.refuse(reason)

    def describe_move(self, recording: Sequence[Event]) -> list[str]:
        waves = [event for event in recording if isinstance(event, Wave)]
        cleared = sum(len({*wave.removed, *wave.made}) for wave in waves)
        report: list[str] = []
        if waves:
            in_waves = ngettext(
                "Cleared {pieces}", "Cleared {pieces} in {count} waves", len(waves), pieces=cleared
            )
            report.append(in_waves if cleared else _("Hit"))
        if made := sum(len(wave.made) for wave in waves):
            report.append(ngettext("Made {count} special", "Made {count} specials", made))
        if any(isinstance(event, Shuffled) for event in recording):
            report.append(_("Board shuffled"))
        return report

    def describe_next(self) -> str:
        return ""

    def on_cue(self, event: object) -> None:
        if isinstance(event, Shake):
            self.board.shaking.start()

    def on_rest(self) -> None:
        self.board.show(self._play.position.board)
        if self._was_refused:
            self._was_refused = False
            self._play.status.flash(_("No match — try another swap"))

    def on_state(self, state: State) -> None:
        self.board.is_closed = self._play.is_over and state is not State.SHOWING

    def on_interrupt(self) -> None:
        self.board.shaking.finish()
        self.board.show(self._play.position.board)

    def _swap(self, swap: Swap) -> None:
        board = self._play.position.board
        stuck = [board.pieces[cell] for cell in swap if not board.pieces[cell].is_movable]
        reasons = [self.board.skin.refusal(piece) for piece in stuck]
        if self.board.is_locked or not all(reasons):
            return
        if reasons:
            self.refuse(reasons[0])
        else:
            self.on_swap(swap)
