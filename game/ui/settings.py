"""The player's switches, read from the profile."""

from typing import Literal

from game.progress.saves import Saves
from game.ui.events import Device

Setting = Literal["effects", "vibration", "hints", "reduced_motion"]


class Settings:
    def __init__(self, saves: Saves, device: Device) -> None:
        self.device = device
        self._saves = saves

    def is_on(self, name: Setting) -> bool:
        if chosen := self._saves.profile.settings.get(name):
            return bool(chosen.value)
        return self.device.prefers_reduced_motion if name == "reduced_motion" else True

    def set(self, name: Setting, is_on: bool) -> None:
        self._saves.update(lambda profile: profile.with_setting(name, is_on))
