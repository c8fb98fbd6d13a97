"""Keeps the profile here and the server's in step."""

from collections.abc import Callable
from typing import Protocol

from game.messages import _, in_turn
from game.progress.game import NewerVersionError, game_at
from game.progress.joining import check_fits
from game.progress.online.api import Api, DeclinedError, SyncedSave, UnreachableError, newer_save
from game.progress.online.connection import Connection
from game.progress.online.sync import Games, Synced, gist, joined, noted, synced
from game.progress.profile import Profile
from game.progress.ranks.entries import Entries
from game.rules.errors import MalformedError
from game.rules.modes import TABLES


class Player(Protocol):
    """The player, as a sync meets them through the screen."""

    @property
    def is_being_asked(self) -> bool: ...

    def table_on_screen(self) -> str | None: ...

    def ask_which_game(self, theirs: Profile, then: Callable[[frozenset[str]], None]) -> None:
        """`then` is given the boards that the other side's games take."""

    def take_merge(self, merged: Profile, answer: SyncedSave, is_link: bool) -> list[str]:
        """Saves it, and gives what the player must be told."""


class ProfileSync:
    def __init__(self, connection: Connection, player: Player) -> None:
        self._connection, self._player = connection, player
        self._saves, self._today = connection.saves, connection.environment.date
        # The gist of the profile when the server last had all of it.
        self._shared: object = None
        # The same for local Ranks, which are too large to go with every sync.
        self._shared_runs: Entries | None = None
        # A link that got no answer is merged as one too, but may never have reached the server.
        self.is_link_certain = False

    def invalidate(self) -> None:
        """Another device may have news, so the next sync asks even if nothing has changed here."""
        self._shared = self._shared_runs = None

    async def sync(self) -> None:
        """Games are sent only once the server's have been seen, so its merge wipes none."""
        self._saves.refresh()
        is_shared = gist(self._saves.profile) == self._shared
        if self._player.is_being_asked or (is_shared and self._unshared_runs() is None):
            return
        if (offers := await self._exchange({})) is not None:
            await self._exchange(offers)

    async def _exchange(self, offers: Games) -> Games | None:
        """The games to offer, if the server has more to learn."""
        api, saves, today = self._connection.api(), self._saves, self._today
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
        outcome = synced(saves.profile, there, account, today(), self._player.table_on_screen())
        if news := self._save(api, outcome, answer):
            merged = _("Your progress is merged with your other device's.")
            self._connection.notify(in_turn([merged, *news]))
        has_more = outcome.offers or outcome.has_put_by
        if not (has_changed or has_more or outcome.has_put_off):
            self._shared = gist(saves.profile)
        if sent_runs is not None and not has_new_runs:
            self._shared_runs = saves.ranks.read()
        return outcome.offers if has_more else None

    def _unshared_runs(self) -> Entries | None:
        runs = self._saves.ranks.read()
        return None if runs is self._shared_runs else runs

    async def _check_games(self, there: Profile) -> None:
        """As an import is refused if a game in it could not be resumed."""
        # After a link, the rules of an import ask each mode for its version.
        needs_all = self._connection.store.read().is_newly_linked
        for table in TABLES:
            known = self._saves.profile.games_at(table.key)
            new = [game for game in there.games_at(table.key) if game not in known]
            unreadable = UnreachableError(_("Your online save could not be read"))
            if (new or needs_all) and not await self._connection.environment.load_rules(table.mode):
                raise unreadable
            try:
                for game in new:
                    game_at(table, game)
            except NewerVersionError:
                raise newer_save() from None
            except MalformedError:
                raise unreadable from None

    def _save(
        self, api: Api, outcome: Synced, answer: SyncedSave, is_link: bool = False
    ) -> list[str]:
        """What the player must be told."""
        before, today = self._saves.profile, self._today()
        try:
            check_fits(outcome.profile, before, answer.profile)
        except MalformedError as error:
            words = _("Your online save was not merged: {cause}", cause=error)
            raise DeclinedError("too_large", words) from None
        self._connection.update_account(api, lambda account: noted(account, before, outcome, today))
        return self._player.take_merge(outcome.profile, answer, is_link)

    def _join(self, api: Api, answer: SyncedSave) -> None:
        """The first merge after a link, in which the player chooses between games."""
        there = answer.profile

        def merge(boards: frozenset[str]) -> None:
            self._saves.refresh()
            outcome = joined(self._saves.profile, there, boards, self._today())
            try:
                news = self._save(api, outcome, answer, is_link=True)
                if self.is_link_certain or news:
                    linked = _("Linked. Your progress is merged with the other device's.")
                    news = [linked, *news]
            except DeclinedError as error:
                # Translators: Ends the cause of a failure with a full stop.
                news = [_("{cause}.", cause=error)]
            self._connection.update_account(api, lambda now: now._replace(is_newly_linked=False))
            self.is_link_certain = False
            if news:
                self._connection.notify(in_turn(news))
            self._connection.wake()

        self._player.ask_which_game(there, merge)
