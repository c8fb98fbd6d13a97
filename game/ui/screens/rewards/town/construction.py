"""New buildings go up one after another. They are already saved, so this only shows it."""

from collections.abc import Callable

from game.ui.core.clock import Animation
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.screens.rewards.town.drawing import RISEN, TownLayout

BUILDING_DELAY = 0.45
BUILDING_TIME = 1.1


class Construction:
    def __init__(self, kit: Kit, effects: Effects, layout: Callable[[], TownLayout]) -> None:
        # The one going up now, or else the last that stood before.
        self.stage = 0
        self.is_running = False
        self.has_begun = False
        self._last = 0
        self._kit = kit
        self._effects = effects
        self._layout = layout
        self._rise = Animation(kit.clock, BUILDING_TIME)

    @property
    def built(self) -> float:
        return self.stage - self._kit.motion(1 - self._rise.progress)

    def start(self, standing: int, last: int) -> None:
        self.stage, self._last, self.is_running = standing, last, True
        self._kit.clock.after(BUILDING_DELAY, self._build_next)

    def finish(self) -> None:
        self.is_running = self.has_begun = False
        self._rise.finish()
        self._kit.clock.cancel(self._build_next)
        self._kit.clock.cancel(self._light_up)

    def _build_next(self) -> None:
        if self.stage == self._last:
            self.finish()
            return
        self.stage, self.has_begun = self.stage + 1, True
        self._rise.start()
        self._kit.play("build")
        plot = self._layout().plots[self.stage - 1]
        self._effects.shatter("shard/yellow", plot.foot, plot.building.width * 0.35, 9)
        self._kit.clock.after(BUILDING_TIME * RISEN, self._light_up)
        self._kit.clock.after(BUILDING_TIME, self._build_next)

    def _light_up(self) -> None:
        _stage, building, lamp = self._layout().plots[self.stage - 1]
        size = building.width
        self._kit.vibrate(theme.LIGHT_BUZZ)
        self._effects.swell("ring/yellow", building.centre, size * 0.5, size * 1.6, delay=0.1)
        self._effects.sparkle(building.inset(size * 0.08), 12, size * 0.4)
        self._effects.twinkle("spark", lamp.centre, lamp.height, delay=0.25)
