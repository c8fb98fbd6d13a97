"""A booster's lesson: one free use, with the hand on its button and then on a good target."""

from collections.abc import Sequence
from math import pi
from typing import Any

from game.messages import N_, _
from game.progress.trail.boosters import booster_to_teach, with_free_one
from game.progress.trail.lessons import with_taught
from game.progress.trail.stock import Item
from game.rules.match3.swaps import Swap
from game.rules.mode import Event
from game.rules.notation import Cell
from game.rules.trail.booster_advice import best_free_swap, best_smash
from game.ui.boards.hand import draw_hand, gesture_progress
from game.ui.boards.match3.board import MatchBoard
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.easing import arch
from game.ui.core.geometry import Rect
from game.ui.look import theme
from game.ui.modes.trail.booster_card import BoosterCard
from game.ui.modes.trail.spotlight import DIM, LINE, RING, around, draw_ring, glow
from game.ui.play.candy.boosters import Boosters
from game.ui.play.candy.companion import Companion
from game.ui.play.coach import Coach
from game.ui.play.listener import Listener, State
from game.ui.play.state_machine import Play

_OFFERS = {
    "smash": N_("It hits any one cell. Tap Smash to try it free."),
    "swap": N_("It trades any two neighbours. Tap Swap to try it free."),
    "mix": N_("It shuffles the candies. Tap Mix to try it free."),
}
_AIMS = {
    "smash": N_("Now tap the ringed cell. A booster costs no move."),
    "swap": N_("Now swap the ringed pair. They need not make a match."),
}
_HAND, _HAND_BOB = 68, 12


class BoosterGuide(Listener):
    """Any move ends it. The free booster is in the stock from the start, so declining keeps it."""

    def __init__(
        self, play: Play, board: MatchBoard, boosters: Boosters, coach: Coach, companion: Companion
    ) -> None:
        self._play, self._board, self._boosters, self._coach = play, board, boosters, coach
        self._saves, self._clock = play.services.saves, play.kit.clock
        self.card = BoosterCard(play.kit, companion, self._decline)
        # Whether the last move was the guided Swap, which only prepares the next.
        self.has_set_up = False
        self._item: Item = "smash"
        self._target: Sequence[Cell] = ()
        self._visibility, self._since = Tween(self._clock, theme.DIALOG_TIME), 0.0

    @property
    def is_showing(self) -> bool:
        return self.card.is_visible

    def begin(self) -> bool:
        """Whether this level has a booster to teach."""
        item = booster_to_teach(self._saves.profile, self._play.position.number)
        if item is None or self._play.session.is_practice:
            return False
        self._item = item
        self._saves.update(lambda profile: with_free_one(profile, item))
        self._show(True)
        self._point_at_button()
        self._play.kit.announcer.say(self.card.title.text)
        return True

    def on_deal(self) -> None:
        self.has_set_up = False
        self._show(False)

    def on_state(self, state: State) -> None:
        if self.is_showing:
            self._coach.stop()
            if state is State.READY:
                self._follow_hand()

    def on_move(self, before: Any, recording: Sequence[Event]) -> None:
        is_aimed = self.is_showing and len(self._target) == 2
        self.has_set_up = is_aimed and self._play.position.moves == 0
        if self.is_showing:
            self._finish()

    def on_refresh(self) -> None:
        number = self._play.position.number
        if self.is_showing and not booster_to_teach(self._saves.profile, number):
            self._show(False)
            self._play.show_prompt(at_once=True)
            self._play.await_move()

    def take_back(self) -> bool:
        if was_showing := self.is_showing:
            self._decline()
        return was_showing

    def update(self) -> None:
        in_hand = self._boosters.in_hand
        if self.is_showing and in_hand not in (None, self._item):
            self._finish()
        elif self.is_showing and bool(in_hand) != bool(self._target):
            self._follow_hand()

    def draw(self, canvas: Canvas) -> None:
        if not (visibility := self._visibility.value):
            return
        grid, button = self._board.grid, self._boosters.tray.buttons[self._item]
        with canvas.group(self.card.rect.centre, alpha=visibility):
            self._dim(canvas)
            halo = button.rect.inset(-2 * LINE)
            canvas.stroke(halo, RING, halo.width / 2, LINE, glow(self._clock) * (not self._target))
            button.draw(canvas)
            self.card.draw(canvas)
            draw_ring(canvas, grid, self._target, glow(self._clock))
            if self.is_showing:
                self._draw_hand(canvas, button.rect)

    def _show(self, is_shown: bool) -> None:
        self.card.is_visible = self.card.later.is_visible = is_shown
        self._boosters.offer_free(self._item if is_shown else None)
        self._visibility.to(is_shown)

    def _follow_hand(self) -> None:
        if self._boosters.in_hand == self._item:
            self._point_at_target()
        else:
            self._point_at_button()
            self._play.show_prompt(at_once=True)

    def _point_at_button(self) -> None:
        self._target, self._board.hint, self._since = (), None, self._clock.now
        self.card.say(self._item, _(_OFFERS[self._item]))
        self._play.scene.focus = self._boosters.tray.buttons[self._item]

    def _point_at_target(self) -> None:
        attempt, board = self._play.position, self._board
        target = best_free_swap(attempt) if self._item == "swap" else (best_smash(attempt),)
        self._target, board.cursor, self._since = target, target[0], self._clock.now
        board.hint = target if isinstance(target, Swap) else None
        self.card.say(self._item, _(_AIMS[self._item]))
        self._play.kit.announcer.say(board.hint_in_words or _("Hint: smash {cell}", cell=target[0]))

    def _finish(self) -> None:
        self._saves.update(lambda profile: with_taught(profile, [self._item]))
        self._show(False)
        self._board.hint, self._play.scene.focus = None, self._board
        self._play.show_prompt(at_once=True)

    def _decline(self) -> None:
        self._finish()
        self._boosters.take_back()
        name = self._boosters.tray.buttons[self._item].name
        # Translators: {booster} is Smash, Swap or Mix.
        self._play.status.flash(_("Your free {booster} is kept", booster=name))
        self._play.await_move()

    def _dim(self, canvas: Canvas) -> None:
        screen, grid = self._play.scene.rect, self._board.grid
        parts = [screen]
        if self._target:
            first, last = grid.rect_of(min(self._target)), grid.rect_of(max(self._target))
            window = first._replace(width=last.right - first.x, height=last.bottom - first.y)
            parts = around(screen, window)
        for part in parts:
            canvas.fill(part, DIM)

    def _draw_hand(self, canvas: Canvas, button: Rect) -> None:
        grid, t = self._board.grid, gesture_progress(self._clock, self._since)
        if self._target:
            start, end = grid.point(*self._target[0]), grid.point(*self._target[-1])
            draw_hand(canvas, start, end, grid.size * 1.5, t)
            return
        # From above, since the tray is at the foot of the screen.
        lift = _HAND * 0.3 + _HAND_BOB * arch((t or 0) * 2 % 1)
        canvas.sprite("hand", button.centre.x - _HAND * 0.2, button.y - lift, _HAND, angle=pi)
