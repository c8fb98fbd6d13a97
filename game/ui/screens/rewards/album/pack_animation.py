"""A sticker pack is torn open and its stickers fan out, with their sounds and sparks."""

from cmath import rect as polar
from functools import partial
from itertools import accumulate
from math import sin

from game.messages import N_, NP_, _
from game.progress.rewards.packs import Card, Pack
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.clock import Action, Animation
from game.ui.core.easing import arch, ease_in, ease_in_out, ease_out, overshoot, part
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.screens.rewards.album import stickers
from game.ui.screens.rewards.album.stickers import ASPECT, CARD_FOOT
from game.ui.widgets.widget import Widget

_PACK_GRIP_TIME = 0.4
_PACK_TEAR_TIME = 0.5
_STICKER_TIMES = {"common": 0.55, "uncommon": 0.65, "rare": 1.4, "legendary": 2.0}
# The rarities that are held up, each with its glow and its banner.
_CELEBRATED = {
    "rare": ("glow/yellow", N_("Rare!")),
    "legendary": ("glow/coral", NP_("sticker", "Legendary!")),
}
# The shares of its time by which a celebrated sticker is held up, and is let go.
_HELD_UP, _LET_GO = 0.22, 0.75
_TORN_AT = _PACK_GRIP_TIME + _PACK_TEAR_TIME
_CARD_WIDTH, _CARD_GAP, _FAN_DROP, _PACK_HEIGHT = 150, 7, 14, 250


