"""New buildings go up one after another. They are already saved, so this only shows it."""

from collections.abc import Callable

from game.ui.core.clock import Animation
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.screens.rewards.town.site import Plot

# The shares of its time by which a building is up and is lit, in step with the "build" sound.
RISEN, LIT = 0.36, 0.7


class Raising:
    def __init__(self, kit: Kit, effects: Effects, plot_of: Callable[[int], Plot]) -> None:
        # The one going up now, or else the last that stood before.
        self.stage = 0
        self.is_running = False
        self.has_begun = False
        self._last = 0
        self._kit = kit
        self._effects = effects
        self._plot_of = plot_of
        self._cue = Animation(kit.clock, theme.RAISING_TIME)

    @property
    def built(self) -> float:
        return self.stage - self._kit.motion(1 - self._cue.progress)

    def start(self, standing: int, last: int) -> None:
        self.stage, self._last, self.is_running = standing, last, True
        self._kit.clock.after(theme.RAISING_DELAY, self._raise_next)

    def finish(self) -> None:
        self.is_running = self.has_begun = False
        self._cue.finish()
        self._kit.clock.cancel(self._raise_next)
        self._kit.clock.cancel(self._light_up)

    def _raise_next(self) -> None:
        if self.stage == self._last:
            self.finish()
            return
        self.stage, self.has_begun = self.stage + 1, True
        self._cue.start()
        self._kit.play("build")
        plot = self._plot_of(self.stage)
        self._effects.shatter("crumb/frosting", plot.foot, plot.building.width * 0.35, 9)
        self._kit.clock.after(theme.RAISING_TIME * RISEN, self._light_up)
        self._kit.clock.after(theme.RAISING_TIME, self._raise_next)

    def _light_up(self) -> None:
        _, building, lamp = self._plot_of(self.stage)
        size = building.width
        self._kit.vibrate(theme.LIGHT_BUZZ)
        self._effects.swell("ring/yellow", building.centre, size * 0.5, size * 1.6, delay=0.1)
        self._effects.sparkle(building.inset(size * 0.08), 12, size * 0.4)
        self._effects.twinkle("spark", lamp.centre, lamp.height, delay=0.25)
