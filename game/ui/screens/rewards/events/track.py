"""The race track and its six runners, who run the stretch that the last win earned."""

from collections.abc import Sequence
from math import pi, sin
from typing import NamedTuple

from game.messages import _
from game.progress.rewards.race import FINISH
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, ease_in_out, part
from game.ui.core.geometry import Point, Rect, clamp, lerp
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Face, Font, Surface, fade, flat
from game.ui.look import theme
from game.ui.screens.rewards.events.runners import Runner, draw_bot_tag
from game.ui.widgets.widget import Widget

_TURF = Surface(fade(0x1E7F52, 0x3DB572), flat(0x17663F), 12, 1.5)
_RACE_LANES = (fade(0x6B3B2C, 0x572D22), fade(0x7C4834, 0x683A2A))
_OWN_LANE = fade(0xFFF0A0, 0xFFD95E)
_NAME_PLATE = fade(0xFFF6E3, 0xF7E0BC)
_TRACK_LINE = flat(theme.WHITE)
_CHEQUER = flat(0x3A2779)
_BOT_STREAK = flat(0xFFD9B0, 0.4)
_FOOT_SHADOW = flat(0x2A0F08, 0.3)
_DUST = fade(theme.WHITE, 0xEBD3C0)
_STEP_NUMBER = Font(Face.DISPLAY, 13, theme.WHITE)
_OWN_NAME = Font(Face.DISPLAY, 20, theme.BERRY)
_STRIDES_IN_RUN = 13
RUN_TIME = 2.2
# Shares of the run: the screen fades in before they set off, and places change as they arrive.
_SET_OFF, _ARRIVE = 0.2, 0.85
_PUFFS, _ROSETTE = 4, 22
_LANES, _VERGE, _KERB, _NAMES_WIDTH = 6, 26, 5, 78
_CHEQUERS_IN_LANE, _KERB_STRIPE = 4, 18


class Course(NamedTuple):
    """The track's measurements, and all of it that never moves."""

    rect: Rect

    @property
    def lane_height(self) -> float:
        return (self.rect.height - _VERGE - 2 * _KERB) / _LANES

    @property
    def runner_size(self) -> int:
        return round(self.lane_height * 1.2)

    def lane(self, number: int) -> Rect:
        top = _VERGE + _KERB + number * self.lane_height
        return self.rect.inset(_KERB, 0).band(top, self.lane_height)

    def name_plate(self, number: int) -> Rect:
        return self.lane(number)._replace(width=_NAMES_WIDTH)

    def x_at(self, steps: float) -> float:
        lane, half = self.lane(0), self.runner_size * 0.44
        return lerp(lane.x + _NAMES_WIDTH + half, lane.right - half, steps / FINISH)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, _TURF)
        for number in range(_LANES):
            lane = self.lane(number)
            canvas.fill(lane, _RACE_LANES[number % 2] if number else _OWN_LANE)
            if number:
                canvas.fill(self.name_plate(number), _NAME_PLATE)
            canvas.fill(lane.band(0, 1.5), _TRACK_LINE)
        self._draw_steps(canvas)
        self._draw_kerb(canvas)
        self._draw_finish(canvas)

    def _draw_steps(self, canvas: Canvas) -> None:
        top, height = self.lane(0).y, _LANES * self.lane_height
        canvas.fill(Rect(self.name_plate(0).right, top, 3, height), _TRACK_LINE)
        for step in range(1, FINISH):
            x = self.x_at(step)
            canvas.fill(Rect(x - 0.75, top, 1.5, height), _TRACK_LINE, alpha=0.2)
            canvas.text(str(step), Point(x, self.rect.y + _VERGE / 2 + 1), _STEP_NUMBER)
        start = Point(self.name_plate(0).centre.x, self.rect.y + _VERGE / 2 + 1)
        canvas.text(_("START"), start, _STEP_NUMBER)

    def _draw_kerb(self, canvas: Canvas) -> None:
        kerb = self.rect.inset(_KERB, 0).band(_VERGE, _KERB)
        canvas.fill(kerb, _TRACK_LINE)
        for stripe in kerb.columns(max(1, int(kerb.width / _KERB_STRIPE)), 0)[::2]:
            canvas.fill(stripe, theme.METER_FILL)

    def _draw_finish(self, canvas: Canvas) -> None:
        side, x, top = self.lane_height / _CHEQUERS_IN_LANE, self.x_at(FINISH), self.lane(0).y
        canvas.fill(Rect(x - side, top, 2 * side, _LANES * self.lane_height), _TRACK_LINE)
        for row in range(_LANES * _CHEQUERS_IN_LANE):
            canvas.fill(Rect(x - side * (row % 2), top + row * side, side, side), _CHEQUER)
        canvas.stamp("race/finish", x + 12, top - 18, 36, 48)


