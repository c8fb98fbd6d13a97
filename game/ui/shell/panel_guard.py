"""Keeps input that was meant for the board off a panel that has opened by itself."""

from math import inf

from game.ui.core.clock import Clock

# Sooner than this after it opens, nobody has seen a panel and aimed at it.
_REACTION_TIME = 0.4
# Taps or keys closer together than this are one burst, from a player who has not looked up.
_BURST_GAP = 0.75


class PanelGuard:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._opened: float | None = None
        self._last_input = -inf

    @property
    def is_armed(self) -> bool:
        return self._opened is not None

    def arm(self) -> None:
        self._opened = self._clock.now

    def disarm(self) -> None:
        self._opened = None

    def note_input(self) -> None:
        self._last_input = self._clock.now

    def blocks(self) -> bool:
        """Whether the tap or key that has just begun is a stray. It counts as input either way."""
        previous, now = self._last_input, self._clock.now
        self.note_input()
        if self._opened is None:
            return False
        return now < max(self._opened + _REACTION_TIME, previous + _BURST_GAP)
