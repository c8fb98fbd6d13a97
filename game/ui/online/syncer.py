"""Keeps the profile here and the server's in step."""

from collections.abc import Callable

from game.progress.game import NewerVersionError, game_at
from game.progress.imports import conflicts
from game.progress.online.api import Api, UnreachableError, newer_save
from game.progress.online.sync import Games, Synced, gist, joined, noted, synced
from game.progress.profile import Profile
from game.rules.errors import MalformedError
from game.rules.modes import TABLES
from game.ui.host import HostError
from game.ui.online.connection import Connection
from game.ui.scene import Scene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.transfer import ask_which_game

_LINKED = "Linked. Your progress is merged with the other device's."


class Syncer:
    def __init__(self, connection: Connection, wake: Callable[[], None]) -> None:
        self._connection = connection
        self._services = connection.services
        self._wake = wake
        # The gist of the profile when the server last had all of it.
        self._shared: object = None
        # The scene that the question of a link is open over. Leaving it drops the question.
        self._asking_over: Scene | None = None
        # A link that got no answer is merged as one too, but may never have reached the server.
        self.is_link_certain = False

    def forget(self) -> None:
        """Another device may have news, so the next sync asks even if nothing has changed here."""
        self._shared = None

    async def sync(self) -> None:
        """Games are sent only once the server's have been seen, so its merge wipes none."""
        self._services.saves.refresh()
        is_asking = self._asking_over is self._services.stage.scene
        if is_asking or gist(self._services.saves.profile) == self._shared:
            return
        if offers := await self._exchange({}):
            await self._exchange(offers)

    async def _exchange(self, offers: Games) -> Games:
        api, saves, today = self._connection.api(), self._services.saves, self._services.host.today
        sent, self._shared = saves.profile, None
        there = await api.merge(sent._replace(games=offers), today())
        await self._check_games(there)
        saves.refresh()
        account = self._connection.store.read()
        if not account.is_on or account.token != api.token:
            return {}
        if account.is_newly_linked:
            self._join(api, there)
            return {}
        has_changed = gist(saves.profile) != gist(sent)
        outcome = synced(saves.profile, there, account, today(), self._table_on_screen())
        self._take_in(api, outcome)
        if not (has_changed or outcome.offers or outcome.has_put_off):
            self._shared = gist(saves.profile)
        return outcome.offers

    async def _check_games(self, there: Profile) -> None:
        """As an import is refused if a game in it could not be resumed."""
        # After a link, the rules of an import read the games of every mode.
        needs_all = self._connection.store.read().is_newly_linked
        for table in TABLES:
            game = there.game(table.key)
            is_new = game is not None and game != self._services.saves.profile.game(table.key)
            try:
                if is_new or needs_all:
                    await self._services.host.load_code(table.mode)
                if is_new:
                    game_at(table, game or {})
            except NewerVersionError:
                raise newer_save() from None
            except (MalformedError, HostError):
                raise UnreachableError("Your online save could not be read") from None

    def _take_in(self, api: Api, outcome: Synced) -> None:
        saves, today = self._services.saves, self._services.host.today()
        before = saves.profile
        self._connection.keep(api, lambda account: noted(account, before, outcome, today))
        if outcome.profile != before:
            saves.update(lambda _: outcome.profile)
            self._services.stage.refresh()

    def _join(self, api: Api, there: Profile) -> None:
        saves, stage = self._services.saves, self._services.stage

        def take(prefers_theirs: bool) -> None:
            saves.refresh()
            today = self._services.host.today()
            self._take_in(api, joined(saves.profile, there, prefers_theirs, today))
            self._connection.keep(api, lambda account: account._replace(is_newly_linked=False))
            self._asking_over = None
            if self.is_link_certain:
                self._connection.tell(_LINKED)
            self.is_link_certain = False
            self._wake()

        def dismiss() -> None:
            take(False)
            stage.close()

        if at_stake := conflicts(saves.profile, there):
            self._asking_over = stage.scene
            ask_which_game(self._services, at_stake, "other device", take, dismiss)
        else:
            take(False)

    def _table_on_screen(self) -> str | None:
        scene = self._services.stage.scene
        if isinstance(scene, PlayScene) and not scene.session.is_practice:
            return scene.session.table.key
        return None
