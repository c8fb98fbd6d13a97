"""The mascot on the map. It stands by the furthest level, and makes the journey there."""

from collections.abc import Sequence
from math import sin

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Action
from game.ui.core.geometry import Point
from game.ui.core.kit import Kit
from game.ui.look.mascot.acts import Mood
from game.ui.look.mascot.rig import Mascot
from game.ui.screens.map import road
from game.ui.screens.map.journey import Journey
from game.ui.screens.map.level_button import LevelButton
from game.ui.screens.map.perches import TRAVELLER_HEIGHT, perch_of
from game.ui.screens.map.view import View

_HALO, _SHADOW = 128, (46, 15)


class Traveller:
    def __init__(self, kit: Kit) -> None:
        self.level = 1
        self.is_on_panel = False
        self.journey: Journey | None = None
        self._kit = kit
        self._mascot = Mascot(kit.clock)
        self._mascot.has_shadow = False
        self._changed: Sequence[LevelButton] = ()

    def wave(self) -> None:
        if not self._kit.clock.reduced_motion:
            self._mascot.act(Mood.WAVE, then=Mood.IDLE)

    def set_out(self, on_end: Action) -> Journey:
        """From the level before its own."""
        self.journey = Journey(self._kit, self._mascot, self.level - 1, on_end)
        return self.journey

    def arrive(self) -> None:
        if self.journey:
            self.journey.stop()
        self.journey = None
        for button in self._changed:
            button.stars_landed = button.unlocking = 1

    def draw_behind(self, canvas: Canvas, view: View, buttons: Sequence[LevelButton]) -> None:
        """What the gates and levels stand in front of. It also poses the levels on its journey."""
        if journey := self.journey:
            won, following = self._changed = buttons[journey.won - 1 : journey.won + 1]
            won.stars_landed, following.unlocking = journey.stars_landed, journey.unlocking
            journey.draw_light(canvas, view)
        place = road.place_of(self.level)
        if view.shows(place.imag, _HALO):
            alpha = 0.85 + 0.15 * sin(3 * self._kit.clock.drift())
            alpha *= journey.unlocking if journey else 1
            canvas.stamp("node/halo", *view.point(place), _HALO * view.scale, alpha=alpha)
        if self._is_past_gate:
            self._draw(canvas, view)

    def draw_in_front(self, canvas: Canvas, view: View) -> None:
        if not self._is_past_gate:
            self._draw(canvas, view)

    @property
    def _is_past_gate(self) -> bool:
        journey = self.journey
        if not (journey and journey.gate):
            return False
        return 0 < (journey.traveller_at()[0] - road.gate_of(journey.gate)).imag < 160

    def _draw(self, canvas: Canvas, view: View) -> None:
        place, lift = self.journey.traveller_at() if self.journey else (perch_of(self.level), 0)
        if self.is_on_panel or not view.shows(place.imag, 2 * TRAVELLER_HEIGHT):
            return
        if not self.journey:
            self._mascot.facing = 1 if place.real > road.place_of(self.level).real else -1
        (x, y), scale = view.point(place), view.scale
        canvas.stamp("shadow", x + 2, y, _SHADOW[0] * scale, _SHADOW[1] * scale, 1 - lift / 70)
        self._mascot.draw(canvas, Point(x, y - lift * scale), TRAVELLER_HEIGHT * scale)
