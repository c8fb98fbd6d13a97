"""The mascot on a dialog's panel. It acts once, and then settles."""

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look.mascot.acts import Mood
from game.ui.look.mascot.placement import HEADROOM, TO_SCARF, WIDTH, Placement
from game.ui.look.mascot.rig import Mascot
from game.ui.widgets.dialog import Dialog, Ornament

_TALLEST, _SHORTEST = 176, 76
_STANDS_FROM = 128
_GAP = 4
# Its width as it dances, in heights, and how much the panel may widen the room beside itself.
_REACH, _MOST_SHIFT = 1.04, 1.6


class Perch(Ornament):
    """It stands on the panel or beside it, or looks over it. With no room to spare, it is away."""

    def __init__(self, kit: Kit, mood: Mood) -> None:
        self.mascot = Mascot(kit.clock, mood, is_lively=False)
        self._placement: Placement | None = None

    def fit(self, panel: Rect, room: Rect) -> Rect:
        above, beside = room.height - panel.height, panel.x - room.x
        self._placement = None
        if above >= _STANDS_FROM:
            height = min(_TALLEST, above / HEADROOM)
            panel = _lowered(panel, room, height * HEADROOM)
            self._placement = Placement(Point(panel.centre.x, panel.y + _GAP), height)
        elif beside >= _SHORTEST * WIDTH:
            height = min(_TALLEST, beside * _MOST_SHIFT / _REACH)
            panel = panel._replace(x=max(panel.x, room.x + height * _REACH))
            foot = Point(panel.x - height * _REACH / 2, panel.bottom - _GAP)
            self._placement = Placement(foot, height)
        elif (height := above / (1 - TO_SCARF)) >= _SHORTEST:
            panel = _lowered(panel, room, above)
            self._placement = Placement.behind(Point(panel.centre.x, panel.y), height)
        return panel

    def draw(self, canvas: Canvas) -> None:
        if self._placement:
            self._placement.draw(canvas, self.mascot)


def put_mascot_on(dialog: Dialog, kit: Kit, mood: Mood) -> Mascot:
    dialog.ornament = perch = Perch(kit, mood)
    dialog.lay_out_again()
    return perch.mascot


def _lowered(panel: Rect, room: Rect, by: float) -> Rect:
    """So that the two together are in the middle, or a little above it."""
    return panel._replace(y=max(panel.y + by / 3, room.y + by))
