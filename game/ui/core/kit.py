"""What every widget is handed: time, text measuring, and feedback that obeys the settings."""

from game.ui.core.announcer import Announcer
from game.ui.core.clock import Clock
from game.ui.core.host import Audio
from game.ui.core.settings import Settings
from game.ui.core.typesetter import Typesetter


class Kit:
    def __init__(self, clock: Clock, settings: Settings, type_: Typesetter, audio: Audio) -> None:
        self.clock = clock
        self.settings = settings
        self.type = type_
        self.announcer = Announcer()
        self._audio = audio

    def on_clock(self, clock: Clock) -> "Kit":
        """The same kit, for something that keeps its own time. Its announcer is not heard."""
        return Kit(clock, self.settings, self.type, self._audio)

    def play(self, sound: str) -> None:
        if self.settings.is_on("effects"):
            self._audio.play(sound)

    def vibrate(self, milliseconds: int) -> None:
        if self.settings.device.can_vibrate and self.settings.is_on("vibration"):
            self._audio.vibrate(milliseconds)

    def motion(self, amount: float) -> float:
        """An offset or swell that only decorates: nothing under reduced motion."""
        return 0.0 if self.clock.reduced_motion else amount
