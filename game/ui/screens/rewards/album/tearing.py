"""Draws a pack being torn open and its stickers fanning out, as a function of the time alone."""

from cmath import rect
from itertools import accumulate
from math import sin

from game.progress.rewards.packs import Card, Pack
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.easing import arch, ease_in, ease_in_out, ease_out, overshoot, part
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.screens.rewards.album.card import CARD_FOOT, draw_card
from game.ui.screens.rewards.album.leaves import ASPECT
from game.ui.screens.rewards.album.mount import split_mount, sprite_of

CELEBRATED = ("rare", "legendary")
# The shares of its time by which a celebrated sticker is held up, and is let go.
HELD_UP, LET_GO = 0.22, 0.75
_CARD_WIDTH, _CARD_GAP, _FAN_DROP, _PACK_HEIGHT = 150, 7, 14, 250


class Tearing:
    def __init__(self, kit: Kit, pack: Pack) -> None:
        self.pack = pack
        torn = theme.PACK_GRIP_TIME + theme.PACK_TEAR_TIME
        spans = (theme.STICKER_TIMES[card.sticker.rarity] for card in pack.cards)
        # When each sticker comes out, and one more for the end.
        self.times = list(accumulate(spans, initial=torn))
        self.room = Rect()
        self.slots: list[Rect] = []
        self._kit = kit
        self._rest = Rect()
        self._memos = [Memo() for _ in pack.cards]

    def place(self, room: Rect) -> None:
        self.room, count = room, len(self.pack.cards)
        width = min(_CARD_WIDTH, (room.width - _CARD_GAP * (count - 1)) / count)
        height = min(width + 44 + CARD_FOOT, room.height - _FAN_DROP)
        below = min(room.height - height - _FAN_DROP, _PACK_HEIGHT * 0.85)
        # With no room under the stickers, the wrapper fades away behind them.
        below = below if below > 90 else 0
        top = room.centre.y - (height + _FAN_DROP + below) / 2
        span = width * count + _CARD_GAP * (count - 1)
        row = Rect(room.centre.x - span / 2, top, span, height).columns(count, _CARD_GAP)
        self.slots = [slot.moved(0, _FAN_DROP * abs(self._side(n))) for n, slot in enumerate(row)]
        self._rest = room.band(top - room.y + height + _FAN_DROP, below)

    def draw(self, canvas: Canvas, now: float) -> None:
        shares = [part(now, *self.times[n : n + 2]) for n in range(len(self.slots))]
        self._draw_wrapper(canvas, now)
        for number, share in enumerate(shares):
            if share:
                self._draw_sticker(canvas, number, share)

    def _side(self, number: int) -> float:
        return number - (len(self.pack.cards) - 1) / 2

    def _draw_wrapper(self, canvas: Canvas, now: float) -> None:
        grip, tear = (
            part(now, 0, theme.PACK_GRIP_TIME),
            part(now, theme.PACK_GRIP_TIME, self.times[0]),
        )
        sunk = ease_in_out(part(now, self.times[0] - 0.15, self.times[0] + 0.3))
        full = min(_PACK_HEIGHT, self.room.height)
        height = lerp(full * lerp(0.5, 1, overshoot(grip)), self._rest.height or full * 0.6, sunk)
        x, y = self.room.centre.x, lerp(self.room.centre.y, self._rest.centre.y, sunk)
        alpha = 1 if self._rest.height else 1 - sunk
        width, angle = height * ASPECT, 0.07 * sin(grip * 16) * arch(grip) - 0.08 * arch(tear)
        mouth = y - height * 0.31
        canvas.sprite("glow/yellow", x, mouth, height * 1.1, alpha=alpha * tear * (1 - sunk / 2))
        canvas.sprite("pack/body", x, y, width, height, alpha, angle)
        if tear < 1:
            # The strip peels up from its left end, hinged on its right, and then flies off.
            peel, flight = 0.5 * ease_in_out(part(tear, 0, 0.55)), ease_in(part(tear, 0.5, 1))
            hinge = complex(width * 0.41, mouth - y)
            centre = hinge - hinge * rect(1, peel) + flight * height * (0.9 - 0.5j)
            at = x + centre.real, y + centre.imag
            canvas.sprite("pack/top", *at, width, height, 1 - flight**2, angle + peel + flight / 2)

    def _draw_sticker(self, canvas: Canvas, number: int, share: float) -> None:
        card, slot = self.pack.cards[number], self.slots[number]
        is_celebrated = card.sticker.rarity in CELEBRATED
        home = split_mount(self._kit, slot.band(0, slot.height - CARD_FOOT))[0]
        start = Rect.around(self.room.centre, 20, 20)
        if is_celebrated:
            held = self._hold_up(canvas, card, share)
            start, flight = held, ease_in_out(part(share, LET_GO, 0.92))
        else:
            flight = ease_out(part(share, 0, 0.7))
        if arrival := part(share, 0.85 if is_celebrated else 0.45, 1):
            with canvas.group(slot.centre, lerp(0.7, 1, overshoot(arrival)), ease_out(arrival)):
                key = slot
                canvas.again(
                    self._memos[number], key, lambda on: draw_card(on, self._kit, card, slot)
                )
        x, y = (lerp(*ends, flight) for ends in zip(start.centre, home.centre, strict=True))
        size, angle = lerp(start.width, home.width, flight), 0.12 * self._side(number) * flight
        canvas.sprite(sprite_of(card.sticker), x, y - 40 * arch(flight), size, angle=angle)

    def _hold_up(self, canvas: Canvas, card: Card, share: float) -> Rect:
        """Large, in the middle of the screen, on turning rays."""
        centre, rarity = self.room.centre, card.sticker.rarity
        size = min(200, self.room.height * 0.75)
        if glory := part(share, 0, HELD_UP) - part(share, LET_GO, 0.88):
            canvas.fill(self.room.inset(-4000), theme.SCRIM, alpha=glory)
            glow = "glow/yellow" if rarity == "rare" else "glow/coral"
            canvas.sprite(glow, *centre, size * 2 * glory)
            canvas.sprite("rays", *centre, size * 2.3 * glory, angle=share * 2)
            words = Point(centre.x, centre.y + size * 0.6)
            canvas.text(f"{rarity.capitalize()}!", words, theme.CANDY.banner, alpha=glory)
        size *= overshoot(part(share, 0, HELD_UP))
        return Rect.around(centre, size, size)
