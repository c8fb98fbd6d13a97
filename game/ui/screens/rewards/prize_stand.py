"""A prize on a stand, as a stop on the way to a larger one. It shines while it can be claimed."""

from collections.abc import Callable
from math import sin

from game.messages import _
from game.progress.rewards.bundle import Bundle
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.easing import arch, ease_in, part
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Paint, Surface, flat
from game.ui.screens.rewards.cards import ClaimButton
from game.ui.screens.rewards.items import draw_bundle
from game.ui.screens.rewards.ornaments import Chip, draw_chip, draw_pill, draw_shine

_HALO = Surface(Paint(0xFFFBD6, 0.95, 0xFFD84A, 0.8), flat(0xFFFFFF), 999, 2.5)
_STAND_ASPECT = 192 / 112
_TAG, _PILL = 22, 32


class PrizeStand(ClaimButton):
    def __init__(self, kit: Kit, claim: Callable[[], None], hero: str = "") -> None:
        """A `hero` is a large picture in place of the prizes."""
        super().__init__(kit, claim)
        self.reward, self.tag, self.is_claimed = Bundle(), "", False
        self._hero, self._front = hero, Memo()

    @property
    def foot(self) -> Point:
        """The middle of the stand."""
        return Point(self.rect.centre.x, self.rect.bottom - _TAG - self._width * 0.14)

    @property
    def prize(self) -> Rect:
        size = min(self._width * 0.86, self.foot.y - self.rect.y)
        return Rect.around(Point(self.foot.x, self.foot.y - size * 0.52), size, size)

    def describe(self) -> tuple[Node, ...]:
        if self.takes_input:
            return super().describe()
        # Another id, since an element of the mirror keeps the role that it was made with.
        words = _("{day}: {reward}", day=self.tag, reward=self.note)
        return (Node(f"{self.id}-words", "text", "", self.rect, words),)

    def draw(self, canvas: Canvas) -> None:
        state = self.appearance, self.reward, self.is_claimed, self.is_claimable
        if self.is_claimable:
            now = self.kit.clock.drift()
            canvas.stamp("glow/yellow", *self.prize.centre, round(self.prize.width * 2.2))
            draw_shine(
                canvas, self.prize.centre, round(min(self.prize.width * 2.3, 170)), now * 0.4
            )
            canvas.surface(self.prize.inset(-2).moved(0, -3), _HALO)
            self._draw_prize(canvas, 5 + 3 * sin(now * 3.4))
        else:
            canvas.again(self.memo, (state, self.stamping.progress), self._draw_prize)
        canvas.again(self._front, (state, self.tag, self.stamping.progress), self._draw_front)

    @property
    def _width(self) -> int:
        width = min(self.rect.width, self.rect.height * 0.86)
        return round(width * (1 if self.is_claimable or self._hero else 0.8))

    def _draw_prize(self, canvas: Canvas, lift: float = 0) -> None:
        is_golden = self.is_claimable or self._hero
        colour = "mint" if self.is_claimed else "gold" if is_golden else "pink"
        canvas.stamp(f"stand/{colour}", *self.foot, self._width, round(self._width / _STAND_ASPECT))
        leap = self.kit.motion(22 * arch(part(self.stamping.progress, 0, 0.4)))
        prize = self.prize.moved(0, -lift - leap)
        if self._hero:
            canvas.stamp(self._hero, *prize.moved(0, 4).centre, round(prize.width * 1.16))
        elif len(self.reward.contents) > 1:
            draw_bundle(canvas, self.reward, prize.inset(-prize.width * 0.24, 0).moved(0, 10))
        else:
            draw_bundle(canvas, self.reward, prize)

    def _draw_front(self, canvas: Canvas) -> None:
        rect = self.rect
        if self.is_claimable:
            pill = Rect.around(Point(rect.centre.x, rect.bottom - 14), min(rect.width, 96), _PILL)
            with canvas.group(pill.centre, 1 - self.kit.motion(0.08 * self.pressed.value)):
                draw_pill(canvas, pill, _("Claim"))
        else:
            draw_chip(canvas, rect.band(rect.height - _TAG, _TAG), Chip(self.tag, icon=""))
        if self.is_claimed:
            at = Point(self.foot.x + self._width * 0.2, self.foot.y - self._width * 0.16)
            draw_stamp(canvas, self, at)
        self.draw_focus(canvas, 16)


def draw_stamp(canvas: Canvas, button: ClaimButton, at: Point) -> None:
    """The seal on what has been claimed, which comes down with a thud."""
    landed = ease_in(part(button.stamping.progress, 0.1, 0.4))
    size = 38 * (1 + button.kit.motion(2 * (1 - landed)))
    canvas.sprite("showcase/stamp", *at, size, alpha=landed, angle=-0.2)
