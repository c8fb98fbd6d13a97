"""A chest shakes, bursts open and throws its prizes into place. They are already saved."""

from collections.abc import Callable
from math import ceil

from game.messages import _
from game.progress.rewards.bundle import Item
from game.progress.rewards.chest import Chest
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_in, ease_out, overshoot, part, wobble
from game.ui.core.geometry import Point, Rect, Viewport, lerp
from game.ui.core.item_names import item_name, item_sprite
from game.ui.core.kit import Kit
from game.ui.core.style import flat
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.screens.rewards import items
from game.ui.widgets.badge import draw_count
from game.ui.widgets.button import Button
from game.ui.widgets.dialog import Dialog

_CHEST_SCRIM = flat(0x22094A, 0.9)
# The sound of the chest bursts at this moment too.
_CHEST_SHAKE_TIME = 0.45
_CHEST_BURST_TIME = 1.3
_WIDEST, _WIDEST_ON_ITS_SIDE, _TALLEST = 400, 860, 600
_LINE_HEIGHT, _BUTTON_WIDTH = 54, 180
_LARGEST_CHEST, _LARGEST_SLOT = 240, 104
_TIME = _CHEST_SHAKE_TIME + _CHEST_BURST_TIME
_BURSTS_AT = _CHEST_SHAKE_TIME / _TIME
# Shares of the burst: between one prize and the next, and for one to land.
_STAGGER, _FLIGHT = 0.09, 0.45


class ChestOpening(Dialog):
    """It has no panel, so that the rays can fill the screen."""

    def __init__(self, kit: Kit, chest: Chest, close: Callable[[], None]) -> None:
        title = _("Grand chest!") if chest.is_grand else _("Star chest!")
        super().__init__(
            kit, title, (), close, look=theme.CANDY._replace(heading=theme.CANDY.banner)
        )
        self._prizes, self._effects = chest.reward.contents, Effects(kit)
        self._opening = items.start_reveal(kit.clock, _TIME)
        self._picture = items.bundle_picture(chest.reward, 0, self._draw_picture)
        self.focus = self._ok = Button(kit, _("OK"), close, look=theme.PRIMARY_BUTTON)
        self.children = (self._picture, self._title, self._ok)

    def start(self) -> None:
        """Once it is laid out."""
        chest = self._chest
        items.throw_confetti(self._effects, chest.centre, chest.width * 0.6, _CHEST_SHAKE_TIME)
        self._kit.play("chest")
        self._kit.vibrate(theme.HEAVY_BUZZ)

    def layout(self, viewport: Viewport) -> None:
        self.rect, safe = viewport.full, viewport.safe.inset(10)
        widest = _WIDEST_ON_ITS_SIDE if viewport.is_landscape else _WIDEST
        room = Rect.around(safe.centre, min(safe.width, widest), min(safe.height, _TALLEST))
        self._panel, foot = room, room.band(room.height - _LINE_HEIGHT, _LINE_HEIGHT)
        self._title.place(room.band(0, _LINE_HEIGHT))
        self._ok.place(Rect.around(foot.centre, _BUTTON_WIDTH, foot.height))
        self._picture.place(middle := room.inset(0, _LINE_HEIGHT))
        arrange = _either_side if middle.width > 1.5 * middle.height else _above
        self._chest, self._slots = arrange(middle, len(self._prizes))

    def draw(self, canvas: Canvas) -> None:
        with canvas.group(self._panel.centre, alpha=self.visibility.value):
            canvas.fill(self.rect, _CHEST_SCRIM)
            for child in self.children:
                child.draw(canvas)

    def _draw_picture(self, canvas: Canvas, rect: Rect) -> None:
        moment = self._opening.progress
        if moment < _BURSTS_AT:
            self._draw_shaking(canvas, moment / _BURSTS_AT)
            return
        burst = part(moment, _BURSTS_AT, 1)
        self._draw_open(canvas, burst)
        self._effects.draw(canvas)
        for place, (prize, slot) in enumerate(zip(self._prizes, self._slots, strict=True)):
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
        name, size = item_name(item), round(slot.width * 0.72)
        (x, y), mouth, left = slot.centre, self._chest.centre, 1 - ease_out(t)
        down = (mouth.y - y) * left - size * 0.6 * arch(t)
        with canvas.group(slot.centre, overshoot(t), across=(mouth.x - x) * left, down=down):
            canvas.stamp(item_sprite(item), x, y - 10, size)
            badge, below = Point(x + size * 0.36, y - 10 + size * 0.3), Point(x, y + size / 2 + 2)
            draw_count(canvas, amount, badge, max(20, size / 3))
            canvas.text(name, below, theme.SKY_NOTE, alpha=part(t, 0.7, 1), room=slot.width)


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
