"""Takes a tap on a merge board, or an undo, has it played, and shows its recording."""

from collections.abc import Callable, Sequence
from math import dist
from typing import Any, cast

from game.messages import N_, _, ngettext
from game.rules.errors import IllegalMoveError
from game.rules.merge.recording import Merged, Overflowed, Placed, Step
from game.rules.mode import Event
from game.rules.notation import Cell
from game.rules.undo import UNDO
from game.ui.boards.hand import draw_hand, gesture_progress
from game.ui.boards.merge.board import MergeBoard
from game.ui.boards.merge.clips import clips_of
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point
from game.ui.play.listener import Listener
from game.ui.play.state_machine import Play

# By the rules' reason.
_REFUSALS = {
    "over": N_("The game is over"),
    # Translators: {move} is a cell, such as b2.
    "occupied": N_("{move} is occupied"),
    "no moves": N_("There are no moves left"),
    "undo after end": N_("A game that is over cannot be undone"),
    "nothing to undo": N_("There is no move to undo"),
    "no undos": N_("There are no undos left"),
}


class MergeController(Listener):
    def __init__(
        self, play: Play, board: MergeBoard[Any], has_won: Callable[[Any], bool] | None = None
    ) -> None:
        """`has_won` is for a mode that can be won, and then played on."""
        self.board, board.on_choose = board, self._choose
        self._play, self._has_won, self._stones = play, has_won, board.style.stones
        # Where the hand shows a new player to tap.
        self._suggestion: Cell | None = None

    def perform(self, move: Any) -> None:
        play = self._play
        if move is UNDO:
            play.interrupt()
        before = play.position.now
        try:
            recording = play.commit(move, may_save_later=move is not UNDO)
        except IllegalMoveError as refusal:
            play.refuse(_(_REFUSALS[refusal.reason], move=move))
            play.is_ending_due |= play.is_over
            play.await_move()
            return
        if move is UNDO:
            self._show_undo()
            return
        if self._has_won and self._has_won(play.position.now) and not self._has_won(before):
            play.is_ending_due = True
        play.show(clips_of(cast(Sequence[Step], recording), self.board.style, self.board.grid))

    def describe_move(self, recording: Sequence[Event]) -> list[str]:
        match recording[-1] if recording else None:
            case Merged(number=merges, tier=tier, cell=cell):
                return [_merges_in_words(merges, self._stones.name(tier), tier, cell)]
            case Placed(cell, tier):
                return [_("{gem} at {cell}", gem=self._stones.name(tier), cell=cell)]
            case Overflowed():
                return [_("That column was full")]
        return []

    def describe_next(self) -> str:
        gem = self.board.in_hand
        return _("In hand: {gem}", gem=self._stones.words(gem)) if gem else ""

    def on_deal(self) -> None:
        play, game = self._play, self._play.session.game
        self.board.prepare(play.position.now, game.is_over)
        self._suggestion = None
        if play.is_new_player and not game.is_over:
            hint = play.session.parse_move(str(game.mode.hint(game.state)))
            self._suggestion = self.board.cell_for(hint)

    def on_move(self, before: Any, recording: Sequence[Event]) -> None:
        self.on_deal()

    def on_rest(self) -> None:
        self.board.board = self._play.position.now.board

    def draw(self, canvas: Canvas) -> None:
        if self._suggestion:
            grid, cycle = self.board.grid, gesture_progress(self._play.kit.clock)
            at = grid.point(*self._suggestion)
            # From above, if it would otherwise hide a gem that the player is to look for.
            palm = Point(at.x + grid.size * 0.3, at.y + grid.size * 0.7)
            gems = (grid.point(*cell) for cell in self.board.board.gems)
            would_hide = any(dist(palm, gem) < grid.size * 0.6 for gem in gems)
            draw_hand(canvas, at, at, grid.size * 1.25, cycle, from_above=would_hide)

    def _choose(self, cell: Cell) -> None:
        if self._play.is_ending_due:
            return
        move = self.board.move_for(cell)
        # A hasty tap must not end the game before the player has seen the board that it is on.
        if self.board.is_busy and self._would_lose(move):
            self._play.refuse(_("That would end the game"))
        else:
            self.perform(move)

    def _would_lose(self, move: Any) -> bool:
        try:
            last = cast(Step, self._play.session.game.play(move)[1][-1])
        except IllegalMoveError:
            return False
        return isinstance(last, Overflowed) or not last.board.empty_cells

    def _show_undo(self) -> None:
        self._play.kit.play("undo")
        self._play.rest()
        self.board.grow_in()
        self._play.status.flash(_("Move undone"))
        self._play.kit.announcer.say(self.describe_next())


def _merges_in_words(merges: int, gem: str, tier: int, cell: Cell) -> str:
    return ngettext(
        "Made {gem}, tier {tier}, at {cell}",
        "Made {gem}, tier {tier}, at {cell} in {count} merges",
        merges,
        gem=gem,
        tier=tier,
        cell=cell,
    )
