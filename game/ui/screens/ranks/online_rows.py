"""One online board, fetched a page at a time as its rows come into view."""

from collections.abc import Callable

from game.progress.names import name_in
from game.progress.online.answers import PAGE_LENGTH, Placing
from game.progress.online.api import OnlineError, UnknownTokenError
from game.ui.online.connection import Connection
from game.ui.screens.ranks.row import Listing


class Feed:
    def __init__(self, connection: Connection, board: str, on_change: Callable[[], None]) -> None:
        # None until the first answer.
        self.total: int | None = None
        self.own_rank = 0
        self.trouble = ""
        self._connection = connection
        self._board = board
        self._on_change = on_change
        self._pages: dict[int, tuple[Placing, ...]] = {}
        self._is_fetching = False

    def listing(self, number: int) -> Listing | None:
        """None for a row that has yet to come."""
        page, place = divmod(number, PAGE_LENGTH)
        if place >= len(self._pages.get(page, ())):
            return None
        rank, name, score, is_you = self._pages[page][place]
        # A name that has just been changed here is still on its way to the server.
        name = name_in(self._connection.services.saves.profile) if is_you else name
        return Listing(rank, name, "", score, "you" if is_you else "")

    def want(self, numbers: range) -> None:
        """One page at a time, so that a long flick asks only for where it has got to."""
        pages = (number // PAGE_LENGTH for number in numbers)
        missing = next((page for page in pages if page not in self._pages), None)
        if missing is not None and not (self._is_fetching or self.trouble):
            self._is_fetching = True
            self._connection.services.start(self._fetch(missing))

    async def _fetch(self, page: int) -> None:
        token = self._connection.store.read().token
        try:
            answer = await self._connection.api().ranks(
                self._board, page * PAGE_LENGTH, PAGE_LENGTH
            )
            self.total, self._pages[page], self.own_rank = answer
        except OnlineError as error:
            self.trouble = str(error)
            if isinstance(error, UnknownTokenError):
                self._connection.disown(token, error)
        self._is_fetching = False
        self._on_change()
