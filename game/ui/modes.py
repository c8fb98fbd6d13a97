"""The screen of each registered mode."""

from typing import NamedTuple


class ModeScreen(NamedTuple):
    title: str
    # A PlayScene, by name, so that it is imported only when it is opened.
    scene: str


MODE_SCREENS = {
    "cascade": ModeScreen("Cascade", "game.ui.cascade.scene.CascadeScene"),
}
