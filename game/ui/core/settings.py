"""The player's switches, read from the profile."""

from typing import Literal

from game.messages import N_
from game.progress.saves import Saves
from game.ui.core.host_events import Device

Setting = Literal[
    "music",
    "effects",
    "vibration",
    "hints",
    "badges",
    "reduced_motion",
    "big_text",
    "relaxed",
    "reminders",
]
# Translators: A switch in Settings. Up to 20 letters.
LABELS: dict[Setting, str] = {
    "music": N_("Music"),
    "effects": N_("Sound effects"),
    "vibration": N_("Vibration"),
    "hints": N_("Hints"),
    "badges": N_("Colour-blind badges"),
    "reduced_motion": N_("Reduced motion"),
    "big_text": N_("Big text"),
    "relaxed": N_("Relaxed mode"),
}
_OFF_AT_FIRST = ("badges", "big_text", "relaxed", "reminders")


class Settings:
    def __init__(self, saves: Saves, device: Device) -> None:
        self.device = device
        self._saves = saves

    def is_on(self, name: Setting) -> bool:
        if chosen := self._saves.profile.settings.get(name):
            return bool(chosen.value)
        if name == "reduced_motion":
            return self.device.prefers_reduced_motion
        return name not in _OFF_AT_FIRST

    def set(self, name: Setting, is_on: bool) -> None:
        self._saves.update(lambda profile: profile.with_setting(name, is_on))
