"""The frame around a reward page: a title, the way back, Play, and a tab for each page."""

from functools import partial

from game.messages import _
from game.progress.rewards.features import Feature, features
from game.progress.trail.saved import attempt_under_way
from game.progress.trail.standing import next_level
from game.ui.core.announcer import readings
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.host_events import Key
from game.ui.look import theme
from game.ui.modes.trail.navigation import open_level
from game.ui.screens.rewards.cards import how_to_unlock
from game.ui.screens.rewards.page import RewardPage
from game.ui.screens.rewards.tab_bar import TabBar
from game.ui.shell.links import MAP, Link
from game.ui.shell.registry import SCREENS
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Panel
from game.ui.widgets.picture import emblem
from game.ui.widgets.scroll_list import ScrollList
from game.ui.widgets.text import Label, Paragraph
from game.ui.widgets.widget import Widget

_BUTTON, _MARGIN = 52, 8
_WIDEST_UPRIGHT, _WIDEST_ON_ITS_SIDE = 520, 900
_NOTICE_WIDTH = 340


class RewardScene(Scene):
    parent = MAP

    def __init__(self, services: Services, page: RewardPage) -> None:
        super().__init__(Link(screen=page.screen))
        self._services, self._page = services, page
        self.music = page.music
        kit, title = services.kit, _(SCREENS[page.screen].title)
        self._title = Label(kit, title, theme.CANDY_TITLE, role="heading")
        to_map = partial(services.stage.go, MAP)
        self._map = Button(kit, _("Map"), to_map, "flag", theme.CANDY.button)
        self._play = Button(kit, _("Play"), self._play_on, "play", theme.CANDY.button)
        self._tabs = TabBar(services, page.screen)
        # The page, or a notice while that is locked.
        self._body = Widget()
        self._announced = ""

    @property
    def status(self) -> tuple[str, Rect]:
        return self._page.status() if self._page.is_visible else "", Rect()

    def introduction(self) -> list[str]:
        notice = () if self._page.is_visible else readings(self._body.describe(), "text")
        return [*super().introduction(), *notice]

    def enter(self) -> None:
        self.refresh()
        if self._page.is_visible and (due := self._page.first_to_claim()):
            self.focus = due
            for widget in self._page.walk():
                widget.reveal(due)

    def update(self) -> None:
        if self._page.is_visible:
            self._page.update()
        if (words := self.status[0]) != self._announced:
            self._announced = words
            self._services.kit.announcer.say(words)

    def pause(self) -> None:
        self._page.effects.clear()
        self._page.pause()

    def resume(self) -> None:
        self._page.resume()

    def refresh(self) -> None:
        page, profile, today = self._page, self._services.saves.profile, self._page.today()
        found = features(profile, today)
        self._tabs.follow(found)
        first = next(feature for feature in found if feature.screen == page.screen)
        page.is_visible = first.is_unlocked
        if page.is_visible:
            page.show(profile, today)
        self._body = page if page.is_visible else self._locked_notice(first)
        self.children = (self._title, self._body, self._tabs, self._map, self._play)
        if self.focus not in self.focusable():
            self.focus = self.focusable()[0]
        self.lay_out_again()

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        safe = self._tabs.dock(viewport)
        widest = _WIDEST_ON_ITS_SIDE if viewport.is_landscape else _WIDEST_UPRIGHT
        room = Rect.around(safe.centre, min(safe.width, widest), safe.height)
        header = room.inset(_MARGIN).band(0, _BUTTON)
        self._map.place(header._replace(width=_BUTTON))
        self._play.place(header._replace(x=header.right - _BUTTON, width=_BUTTON))
        self._title.place(header.inset(_BUTTON + _MARGIN, 6))
        body = room.band(_BUTTON + _MARGIN + 4, room.height - _BUTTON - _MARGIN - 4)
        if not self._page.is_visible:
            across = min(_NOTICE_WIDTH, body.width - 4 * _MARGIN)
            body = Rect.around(body.centre, across, min(body.height, self._body.height_for(across)))
        self._body.place(body)

    def draw(self, canvas: Canvas) -> None:
        self._page.draw_background(canvas, self.rect, self.backdrop)
        self._tabs.draw_bar(canvas)
        super().draw(canvas)
        self._page.effects.draw(canvas)

    def key(self, key: Key) -> bool:
        """Outside the page the arrows move the focus, as they do on every other screen."""
        is_for_page = key.name.startswith("Page") or self.focus in (None, *self._body.walk())
        return is_for_page and self._body.key(key)

    def _locked_notice(self, feature: Feature) -> Widget:
        kit = self._services.kit
        words = Paragraph(kit, how_to_unlock(feature), theme.CARD_TITLE)
        rows = ScrollList(kit, (emblem(f"feature/{feature.screen}"), words))
        return Panel(rows, theme.CANDY.dialog, padding=12)

    def _play_on(self) -> None:
        profile = self._services.saves.profile
        open_level(self._services, attempt_under_way(profile) or next_level(profile))
