"""The picture and the words for each thing that a reward can hold."""

from game.progress.rewards.bundle import Bundle, Item
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.mirror import Node
from game.ui.widgets.badge import draw_count
from game.ui.widgets.widget import Widget

ITEMS: dict[Item, tuple[str, str]] = {
    "smash": ("booster/smash", "Smash"),
    "swap": ("booster/swap", "Swap"),
    "mix": ("booster/mix", "Mix"),
    "shield": ("item/shield", "Shield"),
    "rescue": ("booster/rescue", "Rescue"),
    "moves": ("item/moves", "Extra moves"),
    "striped": ("candy/blue/row", "Striped start"),
    "wrapped": ("candy/purple/wrapped", "Wrapped start"),
    "colour_bomb": ("candy/bomb", "Colour bomb start"),
    "pack": ("item/pack", "Sticker pack"),
}


def caption_of(item: Item) -> str:
    """Short enough to go under its picture."""
    return ITEMS[item][1].removesuffix(" start")


def bundle_in_words(bundle: Bundle) -> str:
    names = ((ITEMS[item][1], amount) for item, amount in bundle.contents)
    return ", ".join(f"{amount} {name}" if amount > 1 else name for name, amount in names)


def when_it_applies(bundle: Bundle) -> str:
    """For a head start, which has no place in the tray. Otherwise nothing."""
    gifts = bundle.moves + bundle.striped + bundle.wrapped + bundle.colour_bomb
    return ", for the next level you play" if gifts else ""


def draw_bundle(canvas: Canvas, bundle: Bundle, room: Rect, alpha: float = 1) -> None:
    """In a row, as large as fits, with a count on whatever there is more than one of."""
    contents = bundle.contents
    size = round(min(room.height, room.width / max(1, len(contents))))
    for place, (item, amount) in enumerate(contents):
        x, y = room.centre.x + (place - (len(contents) - 1) / 2) * size, room.centre.y
        with canvas.group(Point(x, y), alpha=alpha):
            canvas.stamp(ITEMS[item][0], x, y, size)
            if amount > 1:
                draw_count(canvas, amount, Point(x + size * 0.3, y + size * 0.3), max(15, size / 3))


class BundleRow(Widget):
    def __init__(self, bundle: Bundle, height: float = 56) -> None:
        super().__init__()
        self._bundle = bundle
        self._height = height

    def height_for(self, width: float) -> float:
        return self._height

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "output", "Reward", self.rect, bundle_in_words(self._bundle)),)

    def draw(self, canvas: Canvas) -> None:
        draw_bundle(canvas, self._bundle, self.rect)
