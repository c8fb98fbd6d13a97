"""Using a booster. Smash and Swap are taken in hand and then aimed; Mix acts at once."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.messages import N_, _, ngettext, pgettext
from game.progress.trail.stock import Item
from game.rules.candy.moves import FreeSwap, Hammer, Move, Shuffle
from game.rules.errors import IllegalMoveError
from game.rules.match3.swaps import Swap
from game.rules.mode import Event
from game.rules.notation import Cell
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.style import Face, Font, Surface, fade, flat
from game.ui.look import theme
from game.ui.play.coach import Coach
from game.ui.play.listener import Listener
from game.ui.play.state_machine import Play
from game.ui.play.swap_controller import SwapController
from game.ui.widgets.badge import draw_count
from game.ui.widgets.control import Control
from game.ui.widgets.widget import Widget

_TAG = Surface(fade(0x1668E8, 0x0A3CB8), fade(0xFFE470, 0xE09A1C), 999, 1.25)
_LOCKED_TAG = _TAG._replace(fill=fade(0x54407E, 0x32205A))
_BOOSTER_NAME = Font(Face.DISPLAY, 13, theme.WHITE)
_OPENING_LEVEL = Font(Face.DISPLAY, 12, theme.YELLOW, outline=theme.INK)
_LOCKED_DOME, _HELD_DOME = fade(0x2E1C58, 0x7A62B4), fade(0x0A2CA6, 0x2C9CFF)
_SHELF = theme.PLAQUE._replace(radius=24, rim_width=1.75)
_FREE_BADGE = Surface(fade(0x1F9D48, 0x137A35), flat(theme.WHITE), 999, 1.5)
_INSTRUCTIONS = {"smash": N_("Tap anything to smash it"), "swap": N_("Swap any two neighbours")}
BOOSTERS: dict[Item, str] = {"smash": N_("Smash"), "swap": N_("Swap"), "mix": N_("Mix")}
_LARGEST, _GAP = 64, 6
_WIDEST_ROW = 216
_BADGE, _FREE_WIDTH = 22, 42
_TAG_WIDTH, _TAG_HEIGHT = 54, 18


class Boosters(Listener):
    def __init__(
        self,
        play: Play,
        controller: SwapController,
        coach: Coach,
        stock: Callable[[Item], int | None],
        locked_until: Callable[[Item], int | None] = lambda item: None,
    ) -> None:
        """A stock of None is as many as the player likes. `locked_until` gives a level."""
        self.tray = Tray(play.kit, self._pick)
        self._play, self._controller, self._coach, self._stock = play, controller, coach, stock
        self.in_hand: Item | None = None
        self._locked_until = locked_until
        self._free: Item | None = None
        controller.on_swap = self._swap

    def offer_free(self, item: Item | None) -> None:
        """Its button says so, in place of its stock."""
        self._free = item
        self._show_stock()

    def on_move(self, before: Any, recording: Sequence[Event]) -> None:
        if self.in_hand:
            self._hold(None)

    def on_rest(self) -> None:
        """One that was picked up during the move stays in hand."""
        self._show_stock()

    def on_interrupt(self) -> None:
        self._hold(None)

    def on_refresh(self) -> None:
        self._hold(self.in_hand if self.in_hand and self._stock(self.in_hand) != 0 else None)

    def take_back(self) -> bool:
        if was_in_hand := self.in_hand is not None:
            self._hold(None)
            self._play.await_move()
        return was_in_hand

    def _swap(self, swap: Swap) -> None:
        if self.in_hand == "swap":
            self._use(FreeSwap(swap))
        else:
            self._controller.try_swap(swap)

    def _pick(self, item: Item) -> None:
        if self._play.is_over:
            return
        name = self.tray.buttons[item].name
        if level := self._locked_until(item):
            self._play.refuse(_("{booster} opens at level {level}", booster=name, level=level))
        elif self._stock(item) == 0:
            # Translators: {booster} is Smash, Swap or Mix.
            self._controller.refuse(_("No {booster} left", booster=name))
        elif item == "mix" and self._controller.is_too_early_for(self._play.position.board.pieces):
            self._controller.ask_to_wait()
        elif item == "mix":
            self._use(Shuffle())
        elif item == self.in_hand:
            self.take_back()
        else:
            self._coach.stop()
            self._hold(item)
            self._play.kit.announcer.say(_(_INSTRUCTIONS[item]))
            self._play.scene.focus = self._controller.board

    def _hold(self, item: Item | None) -> None:
        board = self._controller.board
        if item or self.in_hand:
            self._play.status.caption(_(_INSTRUCTIONS[item]) if item else "", at_once=bool(item))
        self.in_hand, board.selected = item, None
        board.on_aim = self._smash if item == "smash" else None
        self._show_stock()

    def _show_stock(self) -> None:
        for name, button in self.tray.buttons.items():
            button.stock, button.is_in_hand = self._stock(name), name == self.in_hand
            button.locked_until, button.is_free = self._locked_until(name), name == self._free
            button.note = button.state_in_words

    def _smash(self, cell: Cell) -> None:
        if self._controller.is_too_early_for([cell]):
            self._controller.ask_to_wait(cell)
        else:
            self._use(Hammer(cell))

    def _use(self, booster: Move) -> None:
        try:
            self._controller.perform(booster)
        except IllegalMoveError:
            self._controller.refuse(_("That would do nothing"))


class BoosterButton(Control):
    def __init__(self, kit: Kit, item: Item, action: Callable[[], None]) -> None:
        super().__init__(kit, _(BOOSTERS[item]), action)
        # None is as many as the player likes.
        self.stock: int | None = None
        self.is_in_hand = self.is_free = False
        # The level that opens it.
        self.locked_until: int | None = None
        self._sprite = f"booster/{item}"

    @property
    def state_in_words(self) -> str:
        if self.locked_until:
            return _("Opens at level {level}", level=self.locked_until)
        if self.is_free:
            # Translators: It costs nothing. Up to 8 letters.
            return _("Free")
        return "" if self.stock is None else ngettext("{count} left", "{count} left", self.stock)

    def flags(self) -> dict[str, bool]:
        return {"pressed": self.is_in_hand, "disabled": self.stock == 0}

    def draw(self, canvas: Canvas) -> None:
        key = self.appearance, self.note, self.is_in_hand
        canvas.again(self.memo, key, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        rect = self.rect
        swell = self.kit.motion(0.1 * self.is_in_hand - 0.07 * self.pressed.value)
        with canvas.group(rect.centre, 1 + swell):
            if self.is_in_hand:
                canvas.surface(rect.inset(-3), theme.BOOSTER_IN_HAND)
            canvas.stamp("hud/socket", *rect.centre, round(rect.width * 1.06))
            if self.locked_until or self.is_in_hand:
                dome = rect.inset(rect.width * 0.115).moved(0, -rect.height * 0.016)
                canvas.fill(dome, _HELD_DOME if self.is_in_hand else _LOCKED_DOME, rect.width)
            if self.locked_until:
                self._draw_locked(canvas)
            else:
                self._draw_open(canvas)
        self.draw_focus(canvas, rect.width / 2)

    def _draw_locked(self, canvas: Canvas) -> None:
        rect, (x, y) = self.rect, self.rect.centre
        canvas.stamp("node/padlock", x, y - rect.height * 0.23, round(rect.width * 0.52))
        # Translators: The level at which a booster opens. Up to 9 letters in all.
        words = pgettext("under a padlock", "Level {level}", level=self.locked_until)
        canvas.text(words, Point(x, y + rect.height * 0.1), _OPENING_LEVEL, room=rect.width * 0.72)
        self._draw_tag(canvas, _LOCKED_TAG)

    def _draw_open(self, canvas: Canvas) -> None:
        rect, alpha = self.rect, 0.35 if self.stock == 0 else 1
        canvas.stamp(self._sprite, *rect.moved(0, -4).centre, round(rect.width * 0.72), alpha=alpha)
        self._draw_tag(canvas, _TAG)
        corner = Point(rect.right - 9, rect.y + 9)
        if self.is_free:
            badge = Rect.around(corner, _FREE_WIDTH, _BADGE)
            canvas.surface(badge, _FREE_BADGE)
            canvas.text(self.note, corner, _BOOSTER_NAME, room=badge.width - 8)
        elif self.stock is not None:
            draw_count(canvas, self.stock, corner, _BADGE)

    def _draw_tag(self, canvas: Canvas, surface: Surface) -> None:
        rect = self.rect
        at = Point(rect.centre.x, rect.bottom - 7)
        tag = Rect.around(at, min(_TAG_WIDTH, rect.width), _TAG_HEIGHT)
        canvas.surface(tag, surface)
        canvas.text(self.name, at, _BOOSTER_NAME, room=tag.width - 8)


class Tray(Widget):
    def __init__(self, kit: Kit, on_pick: Callable[[Item], None]) -> None:
        super().__init__()
        self.buttons = {item: BoosterButton(kit, item, partial(on_pick, item)) for item in BOOSTERS}
        self.children = tuple(self.buttons.values())

    def place(self, rect: Rect) -> None:
        super().place(rect)
        across = rect.inset(max(0, rect.width - _WIDEST_ROW) / 2, 0).columns(len(BOOSTERS), _GAP)
        slots = max(across, rect.rows(len(BOOSTERS), _GAP), key=_side_in)
        side = _side_in(slots)
        for button, slot in zip(self.children, slots, strict=True):
            button.place(Rect.around(slot.centre, side, side))

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, self.rect, self._draw_shelf)
        super().draw(canvas)

    def _draw_shelf(self, canvas: Canvas) -> None:
        """It holds the buttons together, and apart from the scenery."""
        first, last = self.children[0].rect, self.children[-1].rect
        shelf = Rect(first.x, first.y, last.right - first.x, last.bottom - first.y).inset(-4)
        canvas.surface(shelf._replace(height=shelf.height + 3), _SHELF)


def _side_in(slots: list[Rect]) -> float:
    return min(slots[0].width, slots[0].height, _LARGEST)
