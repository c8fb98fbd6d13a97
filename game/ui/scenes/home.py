"""The home screen."""

from functools import partial
from math import cos, sin, tau

from game.ui import theme
from game.ui.draw import Canvas
from game.ui.geometry import Point, Rect, Viewport
from game.ui.links import Link
from game.ui.modes import MODE_SCREENS
from game.ui.scene import Scene
from game.ui.scenes.settings import open_settings
from game.ui.services import Services
from game.ui.sky import draw_night, draw_stars
from game.ui.widgets.button import Button
from game.ui.widgets.chip import Chip
from game.ui.widgets.control import Control
from game.ui.widgets.picture import Picture

_MODE = "cascade"
_BUTTONS_HEIGHT = 176


class _Jewel(Control):
    """A big stone that floats inside a ring of gems."""

    def draw(self, canvas: Canvas) -> None:
        time, (x, y), size = self.kit.clock.drift(), self.rect.centre, self.rect.width
        angles = [time * 0.35 + tau * n / len(theme.GEM_NAMES) for n in range(len(theme.GEM_NAMES))]
        orbit = sorted(zip(angles, theme.GEM_NAMES, strict=True), key=lambda gem: sin(gem[0]))
        for number, (angle, name) in enumerate(orbit):
            if number == len(orbit) // 2:
                swell = 0.05 * self.hovered.value - 0.08 * self.pressed.value
                with canvas.group(self.rect.centre, scale=1 + swell):
                    canvas.stamp("emblem", x, y + size * 0.02 * sin(time * 1.3), size * 0.8)
            across, down = cos(angle) * 0.47, sin(angle) * 0.2 + cos(angle) * -0.1 + 0.08
            gem_size = size * (0.19 + 0.04 * sin(angle))
            canvas.sprite(f"gem/{name}", x + size * across, y + size * down, gem_size)
        self.draw_focus(canvas, 40)


class HomeScene(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        kit = services.kit
        play = partial(services.stage.go, Link(_MODE))
        self._logo = Picture("logo", "Gem Cascade", aspect=2)
        self._jewel = _Jewel(kit, MODE_SCREENS[_MODE].title, play)
        self._best = Chip(kit, theme.CAPTION, "icon/crown")
        self._play = Button(kit, "Play", play, "play", theme.PRIMARY_BUTTON)
        self._settings = Button(kit, "Settings", partial(open_settings, services), "settings")
        self._backdrop = object()
        self.children = (self._logo, self._jewel, self._best, self._play, self._settings)
        self.focus = self._play
        self.profile_changed()

    def enter(self) -> None:
        if not self._services.kit.clock.reduced_motion:
            self._services.kit.clock.animate(theme.HOME_LIVELY_TIME)

    def profile_changed(self) -> None:
        profile = self._services.saves.profile
        best = profile.bests.get(_MODE)
        self._best.say(f"Best {best:,}" if best else "")
        self._play.name = "Continue" if profile.modes_in_play() else "Play"

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        self._backdrop = object()
        room = viewport.safe.inset(20, 16)
        if viewport.is_landscape:
            room = Rect.around(room.centre, min(room.width, 900), min(room.height, 440))
            showcase, column = room.columns(2, 16)
            logo = column.band(0, column.height - _BUTTONS_HEIGHT)
        else:
            column = Rect.around(room.centre, room.width, min(room.height, 700))
            logo = column.band(0, column.height * 0.25)
            showcase = column.band(logo.height, column.height * 0.75 - _BUTTONS_HEIGHT)
        side = min(showcase.width * 0.86, showcase.height)
        self._jewel.place(Rect.around(showcase.centre, side, side))
        self._logo.place(logo)
        top = column.bottom - _BUTTONS_HEIGHT
        self._best.place(Rect.around(Point(column.centre.x, top + 18), 250, 36))
        self._play.place(Rect.around(Point(column.centre.x, top + 78), 250, 64))
        self._settings.place(Rect.around(Point(column.centre.x, top + 149), 200, 54))

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self._backdrop, self._draw_backdrop)
        draw_stars(canvas, self.rect, self._services.kit.clock.drift())
        super().draw(canvas)

    def _draw_backdrop(self, canvas: Canvas) -> None:
        draw_night(canvas, self.rect)
        jewel = self._jewel.rect
        canvas.sprite("glow/purple", *jewel.centre, jewel.width * 1.9, alpha=0.7)
