"""What every scene is handed: the game's own parts, and the host, one job at a time."""

from collections.abc import Callable, Coroutine
from typing import NamedTuple

from game.progress.saves import Saves
from game.ui.core.host import Assets, Calendar, Display, Files, Network, Platform, Sharing
from game.ui.core.kit import Kit
from game.ui.shell.online_loader import OnlineLoader
from game.ui.shell.stage import Stage


class Services(NamedTuple):
    kit: Kit
    saves: Saves
    stage: Stage
    online: OnlineLoader
    # Runs a task in the background, and draws a frame when it ends.
    start: Callable[[Coroutine[None, None, None]], None]
    new_seed: Callable[[], int]
    assets: Assets
    calendar: Calendar
    display: Display
    files: Files
    network: Network
    platform: Platform
    sharing: Sharing
