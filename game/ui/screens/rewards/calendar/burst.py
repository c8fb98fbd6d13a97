"""A chest that shakes, bursts open and throws its prizes into place."""

from math import ceil

from game.progress.rewards.bundle import Bundle, Item
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, ease_in, ease_out, overshoot, part, wobble
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.screens.rewards.items import ITEMS, bundle_in_words
from game.ui.screens.rewards.marks import celebrate
from game.ui.widgets.badge import draw_count
from game.ui.widgets.widget import Widget

_LARGEST_CHEST, _LARGEST_SLOT = 240, 104
_TIME = theme.CHEST_SHAKE_TIME + theme.CHEST_BURST_TIME
_BURSTS_AT = theme.CHEST_SHAKE_TIME / _TIME
# Shares of the burst: between one prize and the next, and for one to land.
_STAGGER, _FLIGHT = 0.09, 0.45


class Burst(Widget):
    def __init__(self, kit: Kit, bundle: Bundle) -> None:
        super().__init__()
        self._kit = kit
        self._bundle = bundle
        self._opening = Animation(kit.clock, _TIME)
        self._effects = Effects(kit)
        self._chest = Rect()
        self._slots: list[Rect] = []

    def start(self) -> None:
        if not self._kit.clock.reduced_motion:
            self._opening.start()
        celebrate(
            self._effects, self._chest.centre, self._chest.width * 0.6, theme.CHEST_SHAKE_TIME
        )

    def place(self, rect: Rect) -> None:
        super().place(rect)
        arrange = _either_side if rect.width > 1.5 * rect.height else _above
        self._chest, self._slots = arrange(rect, len(self._bundle.contents))

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "output", "Reward", self.rect, bundle_in_words(self._bundle)),)

    def draw(self, canvas: Canvas) -> None:
        moment = self._opening.progress
        if moment < _BURSTS_AT:
            self._draw_shaking(canvas, moment / _BURSTS_AT)
            return
        burst = part(moment, _BURSTS_AT, 1)
        self._draw_open(canvas, burst)
        self._effects.draw(canvas)
        for place, (prize, slot) in enumerate(zip(self._bundle.contents, self._slots, strict=True)):
            if flight := part(burst, place * _STAGGER, place * _STAGGER + _FLIGHT):
                self._draw_prize(canvas, *prize, slot, flight)

    def _draw_shaking(self, canvas: Canvas, t: float) -> None:
        (x, y), size = self._chest.centre, self._chest.width
        crouch, tilt = 0.14 * ease_in(part(t, 0.6, 1)), 0.2 * wobble(1 - t, 4)
        width, height = size * (1 + crouch), size * (1 - crouch)
        canvas.sprite("chest/closed", x, y + size * crouch * 0.4, width, height, angle=tilt)

    def _draw_open(self, canvas: Canvas, t: float) -> None:
        (x, y), size = self._chest.centre, self._chest.width
        reach, turn = size * 2.4 * ease_out(part(t, 0, 0.3)), self._kit.clock.drift() * 0.3
        canvas.sprite("rays", x, y, reach, angle=turn)
        y -= size * 0.1 * arch(part(t, 0, 0.25))
        canvas.sprite("chest/lid", x, y, size, size * lerp(0.4, 1, overshoot(part(t, 0, 0.18))))
        canvas.sprite("chest/base", x, y, size)

    def _draw_prize(self, canvas: Canvas, item: Item, amount: int, slot: Rect, t: float) -> None:
        (sprite, name), size = ITEMS[item], round(slot.width * 0.72)
        (x, y), mouth, left = slot.centre, self._chest.centre, 1 - ease_out(t)
        down = (mouth.y - y) * left - size * 0.6 * arch(t)
        with canvas.group(slot.centre, overshoot(t), across=(mouth.x - x) * left, down=down):
            canvas.stamp(sprite, x, y - 10, size)
            draw_count(
                canvas, amount, Point(x + size * 0.36, y - 10 + size * 0.3), max(20, size / 3)
            )
            font = self._kit.type.fitted(name, theme.SKY_NOTE, slot.width)
            canvas.text(name, Point(x, y + size / 2 + 2), font, alpha=part(t, 0.7, 1))


def _above(room: Rect, count: int) -> tuple[Rect, list[Rect]]:
    """The chest's place, and its prizes' in one or two rows over it."""
    across = count if count <= 3 else ceil(count / 2)
    rows = ceil(count / across)
    side = min(_LARGEST_SLOT, room.width / across, room.height / (rows + 2))
    size = min(_LARGEST_CHEST, room.height - rows * side)
    top = room.centre.y - (size + rows * side) / 2
    slots = []
    for place in range(count):
        row, column = divmod(place, across)
        left = room.centre.x - side * min(across, count - row * across) / 2
        slots.append(Rect(left + column * side, top + row * side, side, side))
    return Rect(room.centre.x - size / 2, top + rows * side, size, size), slots


def _either_side(room: Rect, count: int) -> tuple[Rect, list[Rect]]:
    size, pairs = min(_LARGEST_CHEST, room.height), ceil(count / 2)
    side = min(_LARGEST_SLOT, (room.width - size * 0.8) / (2 * pairs))
    x, y = room.centre
    reaches = [(size * 0.4 + side * (n // 2 + 0.5)) * (1 if n % 2 else -1) for n in range(count)]
    slots = [Rect.around(Point(x + reach, y), side, side) for reach in reaches]
    return Rect.around(room.centre, size, size), slots
