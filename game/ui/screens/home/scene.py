"""The home screen: what each jewel says, and where it leads."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module

from game.levels.chapters import LEVEL_COUNT
from game.messages import _
from game.progress.bests import best_at
from game.progress.daily import score_on, streak_on
from game.progress.profile import Profile
from game.progress.rewards.dates import day_of
from game.progress.rewards.unlocks import has_rewards
from game.progress.trail.standing import next_level, without_ended_attempt
from game.rules.modes import DAILY, MODE_NAMES, TABLES, TRAIL
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.host import HostError
from game.ui.dialogs.install_prompt import install_offer
from game.ui.dialogs.settings import open_settings
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.screens.home.jewel import Jewel, ModeJewel
from game.ui.screens.home.layout import arrange
from game.ui.screens.home.lead import DAY_LOOK, NIGHT_LOOK, LeadButton, lead_for
from game.ui.screens.home.sky import Sky
from game.ui.shell.links import MAP, RANKS, Link
from game.ui.shell.registry import MODES, SCREENS
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.picture import Picture

GREETER_PACK, GREETER_MODULE = "greeter", "game.ui.screens.home.greeter"
_HOME_LIVELY_TIME = 10.0


class HomeScene(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._kit = services, services.kit
        self._effects = Effects(self._kit)
        self._logo = self._greeter_room = Rect()
        self._draw_greeter: Callable[[Canvas, Rect], None] | None = None
        self._heading = Picture(self._draw_logo, words="Gem Cascade", role="heading")
        self._lead = LeadButton(self._kit, "", self._follow_lead)
        self._links = {mode: Link(mode) for mode in MODE_NAMES}
        self._links |= {"ranks": RANKS, "workshop": Link(screen="workshop")}
        self._modes = {mode: self._mode_jewel(mode) for mode in MODES if mode in MODE_NAMES}
        corners = {screen: self._corner_jewel(screen) for screen in ("rewards", "ranks")}
        settings = Jewel(self._kit, _("Settings"), "home/settings", "yellow", self._pop_settings)
        corners["settings"] = settings
        workshop = self._corner_jewel("workshop")
        self._jewels: dict[str, Jewel] = {**self._modes, "workshop": workshop, **corners}
        for number, jewel in enumerate(self._jewels.values()):
            jewel.phase = number * 5.317
        for group in (self._modes, corners):
            for jewel in group.values():
                jewel.group = [*group.values()]
        self._late_art = Tween(self._kit.clock, theme.FLOAT_TIME)
        self._chosen: Jewel | None = None
        self._offer = install_offer(services)
        self.children = (self._heading, self._lead, *self._jewels.values(), self._offer)
        self.refresh()
        self.focus = self._lead

    @property
    def sheets(self) -> tuple[str, ...]:
        return (self._sky.sheet_for(self._services.stage.viewport),)

    def enter(self) -> None:
        self._services.start(self._load_greeter())
        # At the full rate while it is first looked at; the ambient rate does after that.
        if not self._kit.clock.reduced_motion:
            self._kit.clock.animate(_HOME_LIVELY_TIME)

    def pause(self) -> None:
        self._kit.clock.cancel(self._open_settings)
        self._effects.clear()

    def refresh(self) -> None:
        profile, today = self._services.saves.profile, self._services.calendar.today()
        self._sky = Sky(self._services.calendar.hour())
        self._lead.name, self._lead.note, self._links["lead"] = lead_for(profile)
        self._lead.look = DAY_LOOK if self._sky.is_day else NIGHT_LOOK
        for key, jewel in self._jewels.items():
            jewel.note, jewel.is_day = _note_for(key, profile, today), self._sky.is_day
        # A new player goes straight to the first level, and meets the map after it.
        self._links[TRAIL] = MAP if profile.stars else Link(TRAIL)
        self._refresh_rewards(self._jewels["rewards"], profile, today)
        self.lay_out_again()

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        jewels, offer = self._jewels, self._offer
        places = arrange(viewport, len(self._modes), offer.is_visible, jewels["rewards"].is_visible)
        self._logo, self._greeter_room = places.logo, places.greeter
        self._heading.place(places.heading)
        self._lead.place(places.lead)
        offer.place(places.offer)
        rects = *places.modes, places.workshop, places.rewards, places.ranks, places.settings
        for jewel, rect in zip(jewels.values(), rects, strict=True):
            jewel.place(rect)

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self.backdrop, self._draw_backdrop)
        self._late_art.to(canvas.has("drifting/0"))
        time, opacity = self._kit.clock.drift(), self._late_art.value
        self._sky.draw_drifting(canvas, self.rect, self._logo, time, opacity)
        # The one that was tapped swells over the rest.
        for control in sorted(self.focusable(), key=lambda control: control is self._chosen):
            control.draw(canvas)
        if self._draw_greeter:
            self._draw_greeter(canvas, self._greeter_room)
        self._effects.draw(canvas)

    async def _load_greeter(self) -> None:
        assets = self._services.assets
        with suppress(HostError):
            await assets.load_code(GREETER_PACK)
            self._draw_greeter = import_module(GREETER_MODULE).Greeter(self._kit).draw

    def _draw_backdrop(self, canvas: Canvas) -> None:
        assert self.viewport
        with canvas.soft():
            self._sky.draw_backdrop(canvas, self.viewport)
            for jewel in (*self._modes.values(), self._jewels["workshop"]):
                jewel.draw_glow(canvas)
            self._lead.draw_shadow(canvas)
        self._heading.draw(canvas)

    def _draw_logo(self, canvas: Canvas, _heading: Rect) -> None:
        if canvas.has("logo"):
            canvas.stamp("logo", *self._logo.centre, self._logo.width, self._logo.height)

    def _mode_jewel(self, mode: str) -> ModeJewel:
        entry, go = MODES[mode], partial(self._go, mode)
        jewel = ModeJewel(self._kit, _(entry.title), f"home/{mode}", entry.colour, go)
        jewel.summary = _(entry.summary, levels=LEVEL_COUNT)
        return jewel

    def _corner_jewel(self, screen: str) -> Jewel:
        entry, go = SCREENS[screen], partial(self._go, screen)
        return Jewel(self._kit, _(entry.title), f"home/{screen}", entry.colour, go)

    def _refresh_rewards(self, jewel: Jewel, profile: Profile, today: str) -> None:
        jewel.is_visible = has_rewards(profile)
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

    def _follow_lead(self) -> None:
        link = self._links["lead"]
        if link.level:
            self._services.saves.update(without_ended_attempt)
        self._services.stage.go(link)

    def _pop_settings(self) -> None:
        self._jewels["settings"].burst(self._effects, zooms=False)
        self._kit.clock.after(self._kit.motion(theme.JEWEL_POP_TIME), self._open_settings)

    def _open_settings(self) -> None:
        with self._services.stage.user_initiated():
            open_settings(self._services)


def _note_for(key: str, profile: Profile, today: str) -> str:
    if key == TRAIL:
        return _("Level {number}", number=next_level(profile)) if profile.stars else ""
    if key == DAILY:
        streak = streak_on(profile, day_of(today))
        if score_on(profile, day_of(today)) is not None:
            # Translators: Under the Daily, which is played or not yet. {days} in a row. Up to 16
            # letters.
            return _("Done • streak {days}", days=str(streak))
        return _("New • streak {days}", days=str(streak)) if streak else ""
    best = max((best_at(profile, table.key) for table in TABLES if table.mode == key), default=0)
    # Translators: The best score in a mode.
    return _("Best {score}", score=best) if best else ""
