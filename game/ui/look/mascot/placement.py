"""Where the mascot is, and how large: standing in full view, or looking over an edge."""

from typing import NamedTuple

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.look.mascot.puppet import FACE_HEIGHT
from game.ui.look.mascot.rig import Mascot

# As shares of its height: the room that it needs to jump and to spread its arms and ears.
HEADROOM, WIDTH = 1.14, 0.84
# The share of it that an edge hides: up to its scarf, or up to its chin.
TO_SCARF, TO_CHIN = 0.19, 0.31


class Placement(NamedTuple):
    foot: Point
    height: float
    # The share of it, from the feet up, that is behind an edge.
    hidden: float = 0

    @classmethod
    def behind(cls, edge: Point, height: float, hidden: float = TO_SCARF) -> "Placement":
        return cls(Point(edge.x, edge.y + hidden * height), height, hidden)

    @property
    def face(self) -> Point:
        return Point(self.foot.x, self.foot.y - FACE_HEIGHT * self.height)

    @property
    def rect(self) -> Rect:
        """What shows of it."""
        (x, y), height = self.foot, self.height
        return Rect(x - WIDTH * height / 2, y - height, WIDTH * height, (1 - self.hidden) * height)

    def draw(self, canvas: Canvas, mascot: Mascot, growth: float = 1) -> None:
        if self.hidden:
            with canvas.clip(self.rect.inset(-self.height / 2).moved(0, -self.height / 2)):
                mascot.draw(canvas, self.foot, self.height * growth)
        else:
            mascot.draw(canvas, self.foot, self.height * growth)
