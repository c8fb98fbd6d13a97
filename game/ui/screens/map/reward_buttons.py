"""The doors to the reward screens, along the map's edge. Each appears once it is unlocked."""

from game.progress.rewards.features import features
from game.ui.core.geometry import Rect
from game.ui.modes.trail.reward_tabs import REWARD_SCREENS, RewardTab
from game.ui.shell.services import Services

_SIZE, _GAP = 52, 8


class Rail:
    def __init__(self, services: Services) -> None:
        self.doors = [RewardTab(services, screen) for screen in REWARD_SCREENS]
        self._services = services
        self._room = Rect()

    @property
    def open_doors(self) -> list[RewardTab]:
        return [door for door in self.doors if door.is_visible]

    def refresh(self) -> None:
        found = features(self._services.saves.profile, self._services.calendar.today())
        for door in self.doors:
            door.follow(found)
            door.is_visible = door.is_unlocked
        self.place(self._room)

    def place(self, room: Rect) -> None:
        """Down the room's left edge, in as many columns as it takes."""
        self._room, pitch = room, _SIZE + _GAP
        tall = max(1, int((room.height + _GAP) // pitch))
        for number, door in enumerate(self.open_doors):
            column, row = divmod(number, tall)
            door.place(Rect(room.x + column * pitch, room.y + row * pitch, _SIZE, _SIZE))
