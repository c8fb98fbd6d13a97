"""The boosters and gifts that the player owns, on two shelves."""

from game.progress.rewards.bundle import Bundle, Item
from game.progress.rewards.streak import GIFTS
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import item_caption, item_name, item_sprite
from game.ui.look import theme
from game.ui.screens.rewards.cards import HBox, VBox
from game.ui.screens.rewards.ornaments import draw_plank
from game.ui.widgets.badge import draw_count
from game.ui.widgets.picture import Picture
from game.ui.widgets.widget import Widget

_BOOSTERS: tuple[Item, ...] = ("smash", "swap", "mix", "rescue", "shield")
_SHELF, _PLANK, _ICON = 86, 22, 52


class _Shelf(HBox):
    def draw(self, canvas: Canvas) -> None:
        draw_plank(canvas, self.rect.inset(4, 0).band(_SHELF - _PLANK, _PLANK))
        super().draw(canvas)


def stock_shelves(owned: Bundle) -> Widget:
    def shelf(items: tuple[Item, ...]) -> Widget:
        pictures = (_stock_of(item, getattr(owned, item)) for item in items)
        return _Shelf(*pictures, height=_SHELF, margin=8)

    return VBox(shelf(_BOOSTERS), shelf(GIFTS))


def _stock_of(item: Item, count: int) -> Picture:
    def paint(canvas: Canvas, rect: Rect) -> None:
        x, y = rect.centre.x, rect.bottom - _PLANK - _ICON / 2 - 1
        canvas.stamp(item_sprite(item), x, y, _ICON, alpha=1 if count else 0.5)
        draw_count(canvas, count, Point(x + 16, y + 14), 22)
        at = Point(x, rect.bottom - _PLANK / 2)
        canvas.text(item_caption(item), at, theme.TAG_NAME, room=rect.width - 4)

    return Picture(paint, 0, str(count), "output", item_name(item), is_still=True)
