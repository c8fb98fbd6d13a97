"""The map's screen, which opens at the next level."""

from functools import partial

from game.levels.chapters import CHAPTER_LENGTH, CHAPTER_NAMES, chapter_of, levels_of
from game.progress.profile import MOST_STARS
from game.progress.trail import standing
from game.progress.trail.saved import attempt_under_way
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect, Viewport
from game.ui.core.host_events import Key
from game.ui.core.mirror import Node
from game.ui.dialogs.settings import open_settings
from game.ui.look import theme
from game.ui.modes.trail.navigation import open_level
from game.ui.screens.map.level_card import open_card
from game.ui.screens.map.level_map import Country
from game.ui.screens.map.reward_buttons import Rail
from game.ui.shell.links import HOME, MAP, Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

_BUTTON, _MARGIN = 52, 12
_SIGN_WIDTH = 230
# Any narrower and the road would run under the rewards' doors.
_ROOMY = 460
_PLAY_SIZE = (230.0, 62.0)


class _Sign(Widget):
    """The chapter in view, and the stars won in it."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._type = services.kit.type
        self._saves = services.saves
        self.chapter = 1

    @property
    def _stars(self) -> str:
        stars = standing.stars_in(self._saves.profile, levels_of(self.chapter))
        return f"{stars} / {MOST_STARS * CHAPTER_LENGTH}"

    def describe(self) -> tuple[Node, ...]:
        words = f"{CHAPTER_NAMES[self.chapter - 1]}, {self._stars} stars"
        return (Node(self.id, "heading", "", self.rect, words),)

    def draw(self, canvas: Canvas) -> None:
        (x, y), name = self.rect.centre, CHAPTER_NAMES[self.chapter - 1]
        canvas.surface(self.rect, theme.CANDY.panel)
        font = self._type.fitted(name, theme.GOAL_COUNT, self.rect.width - 20)
        canvas.text(name, Point(x, y - 9), font)
        canvas.stamp("star/full", x - 28, y + 12, 18)
        canvas.text(self._stars, Point(x - 16, y + 12), theme.CANDY.label, align=0)


class MapScene(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        kit, look = services.kit, theme.CANDY.button
        self._country = Country(kit, self._pick)
        self._sign = _Sign(services)
        self._home = Button(kit, "Home", self.back, "home", look)
        self._settings = Button(kit, "Settings", partial(open_settings, services), "settings", look)
        self._play = Button(kit, "Play", self._play_on, "play", theme.PRIMARY_BUTTON)
        self._rail = Rail(services)
        buttons = (self._play, *self._rail.doors, self._home, self._settings)
        self.children = (self._country, self._sign, *buttons)
        self.focus = self._play
        self.refresh()

    @property
    def link(self) -> Link:
        return MAP

    def introduction(self) -> list[str]:
        return ["Candy Trail map", self._play.note]

    def enter(self) -> None:
        if standing.level_just_won(self._services.saves.profile) == self._country.furthest - 1:
            self._country.hop()

    def refresh(self) -> None:
        profile, country = self._services.saves.profile, self._country
        country.furthest = standing.next_level(profile)
        for stop in country.stops:
            stop.stars = standing.stars_on(profile, stop.number)
            stop.is_locked = stop.number > country.furthest
        self._rail.refresh()
        under_way = attempt_under_way(profile)
        self._next = under_way or country.furthest
        self._play.name = "Resume" if under_way else "Play"
        self._play.note = f"Level {self._next}"
        self.music = f"chapter-{chapter_of(self._next)}"

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        self._country.lay_out(viewport)
        room = viewport.safe.inset(_MARGIN)
        header, (width, height) = room.band(0, _BUTTON), _PLAY_SIZE
        self._home.place(header._replace(width=_BUTTON))
        self._settings.place(header._replace(x=header.right - _BUTTON, width=_BUTTON))
        self._rail.place(room.band(_BUTTON + _MARGIN, room.height - _BUTTON - _MARGIN))
        sign_width = min(_SIGN_WIDTH, header.width - 2 * (_BUTTON + _MARGIN))
        self._sign.place(Rect.around(header.centre, sign_width, _BUTTON))
        if viewport.is_landscape:
            width = min(width, room.width / 2 - 130)
        x = room.right - width / 2 if viewport.is_landscape else room.centre.x
        self._play.place(Rect.around(Point(x, room.bottom - height / 2), width, height))

    def update(self) -> None:
        is_crowded = self._rail.open_doors and self.rect.width < _ROOMY
        self._country.margin = _BUTTON if is_crowded else 0
        self._country.shown()
        self._sign.chapter = chapter_of(self._country.level_in_view)

    def focusable(self) -> list[Widget]:
        """Tab stops at one level, and the arrows move between them."""
        stops = self._country.stops
        level = self.focus if self.focus in stops else stops[self._country.furthest - 1]
        assert level is not None
        return [self._play, level, *self._rail.open_doors, self._home, self._settings]

    def key(self, key: Key) -> bool:
        if stop := self._country.step_from(self.focus, key):
            self.focus = stop
        return stop is not None or self._country.key(key)

    def back(self) -> None:
        self._services.stage.go(HOME)

    def _pick(self, number: int) -> None:
        if number > self._country.furthest:
            self._services.stage.notices.reply(
                f"Level {number} is locked until level {number - 1} is won."
            )
        else:
            open_card(self._services, number, partial(open_level, self._services, number))

    def _play_on(self) -> None:
        open_level(self._services, self._next)


def open_scene(services: Services, link: Link) -> Scene:
    return MapScene(services)
