"""Online play as the rest of the game sees it. Nothing here waits on the network."""

from functools import partial
from typing import Any

from game.progress.game import Game
from game.progress.names import has_later_names, name_in
from game.progress.online.account import RANKED_MODES, Run
from game.progress.profile import Profile
from game.ui.online.account import AccountActions
from game.ui.online.connection import Connection
from game.ui.online.outbox import Outbox
from game.ui.online.retries import run_with_retries
from game.ui.online.seeds import reseed_untouched_run, restock_seeds, take_seed
from game.ui.online.settings_dialog import open_online
from game.ui.online.sync import ProfileSync
from game.ui.shell.links import HOME
from game.ui.shell.services import Services


class OnlineClient:
    def __init__(self, services: Services) -> None:
        connection = self.connection = Connection(services)
        self._outbox, self._sync = Outbox(connection), ProfileSync(connection)
        self._account = AccountActions(connection, self._sync)
        # The run whose online rank was just shown. If Ranks comes next, it opens at that board.
        self._last_shown: Run | None = None
        services.saves.watch = self._on_save
        services.start(self._run())

    def on_event(self, event: str) -> None:
        if event == "shown":
            self._sync.invalidate()
        if event == "opened":
            reseed_untouched_run(self.connection)
            if self.connection.services.stage.scene.link != HOME:
                self._last_shown = None
        if event in ("opened", "hidden", "shown"):
            self.connection.wake()
        elif event == "storage":
            self.connection.store.read()

    def take_seed(self) -> int | None:
        self.connection.wake()
        return take_seed(self.connection)

    def status_of(self, game: Game[Any, Any]) -> str:
        run = Run(game.mode.name, game.seed)
        verdict = self.connection.store.latest.verdict_on(run)
        self._last_shown = run if verdict and verdict.rank else None
        return self._outbox.status_of(game)

    def open_dialog(self) -> None:
        open_online(self._account)

    def take_last_shown(self) -> Run | None:
        run, self._last_shown = self._last_shown, None
        return run

    async def _run(self) -> None:
        connection, deliver = self.connection, self._outbox.deliver
        self.on_event("opened")
        # Ranks may have opened before its online boards could be had.
        if connection.services.stage.scene.link.screen == "ranks":
            connection.services.stage.refresh()
        connection.services.start(self._catch_up())
        restock, check_code = partial(restock_seeds, connection), self._account.check_code
        tasks = connection.register, deliver, restock, check_code, self._sync.sync
        await run_with_retries(connection, tasks)

    async def _catch_up(self) -> None:
        """Beside the first tasks, so that no download of a mode's rules delays the first seeds."""
        if await self._outbox.catch_up():
            self.connection.wake()

    def _on_save(self, before: Profile, after: Profile) -> None:
        """Called within the save of a move, so a result is queued before anything is shown."""
        if name_in(after) != name_in(before) or has_later_names(after, before):
            self.connection.wake()
        for table, entry in after.games.items():
            if entry.value and entry.value.get("over") and entry.value != before.game(table):
                if table in RANKED_MODES:
                    self._outbox.queue(table)
                self.connection.wake()
