"""The map's screen, which opens at the next level."""

from functools import lru_cache, partial

from game.levels.chapters import LEVEL_COUNT, chapter_of
from game.messages import _
from game.progress.rewards.features import features
from game.progress.trail import standing
from game.progress.trail.saved import attempt_under_way
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect, Viewport
from game.ui.core.host_events import Key
from game.ui.core.style import Surface, flat
from game.ui.dialogs.settings import open_settings
from game.ui.look import theme
from game.ui.modes.trail.level_card import LevelCard
from game.ui.modes.trail.navigation import open_level
from game.ui.modes.trail.reward_tabs import REWARD_SCREENS, RewardTab
from game.ui.screens.map import road
from game.ui.screens.map.chapter_sign import ChapterSign
from game.ui.screens.map.level_map import LevelMap
from game.ui.screens.map.palace import Palace
from game.ui.screens.map.tiles import gate_sheet_of, sheet_of
from game.ui.screens.map.view import View, scale_for
from game.ui.shell.links import ENDING, HOME, MAP, Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.picture import Picture
from game.ui.widgets.widget import Widget

_BUTTON, _GAP, _MARGIN = 52, 8, 12
_SIGN_WIDTH = 230
_TAB_WIDTH, _TAB_HEIGHT = 74, 60
# A tab's name plate is this much wider than its words, which may fill the tab.
_LABEL_RIM = 14
# In map pixels: how far beyond the screen a land's sheet is asked for, and half a screen's height.
_NEAR, _OPENING = 500, 520
_PLAY_SIZE = (190.0, 60.0)
# Flat, since it is painted again at every frame of a scroll.
_DOCK = Surface(flat(0x4A28A0), flat(0xFFC838), 24, 3)


