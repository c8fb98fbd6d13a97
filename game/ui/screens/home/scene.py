"""The home screen: what each jewel says, and where it leads."""

from functools import partial

from game.messages import _
from game.progress.bests import best_at
from game.progress.daily import score_on, streak_on
from game.progress.profile import Profile
from game.progress.rewards.dates import day_of
from game.progress.rewards.unlocks import UNLOCK_LEVELS, is_unlocked
from game.progress.trail.standing import next_level
from game.rules.modes import DAILY, MODE_NAMES, TABLES, TRAIL
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.geometry import Point, Rect, Viewport
from game.ui.core.style import ButtonLook, Surface, fade, flat
from game.ui.dialogs.install_prompt import install_offer
from game.ui.dialogs.settings import open_settings
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.look.night_sky import draw_fixed_stars
from game.ui.screens.home.jewel import Jewel, place_jewels
from game.ui.screens.home.sky import Sky
from game.ui.shell.links import MAP, Link
from game.ui.shell.registry import EVERY_SCREEN, MODES, SCREENS, Entry, title_of
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.picture import Picture

_DAY_BUTTON = ButtonLook(
    Surface(fade(0xFF7A2E, theme.ORANGE_RED), flat(theme.SUN_GOLD), 999, 1.5),
    edge=flat(0xA82A00),
    font=theme.PRIMARY_BUTTON.font._replace(outline=0xB83000),
)
_HOME_LIVELY_TIME = 10.0
_CONTINUE_WIDTH, _CONTINUE_HEIGHT = 260, 62
_OFFER_WIDTH, _OFFER_HEIGHT = 280, 50


