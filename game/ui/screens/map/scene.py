"""The map's screen, which opens at the next level."""

from functools import partial

from game.levels.chapters import CHAPTER_LENGTH, CHAPTER_NAMES, chapter_of, levels_of
from game.messages import _
from game.progress.profile import MOST_STARS
from game.progress.rewards.features import features
from game.progress.trail import standing
from game.progress.trail.saved import attempt_under_way
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect, Viewport
from game.ui.core.host_events import Key
from game.ui.dialogs.settings import open_settings
from game.ui.look import theme
from game.ui.modes.trail.level_card import LevelCard
from game.ui.modes.trail.navigation import open_level
from game.ui.modes.trail.reward_tabs import REWARD_SCREENS, RewardTab
from game.ui.screens.map.level_map import LevelMap
from game.ui.shell.links import HOME, MAP, Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.picture import Picture
from game.ui.widgets.widget import Widget

_BUTTON, _GAP, _MARGIN = 52, 8, 12
_SIGN_WIDTH = 230
# Any narrower and the road would run under the reward buttons.
_ROOMY = 460
_PLAY_SIZE = (230.0, 62.0)


class MapScene(Scene):
    def __init__(self, services: Services, link: Link) -> None:
        super().__init__(MAP)
        self._services, self._chapter = services, 1
        self._chapter_name = self._stars = self._sign_words = ""
        kit, look = services.kit, theme.CANDY.button
        self._map = LevelMap(kit, self._pick)
        self._sign = Picture(
            self._draw_sign, words=lambda: self._sign_words, role="heading", is_still=True
        )
        self._home = Button(kit, _("Home"), partial(services.stage.go, HOME), "home", look)
        self._settings = Button(
            kit, _("Settings"), partial(open_settings, services), "settings", look
        )
        self.focus = self._play = Button(kit, "", self._play_on, "play", theme.PRIMARY_BUTTON)
        self._rewards = [RewardTab(services, screen) for screen in REWARD_SCREENS]
        buttons = (self._play, *self._rewards, self._home, self._settings)
        self.children = (self._map, self._sign, *buttons)
        self.refresh()

    @property
    def _shown_rewards(self) -> list[RewardTab]:
        return [button for button in self._rewards if button.is_visible]

    def introduction(self) -> list[str]:
        return [_("Candy Trail map"), self._play.note]

    def enter(self) -> None:
        if standing.level_just_won(self._services.saves.profile) == self._map.furthest - 1:
            self._map.hop()

    def refresh(self) -> None:
        profile, level_map = self._services.saves.profile, self._map
        level_map.furthest = standing.next_level(profile)
        for button in level_map.buttons:
            button.stars = standing.stars_on(profile, button.number)
            button.is_locked = button.number > level_map.furthest
        found = features(profile, self._services.calendar.today())
        for tab in self._rewards:
            tab.follow(found)
            tab.is_visible = tab.is_unlocked
        under_way = attempt_under_way(profile)
        self._next = under_way or level_map.furthest
        self._play.name = _("Resume") if under_way else _("Play")
        self._play.note = _("Level {number}", number=self._next)
        self.music = f"chapter-{chapter_of(self._next)}"
        self._show_chapter(self._chapter)
        self.lay_out_again()

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        self._map.layout(viewport)
        room = viewport.safe.inset(_MARGIN)
        header, (width, height) = room.band(0, _BUTTON), _PLAY_SIZE
        self._home.place(header._replace(width=_BUTTON))
        self._settings.place(header._replace(x=header.right - _BUTTON, width=_BUTTON))
        # Down the left edge, in as many columns as it takes.
        top, pitch = header.bottom + _MARGIN, _BUTTON + _GAP
        for number, tab in enumerate(self._shown_rewards):
            column, row = divmod(number, max(1, int((room.bottom - top + _GAP) // pitch)))
            tab.place(Rect(room.x + column * pitch, top + row * pitch, _BUTTON, _BUTTON))
        sign_width = min(_SIGN_WIDTH, header.width - 2 * (_BUTTON + _MARGIN))
        self._sign.place(Rect.around(header.centre, sign_width, _BUTTON))
        if viewport.is_landscape:
            width = min(width, room.width / 2 - 130)
        x = room.right - width / 2 if viewport.is_landscape else room.centre.x
        self._play.place(Rect.around(Point(x, room.bottom - height / 2), width, height))

    def update(self) -> None:
        is_crowded = self._shown_rewards and self.rect.width < _ROOMY
        self._map.margin = _BUTTON if is_crowded else 0
        self._map.shown()
        if (chapter := chapter_of(self._map.level_in_view)) != self._chapter:
            self._show_chapter(chapter)

    def focusable(self) -> list[Widget]:
        """Tab stops at one level, and the arrows move between them."""
        buttons = self._map.buttons
        level = self.focus if self.focus in buttons else buttons[self._map.furthest - 1]
        assert level is not None
        return [self._play, level, *self._shown_rewards, self._home, self._settings]

    def key(self, key: Key) -> bool:
        if button := self._map.step_from(self.focus, key):
            self.focus = button
        return button is not None or self._map.key(key)

    def _pick(self, number: int) -> None:
        if number > self._map.furthest:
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

    def _show_chapter(self, chapter: int) -> None:
        won = standing.stars_in(self._services.saves.profile, levels_of(chapter))
        self._chapter, self._chapter_name = chapter, _(CHAPTER_NAMES[chapter - 1])
        self._stars = f"{won} / {MOST_STARS * CHAPTER_LENGTH}"
        self._sign_words = _("{chapter}, {won} stars", chapter=self._chapter_name, won=self._stars)

    def _draw_sign(self, canvas: Canvas, rect: Rect) -> None:
        x, y = rect.centre
        canvas.surface(rect, theme.CANDY.panel)
        canvas.text(self._chapter_name, Point(x, y - 9), theme.GOAL_COUNT, room=rect.width - 20)
        canvas.stamp("star/full", x - 28, y + 12, 18)
        canvas.text(self._stars, Point(x - 16, y + 12), theme.CANDY.label, align=0)


open_scene = MapScene
