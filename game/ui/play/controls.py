"""The buttons round every board, the note under them, and the brief offer to undo a restart."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.messages import _
from game.rules.mode import Event
from game.ui.core.geometry import Rect
from game.ui.look import theme
from game.ui.play.listener import Listener, State
from game.ui.play.mode import ControlPlaces
from game.ui.play.pause import open_pause
from game.ui.play.state_machine import Play
from game.ui.widgets.button import Button
from game.ui.widgets.text import Note

UNDO_RESTART_TIME = 5.0
_UNDO_WIDTH = 190


def note_of(play: Play) -> str:
    # Translators: A seed is the number that a random board is made from.
    practice = _("Practice • seed {seed}", seed=str(play.session.game.seed))
    note = play.context.note or (practice if play.session.is_practice else "")
    return "" if play.context.is_watched else note


class Controls(Listener):
    def __init__(self, play: Play) -> None:
        kit, look, is_played = play.kit, play.look, not play.context.is_watched
        self._play, self._clock = play, kit.clock
        # Translators: A button.
        self._pause = Button(kit, _("Pause"), partial(open_pause, play), "pause", look.button)
        self._restart = Button(kit, _("Restart"), play.restart, "restart", look.button)
        # Translators: A button: bring back the game that was just restarted.
        self._undo = Button(kit, _("Undo restart"), play.undo_restart, "undo", look.button)
        self._note = Note(kit, note_of(play), look)
        self.widgets = self._pause, self._restart, self._undo, self._note
        for widget in (self._pause, *play.mode.hud.middle):
            widget.is_visible = is_played
        self._restart.is_visible = is_played and play.session.can_restart
        self._undo.is_visible, self._note.is_visible = False, bool(self._note.text)

    def place(self, places: ControlPlaces) -> None:
        self._restart.place(places.restart)
        self._pause.place(places.pause)
        middle = places.middle
        self._undo.place(Rect.around(middle.centre, min(_UNDO_WIDTH, middle.width), 48))
        self._note.place(places.note)

    def on_restart(self, can_undo: bool) -> None:
        if can_undo:
            self._offer_undo(True)
            self.on_resume()
        else:
            self._withdraw_undo()

    def on_deal(self) -> None:
        self._offer_undo(False)

    def on_move(self, before: Any, recording: Sequence[Event]) -> None:
        self._offer_undo(False)

    def on_state(self, state: State) -> None:
        """The offer does not run out while it is covered."""
        if state is State.PAUSED:
            self._clock.cancel(self._expire)

    def on_resume(self) -> None:
        if self._undo.is_visible:
            self._clock.after(UNDO_RESTART_TIME, self._expire)

    def _expire(self) -> None:
        if self._undo.pressed.target:
            self._clock.after(theme.DOUBLE_TAP_TIME, self._expire)
        else:
            self._withdraw_undo()
            self._play.services.stage.input.pointers.guard(self._undo.rect)

    def _withdraw_undo(self) -> None:
        self._offer_undo(False)
        self._play.session.confirm_restart()

    def _offer_undo(self, is_offered: bool) -> None:
        self._clock.cancel(self._expire)
        if is_offered != self._undo.is_visible:
            self._undo.is_visible = is_offered
            self._note.is_visible = bool(self._note.text) and not is_offered
            for widget in self._play.mode.hud.middle:
                widget.is_visible = not is_offered
