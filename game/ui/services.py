"""What every scene is handed."""

from collections.abc import Callable, Coroutine
from typing import NamedTuple

from game.progress.saves import Saves
from game.ui.host import Host
from game.ui.kit import Kit
from game.ui.stage import Stage
from game.ui.uplink import Uplink


class Services(NamedTuple):
    host: Host
    kit: Kit
    saves: Saves
    stage: Stage
    online: Uplink
    # Runs something in the background.
    start: Callable[[Coroutine[None, None, None]], None]
