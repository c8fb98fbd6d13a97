"""The traveller's way from the level just won to the next: one hop, or several through a gate."""

from cmath import rect
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.levels.chapters import CHAPTER_LENGTH, chapter_of
from game.messages import _
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Action, Animation
from game.ui.core.easing import arch, ease_in_out, ease_out, overshoot, part
from game.ui.core.geometry import Point, lerp
from game.ui.core.kit import Kit
from game.ui.core.style import Face, Font
from game.ui.look import theme
from game.ui.look.confetti import Confetti
from game.ui.look.mascot.acts import Mood
from game.ui.look.mascot.rig import Mascot
from game.ui.screens.map import gates, road
from game.ui.screens.map.perches import perch_of
from game.ui.screens.map.view import View

# All in seconds. The mascot crouches and lands in step with these two.
_CROUCH, _FLIGHT = 0.15, 0.38
_STARS = (0.05, 0.6)
_DOORS, _TITLE = (1.0, 1.7), (1.35, 4.1)
_BURST, _SPARKS = (1.25, 2.7), 30
_UNLOCK, _REST, _REST_AT_GATE = 0.35, 0.42, 0.85
_ARC = 34
_NEW_CHAPTER = Font(Face.DISPLAY, 24, theme.YELLOW, outline=0x45107A)
_CHAPTER_NAME = Font(Face.DISPLAY, 32, theme.CARD_TITLE.colour)
_BANNER = (350, 109)


class _Hop(NamedTuple):
    takeoff: float
    landing_place: complex


class Journey:
    def __init__(self, kit: Kit, traveller: Mascot, won: int, on_end: Action) -> None:
        self.won = won
        # The land whose gate it opens, if any.
        self.gate = chapter_of(won + 1) if won % CHAPTER_LENGTH == 0 else None
        self._kit, self._traveller, self._hops = kit, traveller, self._route()
        self._arrival = self._hops[-1].takeoff + _FLIGHT
        self._length = self._arrival + (_REST_AT_GATE if self.gate else _REST)
        self._animation = Animation(kit.clock, self._length)
        self._confetti: Confetti | None = None
        self._cues = [*self._cues_on_the_way(), (self._length, on_end)]
        if not kit.clock.reduced_motion:
            self._animation.start()
        for seconds, action in self._cues:
            kit.clock.after(seconds, action)

    @property
    def words(self) -> str:
        if self.gate:
            return _("The gate to {chapter} is open.", chapter=gates.name_of(self.gate))
        return _("Level {number} is unlocked.", number=self.won + 1)

    @property
    def stars_landed(self) -> float:
        return part(self._time, *_STARS)

    @property
    def unlocking(self) -> float:
        return part(self._time, self._arrival - 0.1, self._arrival - 0.1 + _UNLOCK)

    @property
    def opening(self) -> float:
        return ease_in_out(part(self._time, *_DOORS))

    @property
    def watched(self) -> float:
        """The height on the map that the screen should follow."""
        start, end = road.place_of(self.won).imag, road.place_of(self.won + 1).imag
        if not self.gate:
            return end
        gate = road.gate_of(self.gate).imag + 50
        height = lerp(start, gate, ease_in_out(part(self._time, 0.3, _DOORS[0])))
        return lerp(
            height, end, ease_in_out(part(self._time, self._hops[1].takeoff, self._arrival))
        )

    def traveller_at(self) -> tuple[complex, float]:
        """The ground under it, and how far above that it is."""
        place = perch_of(self.won)
        for takeoff, landing_place in self._hops:
            if (share := part(self._time, takeoff, takeoff + _FLIGHT)) < 1:
                return place + (landing_place - place) * share, _ARC * arch(share)
            place = landing_place
        return place, 0

    def stop(self) -> None:
        for _seconds, action in self._cues:
            self._kit.clock.cancel(action)

    def draw_light(self, canvas: Canvas, view: View) -> None:
        glow = part(self._time, _DOORS[0], _DOORS[1]) - part(self._time, 2.9, 3.6)
        if self.gate and glow:
            (x, y), size = gates.doorway_of(view, self.gate), 400 * view.scale * glow**0.5
            canvas.sprite("rays", x, y, size, alpha=glow, angle=0.35 * self._time)
            canvas.sprite("glow/white", x, y, 0.5 * size, alpha=glow)

    def draw_fanfare(self, canvas: Canvas, view: View) -> None:
        if self.gate and 0 < (burst := part(self._time, *_BURST)) < 1:
            _draw_burst(canvas, gates.doorway_of(view, self.gate), burst)
        if self._confetti:
            self._confetti.draw(canvas, view.rect)
        if self.gate and (shown := part(self._time, _TITLE[0], _TITLE[0] + 0.35)):
            x, y = view.rect.centre.x, max(125, 0.22 * view.rect.height)
            alpha = min(2 * shown, 1 - part(self._time, _TITLE[1] - 0.2, _TITLE[1]))
            with canvas.group(Point(x, y), overshoot(shown) * min(1, view.scale), alpha):
                canvas.stamp("banner", x, y, *_BANNER)
                canvas.text(_("New chapter!"), Point(x, y - 56), _NEW_CHAPTER, room=300)
                canvas.text(gates.name_of(self.gate), Point(x, y - 6), _CHAPTER_NAME, room=225)

    @property
    def _time(self) -> float:
        return self._animation.progress * self._length

    def _route(self) -> list[_Hop]:
        perch = perch_of(self.won + 1)
        if not self.gate:
            return [_Hop(0.36, perch)]
        gate = road.gate_of(self.gate)
        stops = gate - 14j, gate + 30j, road.road_at(gate.imag + 150), perch
        return list(map(_Hop, (0.36, 1.95, 2.45, 2.95), stops))

    def _cues_on_the_way(self) -> list[tuple[float, Callable[[], None]]]:
        play = self._kit.play
        cues: list[tuple[float, Action]] = [
            (hop.takeoff - _CROUCH, partial(self._crouch, hop)) for hop in self._hops
        ]
        cues.append((self._arrival - 0.1, partial(play, "unlock")))
        if self.gate:
            cues += [(_DOORS[0] - 0.25, partial(play, "chest")), (_TITLE[0], self._celebrate)]
        return cues

    def _crouch(self, hop: _Hop) -> None:
        self._traveller.facing = 1 if hop.landing_place.real > self.traveller_at()[0].real else -1
        self._traveller.act(Mood.LEAP, then=Mood.IDLE)
        self._kit.play("advance" if hop is self._hops[-1] else "pop")

    def _celebrate(self) -> None:
        self._confetti = Confetti(self._kit, theme.CANDY.confetti)
        self._traveller.act(Mood.CHEER, then=Mood.IDLE)
        self._kit.play("trophy")


def _draw_burst(canvas: Canvas, doorway: Point, t: float) -> None:
    """Stars and confetti, thrown out of the gate and falling."""
    sprites = ("star/full", *theme.CANDY.confetti)
    for number in range(_SPARKS):
        thrown = rect((110 + 5 * number) * ease_out(t), 2.4 * number)
        x, y = doorway.x + thrown.real, doorway.y + thrown.imag + 220 * t * (t - 0.6)
        size, alpha = 18 + number % 4 * 5, min(1, 4 * (1 - t))
        canvas.sprite(sprites[number % len(sprites)], x, y, size, None, alpha, number + 5 * t)
