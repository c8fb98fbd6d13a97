"""The buttons round every board, the note under them, and the brief offer to undo a restart."""

from collections.abc import Callable, Sequence

from game.ui.core.geometry import Rect
from game.ui.core.style import Look
from game.ui.look import theme
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Label
from game.ui.widgets.widget import Widget

_UNDO_WIDTH = 190

Action = Callable[[], None]


class PlayControls:
    """A button with no action, or a note with no words, is not shown."""

    def __init__(
        self,
        services: Services,
        look: Look,
        note: str,
        pause: Action | None,
        restart: Action | None,
        undo_restart: Action,
    ) -> None:
        kit = services.kit
        self._clock, self._input = kit.clock, services.stage.input
        self._pause, self._restart, self._undo = (
            Button(kit, name, action or _nothing, icon, look.button)
            for name, action, icon in (
                ("Pause", pause, "pause"),
                ("Restart", restart, "restart"),
                ("Undo restart", undo_restart, "undo"),
            )
        )
        self._note = Label(kit, note, look.note)
        self.widgets: Sequence[Widget] = (self._pause, self._restart, self._undo, self._note)
        for widget, is_wanted in zip(self.widgets, (pause, restart, None, note), strict=True):
            widget.is_visible = bool(is_wanted)
        self._displaced: Sequence[Widget] = ()
        self._on_withdrawn: Action = _nothing

    @property
    def has_note(self) -> bool:
        return bool(self._note.text)

    def place(self, restart: Rect, pause: Rect, middle: Rect, note: Rect) -> None:
        """`middle` is where Undo restart appears."""
        self._restart.place(restart)
        self._pause.place(pause)
        self._undo.place(Rect.around(middle.centre, min(_UNDO_WIDTH, middle.width), 48))
        self._note.place(note)

    def offer_undo(self, in_the_way: Sequence[Widget], on_withdrawn: Action) -> None:
        self._displaced = (*in_the_way, self._note) if self.has_note else in_the_way
        self._on_withdrawn = on_withdrawn
        self._show_undo(True)
        self.time_undo()

    def hold_undo(self) -> None:
        """The offer does not run out while it is covered."""
        self._clock.cancel(self._expire)

    def time_undo(self) -> None:
        if self._undo.is_visible:
            self._clock.after(theme.UNDO_RESTART_TIME, self._expire)

    def withdraw_undo(self) -> None:
        self._clock.cancel(self._expire)
        self._show_undo(False)
        self._on_withdrawn()

    def _expire(self) -> None:
        if self._undo.pressed.target:
            self._clock.after(theme.DOUBLE_TAP_TIME, self._expire)
        else:
            self.withdraw_undo()
            self._input.guard(self._undo.rect)

    def _show_undo(self, is_offered: bool) -> None:
        self._undo.is_visible = is_offered
        for widget in self._displaced:
            widget.is_visible = not is_offered


def _nothing() -> None: ...
