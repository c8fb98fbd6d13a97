"""A candy screen with the booster tray."""

from typing import cast

from game.progress.trail.stock import Item
from game.rules.candy.moves import FreeSwap, Hammer, Move, Shuffle
from game.rules.errors import IllegalMoveError
from game.rules.match3.swaps import Swap
from game.rules.mode import M
from game.rules.notation import Cell
from game.ui.play.candy.scene import CandyScene
from game.ui.play.candy.tray import Tray
from game.ui.play.context import Occasion
from game.ui.play.swap_scene import P
from game.ui.shell.services import Services

_INSTRUCTIONS = {"smash": "Tap anything to smash it", "swap": "Swap any two neighbours"}


class BoostedScene(CandyScene[P, M]):
    def __init__(self, services: Services, occasion: Occasion) -> None:
        super().__init__(services, occasion)
        self.tray = Tray(self.kit, self._pick)
        self._in_hand: Item | None = None

    def stock(self, item: Item) -> int | None:
        """None is as many as the player likes."""
        raise NotImplementedError

    def move_for(self, swap: Swap) -> M:
        return cast(M, swap)

    def swap(self, swap: Swap) -> None:
        if self._in_hand == "swap" and all(self.state.board.pieces[c].is_movable for c in swap):
            self._use(FreeSwap(swap))
        else:
            super().swap(swap)

    def come_to_rest(self) -> None:
        super().come_to_rest()
        self._hold(None)

    def interrupt(self) -> None:
        super().interrupt()
        self._hold(None)

    def refresh(self) -> None:
        super().refresh()
        in_hand = self._in_hand
        self._hold(in_hand if in_hand and self.stock(in_hand) != 0 else None)

    def back(self) -> None:
        if self._in_hand:
            self._hold(None)
            self.await_move()
        else:
            super().back()

    def _pick(self, item: Item) -> None:
        if self.view.is_busy or self.session.game.is_over:
            return
        if self.stock(item) == 0:
            self.refuse(f"No {item.capitalize()} left")
        elif item == "mix":
            self._use(Shuffle())
        elif item == self._in_hand:
            self.back()
        else:
            self.coach.stop()
            self._hold(item)
            self.kit.announcer.say(_INSTRUCTIONS[item])
            self.focus = self.view

    def _hold(self, item: Item | None) -> None:
        self._in_hand = item
        self.view.selected = None
        self.view.on_aim = self._smash if item == "smash" else None
        if item:
            self.status_line.rest_on(_INSTRUCTIONS[item], at_once=True)
        elif not self.view.is_busy:
            # The prompt tells how a move ends, so it waits until that has been seen.
            self.status_line.rest_on(self.prompt())
        for name, button in self.tray.buttons.items():
            button.stock, button.is_in_hand = self.stock(name), name == item

    def _smash(self, cell: Cell) -> None:
        self._use(Hammer(cell))

    def _use(self, booster: Move) -> None:
        prompt = self.prompt()
        try:
            self.perform(cast(M, booster))
        except IllegalMoveError:
            self.refuse("That would do nothing")
        else:
            self._hold(None)
            self.status_line.rest_on(prompt)
