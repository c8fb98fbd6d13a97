"""Words that rise from the board and fade."""

from dataclasses import dataclass

from game.ui.core.canvas import Canvas
from game.ui.core.easing import ease_out, overshoot, part
from game.ui.core.geometry import Point, Rect, clamp, lerp
from game.ui.core.kit import Kit
from game.ui.core.style import Font

# It springs up from this size, at which it can already be read.
_FIRST_SIZE = 0.7
_CLEARANCE = 10


@dataclass(frozen=True)
class Floating:
    text: str
    at: Point
    font: Font
    width: float
    rise: float
    # What it counts, if it is a score.
    points: int = 0

    def meets(self, other: "Floating") -> bool:
        """At any time on the way up."""
        across, down = abs(self.at.x - other.at.x), abs(self.at.y - other.at.y)
        is_in_line = across < (self.width + other.width) / 2 + _CLEARANCE
        return is_in_line and down < self.font.size + self.rise

    def __call__(self, canvas: Canvas, t: float) -> None:
        scale = lerp(_FIRST_SIZE, 1, overshoot(part(t, 0, 0.25))) if self.rise else 1
        with canvas.group(self.at, scale, 1 - part(t, 0.7, 1), down=-self.rise * ease_out(t)):
            canvas.text(self.text, self.at, self.font)


def floating(kit: Kit, text: str, at: Point, font: Font, within: Rect, points: int = 0) -> Floating:
    font = kit.type.fitted(text, font, within.width)
    width = kit.type.width(text, font)
    at = Point(clamp(at.x, within.x + width / 2, within.right - width / 2), at.y)
    return Floating(text, at, font, width, kit.motion(font.size * 1.3), points)
