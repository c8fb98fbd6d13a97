"""The next gem, the ladder of tiers, and the Undo button with its count."""

from collections.abc import Callable
from math import ceil, sin

from game.messages import _, with_commas
from game.ui.boards.merge.stones import Stones
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, overshoot
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node, flag
from game.ui.look import theme
from game.ui.widgets.button import Button
from game.ui.widgets.figure import Card, Figure


class NextGem(Figure):
    label_share = 0.2

    def __init__(self, kit: Kit, stones: Stones) -> None:
        super().__init__(kit, _("Next"))
        self._stones = stones

    def show(self, tier: int) -> None:
        self.value = tier
        self.bump.start()

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "output", self.name, self.rect, self._stones.words(self.value)),)

    def draw(self, canvas: Canvas) -> None:
        at, size = self.line(0.63), round(min(self.rect.height * 0.68, 56))
        grown = 1 + self.kit.motion(0.5 * (overshoot(self.bump.progress) - 1))
        turn = self.kit.motion(sin(self.kit.clock.drift() * 1.4))
        with canvas.group(at, scale=grown):
            self._stones.draw(canvas, self.value, at, size, turn, self.kit.settings.is_on("badges"))


class Ladder(Card):
    """Every tier in order, lit as far as the game has come. It folds in two where it is narrow."""

    def __init__(self, kit: Kit, stones: Stones) -> None:
        super().__init__()
        self._kit = kit
        self._stones = stones
        self._reached = 0
        self._bump = Animation(kit.clock, theme.BOUNCE_TIME)
        self._rungs: list[Point] = []
        self._size = 0

    def reach(self, tier: int) -> None:
        if tier > self._reached:
            self._bump.start()
        self._reached = tier

    def place(self, rect: Rect) -> None:
        super().place(rect)
        count = len(self._stones.names)
        rows = 2 if rect.height > 2.2 * rect.width / count else 1
        lines = rect.inset(6, 2).rows(rows, 0)
        slots = [slot for line in lines for slot in line.columns(ceil(count / rows), 0)]
        self._rungs = [slot.centre for slot in slots[:count]]
        self._size = int(min(slots[0].width, slots[0].height))

    def describe(self) -> tuple[Node, ...]:
        words = _("Tiers: {names}", names=with_commas([_(name) for name in self._stones.names]))
        return (Node(self.id, "text", "", self.rect, words),)

    def draw_panel(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, theme.LADDER)

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.rect, self._reached, self._bump.progress), self._draw_rungs)

    def _draw_rungs(self, canvas: Canvas) -> None:
        for tier, at in enumerate(self._rungs, 1):
            swell = (
                self._kit.motion(0.6 * arch(self._bump.progress)) if tier == self._reached else 0
            )
            draw = canvas.sprite if swell else canvas.stamp
            alpha = 1 if tier <= self._reached else 0.32
            draw(self._stones.sprite(tier), *at, self._size * (1 + swell), alpha=alpha)


class UndoButton(Button):
    def __init__(self, kit: Kit, action: Callable[[], None]) -> None:
        super().__init__(kit, _("Undo"), action, "undo", theme.GLASS_BUTTON)
        self.left = 0
        self.is_usable = False

    def describe(self) -> tuple[Node, ...]:
        states = (
            ("description", _("{count} left", count=self.left)),
            flag("disabled", not self.is_usable),
        )
        return (Node(self.id, "button", self.name, self.rect, states=states),)

    def draw(self, canvas: Canvas) -> None:
        with canvas.group(self.rect.centre, alpha=1 if self.is_usable else 0.55):
            super().draw(canvas)
        badge = Rect(self.rect.right - 17, self.rect.y - 3, 20, 20)
        canvas.fill(badge, theme.COUNT_BADGE, 10)
        canvas.text(str(self.left), badge.centre, theme.COUNT)