class RaceTrack(Widget):
    def __init__(self, kit: Kit) -> None:
        super().__init__()
        self.is_live = False
        self._kit = kit
        self._before: Sequence[Runner] = ()
        self._runners: Sequence[Runner] = ()
        self._run = Animation(kit.clock, RUN_TIME)

    def show(self, before: Sequence[Runner], runners: Sequence[Runner]) -> None:
        if runners == self._runners:
            return
        self.finish()
        self._before, self._runners = before, runners
        if before != runners and not self._kit.clock.reduced_motion:
            self._run.start()
            self._kit.clock.after(RUN_TIME * _SET_OFF, self._play_dash)

    def finish(self) -> None:
        self._run.finish()
        self._kit.clock.cancel(self._play_dash)

    def height_for(self, width: float) -> float:
        return self.height_with(lane=clamp(width / 8, 32, 46))

    def height_with(self, lane: float) -> float:
        return _VERGE + 2 * _KERB + _LANES * round(lane)

    def describe(self) -> tuple[Node, ...]:
        lane = Course(self.rect).lane
        return tuple(
            Node(f"{self.id}-{number}", "output", runner.label, lane(number), runner.in_words)
            for number, runner in enumerate(self._runners)
        )

    def draw(self, canvas: Canvas) -> None:
        course, progress = Course(self.rect), self._run.progress
        placed = self._runners if progress >= _ARRIVE else self._before
        canvas.again(self.memo, (course, placed), lambda on: _draw_ground(on, course, placed))
        for number in range(len(self._runners)):
            self._draw_runner(canvas, course, number, part(progress, _SET_OFF, _ARRIVE))

    def _play_dash(self) -> None:
        self._kit.play("dash")

    def _draw_runner(self, canvas: Canvas, course: Course, number: int, share: float) -> None:
        before, runner = self._before[number], self._runners[number]
        lane, size = course.lane(number), course.runner_size
        x = course.x_at(lerp(before.steps, runner.steps, ease_in_out(share)))
        feet = Point(x, lane.bottom - size * 0.12)
        start = course.name_plate(number).right + 6
        streak = Rect(start, lane.centre.y, x - start, size * 0.2)
        if runner.steps:
            canvas.fill(streak, _BOT_STREAK if runner.is_bot else theme.METER_FILL, size)
        canvas.fill(Rect.around(feet, size * 0.56, size * 0.13), _FOOT_SHADOW, size)
        if 0 < share < 1 and before.steps != runner.steps:
            strides, spring = share * _STRIDES_IN_RUN + number / 3, size * 0.14
            _draw_dust(canvas, feet, size, strides, arch(share) ** 0.5)
        else:
            pace = self._kit.clock.drift() / theme.JOG_TIME if self.is_live else 0
            strides, spring = pace * (1 + number / 16), size * 0.04
        y = feet.y - size * 0.42 - spring * abs(sin(pi * strides))
        canvas.stamp(f"{runner.sprite}/{int(strides) % 2}", x, y, size)


def _draw_ground(canvas: Canvas, course: Course, runners: Sequence[Runner]) -> None:
    course.draw(canvas)
    for number, runner in enumerate(runners):
        plate = course.name_plate(number)
        rosette = Rect.around(Point(plate.x + 3 + _ROSETTE / 2, plate.centre.y), _ROSETTE, _ROSETTE)
        left = rosette.right + 3 if runner.place else plate.x
        x, y, room = (left + plate.right) / 2, plate.centre.y, plate.right - left - 5
        if runner.place:
            canvas.surface(rosette, theme.ROSETTES[min(runner.place, len(theme.ROSETTES)) - 1])
            canvas.text(str(runner.place), rosette.centre, theme.PLACE_NUMBER)
        if runner.is_bot:
            canvas.text(runner.name, Point(x, y - 7), theme.BOT_NAME, room=room)
            draw_bot_tag(canvas, Point(x, y + 8))
        else:
            canvas.text(runner.name, Point(x, y), _OWN_NAME, room=room)


def _draw_dust(canvas: Canvas, feet: Point, size: float, strides: float, strength: float) -> None:
    for puff in range(_PUFFS):
        age = (strides / 3 + puff / _PUFFS) % 1
        at = Point(feet.x - size * (0.2 + 0.6 * age), feet.y - size * age * (0.1 + puff % 2 * 0.16))
        across = size * (0.14 + 0.26 * age)
        canvas.fill(Rect.around(at, across, across), _DUST, across, strength * (1 - age**2))
