"""The frame around a reward page: a title, the way back, the rules, Play, and the tabs."""

from functools import partial

from game.messages import N_, _
from game.progress.rewards.features import features
from game.progress.trail.saved import attempt_under_way
from game.progress.trail.standing import next_level
from game.ui.core.announcer import readings
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.host_events import Key
from game.ui.dialogs.how_to_play import Lesson, open_how_to_play
from game.ui.look import theme
from game.ui.look.mascot.parts import SHEET as MASCOT_SHEET
from game.ui.modes.trail.navigation import open_level
from game.ui.screens.rewards.locked import LockedNotice
from game.ui.screens.rewards.page import RewardPage
from game.ui.screens.rewards.shopfront import draw_awning, draw_signboard
from game.ui.screens.rewards.tab_bar import TabBar
from game.ui.shell.links import MAP, Link
from game.ui.shell.registry import SCREENS
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.picture import Picture
from game.ui.widgets.widget import Widget

_RULES = N_("How it works")
_BUTTON, _PLAY, _MARGIN, _GAP = 48, 100, 6, 4
_WIDEST_UPRIGHT, _WIDEST_ON_ITS_SIDE = 520, 960
# Any narrower, and Play gives up its word to leave the title room.
_ROOMY = 370


class RewardScene(Scene):
    parent = MAP

    def __init__(self, services: Services, page: RewardPage) -> None:
        super().__init__(Link(screen=page.screen))
        self._services, self._page = services, page
        self.music = page.music
        kit, title = services.kit, _(SCREENS[page.screen].title)
        self._title = Picture(partial(draw_signboard, title), 0, title, "heading", is_still=True)
        self._awning = Picture(draw_awning, is_still=True)
        to_map = partial(services.stage.go, MAP)
        self._map = Button(kit, _("Map"), to_map, "flag", theme.BLUE_BUTTON)
        self._help = Button(kit, _(_RULES), self._explain, "help", theme.BLUE_BUTTON)
        self._play = Button(kit, _("Play"), self._play_on, "play")
        self._tabs = TabBar(services, page.screen)
        # The page, or a notice while that is locked.
        self._body = Widget()
        found = features(services.saves.profile, page.today())
        # Known this early, since it decides which sheets are waited for.
        page.is_visible = any(one.is_unlocked for one in found if one.screen == page.screen)
        self._announced = ""

    @property
    def status(self) -> tuple[str, Rect]:
        return self._page.status() if self._page.is_visible else "", Rect()

    @property
    def sheets(self) -> tuple[str, ...]:
        return self._page.sheets if self._page.is_visible else (MASCOT_SHEET,)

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
        here = [feature for feature in found if feature.screen == page.screen]
        first = here[0]
        page.is_visible = first.is_unlocked
        if page.is_visible:
            page.show(profile, today)
            self._body = page
        else:
            self._body = LockedNotice(page.kit, first, page.hero, next_level(profile) - 1)
        # Play stands out only when there is nothing to claim.
        self._play.look = theme.BLUE_BUTTON if sum(one.waiting for one in here) else theme.GO_BUTTON
        self.children = (self._title, self._body, self._tabs, self._map, self._help, self._play)
        if self.focus not in self.focusable():
            self.focus = self.focusable()[0]
        self.lay_out_again()

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        safe = self._tabs.dock(viewport)
        widest = _WIDEST_ON_ITS_SIDE if viewport.is_landscape else _WIDEST_UPRIGHT
        room = Rect.around(safe.centre, min(safe.width, widest), safe.height)
        header = room.inset(_MARGIN).band(0, _BUTTON)
        play = _PLAY if header.width >= _ROOMY else _BUTTON
        self._map.place(header._replace(width=_BUTTON))
        self._help.place(self._map.rect.moved(_BUTTON + _GAP, 0))
        self._play.place(header._replace(x=header.right - play, width=play))
        left = self._help.rect.right + _MARGIN
        self._title.place(Rect(left, header.y + 1, header.right - play - _MARGIN - left, 42))
        self._awning.place(viewport.full.band(0, header.bottom))
        self._body.place(room.band(header.bottom - room.y, room.bottom - header.bottom))

    def draw(self, canvas: Canvas) -> None:
        self._page.draw_background(canvas, self.rect, self.backdrop)
        # The page slides under the rest, though it comes early for a screen reader.
        rest = (child for child in self.children if child is not self._body)
        for widget in (self._body, self._awning, *rest):
            widget.draw(canvas)
        self._page.effects.draw(canvas)

    def key(self, key: Key) -> bool:
        """Outside the page the arrows move the focus, as they do on every other screen."""
        is_for_page = key.name.startswith("Page") or self.focus in (None, *self._body.walk())
        return is_for_page and self._body.key(key)

    def _explain(self) -> None:
        def lesson(sprite: str, words: str) -> Lesson:
            return Lesson(words, lambda canvas, room: canvas.stamp(sprite, *room.centre, 80))

        open_how_to_play(self._services, [lesson(*rule) for rule in self._page.rules], _RULES)

    def _play_on(self) -> None:
        profile = self._services.saves.profile
        open_level(self._services, attempt_under_way(profile) or next_level(profile))
