"""A meter of stars that leads to the town's next building, and where to win them."""

from game.levels.chapters import levels_of
from game.messages import _
from game.progress.rewards.town import STAGE_STARS, District
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.screens.rewards import ornaments
from game.ui.screens.rewards.cards import out_of
from game.ui.widgets.widget import Widget

_BUILDING, _METER = 72, 30


class NextBuilding(Widget):
    _shown: tuple[District, int] | None = None
    _words = ""

    def show(self, district: District, stage: int) -> None:
        goal = STAGE_STARS[stage - 1]
        self._shown, self._words = (district, stage), out_of(min(district.stars, goal), goal)

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "output", _("Stars"), self.rect, self._words),)

    def draw(self, canvas: Canvas) -> None:
        if shown := self._shown:
            canvas.again(self.memo, (self.rect, shown), lambda on: self._draw(on, *shown))

    def _draw(self, canvas: Canvas, district: District, stage: int) -> None:
        rect, goal = self.rect, STAGE_STARS[stage - 1]
        meter = Rect(rect.x + 8, rect.y + 12, rect.width - _BUILDING - 20, _METER)
        x, y = rect.right - _BUILDING / 2, rect.y + _BUILDING / 2 - 4
        canvas.stamp("glow/yellow", x, y, _BUILDING + 20)
        canvas.stamp(f"town/{district.chapter}/{stage}", x, y - 4, _BUILDING)
        ornaments.draw_star_meter(canvas, meter, min(district.stars, goal), goal)
        ornaments.draw_star_price(canvas, Point(x, rect.bottom - 10), goal)
        at = Point(meter.centre.x, rect.bottom - 10)
        canvas.text(_where(district), at, theme.PLACE_NUMBER, room=meter.width)


def _where(district: District) -> str:
    levels = levels_of(district.chapter)
    if not district.is_reached:
        return _("Win level {level}", level=levels[0] - 1)
    if district.next_stage_at is None:
        return _("Complete!")
    return _("Levels {first} to {last}", first=levels[0], last=levels[-1])