class MapScene(Scene):
    def __init__(self, services: Services, link: Link) -> None:
        super().__init__(MAP)
        self._services, self._news = services, ""
        kit, look = services.kit, theme.CANDY.button
        # The level to go on into, after the journey to it.
        self._onward = link.level
        self._palace = Palace(kit, self._visit_palace)
        self._map = LevelMap(kit, self._pick, self._palace)
        self._traveller = self._map.traveller
        self._sign = ChapterSign()
        self._home = Button(kit, _("Home"), partial(services.stage.go, HOME), "home", look)
        self._settings = Button(
            kit, _("Settings"), partial(open_settings, services), "settings", look
        )
        self.focus = self._play = Button(kit, "", self._play_on, "play", theme.PRIMARY_BUTTON)
        self._rewards = [RewardTab(services, screen) for screen in REWARD_SCREENS]
        buttons = (self._play, *self._rewards, self._home, self._settings)
        self._dock = Picture(_draw_dock, is_still=True)
        self.children = (self._map, self._dock, self._sign, *buttons)
        self.refresh()
        # Only those in view to begin with, since the screen waits for them.
        height = self._map.height_in_view
        self._lands = range(road.land_at(height - _OPENING), road.land_at(height + _OPENING) + 1)

    @property
    def _shown_rewards(self) -> list[RewardTab]:
        return [button for button in self._rewards if button.is_visible]

    @property
    def sheets(self) -> tuple[str, ...]:
        return _sheets_for(self._lands, self._services.stage.viewport.full)

    def introduction(self) -> list[str]:
        return [_("Candy Trail map"), self._news or self._play.note]

    def enter(self) -> None:
        if standing.level_just_won(self._services.saves.profile) != self._traveller.level - 1:
            self._traveller.wave()
            self._go_on()
            return
        self._news = self._traveller.set_out(self._end_journey).words
        if self._services.kit.clock.reduced_motion:
            self._end_journey()

    def notice_input(self) -> None:
        self._end_journey()

    def take_back(self) -> bool:
        was_going_on = bool(self._onward and self._traveller.journey)
        self.pause()
        return was_going_on

    def pause(self) -> None:
        self._onward = None
        self._end_journey()

    def refresh(self) -> None:
        profile = self._services.saves.profile
        furthest = self._traveller.level = standing.next_level(profile)
        self._palace.is_locked = not standing.stars_on(profile, LEVEL_COUNT)
        for button in self._map.buttons:
            button.stars = standing.stars_on(profile, button.number)
            button.lead = button.number - furthest
        found = features(profile, self._services.calendar.today())
        for tab in self._rewards:
            tab.follow(found)
            tab.is_visible = tab.is_unlocked
        under_way = attempt_under_way(profile)
        self._next = under_way or furthest
        self._play.name = _("Resume") if under_way else _("Play")
        self._play.note = _("Level {number}", number=self._next)
        self.music = f"chapter-{chapter_of(self._next)}"
        self._sign.show(profile, self._sign.chapter)
        self.lay_out_again()

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        self._map.layout(viewport)
        room = viewport.safe.inset(_MARGIN)
        header = room.band(0, _BUTTON)
        self._home.place(header._replace(width=_BUTTON))
        self._settings.place(header._replace(x=header.right - _BUTTON, width=_BUTTON))
        sign_width = min(_SIGN_WIDTH, header.width - 2 * (_BUTTON + _MARGIN))
        # Where there is room, it stands aside from the road ahead.
        is_aside = viewport.is_landscape and room.width > 3 * _SIGN_WIDTH
        x = header.right - _BUTTON - _MARGIN - sign_width / 2 if is_aside else header.centre.x
        self._sign.place(Rect.around(Point(x, header.centre.y), sign_width, _BUTTON))
        self._dock.is_visible = not viewport.is_landscape and bool(self._shown_rewards)
        if viewport.is_landscape:
            self._lay_out_beside(room)
        else:
            self._lay_out_below(room)

    def update(self) -> None:
        self._map.update()
        self._traveller.is_on_panel = any(one.ornament for one in self._services.stage.dialogs)
        self._lands = self._map.view.lands(_NEAR)
        if (chapter := chapter_of(road.level_at(self._map.height_in_view))) != self._sign.chapter:
            self._sign.show(self._services.saves.profile, chapter)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if journey := self._traveller.journey:
            journey.draw_fanfare(canvas, self._map.view)

    def focusable(self) -> list[Widget]:
        """Tab stops at one level, and the arrows move between them."""
        buttons = self._map.buttons
        level = self.focus if self.focus in buttons else buttons[self._traveller.level - 1]
        assert level is not None
        palace = [] if self._palace.is_locked else [self._palace]
        return [self._play, level, *palace, *self._shown_rewards, self._home, self._settings]

    def key(self, key: Key) -> bool:
        if button := self._map.step_from(self.focus, key):
            self.focus = button
        return button is not None or self._map.key(key)

    def _lay_out_below(self, room: Rect) -> None:
        """The tabs in a row along the bottom, where they hide no part of the road for long."""
        tabs, (width, height) = self._shown_rewards, _PLAY_SIZE
        pitch = min(_TAB_WIDTH, (room.width + 1.5 * _MARGIN) / len(self._rewards))
        for number, tab in enumerate(tabs):
            x = room.centre.x + pitch * (number + 0.5 - len(tabs) / 2)
            middle = Point(x, room.bottom - _TAB_HEIGHT / 2)
            tab.place(Rect.around(middle, max(48, pitch - _LABEL_RIM), _TAB_HEIGHT))
        top = room.bottom - _TAB_HEIGHT * 0.62
        width_of_tabs = pitch * len(tabs) + 2 * _MARGIN
        self._dock.place(
            Rect(room.centre.x - width_of_tabs / 2, top, width_of_tabs, self.rect.bottom - top)
        )
        bottom = room.bottom - (_TAB_HEIGHT + _GAP if tabs else 0)
        self._play.place(Rect(room.centre.x - width / 2, bottom - height, width, height))

    def _lay_out_beside(self, room: Rect) -> None:
        """The tabs down the left edge, in as many columns as it takes."""
        top = room.y + _BUTTON + _GAP
        pitch = _TAB_HEIGHT + (_GAP if room.height > 420 else 1)
        for number, tab in enumerate(self._shown_rewards):
            column, row = divmod(number, max(1, int((room.bottom - top + 2) // pitch)))
            x = room.x - 2 + column * _TAB_WIDTH
            tab.place(Rect(x, top + row * pitch, _TAB_WIDTH - _LABEL_RIM, _TAB_HEIGHT))
        width, height = min(_PLAY_SIZE[0], room.width / 2 - 130), _PLAY_SIZE[1]
        self._play.place(Rect(room.right - width, room.bottom - height, width, height))

    def _end_journey(self) -> None:
        """Only now is the win put away, so a reload before this shows the journey again."""
        if self._traveller.journey:
            self._traveller.arrive()
            self._map.show_level(self._traveller.level)
            self._services.saves.update(standing.without_ended_attempt)
            self._go_on()

    def _go_on(self) -> None:
        if self._onward:
            open_level(self._services, self._onward)

    def _visit_palace(self) -> None:
        if self._palace.is_locked:
            words = _("The palace opens when level {last} is won.", last=LEVEL_COUNT)
            self._services.stage.notices.reply(words)
        else:
            self._services.stage.go(ENDING)

    def _pick(self, number: int) -> None:
        if number > self._traveller.level:
            words = _(
                "Level {number} is locked until level {last} is won.",
                number=number,
                last=number - 1,
            )
            self._services.stage.notices.reply(words)
        else:
            play = partial(open_level, self._services, number)
            self._services.stage.open(LevelCard(self._services, number, play))

    def _play_on(self) -> None:
        open_level(self._services, self._next)


@lru_cache(maxsize=1)
def _sheets_for(lands: range, screen: Rect) -> tuple[str, ...]:
    columns = View(screen, 0, scale_for(screen)).columns
    ground = dict.fromkeys(sheet_of(land, column) for land in lands for column in columns)
    return *ground, *map(gate_sheet_of, lands)


def _draw_dock(canvas: Canvas, rect: Rect) -> None:
    """It runs off the bottom of the screen."""
    canvas.surface(rect._replace(height=rect.height + _DOCK.radius), _DOCK)


open_scene = MapScene
