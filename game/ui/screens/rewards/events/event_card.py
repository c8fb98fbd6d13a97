"""The week's event: what it counts, and how far the count has come past its three tiers."""

from collections.abc import Sequence
from functools import reduce

from game.progress.rewards.bundle import Bundle
from game.progress.rewards.events import Event
from game.progress.rewards.tasks import BLOCKERS, SPECIALS, STARS, Goal, Task
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.screens.rewards.events.parts import Headline, Stack, timing
from game.ui.screens.rewards.items import BundleRow
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_WHAT_COUNTS = {
    SPECIALS: "special candy that you make",
    BLOCKERS: "blocker or layer of jelly that you clear",
    STARS: "star that you win, even on a replay,",
}
_STAR, _BAR = 36, 16


class _Milestones(Widget):
    """A bar with a star at each tier, evenly spaced."""

    fixed_height = _STAR + 14

    def __init__(self, tiers: Sequence[Task]) -> None:
        super().__init__()
        self._tiers = tiers

    def describe(self) -> tuple[Node, ...]:
        words = f"{sum(tier.is_done for tier in self._tiers)} of {len(self._tiers)}"
        return (Node(self.id, "output", "Tiers reached", self.rect, words),)

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, self.rect, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        bar = Rect(self.rect.x + 4, self.rect.y + (_STAR - _BAR) / 2, self.rect.width - 26, _BAR)
        stretch = bar.width / len(self._tiers)
        canvas.surface(bar, theme.METER_TRACK)
        if passed := self._tiers_passed():
            filled = bar._replace(width=max(_BAR, stretch * passed))
            canvas.fill(filled.inset(2), theme.METER_FILL, _BAR)
        for number, tier in enumerate(self._tiers, 1):
            x = bar.x + stretch * number
            canvas.stamp("star/full" if tier.is_done else "star/empty", x, bar.centre.y, _STAR)
            canvas.text(str(tier.goal.amount), Point(x, self.rect.bottom - 6), theme.PLACE_NUMBER)

    def _tiers_passed(self) -> float:
        floors = (0, *(tier.goal.amount for tier in self._tiers))
        return sum(
            max(0, tier.progress - floor) / (tier.goal.amount - floor)
            for tier, floor in zip(self._tiers, floors, strict=False)
        )


def event_summary(kit: Kit, event: Event) -> Widget:
    headline, counts = Headline(kit), _what_counts(event.tiers[0].goal)
    when = timing(event.days_until, event.days_left, "Tuesday", event.is_frozen)
    headline.show(f"event/{event.key}", event.title, when, event.is_on and not event.is_frozen)
    if event.is_on:
        return Stack(headline, Paragraph(kit, counts, theme.PRIZE_NOTE), _Milestones(event.tiers))
    prizes = reduce(Bundle.plus, (tier.reward for tier in event.tiers))
    words = Paragraph(kit, f"{counts} Three tiers pay these prizes:", theme.PRIZE_NOTE)
    return Stack(headline, words, BundleRow(prizes, height=46))


def quiet_summary(kit: Kit) -> Widget:
    headline = Headline(kit)
    headline.show("event/quiet", "Quiet Monday", "A day of rest")
    words = "Nothing is on today. Any prize left from last week is already in your stock."
    return Stack(headline, Paragraph(kit, words, theme.PRIZE_NOTE))


def _what_counts(goal: Goal) -> str:
    thing = _WHAT_COUNTS.get(goal.credit, f"{goal.credit} candy that you clear")
    return f"In Candy Trail, every {thing} counts."