class HomeScene(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._kit = services, services.kit
        self._effects = Effects(self._kit)
        self._logo = Picture(_draw_logo, words="Gem Cascade", role="heading")
        self._links = {mode: Link(mode) for mode in MODES if mode in MODE_NAMES}
        self._links |= {screen: Link(screen=screen) for screen in SCREENS if SCREENS[screen].colour}
        self._jewels = {key: self._jewel(key, EVERY_SCREEN[key]) for key in self._links}
        settings = Jewel(self._kit, _("Settings"), "home/settings", "yellow", self._pop_settings)
        self._jewels["settings"] = settings
        for number, jewel in enumerate(self._jewels.values()):
            jewel.phase = number * 5.317
        self._continue = Button(self._kit, _("Continue"), self._resume_game, "play")
        self._late_art = Tween(self._kit.clock, theme.FLOAT_TIME)
        self._chosen: Jewel | None = None
        self._offer = install_offer(services)
        self.children = (self._logo, self._continue, *self._jewels.values(), self._offer)
        self.refresh()
        self.focus = self.focusable()[0]

    @property
    def _shown_jewels(self) -> list[Jewel]:
        return [jewel for jewel in self._jewels.values() if jewel.is_visible]

    def enter(self) -> None:
        # At the full rate while it is first looked at; the ambient rate does after that.
        if not self._kit.clock.reduced_motion:
            self._kit.clock.animate(_HOME_LIVELY_TIME)

    def pause(self) -> None:
        self._kit.clock.cancel(self._open_settings)
        self._effects.clear()

    def refresh(self) -> None:
        profile, today = self._services.saves.profile, self._services.calendar.today()
        self._sky, table = Sky(self._services.calendar.hour()), profile.table_to_continue()
        self._continue.is_visible = table is not None
        self._continue.note = title_of(table) if table else ""
        self._continue.look = _DAY_BUTTON if self._sky.is_day else theme.PRIMARY_BUTTON
        for key, jewel in self._jewels.items():
            jewel.note, jewel.is_day = _note_for(key, profile, today), self._sky.is_day
        # A new player goes straight to the first level, and meets the map after it.
        self._links[TRAIL] = MAP if profile.stars else Link(TRAIL)
        self._refresh_rewards(self._jewels["rewards"], profile, today)
        self.lay_out_again()

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        safe, is_wide = viewport.safe.inset(12, 10), viewport.is_landscape
        width, height = min(safe.width, 980 if is_wide else 460), min(safe.height, 760)
        room = Rect.around(safe.centre, width, height)
        header = room.band(0, height * (0.27 if is_wide else 0.21)).inset(width * 0.12, 0)
        self._place_header(header, viewport.safe.inset(12, 6).band(0, _OFFER_HEIGHT))
        footer = _CONTINUE_HEIGHT + 10 if self._continue.is_visible else height * 0.04
        place_jewels(self._shown_jewels, room.band(header.height, height - header.height - footer))
        centre = Point(room.centre.x, room.bottom - _CONTINUE_HEIGHT / 2 - 2)
        self._continue.place(Rect.around(centre, _CONTINUE_WIDTH, _CONTINUE_HEIGHT))

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self.backdrop, self._draw_backdrop)
        self._late_art.to(canvas.has("sun"))
        opacity = self._late_art.value
        if opacity and self.viewport:
            self._sky.draw_sun_or_moon(canvas, self.viewport.safe, opacity)
        self._sky.draw_weather(canvas, self.rect, self._kit.clock.drift(), opacity)
        # The one that was tapped swells over the rest.
        for control in sorted(self.focusable(), key=lambda control: control is self._chosen):
            control.draw(canvas)
        self._effects.draw(canvas)

    def _place_header(self, header: Rect, top: Rect) -> None:
        self._offer.place(Rect.around(top.centre, min(_OFFER_WIDTH, top.width), top.height))
        taken = max(0, self._offer.rect.bottom + 2 - header.y) if self._offer.is_visible else 0
        room = header.band(taken, max(0, header.height - taken))
        width = min(room.width, 2 * room.height)
        self._logo.place(Rect.around(room.centre, width, width / 2))

    def _draw_backdrop(self, canvas: Canvas) -> None:
        with canvas.soft():
            self._sky.draw_backdrop(canvas, self.rect)
            for jewel in self._shown_jewels:
                jewel.draw_glow(canvas)
        draw_fixed_stars(canvas, self.rect, self._sky.darkness)
        self._logo.draw(canvas)

    def _jewel(self, key: str, entry: Entry) -> Jewel:
        return Jewel(self._kit, _(entry.title), f"home/{key}", entry.colour, partial(self._go, key))

    def _refresh_rewards(self, jewel: Jewel, profile: Profile, today: str) -> None:
        jewel.is_visible = any(is_unlocked(profile, key) for key in UNLOCK_LEVELS)
        if jewel.is_visible:
            # Imported late, since a first visit has no rewards and should not wait for them.
            from game.progress.rewards.features import features

            due = [feature for feature in features(profile, today) if feature.waiting]
            jewel.waiting = sum(feature.waiting for feature in due)
            self._links["rewards"] = Link(screen=due[0].screen if due else "rewards")

    def _go(self, key: str) -> None:
        self._chosen = self._jewels[key]
        self._chosen.burst(self._effects, zooms=True)
        self._services.stage.go(self._links[key], delay=self._kit.motion(theme.JEWEL_POP_TIME))

    def _resume_game(self) -> None:
        if table := self._services.saves.profile.table_to_continue():
            self._services.stage.go(Link(table.mode, table.shape))

    def _pop_settings(self) -> None:
        self._jewels["settings"].burst(self._effects, zooms=False)
        self._kit.clock.after(self._kit.motion(theme.JEWEL_POP_TIME), self._open_settings)

    def _open_settings(self) -> None:
        with self._services.stage.user_initiated():
            open_settings(self._services)


def _draw_logo(canvas: Canvas, rect: Rect) -> None:
    if canvas.has("logo"):
        canvas.stamp("logo", *rect.centre, rect.width, rect.height)


def _note_for(key: str, profile: Profile, today: str) -> str:
    if key == TRAIL:
        return _("Level {number}", number=next_level(profile)) if profile.stars else ""
    if key == DAILY:
        streak = streak_on(profile, day_of(today))
        if score_on(profile, day_of(today)) is not None:
            return _("Done • streak {days}", days=str(streak))
        return _("New • streak {days}", days=str(streak)) if streak else ""
    best = max((best_at(profile, table.key) for table in TABLES if table.mode == key), default=0)
    return _("Best {score}", score=best) if best else ""
