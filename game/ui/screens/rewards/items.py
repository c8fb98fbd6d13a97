"""Draws a bundle of items, and celebrates getting one."""

from collections.abc import Callable
from math import ceil

from game.messages import _
from game.progress.rewards.bundle import Bundle
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation, Clock
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import bundle_in_words, item_sprite
from game.ui.look.effects import Effects
from game.ui.widgets.badge import draw_count
from game.ui.widgets.picture import Picture

_SMALLEST_IN_ROW = 34


def draw_bundle(canvas: Canvas, bundle: Bundle, room: Rect) -> None:
    """In a row, as large as fits, with a count on whatever there is more than one of."""
    contents = bundle.contents
    size = round(min(room.height, room.width / max(1, len(contents))))
    for place, (item, amount) in enumerate(contents):
        x, y = room.centre.x + (place - (len(contents) - 1) / 2) * size, room.centre.y
        canvas.stamp(item_sprite(item), x, y, size)
        if amount > 1:
            draw_count(canvas, amount, Point(x + size * 0.3, y + size * 0.3), max(15, size / 3))


def bundle_picture(
    bundle: Bundle, height: float, paint: Callable[[Canvas, Rect], None] | None = None
) -> Picture:
    """A plain row, unless `paint` shows it another way."""
    paint = paint or (lambda canvas, rect: draw_bundle(canvas, bundle, rect))
    return Picture(paint, height, bundle_in_words(bundle), "output", _("Reward"))


def start_reveal(clock: Clock, duration: float) -> Animation:
    """Under reduced motion it is already over."""
    animation = Animation(clock, duration)
    if not clock.reduced_motion:
        animation.start()
    return animation


def throw_confetti(effects: Effects, at: Point, size: float = 60, delay: float = 0) -> None:
    effects.swell("candy/yellow/ring", at, size * 0.5, size * 2.6, delay)
    effects.shatter("confetti", at, size, 14, delay, scale=30 / size)


def draw_pile(canvas: Canvas, bundle: Bundle, room: Rect) -> None:
    """In two rows that overlap, once one row would make them too small."""
    contents = bundle.contents
    if len(contents) == 1 or len(contents) * _SMALLEST_IN_ROW <= room.width:
        draw_bundle(canvas, bundle, room)
        return
    half, height = (
        len(contents) // 2,
        min(room.height * 0.6, room.width * 1.15 / ceil(len(contents) / 2)),
    )
    for row, top in ((contents[:half], 0), (contents[half:], room.height - height)):
        draw_bundle(
            canvas, Bundle(**dict(row)), room.inset(-room.width * 0.08, 0).band(top, height)
        )
