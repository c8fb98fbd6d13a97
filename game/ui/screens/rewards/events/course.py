"""The ground that the race is run on: its measurements, and all of it that never moves."""

from typing import NamedTuple

from game.progress.rewards.race import FINISH
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.look import theme

LANES = 6
VERGE, KERB = 26, 5
_NAMES_WIDTH = 78
_CHEQUERS_IN_LANE = 4
_KERB_STRIPE = 18


class Course(NamedTuple):
    rect: Rect

    @property
    def lane_height(self) -> float:
        return (self.rect.height - VERGE - 2 * KERB) / LANES

    @property
    def runner_size(self) -> int:
        return round(self.lane_height * 1.2)

    def lane(self, number: int) -> Rect:
        top = VERGE + KERB + number * self.lane_height
        return self.rect.inset(KERB, 0).band(top, self.lane_height)

    def name_plate(self, number: int) -> Rect:
        return self.lane(number)._replace(width=_NAMES_WIDTH)

    def x_at(self, steps: float) -> float:
        lane, half = self.lane(0), self.runner_size * 0.44
        return lerp(lane.x + _NAMES_WIDTH + half, lane.right - half, steps / FINISH)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, theme.TURF)
        for number in range(LANES):
            lane = self.lane(number)
            canvas.fill(lane, theme.RACE_LANES[number % 2] if number else theme.OWN_LANE)
            if number:
                canvas.fill(self.name_plate(number), theme.NAME_PLATE)
            canvas.fill(lane.band(0, 1.5), theme.TRACK_LINE)
        self._draw_marks(canvas)
        self._draw_kerb(canvas)
        self._draw_finish(canvas)

    def _draw_marks(self, canvas: Canvas) -> None:
        top, height = self.lane(0).y, LANES * self.lane_height
        canvas.fill(Rect(self.name_plate(0).right, top, 3, height), theme.TRACK_LINE)
        for step in range(1, FINISH):
            x = self.x_at(step)
            canvas.fill(Rect(x - 0.75, top, 1.5, height), theme.TRACK_LINE, alpha=0.2)
            canvas.text(str(step), Point(x, self.rect.y + VERGE / 2 + 1), theme.STEP_NUMBER)
        start = Point(self.name_plate(0).centre.x, self.rect.y + VERGE / 2 + 1)
        canvas.text("START", start, theme.STEP_NUMBER)

    def _draw_kerb(self, canvas: Canvas) -> None:
        kerb = self.rect.inset(KERB, 0).band(VERGE, KERB)
        canvas.fill(kerb, theme.TRACK_LINE)
        for stripe in kerb.columns(max(1, int(kerb.width / _KERB_STRIPE)), 0)[::2]:
            canvas.fill(stripe, theme.METER_FILL)

    def _draw_finish(self, canvas: Canvas) -> None:
        side, x, top = self.lane_height / _CHEQUERS_IN_LANE, self.x_at(FINISH), self.lane(0).y
        canvas.fill(Rect(x - side, top, 2 * side, LANES * self.lane_height), theme.TRACK_LINE)
        for row in range(LANES * _CHEQUERS_IN_LANE):
            canvas.fill(Rect(x - side * (row % 2), top + row * side, side, side), theme.CHEQUER)
        canvas.stamp("race/finish", x + 12, top - 18, 36, 48)
