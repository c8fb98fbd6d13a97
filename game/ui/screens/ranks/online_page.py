"""An online board as a page of Ranks. Its rows are fetched in batches as they come into view."""

from functools import partial

from game.messages import _, ngettext, pgettext
from game.progress.names import name_in, shown_name
from game.progress.online.account import Run
from game.progress.online.answers import PAGE_LENGTH, Placing
from game.progress.online.api import OnlineError, UnknownTokenError
from game.progress.online.connection import Connection
from game.progress.rewards.dates import date_of
from game.rules.modes import DAILY, TIME_ATTACK, table_for
from game.ui.core.date_format import format_date
from game.ui.core.geometry import Rect
from game.ui.look import theme
from game.ui.online.client import OnlineClient
from game.ui.screens.ranks.page import Page
from game.ui.screens.ranks.rank_list import Ranking
from game.ui.screens.ranks.row import Listing
from game.ui.shell.registry import MODES
from game.ui.widgets.pager import PageArrow
from game.ui.widgets.text import Label

# Rows past each edge of the view that are fetched ahead.
_AHEAD = 10


class _Board:
    """As much of one board as has been fetched."""

    def __init__(self, connection: Connection, name: str) -> None:
        self._connection, self._name = connection, name
        # None until the first answer.
        self.total: int | None = None
        self.own_rank, self.trouble, self.is_fetching = 0, "", False
        self.batches: dict[int, tuple[Placing, ...]] = {}

    def listing(self, number: int) -> Listing | None:
        batch, place = divmod(number, PAGE_LENGTH)
        if place >= len(self.batches.get(batch, ())):
            return None
        rank, name, score, is_you = self.batches[batch][place]
        if not is_you:
            return Listing(rank, shown_name(name), "", score, "", "")
        # A name that has just been changed here is still on its way to the server.
        name = name_in(self._connection.saves.profile)
        # Translators: A tag on the player's own row. Up to 7 letters.
        return Listing(rank, shown_name(name), "", score, _("YOU"), _("you"))

    async def fetch(self, batch: int) -> None:
        token, offset = self._connection.store.read().token, batch * PAGE_LENGTH
        try:
            answer = await self._connection.api().ranks(self._name, offset, PAGE_LENGTH)
            self.total, self.batches[batch], self.own_rank = answer
        except OnlineError as error:
            self.trouble = str(error)
            if isinstance(error, UnknownTokenError):
                self._connection.drop_token(token, error)
        self.is_fetching = False


class OnlinePage(Page):
    is_online = True

    def __init__(self, client: OnlineClient, mode: str, last_shown: Run | None) -> None:
        connection, kit = client.connection, client.services.kit
        # Translators: A heading: the online high scores of a mode.
        title = _("{mode} online", mode=_(MODES[mode].title))
        super().__init__(client.services, table_for(mode), title, _("Your rank"))
        self._connection, self._open_settings = connection, client.open_dialog
        self.is_wanted_first = last_shown is not None and last_shown.mode == mode
        self._day = last_shown.seed if last_shown and self.is_wanted_first else connection.today
        self._board = _Board(connection, Run(mode, self._day).board)
        self._was_on = self._is_placed = False
        self._earlier = PageArrow(kit, _("Earlier day"), -1, partial(self._change_day, -1))
        self._later = PageArrow(kit, _("Later day"), 1, partial(self._change_day, 1))
        self._earlier.look = self._later.look = theme.BUTTON
        self._date = Label(kit, "", theme.JEWEL_NAME)
        if mode == DAILY:
            self.footer_height = 56
            self.children = (*self.children, self._earlier, self._date, self._later)

    def open(self) -> None:
        self._board = _Board(self._connection, Run(self.table.mode, self._day).board)
        self._was_on, self._is_placed = self._connection.store.read().is_on, False
        self.refresh()

    def refresh(self) -> None:
        board, day, age = self._board, self._day, self._connection.today - self._day
        self._date.text = {0: _("Today"), 1: _("Yesterday")}.get(age) or format_date(date_of(day))
        self._earlier.is_visible, self._later.is_visible = day > 0, age > 0
        if not self._was_on:
            settings = _("Online settings"), self._open_settings, "globe"
            # Translators: A heading: online play is turned off.
            self.show_message(_("Off"), _("Online play is off on this device."), settings)
        elif board.trouble:
            retry = pgettext("a request", "Retry"), self._retry, "restart"
            self.show_message(_("Unavailable"), _("{cause}.", cause=board.trouble), retry)
        elif board.total is None:
            self.show_ranking(_("Loading…"), Ranking(0, None, board.listing, is_loading=True))
        elif board.total:
            self._show_rows(board.total, board.own_rank)
        elif age:
            self.show_message(_("No scores"), _("Nobody was ranked on this day."))
        else:
            words = _("First place is waiting! Finish a game to take it.")
            self.suggest_playing(_("No scores yet"), words)

    def update(self) -> None:
        """One batch at a time, so that a long flick asks only for where it has got to."""
        if self._connection.store.latest.is_on != self._was_on:
            self.open()
        board, near = self._board, self.list.near(_AHEAD) if self._is_placed else range(1)
        missing = {number // PAGE_LENGTH for number in near} - board.batches.keys()
        if self._was_on and missing and not (board.is_fetching or board.trouble):
            board.is_fetching = True
            self.services.start(self._fetch(board, min(missing)))

    def place(self, rect: Rect) -> None:
        super().place(rect)
        side = theme.TOUCH_TARGET
        footer = rect.inset(12, 0).band(rect.height - 10 - side, side)
        self._earlier.place(footer._replace(width=side))
        self._later.place(footer._replace(x=footer.right - side, width=side))
        self._date.place(footer.inset(side + 8, 0))

    async def _fetch(self, board: _Board, batch: int) -> None:
        await board.fetch(batch)
        self.refresh()

    def _show_rows(self, total: int, own_rank: int) -> None:
        if own_rank:
            summary = _("You rank {rank} of {total}", rank=own_rank, total=total)
        else:
            summary = ngettext("{count} player", "{count} players", total)
        own_row = own_rank - 1 if own_rank else None
        self.show_ranking(summary, Ranking(total, own_row, self._board.listing))
        if not self._is_placed:
            self.list.jump_to_highlight()
        self._is_placed = True

    def _retry(self) -> None:
        self._board.trouble = ""
        self.refresh()

    def _change_day(self, days: int) -> None:
        self._day += days
        self.open()


def online_pages(client: OnlineClient) -> list[OnlinePage]:
    last_shown = client.take_last_shown()
    return [OnlinePage(client, mode, last_shown) for mode in (TIME_ATTACK, DAILY)]
