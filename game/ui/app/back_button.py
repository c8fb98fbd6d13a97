"""Back and Escape: what one press does, and how many the browser must leave to the game."""

from game.ui.app.loader import Loader
from game.ui.shell.links import HOME
from game.ui.shell.stage import Stage


def go_back(stage: Stage, loader: Loader) -> None:
    """Give up a download, or else close the top dialog, or else leave the scene."""
    if loader.abandon():
        return
    with stage.user_initiated():
        if stage.destination is not None:
            stage.destination = HOME
        elif stage.dialogs:
            stage.dialogs[-1].back()
        elif stage.scene.link != HOME and not stage.scene.take_back():
            stage.go(stage.scene.parent)


def location_of(stage: Stage) -> tuple[str, int]:
    """The query for a reload, and how many layers Back has to close on the way home."""
    scene, destination = stage.scene, stage.destination
    layers = (scene.link != HOME) + (scene.parent != HOME) + len(stage.dialogs)
    if destination is None:
        return scene.link.query, layers
    if destination in (HOME, scene.parent):
        return destination.query, int(destination != HOME)
    # Only the next scene knows what it lies on.
    return destination.query, max(1, layers)
