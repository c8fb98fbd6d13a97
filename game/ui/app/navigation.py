"""Opens a link: loads what it needs and shows its scene, or else home with the reason."""

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import Any

from game.progress.daily import day_due
from game.rules.errors import MalformedError, RefusedError
from game.rules.modes import DAILY, daily_mode
from game.ui.app.loader import Loader
from game.ui.core.host import HostError
from game.ui.play.context import Occasion
from game.ui.shell.links import BAD_LINK, HOME, Link, parse_link
from game.ui.shell.registry import EVERY_SCREEN, SCREENS
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services


class Navigation:
    """It asks for the services afresh after each wait, since a crash replaces them."""

    def __init__(
        self, loader: Loader, services: Callable[[], Services], tell: Callable[[str], None]
    ) -> None:
        self._loader = loader
        self._services = services
        self._tell = tell

    def first_link(self, query: Mapping[str, str]) -> Link:
        try:
            return parse_link(query)
        except MalformedError as error:
            self._tell(BAD_LINK.format(error))
            return HOME

    async def open(self, link: Link, on_loaded: Callable[[], None]) -> list[str]:
        """The screens that it took. Only a mode's own rules can tell that a link will not do."""
        try:
            screens = await self._load(link)
            if screens is not None:
                on_loaded()
                _show(self._services(), link)
                return screens
        except HostError as error:
            kind = "screen" if link.pack == link.screen else "game"
            self._tell(f"That {kind} could not be opened: {error}")
        except RefusedError as error:
            self._tell(BAD_LINK.format(error))
        return await self.open(HOME, on_loaded)

    async def _load(self, link: Link) -> list[str] | None:
        """None if the player gave up. What is needed may change meanwhile, as at midnight."""
        if link.pack is None:
            await self._loader.load_home()
        loaded: list[str] = []
        while screen := self._next_screen(link, loaded):
            if not await self._loader.load(screen):
                return None
            loaded.append(screen)
        return loaded

    def _next_screen(self, link: Link, loaded: list[str]) -> str:
        return next((s for s in _screens_for(self._services(), link) if s not in loaded), "")


def _screens_for(services: Services, link: Link) -> Iterator[str]:
    """A replay and a Daily borrow a mode's screen. Load each before asking for the next."""
    if link.pack:
        yield link.pack
    if link.code:
        mode, seed = _imported("game.progress.replay.mode_and_seed")(link.code)
        yield from _screens_for(services, Link(mode, seed=seed))
    elif link.pack == DAILY:
        yield daily_mode(day_of_link(services, link))


def day_of_link(services: Services, link: Link) -> int:
    saved = services.saves.profile
    return day_due(saved, services.calendar.today()) if link.seed is None else link.seed


def _show(services: Services, link: Link) -> None:
    services.stage.show(_scene_for(services, link))
    if link.screen == "settings":
        from game.ui.dialogs.settings import open_settings

        open_settings(services)


def scene_of(screen: str) -> Callable[..., Any]:
    """Scenes are imported when they are first shown, which keeps the page's start short."""
    return _imported(EVERY_SCREEN[screen].scene)


def _scene_for(services: Services, link: Link) -> Scene:
    if link.pack is None:
        from game.ui.screens.home.scene import HomeScene

        return HomeScene(services)
    arguments = () if link.pack in SCREENS else (Occasion(link),)
    scene: Scene = scene_of(link.pack)(services, *arguments)
    return scene


def _imported(path: str) -> Callable[..., Any]:
    module, _, name = path.rpartition(".")
    found: Callable[..., Any] = getattr(import_module(module), name)
    return found
