"""What every scene is handed."""

from collections.abc import Callable, Coroutine
from typing import NamedTuple

from game.progress.saves import Saves
from game.ui.core.host import Host
from game.ui.core.kit import Kit
from game.ui.shell.online_loader import Uplink
from game.ui.shell.stage import Stage


class Services(NamedTuple):
    host: Host
    kit: Kit
    saves: Saves
    stage: Stage
    online: Uplink
    # Runs something in the background.
    start: Callable[[Coroutine[None, None, None]], None]
