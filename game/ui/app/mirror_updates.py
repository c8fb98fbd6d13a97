"""Tells the host what is on screen, in words and as an address, when that may have changed."""

from game.ui.app.back_button import location_of
from game.ui.core.clock import Clock
from game.ui.core.host import Host
from game.ui.core.mirror import Mirror
from game.ui.shell.stage import Stage

# What changes by motion alone, such as a counting score, trails by at most this many seconds.
_LONGEST_LAG = 0.1


class MirrorUpdates:
    def __init__(self, host: Host, clock: Clock) -> None:
        self._host, self._clock = host, clock
        self._mirror: Mirror | None = None
        self.location: tuple[str, int] | None = None
        self._due, self._actions_seen = 0.0, 0

    def invalidate(self) -> None:
        self._due = 0.0

    def update(self, stage: Stage, zoom: float, wait: float) -> None:
        """After a frame, with the time until the next."""
        clock = self._clock
        has_news = stage.performance_marks or clock.actions_run != self._actions_seen
        if not has_news and clock.now + wait < self._due:
            return
        self._due, self._actions_seen = clock.now + _LONGEST_LAG, clock.actions_run
        focus = stage.top.focus
        mirror = Mirror(stage.describe(), focus.id if focus else None, zoom)
        if mirror != self._mirror:
            self._mirror = mirror
            self._host.show_mirror(mirror)
        if (location := location_of(stage)) != self.location:
            self.location = location
            self._host.show_location(*location)
        while stage.performance_marks:
            self._host.mark(stage.performance_marks.pop(0))
