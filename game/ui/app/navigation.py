"""Opens a link: loads what it needs and shows its scene, or else home with the reason."""

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module

from game.messages import _
from game.rules.errors import MalformedError, RefusedError
from game.rules.modes import DAILY, TRAIL, daily_mode
from game.ui.app.loader import Loader
from game.ui.core.host import HostError
from game.ui.shell.links import BAD_LINK, HOME, MAP, Link, parse_link
from game.ui.shell.registry import EVERY_SCREEN
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services


class Navigation:
    """It asks for the services afresh after each wait, since a crash replaces them."""

    def __init__(
        self, loader: Loader, services: Callable[[], Services], notify: Callable[[str], None]
    ) -> None:
        self._loader, self._services, self._notify = loader, services, notify

    def first_link(self, query: Mapping[str, str]) -> Link:
        try:
            return parse_link(query)
        except MalformedError as error:
            self._notify(_(BAD_LINK, cause=error))
            return HOME

    async def open(self, link: Link, on_loaded: Callable[[], None]) -> list[str]:
        """The screens that it took. Only a mode's own rules can tell that a link will not do."""
        try:
            screens = await self._load(link)
            if screens is not None:
                on_loaded()
                scene = _scene_for(self._services(), link)
                built_from = self._scene_inputs()
                if not scene.sheets or await self._loader.load_sheets(scene.sheets):
                    if self._scene_inputs() != built_from:
                        return await self.open(link, on_loaded)
                    _show(self._services(), link, scene)
                    return screens
        except HostError as error:
            if link.pack == MAP.screen and link.level:
                # The map was only on the way to that level.
                return await self.open(Link(TRAIL, level=link.level), on_loaded)
            if link.pack == link.screen:
                self._notify(_("That screen could not be opened: {cause}", cause=error))
            else:
                self._notify(_("That game could not be opened: {cause}", cause=error))
        except RefusedError as error:
            self._notify(_(BAD_LINK, cause=error))
        return await self.open(HOME, on_loaded)

    def _scene_inputs(self) -> tuple[object, ...]:
        """A scene that is waiting for its sheets is not on the stage to be told of a change."""
        services = self._services()
        return services, services.saves.profile, services.calendar.today()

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
        mode, seed = import_module("game.progress.replay").mode_and_seed(link.code)
        yield from _screens_for(services, Link(mode, seed=seed))
    elif link.test:
        yield TRAIL
    elif link.pack == DAILY:
        yield daily_mode(link.day_in(services.saves.profile, services.calendar.today()))


def _scene_for(services: Services, link: Link) -> Scene:
    if link.pack is None:
        # Imported late, since a link to a board should not wait for it.
        from game.ui.screens.home.scene import HomeScene

        return HomeScene(services)
    scene: Scene = EVERY_SCREEN[link.pack].open(services, link)
    return scene


def _show(services: Services, link: Link, scene: Scene) -> None:
    services.stage.show(scene)
    if link.screen == "settings":
        from game.ui.dialogs.settings import open_settings

        open_settings(services)
