"""What a part of the play screen can hear. Each overrides only what concerns it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

from game.rules.mode import Event
from game.ui.core.canvas import Canvas
from game.ui.core.host_events import Key


class State(Enum):
    # Waiting for a move.
    READY = auto()
    # A move is playing on the timeline.
    SHOWING = auto()
    # At rest, with the end panel about to open.
    ENDING = auto()
    ENDED = auto()
    # Under a dialog, or waiting for a touch.
    PAUSED = auto()


class Listener:
    def on_state(self, state: State) -> None:
        """The screen has entered this state, or entered it again."""

    def on_deal(self) -> None:
        """A different game is on the board."""

    def on_move(self, before: Any, recording: Sequence[Event]) -> None:
        """A move has been played, and is yet to be shown. `before` is the position that it left."""

    def on_cue(self, event: object) -> None:
        """The timeline has come to a cue."""

    def on_rest(self) -> None:
        """The board shows the rules' position."""

    def on_interrupt(self) -> None:
        """Whatever was moving has been skipped."""

    def on_restart(self, can_undo: bool) -> None:
        """The game has been restarted, or a restart has been undone."""

    def on_resume(self) -> None: ...

    def on_refresh(self) -> None:
        """Another tab, an import or the date may have changed the profile."""

    def describe_goals(self) -> list[str]:
        """For a screen reader: what is left to do, and any danger. Each is told when it changes."""
        return []

    def take_key(self, key: Key) -> bool:
        """True if the key was used."""
        return False

    def take_back(self) -> bool:
        """True if Back was used, so that the player stays on this screen."""
        return False

    def update(self) -> None:
        """Before each frame."""

    def on_quiet_frame(self) -> None:
        """A frame in the middle of a move has time to spare."""

    def draw(self, canvas: Canvas) -> None:
        """Above everything else."""

    def warm_up(self) -> None:
        """Code, letters and sprites are slow the first time, so use them unseen before a move."""
