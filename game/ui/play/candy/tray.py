"""The buttons of the three boosters."""

from collections.abc import Callable
from functools import partial

from game.messages import N_, _
from game.progress.trail.stock import Item
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node, flag
from game.ui.look import theme
from game.ui.widgets.badge import draw_count
from game.ui.widgets.control import Control
from game.ui.widgets.widget import Widget

BOOSTERS: dict[Item, str] = {"smash": N_("Smash"), "swap": N_("Swap"), "mix": N_("Mix")}
_LARGEST, _GAP = 66, 6
_WIDEST_ROW = 240
_BADGE = 22
_TAG_WIDTH, _TAG_HEIGHT = 54, 18


class BoosterButton(Control):
    def __init__(self, kit: Kit, item: Item, action: Callable[[], None]) -> None:
        super().__init__(kit, _(BOOSTERS[item]), action)
        # None is as many as the player likes.
        self.stock: int | None = None
        self.is_in_hand = False
        self._sprite = f"booster/{item}"

    def describe(self) -> tuple[Node, ...]:
        left = () if self.stock is None else (("description", _("{count} left", count=self.stock)),)
        states = (flag("pressed", self.is_in_hand), flag("disabled", self.stock == 0), *left)
        return (Node(self.id, "button", self.name, self.rect, states=states),)

    def draw(self, canvas: Canvas) -> None:
        key = self.appearance, self.stock, self.is_in_hand
        canvas.again(self.memo, key, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        rect = self.rect
        swell = self.kit.motion(0.1 * self.is_in_hand - 0.07 * self.pressed.value)
        with canvas.group(rect.centre, 1 + swell):
            canvas.surface(rect, theme.BOOSTER_IN_HAND if self.is_in_hand else theme.BOOSTER_DISC)
            alpha = 0.35 if self.stock == 0 else 1
            x, y = rect.centre
            canvas.stamp(self._sprite, x, y - 4, round(rect.width * 0.76), alpha=alpha)
            tag = Rect.around(Point(x, rect.bottom - 6), min(_TAG_WIDTH, rect.width), _TAG_HEIGHT)
            canvas.surface(tag, theme.BOOSTER_TAG)
            font = self.kit.type.fitted(self.name, theme.BOOSTER_NAME, tag.width - 8)
            canvas.text(self.name, tag.centre, font)
            if self.stock is not None:
                draw_count(canvas, self.stock, Point(rect.right - 9, rect.y + 9), _BADGE)
        self.draw_focus(canvas, rect.width / 2)


class Tray(Widget):
    def __init__(self, kit: Kit, on_pick: Callable[[Item], None]) -> None:
        super().__init__()
        self.buttons = {item: BoosterButton(kit, item, partial(on_pick, item)) for item in BOOSTERS}
        self.children = tuple(self.buttons.values())

    def place(self, rect: Rect) -> None:
        super().place(rect)
        across = rect.inset(max(0, rect.width - _WIDEST_ROW) / 2, 0).columns(len(BOOSTERS), _GAP)
        slots = max(across, rect.rows(len(BOOSTERS), _GAP), key=_side_in)
        side = _side_in(slots)
        for button, slot in zip(self.children, slots, strict=True):
            button.place(Rect.around(slot.centre, side, side))


def _side_in(slots: list[Rect]) -> float:
    return min(slots[0].width, slots[0].height, _LARGEST)
