"""The home screen's scene."""

from functools import partial

from game.progress.bests import best_at
from game.progress.daily import score_on, streak_on
from game.progress.profile import Profile
from game.progress.rewards.dates import day_of
from game.progress.rewards.unlocks import UNLOCK_LEVELS, is_unlocked
from game.progress.trail.standing import next_level
from game.rules.modes import DAILY, MODE_NAMES, TABLES, TRAIL
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.geometry import Rect, Viewport
from game.ui.dialogs.install_prompt import SafekeepingOffer
from game.ui.dialogs.settings import open_settings
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.look.night_sky import draw_fixed_stars
from game.ui.screens.home.daylight import Daylight
from game.ui.screens.home.jewel import Jewel
from game.ui.screens.home.layout import arrange
from game.ui.shell.links import MAP, Link
from game.ui.shell.registry import MODES, SCREENS, title_of
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.picture import Picture


class HomeScene(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        kit = self._kit = services.kit
        self._effects = Effects(kit)
        self._logo = Picture(_draw_logo, words="Gem Cascade", role="heading")
        self._modes = {
            mode: Jewel(kit, screen.title, f"home/{mode}", screen.colour, partial(self._play, mode))
            for mode, screen in MODES.items()
            if mode in MODE_NAMES
        }
        self._settings = Jewel(kit, "Settings", "home/settings", "yellow", self._pop_settings)
        self._screens = {
            name: Jewel(
                kit, screen.title, f"home/{name}", screen.colour, partial(self._visit, name)
            )
            for name, screen in SCREENS.items()
            if screen.colour
        }
        self._rewards = Jewel(kit, "Rewards", "home/rewards", "coral", self._visit_rewards)
        self._rewards_screen = "rewards"
        others = (self._rewards, *self._screens.values(), self._settings)
        self._jewels = (*self._modes.values(), *others)
        for number, jewel in enumerate(self._jewels):
            jewel.phase = number * 5.3
        self._continue = Button(kit, "Continue", self._resume_game, "play")
        self._arrival = Tween(kit.clock, theme.FLOAT_TIME)
        self._chosen: Jewel | None = None
        self._offer = SafekeepingOffer(services)
        self.children = (self._logo, self._continue, *self._jewels, self._offer)
        self.refresh()
        self.focus = self.focusable()[0]

    @property
    def _shown_jewels(self) -> list[Jewel]:
        return [jewel for jewel in self._jewels if jewel.is_visible]

    def enter(self) -> None:
        # At the full rate while it is first looked at; the ambient rate does after that.
        if not self._kit.clock.reduced_motion:
            self._kit.clock.animate(theme.HOME_LIVELY_TIME)

    def pause(self) -> None:
        self._kit.clock.cancel(self._open_settings)
        self._effects.clear()

    def refresh(self) -> None:
        profile = self._services.saves.profile
        self._daylight = Daylight(self._services.calendar.hour())
        self._continue.is_visible = profile.table_to_continue() is not None
        self._continue.look = theme.DAY_BUTTON if self._daylight.is_day else theme.PRIMARY_BUTTON
        for mode, jewel in self._modes.items():
            best = max(best_at(profile, table.key) for table in TABLES if table.mode == mode)
            jewel.note = f"Best {best:,}" if best else ""
        self._modes[TRAIL].note = f"Level {next_level(profile)}" if profile.stars else ""
        self._modes[DAILY].note = _daily_note(profile, self._services.calendar.today())
        self._look_for_rewards()
        if table := profile.table_to_continue():
            self._continue.note = title_of(table)
        for jewel in self._jewels:
            jewel.is_day = self._daylight.is_day
        self.lay_out_again()

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        places = arrange(viewport, len(self._shown_jewels), self._continue.is_visible)
        room = self._offer.place_above(places.logo, viewport)
        width = min(room.width, 2 * room.height)
        self._logo.place(Rect.around(room.centre, width, width / 2))
        self._continue.place(places.resume)
        for jewel, rect in zip(self._shown_jewels, places.jewels, strict=True):
            jewel.place(rect)

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self.backdrop, self._draw_backdrop)
        self._arrival.to(canvas.has("sun"))
        arrival = self._arrival.value
        if arrival and self.viewport:
            self._daylight.draw_lamp(canvas, self.viewport.safe, arrival)
        self._daylight.draw_weather(canvas, self.rect, self._kit.clock.drift(), arrival)
        # The one that was tapped swells over the rest.
        for control in sorted(self.focusable(), key=lambda control: control is self._chosen):
            control.draw(canvas)
        self._effects.draw(canvas)

    def _draw_backdrop(self, canvas: Canvas) -> None:
        with canvas.soft():
            self._daylight.draw_backdrop(canvas, self.rect)
            for jewel in self._shown_jewels:
                jewel.draw_glow(canvas)
        draw_fixed_stars(canvas, self.rect, self._daylight.darkness)
        self._logo.draw(canvas)

    def _play(self, mode: str) -> None:
        # A new player goes straight to the first level, and meets the map after it.
        has_map = mode == TRAIL and self._services.saves.profile.stars
        self._zoom_into(self._modes[mode], MAP if has_map else Link(mode))

    def _look_for_rewards(self) -> None:
        profile = self._services.saves.profile
        self._rewards.is_visible = any(is_unlocked(profile, key) for key in UNLOCK_LEVELS)
        if self._rewards.is_visible:
            # Imported late, since a first visit has no rewards and should not wait for them.
            from game.progress.rewards.features import features

            due = [one for one in features(profile, self._services.calendar.today()) if one.waiting]
            self._rewards.waiting = sum(one.waiting for one in due)
            self._rewards_screen = due[0].screen if due else "rewards"

    def _visit_rewards(self) -> None:
        self._zoom_into(self._rewards, Link(screen=self._rewards_screen))

    def _visit(self, screen: str) -> None:
        self._zoom_into(self._screens[screen], Link(screen=screen))

    def _zoom_into(self, jewel: Jewel, link: Link) -> None:
        self._chosen = jewel
        jewel.burst(self._effects, zooms=True)
        self._services.stage.go(link, delay=self._kit.motion(theme.JEWEL_POP_TIME))

    def _resume_game(self) -> None:
        if table := self._services.saves.profile.table_to_continue():
            self._services.stage.go(Link(table.mode, table.shape))

    def _pop_settings(self) -> None:
        self._settings.burst(self._effects, zooms=False)
        self._kit.clock.after(self._kit.motion(theme.JEWEL_POP_TIME), self._open_settings)

    def _open_settings(self) -> None:
        with self._services.stage.answering():
            open_settings(self._services)


def _draw_logo(canvas: Canvas, rect: Rect) -> None:
    if canvas.has("logo"):
        canvas.stamp("logo", *rect.centre, rect.width, rect.height)


def _daily_note(profile: Profile, today: str) -> str:
    day = day_of(today)
    streak = streak_on(profile, day)
    if score_on(profile, day) is not None:
        return f"Done • streak {streak}"
    return f"New • streak {streak}" if streak else ""
