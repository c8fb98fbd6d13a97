"""The frame of every reward screen: a title, the way back, Play, and a tab for each of them."""

from collections.abc import Callable, Sequence

from game.progress.profile import Profile
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.diary import on_date
from game.progress.rewards.features import features
from game.progress.trail.saved import attempt_under_way
from game.progress.trail.standing import next_level
from game.ui.core.announcer import readings
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect, Viewport
from game.ui.core.host_events import Key
from game.ui.core.style import Paint
from game.ui.look import theme
from game.ui.look.candy_scenery import draw_scenery, draw_sky
from game.ui.look.effects import Effects
from game.ui.modes.trail.navigation import open_level
from game.ui.modes.trail.reward_tabs import REWARD_SCREENS, RewardTab
from game.ui.screens.rewards.items import bundle_in_words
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

_BUTTON, _TAB_GAP, _MARGIN = 52, 8, 8
_WIDEST_UPRIGHT, _WIDEST_ON_ITS_SIDE, _TALLEST = 520, 900, 900
_NOTICE_WIDTH = 340


class RewardScene(Scene):
    screen: str
    sky: Paint
    parent = MAP

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.kit = kit = services.kit
        self.effects = Effects(kit, theme.CANDY)
        self.today = services.calendar.today()
        self.music = "chapter-1"
        self.body = Widget()
        self._title = Label(kit, SCREENS[self.screen].title, theme.CANDY_TITLE, role="heading")
        self._map = Button(kit, "Map", self.back, "flag", theme.CANDY.button)
        self._play = Button(kit, "Play", self._play_on, "play", theme.CANDY.button)
        self._doors = [RewardTab(services, screen) for screen in REWARD_SCREENS]
        self._is_locked = True

    @property
    def link(self) -> Link:
        return Link(screen=self.screen)

    @property
    def profile(self) -> Profile:
        return self.services.saves.profile

    def make_body(self) -> Widget:
        """What fills the frame, from `profile` and `today`. Asked for again when either changes."""
        raise NotImplementedError

    def claim(self, change: Callable[[Profile, str], Profile]) -> bool:
        """Saved before anything is shown. False if another tab, or midnight, got there first."""
        saves, today = self.services.saves, self.services.calendar.today()
        saves.refresh()
        # What a new day banks is not this claim's doing.
        before = on_date(saves.profile, today)
        saves.update(lambda profile: change(on_date(profile, today), today))
        self.refresh()
        return saves.profile.paid != before.paid

    def announce_claim(self, reward: Bundle, aside: str = "") -> None:
        """For a claim that opens no dialog."""
        self.kit.announcer.say(f"Claimed {bundle_in_words(reward)}{aside}")

    def introduction(self) -> list[str]:
        how_to_unlock = readings(self.body.describe(), "text") if self._is_locked else ()
        return [*super().introduction(), *how_to_unlock]

    def enter(self) -> None:
        self.refresh()

    def lead_to(self, waiting: Sequence[Widget]) -> None:
        """Focus the first of these, and scroll to it."""
        if waiting and waiting[0] in self.focusable():
            self.focus = waiting[0]
            self.body.reveal(self.focus)

    def pause(self) -> None:
        self.effects.clear()

    def refresh(self) -> None:
        self.today = self.services.calendar.today()
        found = features(self.profile, self.today)
        for door in self._doors:
            door.follow(found)
            door.is_here = door.screen == self.screen
        first = next(feature for feature in found if feature.screen == self.screen)
        self._is_locked = not first.is_unlocked
        self.body = self._notice(first.how_to_unlock) if self._is_locked else self.make_body()
        self.children = (self._title, self.body, *self._doors, self._map, self._play)
        if self.focus not in self.focusable():
            self.focus = self.focusable()[0]
        self.lay_out_again()

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        safe = viewport.safe.inset(_MARGIN)
        widest = _WIDEST_ON_ITS_SIDE if viewport.is_landscape else _WIDEST_UPRIGHT
        room = Rect.around(safe.centre, min(safe.width, widest), min(safe.height, _TALLEST))
        header, width = room.band(0, _BUTTON), len(self._doors) * (_BUTTON + _TAB_GAP) - _TAB_GAP
        self._map.place(header._replace(width=_BUTTON))
        self._play.place(header._replace(x=header.right - _BUTTON, width=_BUTTON))
        title, body = header.inset(_BUTTON + _MARGIN, 6), room.band(_BUTTON, room.height - _BUTTON)
        if viewport.is_landscape:
            tabs = Rect(title.right - width - _MARGIN, header.y, width, _BUTTON)
            title = title._replace(width=tabs.x - title.x - _MARGIN)
        else:
            tabs = Rect.around(Point(room.centre.x, room.bottom - _BUTTON / 2), width, _BUTTON)
            body = body._replace(height=body.height - _BUTTON - _MARGIN)
        self._title.place(title)
        for door, slot in zip(self._doors, tabs.columns(len(self._doors), _TAB_GAP), strict=True):
            door.place(slot)
        self._place_body(body.inset(-_MARGIN, 0).band(4, body.height - 4))

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self.backdrop, self.draw_backdrop)
        super().draw(canvas)
        self.effects.draw(canvas)

    def draw_backdrop(self, canvas: Canvas) -> None:
        with canvas.soft():
            draw_sky(canvas, self.rect, self.sky)
        draw_scenery(canvas, self.rect)

    def key(self, key: Key) -> bool:
        return self.body.key(key)

    def back(self) -> None:
        self.services.stage.go(self.parent)

    def _place_body(self, room: Rect) -> None:
        if self._is_locked:
            width = min(_NOTICE_WIDTH, room.width - 4 * _MARGIN)
            room = Rect.around(room.centre, width, min(room.height, self.body.height_for(width)))
        self.body.place(room)

    def _notice(self, how_to_unlock: str) -> Widget:
        words = Paragraph(self.kit, f"{how_to_unlock} to unlock this.", theme.CARD_TITLE)
        rows = ScrollList(self.kit, (emblem(f"feature/{self.screen}"), words))
        return Panel(rows, theme.CANDY.dialog, padding=12)

    def _play_on(self) -> None:
        level = attempt_under_way(self.profile) or next_level(self.profile)
        open_level(self.services, level)
