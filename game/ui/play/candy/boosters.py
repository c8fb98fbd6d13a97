"""Using a booster. Smash and Swap are taken in hand and then aimed; Mix acts at once."""

from collections.abc import Callable, Sequence
from typing import Any

from game.messages import N_, _
from game.progress.trail.stock import Item
from game.rules.candy.moves import FreeSwap, Hammer, Move, Shuffle
from game.rules.errors import IllegalMoveError
from game.rules.match3.swaps import Swap
from game.rules.mode import Event
from game.ui.play.candy.tray import Tray
from game.ui.play.coach import Coach
from game.ui.play.listener import Listener
from game.ui.play.state_machine import Play
from game.ui.play.swap_controller import SwapController

_INSTRUCTIONS = {"smash": N_("Tap anything to smash it"), "swap": N_("Swap any two neighbours")}


class Boosters(Listener):
    def __init__(
        self,
        play: Play,
        controller: SwapController,
        coach: Coach,
        stock: Callable[[Item], int | None],
    ) -> None:
        """A stock of None is as many as the player likes."""
        self.tray = Tray(play.kit, self._pick)
        self._play, self._controller, self._coach, self._stock = play, controller, coach, stock
        self._in_hand: Item | None = None
        controller.move_for = self._move_for

    def on_move(self, before: Any, recording: Sequence[Event]) -> None:
        self._hold(None)

    def on_rest(self) -> None:
        self._hold(None)

    def on_interrupt(self) -> None:
        self._hold(None)

    def on_refresh(self) -> None:
        self._hold(self._in_hand if self._in_hand and self._stock(self._in_hand) != 0 else None)

    def take_back(self) -> bool:
        if was_in_hand := self._in_hand is not None:
            self._hold(None)
            self._play.await_move()
        return was_in_hand

    def _move_for(self, swap: Swap) -> Move:
        return FreeSwap(swap) if self._in_hand == "swap" else swap

    def _pick(self, item: Item) -> None:
        if self._controller.board.is_busy or self._play.is_over:
            return
        if self._stock(item) == 0:
            self._controller.refuse(_("No {booster} left", booster=self.tray.buttons[item].name))
        elif item == "mix":
            self._use(Shuffle())
        elif item == self._in_hand:
            self.take_back()
        else:
            self._coach.stop()
            self._hold(item)
            self._play.kit.announcer.say(_(_INSTRUCTIONS[item]))
            self._play.scene.focus = self._controller.board

    def _hold(self, item: Item | None) -> None:
        board = self._controller.board
        if item or self._in_hand:
            self._play.status.caption(_(_INSTRUCTIONS[item]) if item else "", at_once=bool(item))
        self._in_hand, board.selected = item, None
        board.on_aim = (lambda cell: self._use(Hammer(cell))) if item == "smash" else None
        for name, button in self.tray.buttons.items():
            button.stock, button.is_in_hand = self._stock(name), name == item

    def _use(self, booster: Move) -> None:
        try:
            self._controller.perform(booster)
        except IllegalMoveError:
            self._controller.refuse(_("That would do nothing"))
