"""The mascot in a dialog: as one of its rows, or on its panel. It acts once, and then settles."""

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look.mascot.acts import Mood
from game.ui.look.mascot.rig import Mascot
from game.ui.widgets.dialog import Dialog, Ornament
from game.ui.widgets.widget import Widget

_TALLEST, _SHORTEST = 176, 84
# As shares of its height: the room that it needs, and how much shows when it looks over an edge.
_HEADROOM, _WIDTH, _PEEKING = 1.12, 0.86, 0.8
_STANDS_FROM = 128
_GAP = 4


class MascotRow(Widget):
    """It only decorates, so a screen reader is told nothing."""

    def __init__(self, kit: Kit, mood: Mood, height: float = 140) -> None:
        super().__init__()
        self.mascot, self.fixed_height = Mascot(kit.clock, mood, is_lively=False), height

    def draw(self, canvas: Canvas) -> None:
        foot = Point(self.rect.centre.x, self.rect.bottom - _GAP)
        self.mascot.draw(canvas, foot, (self.rect.height - _GAP) / _HEADROOM)


class Perch(Ornament):
    """It stands on the panel or beside it, or looks over it. With no room to spare, it is away."""

    def __init__(self, kit: Kit, mood: Mood) -> None:
        self.mascot = Mascot(kit.clock, mood, is_lively=False)
        self._foot, self._height = Point(0, 0), 0.0
        # All that shows of it, while the rest is behind the panel.
        self._window: Rect | None = None

    def fit(self, panel: Rect, room: Rect) -> Rect:
        above, beside = room.height - panel.height, panel.x - room.x
        self._height, self._window = 0, None
        if above >= _STANDS_FROM:
            self._height = min(_TALLEST, above / _HEADROOM)
            panel = _lowered(panel, room, self._height * _HEADROOM)
            self._foot = Point(panel.centre.x, panel.y + _GAP)
        elif beside >= _SHORTEST * _WIDTH:
            self._height = min(_TALLEST, beside / _WIDTH)
            self._foot = Point(panel.x - self._height * _WIDTH / 2 - _GAP, panel.bottom - _GAP)
        elif above >= _SHORTEST * _PEEKING:
            self._height = above / _PEEKING
            panel = _lowered(panel, room, above)
            self._foot = Point(panel.centre.x, panel.y + self._height * 0.24)
            self._window = Rect(panel.x, 0, panel.width, panel.y)
        return panel

    def draw(self, canvas: Canvas) -> None:
        if self._window:
            with canvas.clip(self._window):
                self.mascot.draw(canvas, self._foot, self._height)
        elif self._height:
            self.mascot.draw(canvas, self._foot, self._height)


def put_mascot_on(dialog: Dialog, kit: Kit, mood: Mood) -> Mascot:
    dialog.ornament = perch = Perch(kit, mood)
    dialog.lay_out_again()
    return perch.mascot


def _lowered(panel: Rect, room: Rect, by: float) -> Rect:
    """So that the two together are in the middle, or a little above it."""
    return panel._replace(y=max(panel.y + by / 3, room.y + by))
