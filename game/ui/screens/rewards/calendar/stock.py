"""What the player owns: boosters on one shelf, and gifts for the next board on another."""

from game.progress.rewards.bundle import Bundle, Item
from game.progress.rewards.streak import GIFTS
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.screens.rewards.items import ITEMS, caption_of
from game.ui.widgets.badge import draw_count
from game.ui.widgets.widget import Widget

_SHELVES: tuple[tuple[Item, ...], ...] = (("smash", "swap", "mix", "rescue", "shield"), GIFTS)
_SHELF_HEIGHT, _GAP, _ICON = 90, 7, 44


class Stock(Widget):
    note = "Boosters help when you are stuck. Your next level takes one of each gift below them."

    def __init__(self, kit: Kit) -> None:
        super().__init__()
        self.owned = Bundle()
        self._type = kit.type
        self._shelves: list[Rect] = []
        self._slots: dict[Item, Rect] = {}

    def height_for(self, width: float) -> float:
        return len(_SHELVES) * (_SHELF_HEIGHT + _GAP) - _GAP

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self._shelves = rect.rows(len(_SHELVES), _GAP)
        for items, shelf in zip(_SHELVES, self._shelves, strict=True):
            self._slots.update(zip(items, shelf.inset(3, 0).columns(len(items), 0), strict=True))

    def describe(self) -> tuple[Node, ...]:
        return tuple(
            Node(
                f"{self.id}-{item}", "output", ITEMS[item][1], slot, str(getattr(self.owned, item))
            )
            for item, slot in self._slots.items()
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.rect, self.owned), self._draw)

    def _draw(self, canvas: Canvas) -> None:
        for shelf in self._shelves:
            canvas.surface(shelf, theme.GOAL_WELL)
        for item, slot in self._slots.items():
            self._draw_item(canvas, item, slot)

    def _draw_item(self, canvas: Canvas, item: Item, slot: Rect) -> None:
        sprite, name, count = ITEMS[item][0], caption_of(item), getattr(self.owned, item)
        x, y = slot.centre.x, slot.y + 6 + _ICON / 2
        canvas.stamp(sprite, x, y, _ICON, alpha=1 if count else 0.4)
        draw_count(canvas, count, Point(x + 14, y + 15))
        font = self._type.preferred(theme.PRIZE_NAME)
        lines = name.split() if self._type.width(name, font) > slot.width - 4 else [name]
        for number, line in enumerate(lines):
            at = Point(x, slot.bottom - 18 + font.size * (number - (len(lines) - 1) / 2))
            canvas.text(line, at, self._type.fitted(line, theme.PRIZE_NAME, slot.width - 4))
