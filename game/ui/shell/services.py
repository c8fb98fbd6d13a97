"""What every scene is handed: the game's own parts, and the host, one job at a time."""

from collections.abc import Callable, Coroutine
from copy import copy

from game.progress.saves import Saves
from game.ui.core.host import Assets, Calendar, Display, Files, Host, Network, Platform, Sharing
from game.ui.core.kit import Kit
from game.ui.core.languages import Languages
from game.ui.shell.online_loader import OnlineLoader
from game.ui.shell.stage import Stage

# Runs a task in the background, and draws a frame when it ends.
Start = Callable[[Coroutine[None, None, None]], None]


class Services:
    def __init__(
        self,
        host: Host,
        kit: Kit,
        saves: Saves,
        stage: Stage,
        online: OnlineLoader,
        languages: Languages,
        start: Start,
    ) -> None:
        self.kit, self.saves, self.stage, self.online, self.start = kit, saves, stage, online, start
        self.languages = languages
        self.new_seed = host.new_seed
        # What a screen keeps from one visit to the next, by its module. A reload loses it.
        self.scratch: dict[str, object] = {}
        self.assets: Assets = host
        self.calendar: Calendar = host
        self.display: Display = host
        self.files: Files = host
        self.network: Network = host
        self.platform: Platform = host
        self.sharing: Sharing = host

    def replace(self, **parts: object) -> "Services":
        other = copy(self)
        vars(other).update(parts)
        return other
