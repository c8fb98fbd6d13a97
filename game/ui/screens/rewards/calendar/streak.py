"""The win streak as stairs that catch fire one win at a time, with a prize on three of them."""

from collections.abc import Callable
from functools import partial
from math import sin

from game.messages import _, ngettext, pgettext
from game.progress.rewards.bundle import Item
from game.progress.rewards.streak import HEAD_STARTS, WINS_FOR_HEAD_STARTS, Streak
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.item_names import item_name, item_sprite
from game.ui.core.style import Surface, fade, flat
from game.ui.look import theme
from game.ui.screens.rewards.ornaments import CAPTION, Chip, draw_chip, draw_medallion
from game.ui.widgets.picture import Picture
from game.ui.widgets.widget import Widget

_LIT = Surface(fade(0xFFEE70, 0xFF8A14), fade(theme.WHITE, 0xD85A00), 7, 1.5)
_UNLIT = Surface(fade(0x7A2458, 0x4A1040), fade(0xC8648C, 0x5A1648), 7, 1.5)
_STEPS = WINS_FOR_HEAD_STARTS[-1]
_LOWEST, _PRIZE, _FLAME, _BLAZE = 26, 46, 78, 72


class StreakStairs(Widget):
    fixed_height = 196

    def __init__(self, clock: Clock, streak: Streak) -> None:
        super().__init__()
        self._clock, self._wins = clock, streak.wins
        # Translators: The longest win streak.
        best = Chip(_("Best {count}", count=streak.best), icon="")
        shields = Chip(str(streak.shields), "item/shield")
        self._figures = (
            # Translators: Levels won one after another.
            _figure(self._draw_count, _("In a row"), streak.wins),
            _figure(
                lambda canvas, rect: draw_chip(canvas, rect, best),
                pgettext("longest streak", "Best"),
                streak.best,
            ),
            _figure(
                lambda canvas, rect: draw_chip(canvas, rect, shields), _("Shields"), streak.shields
            ),
        )
        ladder = zip(WINS_FOR_HEAD_STARTS, HEAD_STARTS, strict=True)
        self._prizes = [self._prize(wins, item) for wins, item in ladder]
        self.children = (*self._prizes, *self._figures)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        for prize, wins in zip(self._prizes, WINS_FOR_HEAD_STARTS, strict=True):
            step = self._step(wins)
            prize.place(Rect.around(Point(step.centre.x, step.y - _PRIZE / 2 - 2), _PRIZE, _PRIZE))
        count, best, shields = self._figures
        count.place(Rect(rect.x + 4, rect.y, _BLAZE, _BLAZE))
        best.place(Rect(count.rect.right, rect.y + 8, 76, 24))
        shields.place(Rect(count.rect.right, rect.y + 38, 66, 24))

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, self.rect, self._draw_stairs)
        super().draw(canvas)

    def _step(self, wins: int) -> Rect:
        room = Rect(self.rect.x + 8, self.rect.y, self.rect.width - 28, self.rect.height)
        height = lerp(_LOWEST, room.height - _FLAME - 4, (wins - 1) / (_STEPS - 1))
        return room.columns(_STEPS, 2)[wins - 1].band(room.height - height, height)

    def _draw_stairs(self, canvas: Canvas) -> None:
        for wins in range(1, _STEPS + 1):
            step, is_lit = self._step(wins), wins <= self._wins
            canvas.fill(step.moved(0, 3), flat(theme.INK, 0.3), 7)
            canvas.surface(step, _LIT if is_lit else _UNLIT)
            font = theme.PLACE_NUMBER if is_lit else CAPTION._replace(outline=None)
            canvas.text(str(wins), Point(step.centre.x, step.y + 13), font, room=step.width - 6)
            if is_lit and wins not in WINS_FOR_HEAD_STARTS:
                canvas.stamp("streak/flame", step.centre.x, step.y - 13, 30)

    def _draw_count(self, canvas: Canvas, rect: Rect) -> None:
        x, y = rect.centre
        canvas.stamp("glow/yellow", x, y + 6, _BLAZE + 30, alpha=0.7)
        canvas.stamp("streak/blaze", x, y - 4, _BLAZE + 6)
        canvas.text(str(self._wins), Point(x, y + 14), CAPTION.sized(30), room=rect.width - 16)

    def _prize(self, wins: int, item: Item) -> Picture:
        title, is_lit = ngettext("{count} win", "{count} wins", wins), wins <= self._wins
        # Translators: Spoken: {wins} is like "3 wins", and {item} is what they earn.
        words = _("{wins}: {item}", wins=title, item=item_name(item))
        # Translators: Spoken: {step} is like "3 wins: Striped start".
        words = _("{step}. Earned", step=words) if is_lit else words
        return Picture(partial(self._draw_prize, item, is_lit), 0, words, is_still=not is_lit)

    def _draw_prize(self, item: Item, is_lit: bool, canvas: Canvas, rect: Rect) -> None:
        x, y = rect.centre
        if is_lit:
            lick = 3 * sin(self._clock.drift() * 5 + x)
            canvas.sprite("streak/blaze", x, y - 15 - lick / 2, _FLAME - lick, _FLAME + lick)
        else:
            canvas.stamp("streak/ember", x, y - 15, _FLAME)
        draw_medallion(canvas, rect, item_sprite(item))


def _figure(paint: Callable[[Canvas, Rect], None], name: str, value: int) -> Picture:
    return Picture(paint, 0, str(value), "output", name, is_still=True)