class PackAnimation(Widget):
    def __init__(self, kit: Kit, effects: Effects, pack: Pack) -> None:
        super().__init__()
        self.pack, self._kit, self._effects = pack, kit, effects
        self._run = Animation(kit.clock, 0)
        self._memos = [Memo() for _card in pack.cards]
        self._cues: dict[Action, float] = {}

    def start(self, then: Action) -> None:
        times = self._times
        self._run = Animation(self._kit.clock, times[-1])
        self._run.start()
        self._cues = {self._rip: _PACK_GRIP_TIME, then: times[-1]}
        for number, card in enumerate(self.pack.cards):
            start, end = times[number : number + 2]
            if card.sticker.rarity in _CELEBRATED:
                self._cues[partial(self._celebrate, card)] = lerp(start, end, _HELD_UP / 2)
            self._cues[partial(self._land, number)] = end - 0.2
        for action, delay in self._cues.items():
            self._kit.clock.after(delay, action)

    def cancel_cues(self) -> None:
        for action in self._cues:
            self._kit.clock.cancel(action)

    def finish(self) -> None:
        self.cancel_cues()
        self._run.finish()

    def place(self, room: Rect) -> None:
        self.rect, count = room, len(self.pack.cards)
        width = min(_CARD_WIDTH, (room.width - _CARD_GAP * (count - 1)) / count)
        height = min(width + 44 + CARD_FOOT, room.height - _FAN_DROP)
        below = min(room.height - height - _FAN_DROP, _PACK_HEIGHT * 0.85)
        # With no room under the stickers, the wrapper fades away behind them.
        below = below if below > 90 else 0
        top = room.centre.y - (height + _FAN_DROP + below) / 2
        span = width * count + _CARD_GAP * (count - 1)
        row = Rect(room.centre.x - span / 2, top, span, height).columns(count, _CARD_GAP)
        self._slots = [slot.moved(0, _FAN_DROP * abs(self._side(n))) for n, slot in enumerate(row)]
        self._rest = room.band(top - room.y + height + _FAN_DROP, below)

    def describe(self) -> tuple[Node, ...]:
        return tuple(
            Node(f"{self.id}-{number}", "text", "", slot, stickers.card_in_words(card))
            for number, (card, slot) in enumerate(zip(self.pack.cards, self._slots, strict=True))
        )

    def draw(self, canvas: Canvas) -> None:
        times = self._times
        now = self._run.progress * times[-1]
        self._draw_wrapper(canvas, now)
        for number in range(len(self._slots)):
            if share := part(now, *times[number : number + 2]):
                self._draw_sticker(canvas, number, share)

    @property
    def _times(self) -> list[float]:
        """When each sticker comes out, and one more for the end."""
        spans = (_STICKER_TIMES[card.sticker.rarity] for card in self.pack.cards)
        return list(accumulate(spans, initial=_TORN_AT))

    def _side(self, number: int) -> float:
        return number - (len(self.pack.cards) - 1) / 2

    def _draw_wrapper(self, canvas: Canvas, now: float) -> None:
        grip, tear = part(now, 0, _PACK_GRIP_TIME), part(now, _PACK_GRIP_TIME, _TORN_AT)
        sunk = ease_in_out(part(now, _TORN_AT - 0.15, _TORN_AT + 0.3))
        full = min(_PACK_HEIGHT, self.rect.height)
        height = lerp(full * lerp(0.5, 1, overshoot(grip)), self._rest.height or full * 0.6, sunk)
        x, y = self.rect.centre.x, lerp(self.rect.centre.y, self._rest.centre.y, sunk)
        alpha = 1 if self._rest.height else 1 - sunk
        width, angle = height * ASPECT, 0.07 * sin(grip * 16) * arch(grip) - 0.08 * arch(tear)
        mouth = y - height * 0.31
        canvas.sprite("glow/yellow", x, mouth, height * 1.1, alpha=alpha * tear * (1 - sunk / 2))
        canvas.sprite("pack/body", x, y, width, height, alpha, angle)
        if tear < 1:
            # The strip peels up from its left end, hinged on its right, and then flies off.
            peel, flight = 0.5 * ease_in_out(part(tear, 0, 0.55)), ease_in(part(tear, 0.5, 1))
            hinge = complex(width * 0.41, mouth - y)
            centre = hinge - hinge * polar(1, peel) + flight * height * (0.9 - 0.5j)
            at = x + centre.real, y + centre.imag
            canvas.sprite("pack/top", *at, width, height, 1 - flight**2, angle + peel + flight / 2)

    def _draw_sticker(self, canvas: Canvas, number: int, share: float) -> None:
        card, slot = self.pack.cards[number], self._slots[number]
        is_celebrated = card.sticker.rarity in _CELEBRATED
        home = stickers.split_slot(canvas, slot.band(0, slot.height - CARD_FOOT))[0]
        if is_celebrated:
            start = self._hold_up(canvas, card, share)
            flight = ease_in_out(part(share, _LET_GO, 0.92))
        else:
            start, flight = Rect.around(self.rect.centre, 20, 20), ease_out(part(share, 0, 0.7))
        if arrival := part(share, 0.85 if is_celebrated else 0.45, 1):
            with canvas.group(slot.centre, lerp(0.7, 1, overshoot(arrival)), ease_out(arrival)):
                draw = partial(stickers.draw_card, card=card, rect=slot)
                canvas.again(self._memos[number], (card, slot), draw)
        x, y = (lerp(*ends, flight) for ends in zip(start.centre, home.centre, strict=True))
        size, angle = lerp(start.width, home.width, flight), 0.12 * self._side(number) * flight
        canvas.sprite(stickers.sprite_of(card.sticker), x, y - 40 * arch(flight), size, angle=angle)

    def _hold_up(self, canvas: Canvas, card: Card, share: float) -> Rect:
        """Large, in the middle of the screen, on turning rays."""
        centre, (glow, banner) = self.rect.centre, _CELEBRATED[card.sticker.rarity]
        size = min(200, self.rect.height * 0.75)
        if shine := part(share, 0, _HELD_UP) - part(share, _LET_GO, 0.88):
            canvas.fill(self.rect.inset(-4000), theme.SCRIM, alpha=shine)
            canvas.sprite(glow, *centre, size * 2 * shine)
            canvas.sprite("rays", *centre, size * 2.3 * shine, angle=share * 2)
            words = Point(centre.x, centre.y + size * 0.6)
            canvas.text(_(banner), words, theme.CANDY.banner, alpha=shine)
        size *= overshoot(part(share, 0, _HELD_UP))
        return Rect.around(centre, size, size)

    def _rip(self) -> None:
        self._kit.play("tear")
        self._kit.vibrate(theme.LIGHT_BUZZ)
        x, y = self.rect.centre
        for step in (-1, 0, 1):
            at = Point(x + 60 * step, y - min(75, self.rect.height * 0.3))
            self._effects.shatter("shard/purple", at, 36, 4, delay=0.09 * (step + 1))

    def _celebrate(self, card: Card) -> None:
        centre = self.rect.centre
        self._kit.play("rare-sticker")
        self._kit.vibrate(theme.HEAVY_BUZZ)
        self._effects.swell("ring/yellow", centre, 80, 380)
        self._effects.sparkle(Rect.around(centre, 260, 240), 14, 50)
        if card.sticker.rarity == "legendary":
            for wave, colour in enumerate(theme.GEM_NAMES):
                # To either side by turns, clear of the sticker's face.
                at = Point(centre.x + 115 * (-1) ** wave, centre.y - 110 + 25 * wave)
                self._effects.shatter(f"shard/{colour}", at, 60, 8, 0.16 * wave, scale=0.7)

    def _land(self, number: int) -> None:
        self._kit.play("sticker")
        if self.pack.cards[number].is_new:
            self._effects.sparkle(self._slots[number], 7, 34)
