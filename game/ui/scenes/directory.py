"""Which scene a link leads to."""

from collections.abc import Callable
from importlib import import_module

from game.ui.links import Link
from game.ui.modes import MODE_SCREENS
from game.ui.scene import Scene
from game.ui.screens import SCREENS
from game.ui.services import Services


def open_link(services: Services, link: Link) -> None:
    services.stage.show(_scene_for(services, link))
    if link.screen == "settings":
        from game.ui.scenes.settings import open_settings

        open_settings(services)


def _scene_for(services: Services, link: Link) -> Scene:
    """Scenes are imported when they are first shown, which keeps the page's start short."""
    if link.pack is None:
        from game.ui.home.scene import HomeScene

        return HomeScene(services)
    if link.pack in SCREENS:
        return _imported(SCREENS[link.pack].scene)(services)
    return _imported(MODE_SCREENS[link.pack].scene)(services, link)


def _imported(path: str) -> Callable[..., Scene]:
    module, _, name = path.rpartition(".")
    scene: Callable[..., Scene] = getattr(import_module(module), name)
    return scene
