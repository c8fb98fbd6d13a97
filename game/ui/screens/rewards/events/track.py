"""The six runners on the course. They run the stretch that the last win earned."""

from collections.abc import Sequence
from math import pi, sin

from game.ui.core.canvas import Canvas, Memo
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, ease_in_out, part
from game.ui.core.geometry import Point, Rect, clamp, lerp
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.screens.rewards.events.course import KERB, LANES, VERGE, Course
from game.ui.screens.rewards.events.standings import Runner
from game.ui.widgets.widget import Widget

# Shares of the run: the screen fades in before they set off, and places change as they arrive.
_SET_OFF, _ARRIVE = 0.2, 0.85
_PUFFS = 4
_ROSETTE = 22


class Track(Widget):
    def __init__(self, kit: Kit) -> None:
        super().__init__()
        self.is_live = False
        self._kit = kit
        self._before: Sequence[Runner] = ()
        self._runners: Sequence[Runner] = ()
        self._run = Animation(kit.clock, theme.RUN_TIME)
        self._ground = Memo()

    def show(self, before: Sequence[Runner], runners: Sequence[Runner]) -> None:
        if runners == self._runners:
            return
        self.halt()
        self._before, self._runners = before, runners
        if before != runners and not self._kit.clock.reduced_motion:
            self._run.start()
            self._kit.clock.after(theme.RUN_TIME * _SET_OFF, self._patter)

    def halt(self) -> None:
        self._run.finish()
        self._kit.clock.cancel(self._patter)

    def height_for(self, width: float) -> float:
        return self.height_with(lane=clamp(width / 8, 32, 46))

    def height_with(self, lane: float) -> float:
        return VERGE + 2 * KERB + LANES * round(lane)

    def describe(self) -> tuple[Node, ...]:
        lane = Course(self.rect).lane
        return tuple(
            Node(f"{self.id}-{number}", "output", runner.label, lane(number), runner.in_words)
            for number, runner in enumerate(self._runners)
        )

    def draw(self, canvas: Canvas) -> None:
        course, progress = Course(self.rect), self._run.progress
        placed = self._runners if progress >= _ARRIVE else self._before
        key = course, placed
        canvas.again(self._ground, key, lambda _: self._draw_ground(canvas, course, placed))
        for number in range(len(self._runners)):
            self._draw_runner(canvas, course, number, part(progress, _SET_OFF, _ARRIVE))

    def _patter(self) -> None:
        self._kit.play("dash")

    def _draw_ground(self, canvas: Canvas, course: Course, runners: Sequence[Runner]) -> None:
        course.draw(canvas)
        for number, runner in enumerate(runners):
            self._draw_name(canvas, runner, course.name_plate(number))

    def _draw_name(self, canvas: Canvas, runner: Runner, plate: Rect) -> None:
        rosette = Rect.around(Point(plate.x + 3 + _ROSETTE / 2, plate.centre.y), _ROSETTE, _ROSETTE)
        left = rosette.right + 3 if runner.place else plate.x
        at, room = Point((left + plate.right) / 2, plate.centre.y), plate.right - left - 5
        if runner.place:
            canvas.surface(rosette, theme.ROSETTES[min(runner.place, len(theme.ROSETTES)) - 1])
            canvas.text(str(runner.place), rosette.centre, theme.PLACE_NUMBER)
        font = theme.BOT_NAME if runner.is_bot else theme.OWN_NAME
        font = self._kit.type.fitted(runner.name, font, room)
        canvas.text(runner.name, Point(at.x, at.y - 7 * runner.is_bot), font)
        if runner.is_bot:
            draw_bot_tag(canvas, Point(at.x, at.y + 8))

    def _draw_runner(self, canvas: Canvas, course: Course, number: int, share: float) -> None:
        before, runner = self._before[number], self._runners[number]
        lane, size = course.lane(number), course.runner_size
        x = course.x_at(lerp(before.steps, runner.steps, ease_in_out(share)))
        feet = Point(x, lane.bottom - size * 0.12)
        start = course.name_plate(number).right + 6
        streak = Rect(start, lane.centre.y, x - start, size * 0.2)
        if runner.steps:
            canvas.fill(streak, theme.BOT_STREAK if runner.is_bot else theme.METER_FILL, size)
        canvas.fill(Rect.around(feet, size * 0.56, size * 0.13), theme.FOOT_SHADOW, size)
        if 0 < share < 1 and before.steps != runner.steps:
            strides, spring = share * theme.STRIDES_IN_RUN + number / 3, size * 0.14
            _draw_dust(canvas, feet, size, strides, arch(share) ** 0.5)
        else:
            pace = self._kit.clock.drift() / theme.JOG_TIME if self.is_live else 0
            strides, spring = pace * (1 + number / 16), size * 0.04
        y = feet.y - size * 0.42 - spring * abs(sin(pi * strides))
        canvas.stamp(f"{runner.sprite}/{int(strides) % 2}", x, y, size)


def draw_bot_tag(canvas: Canvas, at: Point) -> None:
    canvas.fill(Rect.around(at, 32, 13), theme.BOT_TAG, 7)
    canvas.text("BOT", at, theme.BOT_TAG_TEXT)


def _draw_dust(canvas: Canvas, feet: Point, size: float, strides: float, strength: float) -> None:
    for puff in range(_PUFFS):
        age = (strides / 3 + puff / _PUFFS) % 1
        at = Point(feet.x - size * (0.2 + 0.6 * age), feet.y - size * age * (0.1 + puff % 2 * 0.16))
        across = size * (0.14 + 0.26 * age)
        canvas.fill(Rect.around(at, across, across), theme.DUST, across, strength * (1 - age**2))
