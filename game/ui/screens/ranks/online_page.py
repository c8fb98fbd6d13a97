"""The online boards, as pages of Ranks."""

from collections.abc import Callable
from functools import partial

from game.progress.online.account import Run
from game.progress.rewards.dates import date_of
from game.rules.modes import DAILY, TIME_ATTACK, table_for
from game.ui.core.date_format import spelled
from game.ui.core.geometry import Rect
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.online.client import Client
from game.ui.online.connection import Connection
from game.ui.screens.ranks.layout import Layout
from game.ui.screens.ranks.online_rows import Feed
from game.ui.screens.ranks.page import Page
from game.ui.screens.ranks.rank_list import Rows
from game.ui.shell.registry import MODES
from game.ui.widgets.pager import PageArrow
from game.ui.widgets.text import Label
from game.ui.widgets.widget import Widget

# Rows past each edge of the view that are fetched ahead.
_AHEAD = 10
_PICKER_ROOM = 56


class BoardPage(Page):
    mode = TIME_ATTACK
    is_online = True

    def __init__(
        self, connection: Connection, open_settings: Callable[[], None], last_shown: Run | None
    ) -> None:
        title = MODES[self.mode].title
        super().__init__(connection.services, table_for(self.mode), f"{title} online", "Your rank")
        self.label = title
        self.is_wanted_first = last_shown is not None and last_shown.mode == self.mode
        self._connection = connection
        self._open_settings = open_settings
        self._day = last_shown.seed if last_shown and self.is_wanted_first else connection.today
        self._feed = self._new_feed()
        self._was_on = self._is_placed = False

    def open(self) -> None:
        self._feed, self._is_placed = self._new_feed(), False
        self._was_on = self._connection.store.read().is_on
        self._show()

    def refresh(self) -> None:
        self._show()

    def update(self) -> None:
        if self._connection.store.latest.is_on != self._was_on:
            self.open()
        if self._was_on:
            self._feed.want(self.list.near(_AHEAD) if self._is_placed else range(1))

    def _new_feed(self) -> Feed:
        return Feed(self._connection, Run(self.mode, self._day).board, self._show)

    def _show(self) -> None:
        feed = self._feed
        if not self._was_on:
            words = "Online play is off on this device."
            self.show_message("Off", words, ("Online settings", self._open_settings, "globe"))
        elif feed.trouble:
            self.show_message("Unavailable", f"{feed.trouble}.", ("Retry", self._retry, "restart"))
        elif feed.total is None:
            self.show_rows("Loading…", Rows(0, None, feed.listing, is_loading=True))
        elif not feed.total:
            self._show_empty()
        else:
            own = feed.own_rank - 1 if feed.own_rank else None
            self.show_rows(_tally(feed.total, feed.own_rank), Rows(feed.total, own, feed.listing))
            if not self._is_placed:
                self.list.open_at_mark()
            self._is_placed = True

    def _show_empty(self) -> None:
        if self._day == self._connection.today:
            self.invite("No scores yet", "First place is waiting! Finish a game to take it.")
        else:
            self.show_message("No scores", "Nobody was ranked on this day.")

    def _retry(self) -> None:
        self._feed.trouble = ""
        self._show()


class DailyPage(BoardPage):
    mode = DAILY

    def __init__(
        self, connection: Connection, open_settings: Callable[[], None], last_shown: Run | None
    ) -> None:
        super().__init__(connection, open_settings, last_shown)
        self._picker = DayPicker(connection.services.kit, self._step)
        self.children = (*self.children, self._picker)

    def open(self) -> None:
        self._picker.show(self._day, self._connection.today)
        super().open()

    def refresh(self) -> None:
        self._picker.show(self._day, self._connection.today)
        self._show()

    def arrange(self, places: Layout) -> None:
        rows = places.rows._replace(height=places.rows.height - _PICKER_ROOM)
        super().arrange(places._replace(rows=rows))
        top = places.rows.bottom - theme.TOUCH_TARGET + 2
        self._picker.place(Rect(rows.x + 10, top, rows.width - 20, theme.TOUCH_TARGET))

    def _step(self, days: int) -> None:
        self._day += days
        self.open()


def _tally(total: int, own_rank: int) -> str:
    if own_rank:
        return f"You rank {own_rank:,} of {total:,}"
    return "1 player" if total == 1 else f"{total:,} players"


class DayPicker(Widget):
    def __init__(self, kit: Kit, step: Callable[[int], None]) -> None:
        super().__init__()
        self._earlier = PageArrow(kit, "Earlier day", -1, partial(step, -1))
        self._later = PageArrow(kit, "Later day", 1, partial(step, 1))
        self._earlier.look = self._later.look = theme.BUTTON
        self._day = Label(kit, "", theme.JEWEL_NAME)
        self.children = (self._earlier, self._day, self._later)

    def show(self, day: int, today: int) -> None:
        self._day.text = {0: "Today", 1: "Yesterday"}.get(today - day) or spelled(date_of(day))
        self._earlier.is_visible, self._later.is_visible = day > 0, day < today

    def place(self, rect: Rect) -> None:
        super().place(rect)
        side = theme.TOUCH_TARGET
        self._earlier.place(rect._replace(width=side))
        self._later.place(rect._replace(x=rect.right - side, width=side))
        self._day.place(rect.inset(side + 8, 0))


def online_pages(client: Client) -> list[BoardPage]:
    run = client.take_last_shown()
    return [kind(client.connection, client.open_dialog, run) for kind in (BoardPage, DailyPage)]
