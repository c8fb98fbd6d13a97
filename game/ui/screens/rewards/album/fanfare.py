"""The sounds and sparks that keep time with a pack being opened."""

from functools import partial

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Action
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.screens.rewards.album.tearing import CELEBRATED, HELD_UP, Tearing


class PackFanfare:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._effects = Effects(kit, theme.CANDY)
        self._booked: list[Action] = []

    def start(self, tearing: Tearing) -> None:
        self._book(theme.PACK_GRIP_TIME, partial(self._rip, tearing))
        for number, card in enumerate(tearing.pack.cards):
            start, end = tearing.times[number : number + 2]
            if card.sticker.rarity in CELEBRATED:
                self._book(
                    start + (end - start) * HELD_UP / 2, partial(self._hail, tearing, number)
                )
            self._book(end - 0.2, partial(self._stick, tearing, number))

    def stop(self) -> None:
        while self._booked:
            self._kit.clock.cancel(self._booked.pop())

    def draw(self, canvas: Canvas) -> None:
        self._effects.draw(canvas)

    def _book(self, delay: float, action: Action) -> None:
        self._booked.append(action)
        self._kit.clock.after(delay, action)

    def _rip(self, tearing: Tearing) -> None:
        self._kit.play("tear")
        self._kit.vibrate(theme.LIGHT_BUZZ)
        x, y = tearing.room.centre
        for step in (-1, 0, 1):
            at = Point(x + 60 * step, y - min(75, tearing.room.height * 0.3))
            self._effects.shatter("shard/purple", at, 36, 4, delay=0.09 * (step + 1))

    def _hail(self, tearing: Tearing, number: int) -> None:
        centre = tearing.room.centre
        self._kit.play("rare-sticker")
        self._kit.vibrate(theme.HEAVY_BUZZ)
        self._effects.swell("ring/yellow", centre, 80, 380)
        self._effects.sparkle(Rect.around(centre, 260, 240), 14, 50)
        if tearing.pack.cards[number].sticker.rarity == "legendary":
            for wave, colour in enumerate(theme.GEM_NAMES):
                # To either side by turns, clear of the sticker's face.
                at = Point(centre.x + 115 * (-1) ** wave, centre.y - 110 + 25 * wave)
                self._effects.shatter(f"shard/{colour}", at, 60, 8, 0.16 * wave, scale=0.7)

    def _stick(self, tearing: Tearing, number: int) -> None:
        self._kit.play("sticker")
        if tearing.pack.cards[number].is_new:
            self._effects.sparkle(tearing.slots[number], 7, 34)
