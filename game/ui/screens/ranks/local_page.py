"""This device's runs at one table, as a page of Ranks."""

from game.progress.ranks.entries import Entries, latest, ranking
from game.rules.modes import Table
from game.ui.core.date_format import spelled
from game.ui.screens.ranks.page import Page
from game.ui.screens.ranks.rank_list import Rows
from game.ui.screens.ranks.row import Listing
from game.ui.shell.registry import title_of
from game.ui.shell.services import Services

_INVITATION = "First place is waiting! A game lands here when it ends or you restart it."


class LocalPage(Page):
    def __init__(self, services: Services, table: Table) -> None:
        super().__init__(services, table, title_of(table), "Latest run")
        self._entries: Entries | None = None

    def open(self) -> None:
        self.refresh()
        self.list.open_at_mark()

    def refresh(self) -> None:
        entries = self.services.saves.ranks.read()
        if entries is self._entries:
            return
        self._entries = entries
        ranked, last = ranking(entries, self.table.key), latest(entries, self.table.key)

        def listing(number: int) -> Listing:
            entry = ranked[number]
            tag = "latest run" if entry is last else ""
            return Listing(number + 1, entry.name, spelled(entry.date), entry.score, tag)

        if last is None:
            self.invite("No runs yet", _INVITATION)
        else:
            tally = "1 run" if len(ranked) == 1 else f"{len(ranked):,} runs"
            self.show_rows(tally, Rows(len(ranked), ranked.index(last), listing))
