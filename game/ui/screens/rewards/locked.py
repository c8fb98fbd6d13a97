"""A reward screen before it is unlocked: Sprig shows what is coming, and how near it is."""

from game.progress.rewards.features import Feature
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import fade
from game.ui.look.mascot.acts import Mood
from game.ui.look.mascot.rig import Mascot
from game.ui.screens.rewards import ornaments
from game.ui.screens.rewards.cards import how_to_unlock
from game.ui.screens.rewards.showcase import draw_framed, spotlit
from game.ui.widgets.widget import Widget

_SETTING = spotlit(fade(0x36B4FF, 0x5A3CD8), 0.66, 0.4)
_WIDTH, _HEIGHT, _METER = 400, 330, 30


class LockedNotice(Widget):
    def __init__(self, kit: Kit, feature: Feature, hero: str, won: int) -> None:
        super().__init__()
        self._feature, self._hero, self._won = feature, hero, won
        self._mascot = Mascot(kit.clock, Mood.POINT)

    def place(self, rect: Rect) -> None:
        room = rect.inset(14, 0).band(40, rect.height - 54)
        super().place(Rect.around(room.centre, min(room.width, _WIDTH), min(room.height, _HEIGHT)))

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "text", "", self.rect, how_to_unlock(self._feature)),)

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, self.rect, self._draw)
        foot = Point(self.rect.x + self.rect.width * 0.25, self._stage.bottom - 6)
        self._mascot.draw(canvas, foot, self._size * 0.95)

    @property
    def _stage(self) -> Rect:
        return self.rect.band(30, self.rect.height - _METER - 66)

    @property
    def _size(self) -> int:
        return round(min(self._stage.height, self.rect.width * 0.5))

    def _draw(self, canvas: Canvas) -> None:
        rect, stage, size, level = self.rect, self._stage, self._size, self._feature.level - 1
        draw_framed(canvas, rect, _SETTING)
        ornaments.draw_title(canvas, Point(rect.centre.x, rect.y + 6), self._feature.how_to_unlock)
        x, y = rect.x + rect.width * 0.66, (stage.centre.y + stage.bottom - size * 0.6) / 2
        canvas.stamp("stand/gold", x, y + size * 0.38, round(size * 0.9), round(size * 0.42))
        canvas.stamp(self._hero, x, y - size * 0.06, round(size * 0.9))
        meter = Rect(rect.x + 22, rect.bottom - _METER - 24, rect.width - 60, _METER)
        ornaments.draw_meter(canvas, meter, self._won / level)
        ornaments.draw_meter_count(canvas, meter, self._won, level)
        canvas.stamp("node/padlock", meter.right, meter.centre.y - 3, 60)
