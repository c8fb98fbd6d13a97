"""A reward screen whose body is a pager."""

from game.ui.core.host_events import Key
from game.ui.screens.rewards.scene import RewardScene


class PagedScene(RewardScene):
    _announced = ""

    def update(self) -> None:
        """The status names the page, however it came to be turned."""
        if (words := self.status[0]) != self._announced:
            self._announced = words
            self.kit.announcer.say(words)

    def key(self, key: Key) -> bool:
        """Outside the body the arrows move the focus, as they do on every other screen."""
        is_for_body = key.name.startswith("Page") or self.focus in (None, *self.body.walk())
        return is_for_body and self.body.key(key)
