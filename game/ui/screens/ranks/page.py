"""What one tab of Ranks shows: a caption over a list, or over a word on why there is none."""

from game.rules.modes import Table
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.screens.ranks.empty_page import Invitation, Offer
from game.ui.screens.ranks.headings import Caption
from game.ui.screens.ranks.layout import Layout
from game.ui.screens.ranks.rank_list import RankList, Rows
from game.ui.shell.links import Link
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget


class Page(Widget):
    is_online = False
    # Whether the player has just come from a result of this page.
    is_wanted_first = False

    def __init__(self, services: Services, table: Table, title: str, mark: str) -> None:
        """`mark` names the button that goes to the marked row."""
        super().__init__()
        kit = services.kit
        self.services, self.table, self.title = services, table, title
        # The few letters that fit on its tab.
        self.label = title.partition(" (")[0]
        self.caption = Caption(kit, title)
        self.list = RankList(kit)
        self._to_top = Button(kit, "Top", self.list.go_to_top, "top")
        self._to_mark = Button(kit, mark, self.list.go_to_mark, "latest")
        self._beside_mark = Rect()
        self._invitation = Invitation(kit)
        self.children = (self.caption, self._to_top, self._to_mark, self.list, self._invitation)

    def open(self) -> None:
        """Its tab has been chosen."""

    def refresh(self) -> None:
        """What it lists may have changed."""

    def update(self) -> None:
        """Called before each frame is drawn."""

    def arrange(self, places: Layout) -> None:
        self.place(places.panel)
        self.caption.place(places.caption)
        self._to_mark.place(places.to_latest)
        self._beside_mark = places.to_top
        self._place_to_top()
        self.list.place(places.rows)
        self._invitation.place(places.rows)

    def show_rows(self, tally: str, rows: Rows) -> None:
        self.caption.tally = tally
        self.list.show(rows)
        self.list.is_visible, self._invitation.is_visible = True, False
        self._to_top.is_visible = bool(rows.total)
        self._to_mark.is_visible = rows.marked is not None
        self._place_to_top()

    def show_message(
        self, tally: str, words: str, offer: Offer | None = None, has_cup: bool = False
    ) -> None:
        self.caption.tally = tally
        self._invitation.say(words, offer, has_cup)
        self._invitation.is_visible = True
        self.list.is_visible = self._to_top.is_visible = self._to_mark.is_visible = False

    def invite(self, tally: str, words: str) -> None:
        def play() -> None:
            self.services.stage.go(Link(self.table.mode, self.table.shape))

        self.show_message(tally, words, (f"Play {self.label}", play, "play"), has_cup=True)

    def draw(self, canvas: Canvas) -> None:
        """The caption is in the scene's backdrop."""
        for widget in self.shown():
            if widget is not self.caption:
                widget.draw(canvas)

    def _place_to_top(self) -> None:
        self._to_top.place(self._beside_mark if self._to_mark.is_visible else self._to_mark.rect)
