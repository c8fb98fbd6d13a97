"""Takes a swap on a match-3 board, has it played, and shows its recording."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from game.messages import _, ngettext
from game.rules.errors import IllegalMoveError
from game.rules.match3.board import Board
from game.rules.match3.matching import find_matches
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Shuffled, Wave
from game.rules.match3.swaps import Swap, exchanged
from game.rules.mode import Event
from game.rules.notation import Cell
from game.ui.boards.clip import PlannedClip, Shake
from game.ui.boards.match3.board import MatchBoard, Skin
from game.ui.boards.match3.clips import plan_refusal
from game.ui.boards.motion import all_but
from game.ui.play.listener import Listener, State
from game.ui.play.state_machine import Play

# From the board as it stood, and the recording.
Clips = Callable[[Board, Any], Iterable[PlannedClip[Piece]]]


class SwapController(Listener):
    def __init__(
        self, play: Play, skin: Skin, clips_of: Clips, takes_early_moves: bool = False
    ) -> None:
        self.board = MatchBoard(play.kit, play.position.board, skin, play.timeline, self._swap)
        self.board.takes_early_moves = takes_early_moves
        # Given a swap of two pieces that can move. A booster or a clock may take it over.
        self.on_swap: Callable[[Swap], None] = self.try_swap
        self._play, self._clips_of = play, clips_of
        # The cells that the mirror still names as they were before they began to change.
        self._outdated: set[Cell] = set()

    def perform(self, move: Any, may_save_later: bool = False) -> None:
        """May raise IllegalMoveError."""
        if self._play.mode.allows_move():
            before = self._play.position.board
            recording = self._play.commit(move, may_save_later)
            self.board.selected = None
            self.board.growth.finish()
            self._play.show(self._clips_of(before, recording))

    def try_swap(self, swap: Swap, move: Any = None) -> None:
        """`move` is what it stands for, if not itself. One with no match slides back."""
        try:
            self.perform(move or swap, may_save_later=True)
        except IllegalMoveError:
            self._play.status.glimpse(_("That swap needs a match."))
            if self.board.is_busy:
                self._wiggle(swap)
            else:
                clips = plan_refusal(self._play.position.board, swap)
                self._play.show(clips, then_say=_("No match — try another swap"))

    def is_too_early_for(self, cells: Iterable[Cell]) -> bool:
        """Whether a move on these cells must wait for the one that is being shown.

        It need not if their pieces are at rest, and will still be there once that has ended.
        """
        play = self._play
        return self.board.is_busy and not (
            play.timeline.claimed.isdisjoint(cells)
            and play.mode.allows_early_move()
            and not play.is_over
        )

    def ask_to_wait(self, *cells: Cell) -> None:
        """The status line is telling of the move, so this is only spoken."""
        self._wiggle(cells)
        self._play.kit.announcer.say(_("Wait for the pieces to land"))

    def refuse(self, reason: str) -> None:
        self.board.shaking.start()
        self._play.refuse(reason)

    def describe_move(self, recording: Sequence[Event]) -> list[str]:
        waves = [event for event in recording if isinstance(event, Wave) and event.number]
        cleared = sum(len({*wave.removed, *wave.made}) for wave in waves)
        report: list[str] = []
        if waves:
            # Translators: Spoken. {pieces} is a number, and a wave is one step of a cascade.
            in_waves = ngettext(
                "Cleared {pieces}", "Cleared {pieces} in {count} waves", len(waves), pieces=cleared
            )
            # Translators: Spoken: a booster struck something, but cleared nothing.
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

    def on_deal(self) -> None:
        self.board.selected = None

    def on_quiet_frame(self) -> None:
        """The mirror names each piece once it is at rest for good, and not only at the end."""
        board = self.board
        if (claimed := board.timeline.claimed) != self._outdated:
            self._outdated = claimed
            board.board = _except_on(claimed, self._play.position.board, board.board)

    def on_rest(self) -> None:
        self._outdated = set()
        self.board.show(self._play.position.board)

    def on_state(self, state: State) -> None:
        self.board.is_closed = self._play.is_over and state is not State.SHOWING
        if self.board.is_closed:
            self.board.selected = None

    def on_interrupt(self) -> None:
        self.board.shaking.finish()
        self.board.selected = None
        self.board.show(self._play.position.board)

    def _wiggle(self, cells: Sequence[Cell]) -> None:
        self.board.wiggle(cells)
        self._play.kit.play("refuse")

    def _swap(self, swap: Swap) -> None:
        board = self._play.position.board
        stuck = [board.pieces[cell] for cell in swap if not board.pieces[cell].is_movable]
        reasons = [self.board.skin.refusal(piece) for piece in stuck]
        if self.board.is_locked or not all(reasons):
            return
        if self.board.is_busy and self.is_too_early_for(_cells_in_play(board, swap)):
            self.ask_to_wait(*swap)
        elif reasons:
            self.refuse(reasons[0])
        else:
            self.on_swap(swap)


def _cells_in_play(board: Board, swap: Swap) -> list[Cell]:
    """A swap's own, and those of the matches that it makes."""
    matches = find_matches(exchanged(board, swap))
    return [*swap, *(cell for match in matches for cell in match.cells)]


def _except_on(cells: Collection[Cell], board: Board, earlier: Board) -> Board:
    jelly = {cell: earlier.jelly[cell] for cell in cells if cell in earlier.jelly}
    mixed = board.with_pieces({cell: earlier.pieces[cell] for cell in cells})
    return mixed._replace(jelly=all_but(board.jelly, cells) | jelly)
