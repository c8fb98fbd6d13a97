"""Which scene a link leads to."""

from importlib import import_module

from game.ui.links import Link
from game.ui.modes import MODE_SCREENS
from game.ui.scene import Scene
from game.ui.services import Services


def open_link(services: Services, link: Link) -> None:
    services.stage.show(_scene_for(services, link))
    if link.screen == "settings":
        from game.ui.scenes.settings import open_settings

        open_settings(services)


def _scene_for(services: Services, link: Link) -> Scene:
    """Scenes are imported when they are first shown, which keeps the page's start short."""
    if link.mode is None:
        from game.ui.scenes.home import HomeScene

        return HomeScene(services)
    module, _, name = MODE_SCREENS[link.mode].scene.rpartition(".")
    scene: Scene = getattr(import_module(module), name)(services, link.seed)
    return scene
