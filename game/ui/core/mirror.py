"""How a screen describes itself. The page lays an invisible element over each node."""

import re
from typing import NamedTuple

from game.messages import english_of
from game.ui.core.geometry import Rect

# Pairs such as ("checked", "true"), which become aria-checked="true".
States = tuple[tuple[str, str], ...]
# The state of a control that only the game moves the focus to. The browser's own Tab passes it by.
ROVING = ("roving", "true")


class Node(NamedTuple):
    id: str
    # An ARIA role, or "output" for a figure, or "text".
    role: str
    name: str
    rect: Rect
    # A figure's number, or the words of a text or a status.
    value: str = ""
    states: States = ()
    children: tuple["Node", ...] = ()

    @property
    def key(self) -> str:
        """The same in every language and at every visit: its cell, or its name in English."""
        if self.role == "gridcell":
            return self.id.partition("-")[2]
        return "-".join(re.findall(r"[a-z0-9]+", str(english_of(self.name)).lower()))


class Mirror(NamedTuple):
    nodes: tuple[Node, ...]
    focus: str | None
    # Host pixels to a layout pixel.
    zoom: float


def flag(name: str, is_on: bool) -> tuple[str, str]:
    return name, "true" if is_on else "false"
