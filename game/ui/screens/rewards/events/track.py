"""The six runners on the track, who run the stretch that the last win earned."""

from collections.abc import Callable, Sequence
from functools import partial
from math import pi, sin

from game.progress.rewards.race import FINISH
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, ease_in_out, part
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import fade, flat
from game.ui.look import theme
from game.ui.screens.rewards.events.course import Course
from game.ui.screens.rewards.events.runners import Runner, draw_bot_tag, draw_runner
from game.ui.widgets.widget import Widget

_FOOT_SHADOW = flat(theme.INK, 0.22)
_DUST = fade(theme.WHITE, 0xEBD3C0)
_OWN_NAME = theme.PLACE_NUMBER.sized(22)
_ELBOW_ROOM, _FINISH_ROOM = 24, 17
_STRIDES_IN_RUN = 13
RUN_TIME = 2.2
# Shares of the run: the screen fades in before they set off, and places change as they arrive.
_SET_OFF, _ARRIVE = 0.2, 0.85
_PUFFS, _ROSETTE, _BOT, _PLAYER, _TAG = 4, 20, 48, 68, 34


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
        for number in reversed(range(len(self._runners))):
            self._draw_runner(canvas, course, number, part(progress, _SET_OFF, _ARRIVE))

    def _play_dash(self) -> None:
        self._kit.play("dash")

    def _draw_runner(self, canvas: Canvas, course: Course, number: int, share: float) -> None:
        before, runner = self._before[number], self._runners[number]
        size = round((_BOT if runner.is_bot else _PLAYER) * course.scale**0.6)
        feet = course.feet(number, lerp(before.steps, runner.steps, ease_in_out(share)))
        canvas.fill(Rect.around(feet, size * 0.56, size * 0.13), _FOOT_SHADOW, size)
        if 0 < share < 1 and before.steps != runner.steps:
            strides, spring = share * _STRIDES_IN_RUN + number / 3, size * 0.14
            _draw_dust(canvas, feet, size, strides, arch(share) ** 0.5)
        else:
            pace = self._kit.clock.drift() / theme.JOG_TIME if self.is_live else 0
            strides, spring = pace * (1 + number / 16), size * 0.04
        feet = Point(feet.x, feet.y - spring * abs(sin(pi * strides)))
        draw_runner(canvas, runner, feet, size, strides)


def _draw_ground(canvas: Canvas, course: Course, runners: Sequence[Runner]) -> None:
    course.draw(canvas, won=runners[0].steps)
    xs = [course.feet(number, runner.steps).x for number, runner in enumerate(runners)]
    for number, runner in enumerate(runners):
        # The nearer runner's head reaches into this lane.
        gaps = _gaps(course, number, {xs[number], xs[max(0, number - 1)]})
        _draw_name(canvas, runner, partial(course.middle, number), xs[number], gaps)


def _gaps(course: Course, lane: int, runners: set[float]) -> list[tuple[float, float]]:
    """The stretches of a lane that are clear of runners and of the finish."""
    finish = course.feet(lane, FINISH).x - _FINISH_ROOM
    starts = course.rect.x + 4, *(x + _ELBOW_ROOM for x in sorted(runners))
    ends = *(x - _ELBOW_ROOM for x in sorted(runners)), finish
    return [(start, min(end, finish)) for start, end in zip(starts, ends, strict=True)]


def _draw_name(
    canvas: Canvas,
    runner: Runner,
    on_lane: Callable[[float], Point],
    x: float,
    gaps: Sequence[tuple[float, float]],
) -> None:
    """Its place, its name and whether it is a bot, in a row that leads away from the runner.

    The name gives way if no gap is wide enough.
    """
    font = canvas.type.fitted(runner.name, theme.TAG_NAME if runner.is_bot else _OWN_NAME, 48)
    width = canvas.type.width(runner.name, font)
    whole = (_ROSETTE + 4) * bool(runner.place) + width + _TAG * runner.is_bot

    def merit(gap: tuple[float, float]) -> tuple[float, float]:
        return min(gap[1] - gap[0], whole), -min(abs(gap[0] - x) - 1, abs(gap[1] - x))

    start, end = max(gaps, key=merit)
    width *= end - start >= whole
    x, side = (start, 1) if start > x else (end, -1)
    if runner.place:
        rosette = Rect.around(on_lane(x + side * _ROSETTE / 2), _ROSETTE, _ROSETTE)
        canvas.surface(rosette, theme.ROSETTES[min(runner.place, len(theme.ROSETTES)) - 1])
        canvas.text(str(runner.place), rosette.centre, theme.PLACE_NUMBER)
        x += side * (_ROSETTE + 4)
    left = min(x, x + side * (width + _TAG * runner.is_bot))
    if width:
        canvas.text(runner.name, on_lane(left + width / 2), font)
    if runner.is_bot:
        draw_bot_tag(canvas, on_lane(left + width + _TAG / 2 + 2))


def _draw_dust(canvas: Canvas, feet: Point, size: float, strides: float, strength: float) -> None:
    for puff in range(_PUFFS):
        age = (strides / 3 + puff / _PUFFS) % 1
        at = Point(feet.x - size * (0.2 + 0.6 * age), feet.y - size * age * (0.1 + puff % 2 * 0.16))
        across = size * (0.14 + 0.26 * age)
        canvas.fill(Rect.around(at, across, across), _DUST, across, strength * (1 - age**2))
