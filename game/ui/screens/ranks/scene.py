"""The Ranks screen: its layout, and choosing between its tabs."""

from functools import partial
from importlib import import_module

from game.messages import _
from game.progress.ranks.entries import Entries
from game.progress.ranks.tables import ranked_tables
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport, clamp
from game.ui.core.host_events import Key
from game.ui.core.style import Face, Font, Paint, Surface, fade
from game.ui.dialogs.player_name import name_field, open_renaming, runs_to_rename
from game.ui.look import theme
from game.ui.look.night_sky import draw_fixed_stars, draw_nebulae, draw_stars
from game.ui.look.palette import GOLD, PINK
from game.ui.screens.ranks.empty_page import draw_cup
from game.ui.screens.ranks.page import LocalPage, Page
from game.ui.screens.ranks.tab import Tab, place_tabs
from game.ui.shell.links import HOME, RANKS, Link
from game.ui.shell.online_loader import ONLINE_RANKS
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.picture import Picture

_SCREEN_TITLE = Font(Face.DISPLAY, 36, GOLD, outline=theme.INK)
_RANKS_PANEL = Surface(fade(0x261A66, 0x150E3D), Paint(0x8FD0FF, 0.8, PINK, 0.7), 24, 1.5)
_GAP, _ROW, _LAUREL = 8, 50, 46
_SMALLEST_CUP, _NARROWEST_TITLE = 110, 160


class RanksScene(Scene):
    look = theme.NEON

    def __init__(self, services: Services, link: Link) -> None:
        super().__init__(RANKS)
        self._services, self._kit = services, services.kit
        kit, go_home = services.kit, partial(services.stage.go, HOME)
        self._home = Button(kit, _("Home"), go_home, "home", theme.GLASS_BUTTON)
        self._title = Picture(_draw_title, words=_("Ranks"), role="heading")
        self._name = name_field(services)
        self._rename = Button(kit, _("Rename runs"), partial(open_renaming, services))
        self._rename.is_visible = bool(runs_to_rename(services.saves))
        self._tabs = [self._tab_for(LocalPage(services, table)) for table in ranked_tables()]
        self._add_online_tabs()
        self._page = _first_page([tab.page for tab in self._tabs], services.saves.ranks.read())
        self._solid = Rect()
        self._cup: Rect | None = None
        # The caption in the backdrop.
        self._painted: tuple[Page, str] | None = None

    def enter(self) -> None:
        self._choose(self._page)

    def refresh(self) -> None:
        could_rename = self._rename.is_visible
        self._rename.is_visible = bool(runs_to_rename(self._services.saves))
        if self._add_online_tabs() or self._rename.is_visible != could_rename:
            self.lay_out_again()
            self._bring_forward(self._page)
        self._page.refresh()

    def update(self) -> None:
        self._page.update()
        if (self._page, self._page.summary) != self._painted:
            self._painted, self.backdrop = (self._page, self._page.summary), object()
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
        safe, is_wide = viewport.safe.inset(10), viewport.is_landscape
        width, height = (960, 680) if is_wide else (520, 940)
        room = Rect.around(safe.centre, min(safe.width, width), min(safe.height, height))
        side = room._replace(width=clamp(room.width * 0.38, 224, 340)) if is_wide else room
        rest, beside = self._place_controls(side), side.width + 1.5 * _GAP
        panel = room._replace(x=room.x + beside, width=room.width - beside) if is_wide else rest
        self._cup = rest if is_wide and rest.height >= _SMALLEST_CUP else None
        top = min(self._name.rect.y, panel.y)
        self._solid = Rect(side.x, top, panel.right - side.x, panel.bottom - top)
        for tab in self._tabs:
            tab.page.place(panel)

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self.backdrop, self._draw_backdrop)
        draw_stars(canvas, self.rect, self._kit.clock.drift(), solid=self._solid)
        if self._cup and self._page.list.is_visible:
            draw_cup(canvas, self._kit, self._cup)
        for widget in self.shown():
            if widget is not self._title:
                widget.draw(canvas)

    def _place_controls(self, column: Rect) -> Rect:
        """Returns the room that is left under the tabs."""
        target = theme.TOUCH_TARGET
        self._home.place(Rect(column.x, column.y + 1, target, target))
        title = column.band(0, _ROW).inset(target + _GAP, 0)
        is_narrow = title.width < _NARROWEST_TITLE
        self._title.place(title._replace(width=column.right - title.x) if is_narrow else title)
        # At the top, where a phone's keyboard cannot cover it.
        self._name.place(column.band(_ROW + _GAP, _ROW))
        place_tabs(self._tabs, _below(column, self._name.rect))
        # At the foot, so that nothing moves under a finger that ends the typing with a tap.
        self._rename.place(column.band(column.height - _ROW, _ROW))
        rest = _below(column, self._tabs[-1].rect)
        return rest.band(0, rest.height - _ROW - _GAP) if self._rename.is_visible else rest

    def _draw_backdrop(self, canvas: Canvas) -> None:
        with canvas.soft():
            canvas.fill(self.rect, theme.SKY)
            draw_nebulae(canvas, self.rect, strength=1.4)
            canvas.sprite("glow/orange", *self._title.rect.centre, 300, 130, alpha=0.3)
            canvas.shadow(self._page.rect, theme.BOARD_GLOW, _RANKS_PANEL.radius, 24)
        draw_fixed_stars(canvas, self.rect)
        canvas.surface(self._page.rect, _RANKS_PANEL)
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
        self._tabs += map(self._tab_for, import_module(ONLINE_RANKS).online_pages(client))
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


def _below(column: Rect, above: Rect) -> Rect:
    top = above.bottom + _GAP
    return column._replace(y=top, height=column.bottom - top)


def _draw_title(canvas: Canvas, rect: Rect) -> None:
    (x, y), title = rect.centre, _("Ranks")
    font = canvas.type.fitted(title, _SCREEN_TITLE, rect.width - 1.3 * _LAUREL)
    reach = canvas.type.width(title, font) / 2 + _LAUREL * 0.28
    canvas.stamp("ranks/laurel/left", x - reach, y, _LAUREL)
    canvas.stamp("ranks/laurel/right", x + reach, y, _LAUREL)
    canvas.text(title, rect.centre, font)


open_scene = RanksScene
