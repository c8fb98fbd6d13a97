"""The Ranks screen's scene."""

from functools import partial
from importlib import import_module

from game.progress.ranks.entries import Entries
from game.progress.ranks.tables import ranked_tables
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.host_events import Key
from game.ui.dialogs.name_field import name_field
from game.ui.look import theme
from game.ui.look.night_sky import draw_fixed_stars, draw_nebulae, draw_stars
from game.ui.screens.ranks.empty_page import draw_cup
from game.ui.screens.ranks.headings import Title
from game.ui.screens.ranks.layout import arrange
from game.ui.screens.ranks.local_page import LocalPage
from game.ui.screens.ranks.page import Page
from game.ui.screens.ranks.renaming import open_renaming, runs_to_rename
from game.ui.screens.ranks.tab import Tab
from game.ui.shell.links import HOME, RANKS, Link
from game.ui.shell.online_loader import ONLINE_MODULES
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button


class RanksScene(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        kit = self._kit = services.kit
        self._home = Button(kit, "Home", self.back, "home", theme.GLASS_BUTTON)
        self._title = Title(kit, "Ranks")
        self._name = name_field(services)
        self._rename = Button(kit, "Rename runs", partial(open_renaming, services))
        self._rename.is_visible = bool(runs_to_rename(services.saves))
        self._tabs = [self._tab_for(LocalPage(services, table)) for table in ranked_tables()]
        self._add_online_tabs()
        self._page = _first_page([tab.page for tab in self._tabs], services.saves.ranks.read())
        self._panel = self._solid = Rect()
        self._cup: Rect | None = None
        # The caption in the backdrop.
        self._painted: tuple[Page, str] | None = None

    @property
    def link(self) -> Link:
        return RANKS

    def enter(self) -> None:
        self._choose(self._page)

    def back(self) -> None:
        self._services.stage.go(HOME)

    def refresh(self) -> None:
        could_rename = self._rename.is_visible
        self._rename.is_visible = bool(runs_to_rename(self._services.saves))
        if self._add_online_tabs() or self._rename.is_visible != could_rename:
            self.lay_out_again()
            self._bring_forward(self._page)
        self._page.refresh()

    def update(self) -> None:
        self._page.update()
        if (self._page, self._page.caption.tally) != self._painted:
            self._painted, self.backdrop = (self._page, self._page.caption.tally), object()
        if self.focus and self.focus not in self._page.shown():
            self._keep_focus()

    def key(self, key: Key) -> bool:
        step = {"ArrowLeft": -1, "ArrowRight": 1}.get(key.name)
        if step is None:
            return self._page.list.is_visible and self._page.list.key(key)
        pages = [tab.page for tab in self._tabs]
        self.focus = tab = self._tabs[(pages.index(self._page) + step) % len(pages)]
        tab.activate()
        return True

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        places = arrange(viewport, len(self._tabs), self._rename.is_visible)
        self._panel, self._cup = places.panel, places.cup
        left, top = places.name.x, min(places.name.y, places.panel.y)
        self._solid = Rect(left, top, places.panel.right - left, places.panel.bottom - top)
        self._home.place(places.home)
        self._title.place(places.title)
        self._name.place(places.name)
        self._rename.place(places.rename)
        for tab, rect in zip(self._tabs, places.tabs, strict=True):
            tab.place(rect)
            tab.page.arrange(places)

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self.backdrop, self._draw_backdrop)
        draw_stars(canvas, self.rect, self._kit.clock.drift(), solid=self._solid)
        if self._cup and self._page.list.is_visible:
            draw_cup(canvas, self._kit, self._cup)
        for widget in self.shown():
            if widget is not self._title:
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
        self._page.caption.draw(canvas)
        for tab in self._tabs:
            tab.draw_face(canvas)

    def _tab_for(self, page: Page) -> Tab:
        return Tab(self._kit, page, partial(self._choose, page))

    def _add_online_tabs(self) -> bool:
        """Online play loads after the first screen, which may be this one."""
        client = self._services.online.client
        if client is None or self._tabs[-1].page.is_online:
            return False
        self._tabs += map(self._tab_for, import_module(ONLINE_MODULES[1]).online_pages(client))
        return True

    def _choose(self, page: Page) -> None:
        page.open()
        self._bring_forward(page)
        self._keep_focus()

    def _bring_forward(self, page: Page) -> None:
        self._page = page
        self.children = (self._home, self._title, self._name, self._rename, *self._tabs, page)
        for tab in self._tabs:
            tab.is_chosen = tab.page is page

    def _keep_focus(self) -> None:
        """What had the focus may have gone."""
        if self.focus not in (stops := self.focusable()):
            self.focus = self._page.list if self._page.list.is_visible else stops[-1]


def _first_page(pages: list[Page], entries: Entries) -> Page:
    """That of the result just seen, or else of the table last played."""
    local = {page.table.key: page for page in pages if not page.is_online}
    played = (local[entry.table] for entry in reversed(entries) if entry.table in local)
    return next((page for page in pages if page.is_wanted_first), next(played, pages[0]))


def open_scene(services: Services, link: Link) -> Scene:
    return RanksScene(services)
