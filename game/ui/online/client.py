"""Online play as the rest of the game sees it. Nothing here waits on the network."""

from typing import Any

from game.progress.game import Game
from game.progress.names import has_later_names, name_in
from game.progress.online.account import RANKED_MODES, Run
from game.progress.profile import Profile
from game.ui.online.account import Membership
from game.ui.online.connection import Connection
from game.ui.online.outbox import Courier
from game.ui.online.retries import Rounds
from game.ui.online.seeds import Dealer
from game.ui.online.settings_dialog import open_online
from game.ui.online.sync import Syncer
from game.ui.shell.links import HOME
from game.ui.shell.services import Services


class Client:
    def __init__(self, services: Services) -> None:
        connection = self.connection = Connection(services)
        self._rounds = Rounds(connection)
        self._courier = Courier(connection)
        self._dealer = Dealer(connection)
        self._syncer = Syncer(connection, self._rounds.wake)
        self._membership = Membership(connection, self._syncer, self._rounds.wake)
        # The run whose online rank was just shown. If Ranks comes next, it opens at that board.
        self._last_shown: Run | None = None
        services.saves.watch = self._follow
        services.start(self._run())

    def notice(self, moment: str) -> None:
        if moment == "shown":
            self._syncer.forget()
        if moment == "opened":
            self._dealer.deal_again()
            if self.connection.services.stage.scene.link != HOME:
                self._last_shown = None
        if moment in ("opened", "hidden", "shown"):
            self._rounds.wake()
        elif moment == "storage":
            self.connection.store.read()

    def take_seed(self) -> int | None:
        self._rounds.wake()
        return self._dealer.take_seed()

    def word_on(self, game: Game[Any, Any]) -> str:
        run = Run(game.mode.name, game.seed)
        verdict = self.connection.store.latest.verdict_on(run)
        self._last_shown = run if verdict and verdict.rank else None
        return self._courier.word_on(game)

    def open_dialog(self) -> None:
        open_online(self.connection, self._membership)

    def take_last_shown(self) -> Run | None:
        run, self._last_shown = self._last_shown, None
        return run

    async def _run(self) -> None:
        connection, courier = self.connection, self._courier
        self.notice("opened")
        # Ranks may have opened before its online boards could be had.
        if connection.services.stage.scene.link.screen == "ranks":
            connection.services.stage.refresh()
        connection.services.start(self._catch_up())
        errands = (connection.register, courier.deliver, self._dealer.restock)
        await self._rounds.run((*errands, self._membership.check_code, self._syncer.sync))

    async def _catch_up(self) -> None:
        """Beside the first round, so that no download of a mode's rules delays the first seeds."""
        if await self._courier.catch_up():
            self._rounds.wake()

    def _follow(self, before: Profile, after: Profile) -> None:
        """Called within the save of a move, so a result is queued before anything is shown."""
        if name_in(after) != name_in(before) or has_later_names(after, before):
            self._rounds.wake()
        for table, entry in after.games.items():
            if entry.value and entry.value.get("over") and entry.value != before.game(table):
                if table in RANKED_MODES:
                    self._courier.queue(table)
                self._rounds.wake()
