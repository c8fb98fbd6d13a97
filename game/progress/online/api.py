"""The server's API, as calls that give a checked value or raise an OnlineError."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from game.messages import _
from game.progress.game import NewerVersionError
from game.progress.online import answers
from game.progress.online.checks import message_in, token_in
from game.progress.profile import Profile
from game.progress.ranks.entries import Entries
from game.progress.ranks.exports import ranks_in_record, with_ranks
from game.progress.record import MAX_SIZE, read_record, write_record
from game.rules.errors import MalformedError
from game.rules.fields import Json, field, read_json, write_json

T = TypeVar("T")

# Given a method, a path, a body and a token: the status and the body of the answer.
Send = Callable[[str, str, str, str], Awaitable[tuple[int, str]]]

# The largest save, with every character escaped.
_LONGEST_ANSWER = 2 * MAX_SIZE + 100
_NO_CONTENT, _UNAUTHORIZED, _TOO_MANY = 204, 401, 429


class OnlineError(Exception):
    """The message is a sentence for the player, without its full stop."""


class UnreachableError(OnlineError):
    """No answer, or one that is not the server's. Worth trying again."""


class BusyError(OnlineError):
    """The server is in trouble, or is being asked too often. Worth trying again."""


class UnknownTokenError(OnlineError):
    """The player has been deleted."""


class ExpiredTokenError(UnknownTokenError):
    """The server has forgotten a player who stayed away. The device still has the save."""


class DeclinedError(OnlineError):
    """Asking again would change nothing."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class SyncedSave(NamedTuple):
    profile: Profile
    runs: Entries


def newer_save() -> DeclinedError:
    return DeclinedError("newer", _("Your online save is from a newer version. Reload to update"))


class Api:
    def __init__(self, send: Send, token: str = "") -> None:
        self.token = token
        self._send = send

    async def register(self) -> str:
        return await self._ask("POST", "players", token_in)

    async def delete(self) -> None:
        await self._ask("DELETE", "me", _refuse_content)

    async def seeds(self) -> tuple[int, ...]:
        return await self._ask("POST", "me/seeds", answers.read_seeds)

    async def submit(self, replay: str, name: str) -> tuple[int, int]:
        """The player's rank, and out of how many."""
        return await self._ask("POST", "scores", answers.read_standing, replay=replay, name=name)

    async def ranks(self, board: str, offset: int, limit: int) -> answers.RanksPage:
        path = f"ranks/{board}?offset={offset}&limit={limit}"
        return await self._ask("GET", path, answers.read_page)

    async def merge(self, profile: Profile, today: str) -> Profile:
        return (await self.sync(profile, None, today)).profile

    async def sync(self, profile: Profile, runs: Entries | None, today: str) -> SyncedSave:
        """With `runs`, local Ranks are merged too."""
        save, has_ranks = with_ranks(write_record(profile), runs or []), runs is not None
        return await self._ask(
            "POST", "me/profile", _save, save=save, today=today, with_ranks=has_ranks
        )

    async def links(self) -> int:
        """How often a code of this player's has been used."""
        return await self._ask("GET", "me", answers.read_links)

    async def link_code(self) -> answers.LinkCode:
        return await self._ask("POST", "me/link-codes", answers.read_code)

    async def link(self, code: str) -> str:
        return await self._ask("POST", "links", token_in, code=code)

    async def _ask(self, method: str, path: str, read: Callable[[Json], T], **body: object) -> T:
        status, text = await self._send(method, path, write_json(body) if body else "", self.token)
        if status == _TOO_MANY:
            raise BusyError(_reason_to_wait(text))
        if status >= 500:
            raise BusyError(_("The server is having trouble"))
        try:
            return read(_content(status, text))
        except NewerVersionError:
            raise newer_save() from None
        except MalformedError:
            # A captive portal can answer with any status, so only the server's own form counts.
            raise UnreachableError(_("The server's answer could not be read")) from None


def _reason_to_wait(text: str) -> str:
    """A quota is renewed in days, so it is given the server's own words."""
    with suppress(MalformedError):
        data = read_json(text)
        if data.get("error") == "over_quota" and (message := message_in(data, "message")):
            return message
    return _("The server asks you to wait a little")


def _content(status: int, text: str) -> Json:
    if status == _NO_CONTENT:
        return {}
    if len(text) > _LONGEST_ANSWER:
        raise MalformedError("it is too large")
    data = read_json(text)
    if 200 <= status < 300 and data:
        return data
    reason, message = field(data, "error", str), message_in(data, "message")
    if status == _UNAUTHORIZED and data.get("is_expired") is True:
        raise ExpiredTokenError(_("Your online data had expired"))
    if status == _UNAUTHORIZED:
        raise UnknownTokenError(_("Your online data has been deleted"))
    if status < 400:
        raise MalformedError("it is not a refusal")
    raise DeclinedError(reason, message or _("The server gave no reason"))


def _save(data: Json) -> SyncedSave:
    save = field(data, "save", str)
    return SyncedSave(read_record(save), ranks_in_record(save))


def _refuse_content(data: Json) -> None:
    if data:
        raise MalformedError("it should be empty")
