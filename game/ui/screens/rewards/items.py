"""The picture and the words for each item that a reward can hold, and for a bundle of them."""

from collections.abc import Callable

from game.messages import N_, _, with_commas
from game.progress.rewards.bundle import Bundle, Item
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation, Clock
from game.ui.core.geometry import Point, Rect
from game.ui.look.effects import Effects
from game.ui.widgets.badge import draw_count
from game.ui.widgets.picture import Picture

# Each one's sprite and name, and last a name that is short enough to go under the sprite.
ITEMS: dict[Item, tuple[str, ...]] = {
    "smash": ("booster/smash", N_("Smash")),
    "swap": ("booster/swap", N_("Swap")),
    "mix": ("booster/mix", N_("Mix")),
    "shield": ("item/shield", N_("Shield")),
    "rescue": ("booster/rescue", N_("Rescue")),
    "moves": ("item/moves", N_("Extra moves")),
    "striped": ("candy/blue/row", N_("Striped start"), N_("Striped")),
    "wrapped": ("candy/purple/wrapped", N_("Wrapped start"), N_("Wrapped")),
    "colour_bomb": ("candy/bomb", N_("Colour bomb start"), N_("Colour bomb")),
    "pack": ("item/pack", N_("Sticker pack")),
}


def item_sprite(item: Item) -> str:
    return ITEMS[item][0]


def item_name(item: Item, count: int = 1) -> str:
    name = _(ITEMS[item][1])
    return _("{count} {item}", count=count, item=name) if count > 1 else name


def item_caption(item: Item) -> str:
    return _(ITEMS[item][-1])


def bundle_in_words(bundle: Bundle) -> str:
    return with_commas([item_name(item, count) for item, count in bundle.contents])


def draw_bundle(canvas: Canvas, bundle: Bundle, room: Rect, alpha: float = 1) -> None:
    """In a row, as large as fits, with a count on whatever there is more than one of."""
    contents = bundle.contents
    size = round(min(room.height, room.width / max(1, len(contents))))
    for place, (item, amount) in enumerate(contents):
        x, y = room.centre.x + (place - (len(contents) - 1) / 2) * size, room.centre.y
        with canvas.group(Point(x, y), alpha=alpha):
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
