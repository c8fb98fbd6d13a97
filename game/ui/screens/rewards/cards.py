"""What the reward pages are built from: rows, columns and something to claim."""

from collections.abc import Callable

from game.messages import _
from game.progress.rewards.features import Feature
from game.ui.core.clock import Animation
from game.ui.core.geometry import Rect
from game.ui.core.kit import Kit
from game.ui.widgets.control import Control
from game.ui.widgets.widget import Widget

_CLAIM_TIME = 0.7
GAP = 8


class VBox(Widget):
    """Its visible children one under another, centred in any height to spare."""

    def __init__(self, *rows: Widget, gap: float = GAP) -> None:
        super().__init__()
        self.children, self._gap = rows, gap

    def height_for(self, width: float) -> float:
        return sum(row.height_for(width) + self._gap for row in self.shown()) - self._gap

    def place(self, rect: Rect) -> None:
        super().place(rect)
        top = (rect.height - self.height_for(rect.width)) / 2
        for row in self.shown():
            row.place(rect.band(top, row.height_for(rect.width)))
            top += row.rect.height + self._gap


class HBox(Widget):
    """Its children side by side, in equal widths."""

    def __init__(self, *cells: Widget, height: float, gap: float = 0, margin: float = 0) -> None:
        super().__init__()
        self.children, self.fixed_height, self._gap, self._margin = cells, height, gap, margin

    def place(self, rect: Rect) -> None:
        super().place(rect)
        slots = rect.inset(self._margin, 0).columns(len(self.children), self._gap)
        for cell, slot in zip(self.children, slots, strict=True):
            cell.place(slot)


class ClaimButton(Control):
    """It shows a reward, and takes a tap anywhere while that can be claimed."""

    def __init__(self, kit: Kit, claim: Callable[[], None]) -> None:
        super().__init__(kit, "", claim)
        self.is_claimable = False
        self.stamping = Animation(kit.clock, _CLAIM_TIME)

    def activate(self, part: str = "") -> None:
        if self.is_claimable:
            self.action()

    def flags(self) -> dict[str, bool]:
        return {"disabled": not self.is_claimable}


def wide(widget: Widget) -> Widget:
    widget.is_wide = True
    return widget


def how_to_unlock(feature: Feature) -> str:
    return _("Win level {level} to unlock this.", level=feature.level - 1)


def out_of(count: int, total: int) -> str:
    return _("{count} of {total}", count=str(count), total=str(total))
