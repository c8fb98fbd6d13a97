"""A reward screen whose body is a pager."""

from game.ui.events import Key
from game.ui.prizes.scene import RewardScene


class PagedScene(RewardScene):
    def key(self, key: Key) -> bool:
        """Outside the body the arrows move the focus, as they do on every other screen."""
        is_for_body = key.name.startswith("Page") or self.focus in (None, *self.body.walk())
        return is_for_body and self.body.key(key)
