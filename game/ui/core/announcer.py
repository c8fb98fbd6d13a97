"""What a screen reader is told unasked. All that is said in one frame is one announcement."""

from collections.abc import Iterable, Iterator

from game.messages import _, as_sentence, in_turn
from game.ui.core.geometry import Rect
from game.ui.core.mirror import Node, flag

_NO_BREAK_SPACE = "\u00a0"


class Announcer:
    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._node = Node("announcer", "log", "", Rect(), states=(flag("atomic", True),))

    def say(self, *phrases: str) -> None:
        self._waiting += filter(None, phrases)

    def take(self) -> list[str]:
        """What has been said since the last call."""
        phrases, self._waiting = self._waiting, []
        return phrases

    def describe(self) -> Node:
        if self._waiting:
            words = in_turn(dict.fromkeys(map(as_sentence, self.take())))
            # A live region speaks only when it changes.
            if words == self._node.value:
                words += _NO_BREAK_SPACE
            self._node = self._node._replace(value=words)
        return self._node


def readings(nodes: Iterable[Node], *roles: str) -> Iterator[str]:
    """The words of each node that has one of the roles, in reading order."""
    for node in nodes:
        if node.role in roles and node.value:
            yield (
                _("{name}: {value}", name=node.name, value=node.value) if node.name else node.value
            )
        yield from readings(node.children, *roles)
