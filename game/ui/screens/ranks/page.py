"""What one tab of Ranks shows: a caption over a list, or over a word on why there is none."""

from functools import partial

from game.messages import _, ngettext
from game.progress.names import shown_name
from game.progress.ranks.entries import Entries, latest, ranking
from game.rules.modes import Table
from game.ui.core.canvas import Canvas
from game.ui.core.date_format import format_date
from game.ui.core.geometry import Point, Rect
from game.ui.look import theme
from game.ui.screens.ranks.empty_page import EmptyPage, Suggestion
from game.ui.screens.ranks.rank_list import Ranking, RankList
from game.ui.screens.ranks.row import Listing
from game.ui.shell.links import Link
from game.ui.shell.registry import MODES, title_of
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.picture import Picture
from game.ui.widgets.widget import Widget

_HEADER = 62
_LIVE = (("live", "polite"),)


class Page(Widget):
    is_online = False
    # Whether the player has just come from a result of this page.
    is_wanted_first = False
    # Kept clear under the list.
    footer_height = 0

    def __init__(self, services: Services, table: Table, title: str, highlight: str) -> None:
        """`highlight` names the button that goes to the highlighted row."""
        super().__init__()
        kit = services.kit
        self.services, self.table, self.title, self.summary = services, table, title, ""
        self.mode_title = _(MODES[table.mode].title)
        self.caption = Picture(self._draw_caption, words=self._caption_in_words, states=_LIVE)
        self.list, self._empty = RankList(kit), EmptyPage(kit)
        # Translators: A button: scroll to the top of the list.
        self._to_top = Button(kit, _("Top"), self.list.go_to_top, "top")
        self._to_highlight = Button(kit, highlight, self.list.go_to_highlight, "latest")
        self.children = (self.caption, self._to_top, self._to_highlight, self.list, self._empty)

    def open(self) -> None:
        """Its tab has been chosen."""

    def refresh(self) -> None:
        """What it lists may have changed."""

    def update(self) -> None:
        """Called before each frame is drawn."""

    def place(self, rect: Rect) -> None:
        super().place(rect)
        side = theme.TOUCH_TARGET
        self.caption.place(Rect(rect.x + 18, rect.y + 8, rect.width - 66 - 1.5 * side, side))
        self._to_highlight.place(Rect.around(Point(rect.right - 36, rect.y + 33), side, side))
        self._place_to_top()
        rows = rect.inset(2, 0).band(_HEADER, rect.height - _HEADER - 12 - self.footer_height)
        self.list.place(rows)
        self._empty.place(rows)

    def show_ranking(self, summary: str, rows: Ranking) -> None:
        self.summary = summary
        self.list.show(rows)
        self.list.is_visible, self._empty.is_visible = True, False
        self._to_top.is_visible = bool(rows.total)
        self._to_highlight.is_visible = rows.highlighted is not None
        self._place_to_top()

    def show_message(
        self, summary: str, words: str, suggestion: Suggestion | None = None, has_cup: bool = False
    ) -> None:
        self.summary, self._empty.is_visible = summary, True
        self._empty.show(words, suggestion, has_cup)
        self.list.is_visible = self._to_top.is_visible = self._to_highlight.is_visible = False

    def suggest_playing(self, summary: str, words: str) -> None:
        play = partial(self.services.stage.go, Link(self.table.mode, self.table.shape))
        # Translators: A button. {mode} is like "Cascade".
        name = _("Play {mode}", mode=self.mode_title)
        self.show_message(summary, words, (name, play, "play"), has_cup=True)

    def draw(self, canvas: Canvas) -> None:
        """The caption is in the scene's backdrop."""
        for widget in self.shown():
            if widget is not self.caption:
                widget.draw(canvas)

    def _place_to_top(self) -> None:
        corner, is_taken = self._to_highlight.rect, self._to_highlight.is_visible
        self._to_top.place(corner.moved(-corner.width - 6, 0) if is_taken else corner)

    def _caption_in_words(self) -> str:
        return _("{name}: {value}", name=self.title, value=self.summary)

    def _draw_caption(self, canvas: Canvas, rect: Rect) -> None:
        x, y, room = rect.x, rect.centre.y, rect.width
        canvas.text(self.title, Point(x, y - 8), theme.JEWEL_NAME, align=0, room=room)
        canvas.text(self.summary, Point(x, y + 14), theme.RANK_DATE, align=0, room=room)


class LocalPage(Page):
    """This device's runs at one table."""

    def __init__(self, services: Services, table: Table) -> None:
        super().__init__(services, table, title_of(table), _("Latest run"))
        self._entries: Entries | None = None

    def open(self) -> None:
        self.refresh()
        self.list.jump_to_highlight()

    def refresh(self) -> None:
        entries = self.services.saves.ranks.read()
        if entries is self._entries:
            return
        self._entries = entries
        ranked, last = ranking(entries, self.table.key), latest(entries, self.table.key)

        def listing(number: int) -> Listing:
            entry = ranked[number]
            # Translators: A tag on the newest run, which is one game. Up to 7 letters.
            tag = (_("LATEST"), _("latest run")) if entry is last else ("", "")
            return Listing(
                number + 1, shown_name(entry.name), format_date(entry.date), entry.score, *tag
            )

        if last is None:
            words = _("First place is waiting! A game lands here when it ends or you restart it.")
            self.suggest_playing(_("No runs yet"), words)
        else:
            summary = ngettext("{count} run", "{count} runs", len(ranked))
            self.show_ranking(summary, Ranking(len(ranked), ranked.index(last), listing))
