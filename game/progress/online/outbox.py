"""Queues each finished run, delivers it, and says how it fared."""

from contextlib import suppress
from typing import Any

from game.messages import N_, _
from game.progress.boards import slot_at
from game.progress.game import Game, game_at
from game.progress.names import name_in
from game.progress.online.account import RANKED_MODES, Result, Run, Verdict
from game.progress.online.api import Api, BusyError, DeclinedError, UnreachableError
from game.progress.online.connection import Connection
from game.progress.replay import encode
from game.rules.errors import MalformedError
from game.rules.modes import DAILY, TIME_ATTACK, table_for

_NOT_RANKED = {
    TIME_ATTACK: N_("Your Time Attack score was not ranked online: {cause}."),
    DAILY: N_("Your Daily score was not ranked online: {cause}."),
}


class Outbox:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._store = connection, connection.store
        self._saves = connection.saves
        self._is_server_failing = False

    def queue(self, mode: str) -> None:
        """The saved game of a mode whose code is loaded, if it is owed to the server."""
        if not self._is_owed(mode):
            return
        with suppress(MalformedError):
            game = game_at(table_for(mode), self._saves.profile.game(mode) or {})
            result = Result(Run(mode, game.seed), encode(game))
            self._store.update(lambda account: account.with_result(result))

    async def catch_up(self) -> bool:
        """Queue what ended before this code had loaded. False if nothing did."""
        owed = [mode for mode in RANKED_MODES if self._is_owed(mode)]
        for mode in owed:
            if await self._connection.environment.load_rules(mode):
                self.queue(mode)
        return bool(owed)

    async def deliver(self) -> None:
        """A result that the server keeps failing on does not hold up those behind it."""
        failure, self._is_server_failing = None, False
        for result in self._store.read().outbox:
            try:
                await self._deliver(result)
            except BusyError as error:
                failure = error
            except UnreachableError:
                # A timeout, or a proxy's own error page, may be this one result's doing.
                with suppress(DeclinedError, BusyError):
                    await self._connection.api().ranks(TIME_ATTACK, offset=0, limit=0)
                failure = BusyError(_("The server could not take a result"))
        if failure:
            self._is_server_failing = True
            raise failure

    def status_of(self, game: Game[Any, Any]) -> str:
        account, run = self._store.latest, Run(game.mode.name, game.seed)
        if not account.is_on:
            return ""
        if account.is_waiting(run) and self._is_server_failing:
            return _("Will be sent later")
        if account.is_waiting(run):
            is_offline = self._connection.trouble
            return _("Will be sent when you are online") if is_offline else _("Sending…")
        verdict = account.verdict_on(run)
        if verdict and not verdict.refusal:
            standing = _("Online rank {rank} of {total}", rank=verdict.rank, total=verdict.total)
            return standing if verdict.rank else ""
        is_local = run.mode == TIME_ATTACK and not account.has_dealt(run.seed)
        # Translators: The board was set up while the device was offline.
        return _("Dealt offline, so not ranked online") if is_local else _("Not ranked online")

    def _is_owed(self, mode: str) -> bool:
        slot = slot_at(self._saves.profile, mode)
        if not slot.game.get("over"):
            return False
        account, run, today = self._store.read(), Run(mode, slot.seed), self._connection.today
        can_rank = 0 <= run.seed <= today + 1 if mode == DAILY else account.has_dealt(run.seed)
        return can_rank and not (run.is_late(today) or account.knows(run))

    async def _deliver(self, result: Result) -> None:
        api = self._connection.api()
        if not self._store.latest.is_waiting(result.run):
            return
        verdict = await self._verdict_on(result, api)
        if verdict.refusal and self._store.read().is_waiting(result.run):
            self._connection.notify(_(_NOT_RANKED[result.run.mode], cause=verdict.refusal))
        self._connection.update_account(api, lambda account: account.with_verdict(verdict))
        self._connection.environment.redraw()

    async def _verdict_on(self, result: Result, api: Api) -> Verdict:
        name = name_in(self._saves.profile)
        try:
            return Verdict(result.run, *await api.submit(result.replay, name))
        except DeclinedError as refusal:
            refused = Verdict(result.run, refusal=str(refusal))
            if refusal.reason != "repeated":
                return refused
        # It may have arrived before, and the answer have been lost.
        with suppress(DeclinedError):
            page = await api.ranks(result.run.board, offset=0, limit=1)
            return Verdict(result.run, page.own_rank, page.total) if page.own_rank else refused
        return Verdict(result.run)
