"""The Ranks screen's scene."""

from functools import partial

from game.progress.ranks.entries import Entries, latest, ranking
from game.progress.ranks.tables import ranked_tables
from game.rules.modes import Table
from game.ui import theme
from game.ui.draw import Canvas
from game.ui.events import Key
from game.ui.geometry import Rect, Viewport
from game.ui.links import HOME, RANKS, Link
from game.ui.modes import title_of
from game.ui.ranks.headings import Caption, Title
from game.ui.ranks.invitation import Invitation, draw_cup
from game.ui.ranks.layout import arrange
from game.ui.ranks.rank_list import RankList
from game.ui.ranks.tab import Tab
from game.ui.scene import Scene
from game.ui.scenes.name_field import name_field
from game.ui.services import Services
from game.ui.sky import draw_fixed_stars, draw_nebulae, draw_stars
from game.ui.widgets.button import Button


class RanksScene(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        kit = self._kit = services.kit
        self._entries = services.saves.ranks.read()
        self._table = _last_played(self._entries)
        self._home = Button(kit, "Home", self.back, "home", theme.GLASS_BUTTON)
        self._title = Title(kit, "Ranks")
        self._name = name_field(services)
        self._tabs = [Tab(kit, table, partial(self._choose, table)) for table in ranked_tables()]
        self._caption = Caption(kit)
        self._list = RankList(kit)
        self._to_top = Button(kit, "Top", self._list.go_to_top, "top")
        self._to_latest = Button(kit, "Latest run", self._list.go_to_latest, "latest")
        self._invitation = Invitation(kit, self._play)
        self._panel = self._solid = Rect()
        self._cup: Rect | None = None
        heading = (self._home, self._title, self._name, *self._tabs, self._caption)
        self.children = (*heading, self._to_top, self._to_latest, self._list, self._invitation)

    @property
    def link(self) -> Link:
        return RANKS

    def enter(self) -> None:
        self._choose(self._table)
        self.focus = self.focusable()[-1]

    def back(self) -> None:
        self._services.stage.go(HOME)

    def refresh(self) -> None:
        if (entries := self._services.saves.ranks.read()) is not self._entries:
            self._entries = entries
            self._show_table()

    def key(self, key: Key) -> bool:
        step = {"ArrowLeft": -1, "ArrowRight": 1}.get(key.name)
        if step is None:
            return self._list.is_visible and self._list.key(key)
        tables = [tab.table for tab in self._tabs]
        self.focus = tab = self._tabs[(tables.index(self._table) + step) % len(tables)]
        tab.activate()
        return True

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        places = arrange(viewport, len(self._tabs))
        self._panel, self._cup = places.panel, places.cup
        left, top = places.name.x, min(places.name.y, places.panel.y)
        self._solid = Rect(left, top, places.panel.right - left, places.panel.bottom - top)
        self._home.place(places.home)
        self._title.place(places.title)
        self._name.place(places.name)
        for tab, rect in zip(self._tabs, places.tabs, strict=True):
            tab.place(rect)
        self._caption.place(places.caption)
        self._to_top.place(places.to_top)
        self._to_latest.place(places.to_latest)
        self._list.place(places.rows)
        self._invitation.place(places.rows)

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self.backdrop, self._draw_backdrop)
        draw_stars(canvas, self.rect, self._kit.clock.drift(), solid=self._solid)
        if self._cup and self._list.is_visible:
            draw_cup(canvas, self._kit, self._cup)
        for widget in self.shown():
            if widget not in (self._title, self._caption):
                widget.draw(canvas)

    def _draw_backdrop(self, canvas: Canvas) -> None:
        with canvas.soft():
            canvas.fill(self.rect, theme.SKY)
            draw_nebulae(canvas, self.rect, strength=1.4)
            canvas.sprite("glow/orange", *self._title.rect.centre, 300, 130, alpha=0.3)
            canvas.shadow(self._panel, theme.BOARD_GLOW, theme.RANKS_PANEL.radius, 24)
        draw_fixed_stars(canvas, self.rect)
        canvas.surface(self._panel, theme.RANKS_PANEL)
        self._title.draw(canvas)
        self._caption.draw(canvas)
        for tab in self._tabs:
            tab.draw_face(canvas)

    def _choose(self, table: Table) -> None:
        self._table = table
        self._show_table()
        self._list.open_at_latest()

    def _show_table(self) -> None:
        ranked = ranking(self._entries, self._table.key)
        last = latest(self._entries, self._table.key)
        self._list.show(ranked, ranked.index(last) if last else 0)
        self._caption.show(title_of(self._table), len(ranked))
        self._invitation.invite_to(self._table)
        self._invitation.is_visible = not ranked
        for widget in (self._list, self._to_top, self._to_latest):
            widget.is_visible = bool(ranked)
        for tab in self._tabs:
            tab.is_chosen = tab.table == self._table
        self.backdrop = object()
        if self.focus not in self.focusable():
            self.focus = self.focusable()[-1]

    def _play(self) -> None:
        self._services.stage.go(Link(self._table.mode, self._table.shape))


def _last_played(entries: Entries) -> Table:
    tables = {table.key: table for table in ranked_tables()}
    played = (tables[entry.table] for entry in reversed(entries) if entry.table in tables)
    return next(played, ranked_tables()[0])
