"""Plays the game in a desktop window."""

import asyncio

import pygame
from platformdirs import user_data_path, user_downloads_path

from game.hosts.desktop.host import DesktopHost
from game.tools.assets import ICON, build_assets
from game.tools.project import ToolError
from game.ui.app import App


def open_window() -> None:
    manifest, folder = build_assets()
    try:
        host = DesktopHost(manifest, folder, user_data_path("gem-cascade"), user_downloads_path())
    except pygame.error as error:
        raise ToolError(f"no window could be opened ({error}): try `gem-cascade serve`") from None
    host.window.set_icon(pygame.image.load(folder / ICON))

    async def play() -> None:
        async with asyncio.TaskGroup() as tasks:
            app = tasks.create_task(App(host).run())
            await host.run()
            app.cancel()

    asyncio.run(play())
