"""The gifts that the player holds, each a switch that takes one into a level."""

from game.messages import _, ngettext
from game.progress.rewards.bundle import Item
from game.progress.rewards.gifts import gifts_chosen, with_gift_chosen
from game.progress.rewards.streak import streak
from game.progress.trail.stock import stock_of
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.easing import arch, overshoot
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import item_caption, item_name, item_sprite
from game.ui.look import theme
from game.ui.shell.services import Services
from game.ui.widgets.badge import draw_count
from game.ui.widgets.control import Control
from game.ui.widgets.text import Label
from game.ui.widgets.widget import Widget

_TITLE, _DISC, _CAPTION, _PADDING = 24, 54, 20, 4
_WIDEST_SLOT = 88
_TICK_TIME = 0.18


class GiftShelf(Widget):
    fixed_height = _TITLE + _DISC + _CAPTION + 2 * _PADDING

    def __init__(self, services: Services, level: int) -> None:
        super().__init__()
        self._title = Label(services.kit, _("Tap a gift to start with it"), theme.TILE_NAME)
        held = streak(services.saves.profile).gifts
        self._switches = [_GiftSwitch(services, level, gift) for gift in held]
        self.children = (self._title, *self._switches)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        room, count = rect.inset(_PADDING), len(self._switches)
        self._title.place(room.band(0, _TITLE))
        row = room.band(_TITLE, room.height - _TITLE)
        row = Rect.around(row.centre, min(row.width, _WIDEST_SLOT * count), row.height)
        for switch, slot in zip(self._switches, row.columns(count, 0), strict=True):
            switch.place(slot)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, theme.DAY_TILE)
        super().draw(canvas)


class _GiftSwitch(Control):
    role = "switch"

    def __init__(self, services: Services, level: int, gift: Item) -> None:
        super().__init__(services.kit, item_name(gift), self._toggle)
        self._saves, self._level, self._gift = services.saves, level, gift
        self._count = stock_of(self._saves.profile, gift)
        self.note = ngettext("{count} left", "{count} left", self._count)
        self._tick = Tween(self.kit.clock, _TICK_TIME, self._is_on)

    @property
    def _is_on(self) -> bool:
        return self._gift in gifts_chosen(self._saves.profile, self._level)

    def flags(self) -> dict[str, bool]:
        return {"checked": self._is_on}

    def activate(self, part: str = "") -> None:
        self.action()
        self.kit.play("switch-on" if self._is_on else "switch-off")

    def draw(self, canvas: Canvas) -> None:
        self._tick.to(self._is_on)
        rect, on, sprite = self.rect, self._tick.value, item_sprite(self._gift)
        disc = Rect.around(Point(rect.centre.x, rect.y + _DISC / 2), _DISC, _DISC)
        swell = 0.05 * self.hovered.value - 0.08 * self.pressed.value + 0.14 * arch(on)
        corner = Point(disc.right - 6, disc.bottom - 10)
        with canvas.group(disc.centre, 1 + self.kit.motion(swell)):
            canvas.surface(disc, theme.BOOSTER_IN_HAND if on > 0.5 else theme.BOOSTER_DISC)
            # One of the sheets loads after a level opens.
            if canvas.has(sprite):
                canvas.stamp(sprite, *disc.centre, round(_DISC * 0.72))
            if on:
                canvas.sprite("tick", *corner, 26 * overshoot(on))
            else:
                draw_count(canvas, self._count, corner)
        below = Point(rect.centre.x, disc.bottom + _CAPTION / 2 + 1)
        canvas.text(item_caption(self._gift), below, theme.PRIZE_NAME, room=rect.width - 4)
        self.draw_focus(canvas, theme.DAY_TILE.radius)

    def _toggle(self) -> None:
        level, gift, is_taken = self._level, self._gift, not self._is_on
        self._saves.update(lambda profile: with_gift_chosen(profile, level, gift, is_taken))
