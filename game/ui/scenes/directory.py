"""Which scene a link leads to."""

from collections.abc import Callable
from importlib import import_module

from game.rules.modes import Table, table_for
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
    if link.mode is None:
        return _imported(SCREENS[link.pack].scene)(services)
    table = table_at(services, link.mode, link)
    return _imported(MODE_SCREENS[link.mode].scene)(services, table, link.seed)


def _imported(path: str) -> Callable[..., Scene]:
    module, _, name = path.rpartition(".")
    scene: Callable[..., Scene] = getattr(import_module(module), name)
    return scene


def table_at(services: Services, mode: str, link: Link) -> Table:
    """The board last played, unless the link picks one. A seed means the same game for everyone."""
    recent = [table for table in services.saves.profile.recent_tables() if table.mode == mode]
    is_open = link.shape is None and link.seed is None
    return recent[0] if recent and is_open else table_for(mode, link.shape)
