"""Something just earned rises in rays of light, is named, and flies to its place."""

from functools import partial
from typing import NamedTuple

from game.ui.core.canvas import Canvas
from game.ui.core.easing import ease_in_out, ease_out, overshoot, part
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.kit import Kit
from game.ui.core.style import Face, Font, Paint, Surface, fade
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.look.palette import GOLD

_RIBBON = Surface(fade(0x3A1C86, 0x1A0B45), Paint(0xFFF3B0, 1, GOLD, 0.8), 999, 1.5)
_WORDS = Font(Face.DISPLAY, 20, theme.YELLOW)
# The shares of its time at which it has risen, and at which it leaves.
_RISEN, _LEAVING = 0.18, 0.8


class Prize(NamedTuple):
    sprite: str
    rays: str
    words: str
    # From 0 to 1. A grander one is larger and brighter, and stays longer.
    grandeur: float
    start: Point
    at: Point
    end: Point
    # The width that its words may take.
    room: float

    @property
    def size(self) -> float:
        return lerp(48, 108, self.grandeur)


def show_prize(kit: Kit, effects: Effects, prize: Prize) -> None:
    """Play goes on under it. Under reduced motion it only fades in and out."""
    wait = effects.present(partial(_draw, kit, prize), lerp(1.1, 2.2, prize.grandeur))
    if not wait:
        around = Rect.around(prize.at, prize.size * 2.2, prize.size * 1.6)
        effects.sparkle(around, count=round(lerp(2, 12, prize.grandeur)), size=30)


def _draw(kit: Kit, prize: Prize, canvas: Canvas, t: float) -> None:
    rise, leave = part(t, 0, _RISEN), part(t, _LEAVING, 1)
    light = ease_out(rise) * (1 - part(leave, 0, 0.5))
    reach = prize.size * lerp(2.4, 3.2, prize.grandeur) * (1 - kit.motion(1 - light))
    canvas.sprite(prize.rays, *prize.at, reach, alpha=light, angle=kit.motion(t))
    if kit.clock.reduced_motion:
        canvas.sprite(prize.sprite, *prize.at, prize.size, alpha=light)
    else:
        way = zip(prize.start, prize.at, prize.end, strict=True)
        x, y = (lerp(lerp(a, b, ease_out(rise)), c, ease_in_out(leave)) for a, b, c in way)
        size = lerp(lerp(32, prize.size, overshoot(rise)), 28, ease_in_out(leave))
        canvas.sprite(prize.sprite, x, y, size)
    font = _WORDS.sized(round(lerp(15, 25, prize.grandeur)))
    font = kit.type.fitted(prize.words, font, prize.room - 1.4 * font.size)
    at = Point(prize.at.x, prize.at.y + prize.size / 2 + font.size)
    width = kit.type.width(prize.words, font) + 1.4 * font.size
    with canvas.group(at, alpha=light, down=kit.motion(10 * (1 - light))):
        canvas.surface(Rect.around(at, width, font.size * 1.6), _RIBBON)
        canvas.text(prize.words, at, font)
