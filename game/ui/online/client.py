"""Online play as the rest of the game sees it. Nothing here waits on the network."""

from contextlib import suppress
from typing import Any

from game.messages import _
from game.progress.game import Game
from game.progress.names import has_later_names, name_in
from game.progress.online.account import RANKED_MODES, Run
from game.progress.online.account_actions import AccountActions
from game.progress.online.api import UnreachableError
from game.progress.online.connection import Connection, Environment
from game.progress.online.outbox import Outbox
from game.progress.online.profile_sync import ProfileSync
from game.progress.online.retries import run_with_retries
from game.progress.online.seeds import restock_seeds, take_seed
from game.progress.profile import Profile
from game.rules.modes import TIME_ATTACK
from game.ui.core.host import HostError, Reply
from game.ui.online.settings_dialog import open_online
from game.ui.online.sync_prompts import SyncPrompts
from game.ui.play.scene import PlayScene
from game.ui.shell.links import HOME
from game.ui.shell.services import Services


class OnlineClient:
    def __init__(self, services: Services) -> None:
        self.services = services
        connection = self.connection = Connection(services.saves, _environment_of(services))
        self._outbox, self._sync = (
            Outbox(connection),
            ProfileSync(connection, SyncPrompts(services)),
        )
        self._account = AccountActions(connection, self._sync)
        # The run whose online rank was just shown. If Ranks comes next, it opens at that board.
        self._last_shown: Run | None = None
        services.saves.watch = self._on_save
        services.start(self._run())

    def on_event(self, event: str) -> None:
        if event == "shown":
            self._sync.invalidate()
        if event == "opened":
            self._reseed_untouched_run()
            if self.services.stage.scene.link != HOME:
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
        open_online(self.services, self._account)

    def take_last_shown(self) -> Run | None:
        run, self._last_shown = self._last_shown, None
        return run

    async def _run(self) -> None:
        connection, deliver = self.connection, self._outbox.deliver
        self.on_event("opened")
        # Ranks may have opened before its online boards could be had.
        if self.services.stage.scene.link.screen == "ranks":
            self.services.stage.refresh()
        self.services.start(self._catch_up())
        restock, check_code = self._restock_seeds, self._account.check_code
        tasks = connection.register, deliver, restock, check_code, self._sync.sync
        await run_with_retries(connection, tasks)

    async def _catch_up(self) -> None:
        """Beside the first tasks, so that no download of a mode's rules delays the first seeds."""
        if await self._outbox.catch_up():
            self.connection.wake()

    async def _restock_seeds(self) -> None:
        await restock_seeds(self.connection)
        self._reseed_untouched_run()

    def _on_save(self, before: Profile, after: Profile) -> None:
        """Called within the save of a move, so a result is queued before anything is shown."""
        if name_in(after) != name_in(before) or has_later_names(after, before):
            self.connection.wake()
        for table, entry in after.games.items():
            if entry.value and entry.value.get("over") and entry.value != before.game(table):
                if table in RANKED_MODES:
                    self._outbox.queue(table)
                self.connection.wake()

    def _reseed_untouched_run(self) -> None:
        """The run on screen takes an issued seed, if it lacks one and has not been moved in."""
        services, account, today = (
            self.services,
            self.connection.store.read(),
            self.connection.today,
        )
        stage, scene = services.stage, services.stage.scene
        if not (isinstance(scene, PlayScene) and account.is_on and account.fresh_seeds(today)):
            return
        session = scene.play.session
        if session.table.key != TIME_ATTACK or session.is_practice or session.game.log != "":
            return
        services.saves.refresh()
        if not (session.is_superseded or account.has_dealt(session.game.seed, fresh_on=today)):
            if stage.top is scene:
                stage.input.pointers.cancel()
            scene.play.interrupt()
            session.restart()
            scene.play.deal()
            stage.refresh()
            services.display.request_frame()


def _environment_of(services: Services) -> Environment:
    async def send(method: str, path: str, body: str, token: str) -> Reply:
        try:
            return await services.network.request(method, path, body, token)
        except HostError:
            raise UnreachableError(_("The server could not be reached")) from None

    async def load_rules(mode: str) -> bool:
        with suppress(HostError):
            await services.assets.load_code(mode)
            return True
        return False

    storage, redraw = services.platform.storage, services.display.request_frame
    return Environment(
        storage, services.kit.clock, services.calendar.today, send, load_rules, redraw
    )
