"""Which scene a link leads to, and what must be loaded for it."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

from game.progress.daily import day_due
from game.rules.modes import DAILY, daily_mode
from game.ui.links import Link
from game.ui.modes import EVERY_SCREEN
from game.ui.scene import Scene
from game.ui.scenes.occasion import Occasion
from game.ui.screens import SCREENS
from game.ui.services import Services


def screens_for(services: Services, link: Link) -> Iterator[str]:
    """A replay and a Daily borrow a mode's screen. Load each before asking for the next."""
    if link.pack:
        yield link.pack
    if link.code:
        mode, seed = _imported("game.progress.replay.mode_and_seed")(link.code)
        yield from screens_for(services, Link(mode, seed=seed))
    elif link.pack == DAILY:
        yield daily_mode(day_of_link(services, link))


def day_of_link(services: Services, link: Link) -> int:
    saved = services.saves.profile
    return day_due(saved, services.host.today()) if link.seed is None else link.seed


def open_link(services: Services, link: Link) -> None:
    services.stage.show(_scene_for(services, link))
    if link.screen == "settings":
        from game.ui.scenes.settings import open_settings

        open_settings(services)


def scene_of(screen: str) -> Callable[..., Any]:
    """Scenes are imported when they are first shown, which keeps the page's start short."""
    return _imported(EVERY_SCREEN[screen].scene)


def _scene_for(services: Services, link: Link) -> Scene:
    if link.pack is None:
        from game.ui.home.scene import HomeScene

        return HomeScene(services)
    arguments = () if link.pack in SCREENS else (Occasion(link),)
    scene: Scene = scene_of(link.pack)(services, *arguments)
    return scene


def _imported(path: str) -> Callable[..., Any]:
    module, _, name = path.rpartition(".")
    found: Callable[..., Any] = getattr(import_module(module), name)
    return found
