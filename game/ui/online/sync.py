"""Keeps the profile here and the server's in step."""

from collections.abc import Callable

from game.progress.game import NewerVersionError, game_at
from game.progress.imports import conflicts_between
from game.progress.joining import check_fits
from game.progress.online.api import Api, DeclinedError, SyncedSave, UnreachableError, newer_save
from game.progress.online.sync import Games, Synced, gist, joined, noted, synced
from game.progress.profile import Profile
from game.progress.ranks.entries import Entries
from game.rules.errors import MalformedError
from game.rules.modes import TABLES
from game.ui.core.host import HostError
from game.ui.dialogs.which_game import OTHER_DEVICE, WhichGame, adopt, news_of_reminders
from game.ui.online.connection import Connection
from game.ui.play.scene import PlayScene
from game.ui.shell.scene import Scene

_LINKED = "Linked. Your progress is merged with the other device's."
_SYNCED = "Your progress is merged with your other device's."


class Syncer:
    def __init__(self, connection: Connection, wake: Callable[[], None]) -> None:
        self._connection = connection
        self._services = connection.services
        self._wake = wake
        # The gist of the profile when the server last had all of it.
        self._shared: object = None
        # The same for local Ranks, which are too large to go with every sync.
        self._shared_runs: Entries | None = None
        # The scene that the question of a link is open over. Leaving it drops the question.
        self._asking_over: Scene | None = None
        # A link that got no answer is merged as one too, but may never have reached the server.
        self.is_link_certain = False

    def forget(self) -> None:
        """Another device may have news, so the next sync asks even if nothing has changed here."""
        self._shared = self._shared_runs = None

    async def sync(self) -> None:
        """Games are sent only once the server's have been seen, so its merge wipes none."""
        self._services.saves.refresh()
        is_asking = self._asking_over is self._services.stage.scene
        is_shared = gist(self._services.saves.profile) == self._shared
        if is_asking or (is_shared and self._unshared_runs() is None):
            return
        if (offers := await self._exchange({})) is not None:
            await self._exchange(offers)

    async def _exchange(self, offers: Games) -> Games | None:
        """The games to offer, if the server has more to learn."""
        api, saves, today = (
            self._connection.api(),
            self._services.saves,
            self._services.calendar.today,
        )
        sent, self._shared = saves.profile, None
        runs, sent_runs = saves.ranks.read(), self._unshared_runs()
        answer = await api.sync(sent._replace(games=offers), sent_runs, today())
        there = answer.profile
        await self._check_games(there)
        saves.refresh()
        account = self._connection.store.read()
        if not account.is_on or account.token != api.token:
            return None
        if account.is_newly_linked:
            self._join(api, answer)
            return None
        has_changed = gist(saves.profile) != gist(sent)
        has_new_runs = saves.ranks.read() is not runs
        outcome = synced(saves.profile, there, account, today(), self._table_on_screen())
        if news := self._take_in(api, outcome, answer):
            self._connection.tell(" ".join([_SYNCED, *news]))
        has_more = outcome.offers or outcome.has_put_by
        if not (has_changed or has_more or outcome.has_put_off):
            self._shared = gist(saves.profile)
        if sent_runs is not None and not has_new_runs:
            self._shared_runs = saves.ranks.read()
        return outcome.offers if has_more else None

    def _unshared_runs(self) -> Entries | None:
        runs = self._services.saves.ranks.read()
        return None if runs is self._shared_runs else runs

    async def _check_games(self, there: Profile) -> None:
        """As an import is refused if a game in it could not be resumed."""
        # After a link, the rules of an import ask each mode for its version.
        needs_all = self._connection.store.read().is_newly_linked
        for table in TABLES:
            known = self._services.saves.profile.games_at(table.key)
            new = [game for game in there.games_at(table.key) if game not in known]
            try:
                if new or needs_all:
                    await self._services.assets.load_code(table.mode)
                for game in new:
                    game_at(table, game)
            except NewerVersionError:
                raise newer_save() from None
            except (MalformedError, HostError):
                raise UnreachableError("Your online save could not be read") from None

    def _take_in(self, api: Api, outcome: Synced, answer: SyncedSave) -> list[str]:
        """What the player must be told."""
        before, today = self._services.saves.profile, self._services.calendar.today()
        try:
            check_fits(outcome.profile, before, answer.profile)
        except MalformedError as error:
            raise DeclinedError("too_large", f"Your online save was not merged: {error}") from None
        self._connection.keep(api, lambda account: noted(account, before, outcome, today))
        return adopt(self._services, outcome.profile, *answer)

    def _join(self, api: Api, answer: SyncedSave) -> None:
        services, there = self._services, answer.profile

        def take(boards: frozenset[str]) -> None:
            services.saves.refresh()
            outcome = joined(services.saves.profile, there, boards, services.calendar.today())
            try:
                news = self._take_in(api, outcome, answer)
                if self.is_link_certain or news:
                    news = [_LINKED, *news, *news_of_reminders(services, there)]
            except DeclinedError as error:
                news = [f"{error}."]
            self._connection.keep(api, lambda account: account._replace(is_newly_linked=False))
            self._asking_over, self.is_link_certain = None, False
            if news:
                self._connection.tell(" ".join(news))
            self._wake()

        if at_stake := conflicts_between(services.saves.profile, there):
            self._asking_over = services.stage.scene
            WhichGame(services, OTHER_DEVICE, there, take, take).ask(at_stake)
        else:
            take(frozenset())

    def _table_on_screen(self) -> str | None:
        scene = self._services.stage.scene
        if isinstance(scene, PlayScene) and not scene.play.session.is_practice:
            return scene.play.session.table.key
        return None
