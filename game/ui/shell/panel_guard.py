"""Keeps input that was meant for the board off a panel that has opened by itself."""

from math import inf

from game.ui.core.clock import Clock
from game.ui.core.host_events import Input, Key, Pointer
from game.ui.shell.keyboard import BOARD_KEYS

# How long after a panel opens a player can have noticed it, and can have aimed at it.
_NOTICING_TIME, _AIMING_TIME = 0.2, 0.4
# Taps or keys closer together than this are one burst. One that began before the panel was
# noticed is still meant for the board.
BURST_GAP = 0.75


class PanelGuard:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._opened: float | None = None
        self._burst_began = self._last_input = -inf

    @property
    def is_armed(self) -> bool:
        return self._opened is not None

    def arm(self) -> None:
        self._opened = self._clock.now

    def disarm(self) -> None:
        self._opened = None

    def note_input(self) -> None:
        now = self._clock.now
        if now - self._last_input >= BURST_GAP:
            self._burst_began = now
        self._last_input = now

    def is_stray(self, event: Input) -> bool:
        """Never a screen reader's click, which names what it is for."""
        match event:
            case Pointer("down"):
                return self._is_too_soon()
            case Pointer("up"):
                self.note_input()
            case Key(name) if name in BOARD_KEYS and self._is_too_soon():
                return True
            case Key(name) if name in ("Tab", *BOARD_KEYS):
                self.disarm()
        return False

    def _is_too_soon(self) -> bool:
        """The tap or key that has just begun counts as input either way."""
        self.note_input()
        if self._opened is None:
            return False
        is_hasty = self._clock.now < self._opened + _AIMING_TIME
        return is_hasty or self._burst_began < self._opened + _NOTICING_TIME
