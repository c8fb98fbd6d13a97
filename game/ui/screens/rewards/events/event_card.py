"""The week's event, as three prizes that rise along a bar, and the quiet day."""

from collections.abc import Callable, Sequence
from functools import reduce

from game.messages import N_, _, ngettext, pgettext
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.dates import TUESDAY
from game.progress.rewards.events import Event
from game.progress.rewards.race import Race
from game.progress.rewards.tasks import BLOCKERS, SPECIALS, STARS, Task
from game.ui.core.canvas import Canvas
from game.ui.core.date_format import weekday_name
from game.ui.core.geometry import Rect
from game.ui.core.item_names import bundle_in_words
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import fade
from game.ui.screens.rewards import ornaments
from game.ui.screens.rewards.cards import out_of
from game.ui.screens.rewards.ornaments import Chip
from game.ui.screens.rewards.prize_stand import PrizeStand
from game.ui.screens.rewards.showcase import Showcase, spotlit
from game.ui.screens.rewards.tasks import goal_icon, name_task
from game.ui.widgets.picture import Picture
from game.ui.widgets.widget import Widget

# What to do in a few words, and the whole rule.
_WHAT_COUNTS = {
    "red": (N_("Clear red candies"), N_("In Candy Trail, every red candy that you clear counts.")),
    "orange": (
        N_("Clear orange candies"),
        N_("In Candy Trail, every orange candy that you clear counts."),
    ),
    "green": (
        N_("Clear green candies"),
        N_("In Candy Trail, every green candy that you clear counts."),
    ),
    "blue": (
        N_("Clear blue candies"),
        N_("In Candy Trail, every blue candy that you clear counts."),
    ),
    "purple": (
        N_("Clear purple candies"),
        N_("In Candy Trail, every purple candy that you clear counts."),
    ),
    SPECIALS: (
        N_("Make special candies"),
        N_("In Candy Trail, every special candy that you make counts."),
    ),
    BLOCKERS: (
        N_("Clear blockers"),
        N_("In Candy Trail, every blocker or layer of jelly that you clear counts."),
    ),
    STARS: (
        N_("Win stars"),
        N_("In Candy Trail, every star that you win, even on a replay, counts."),
    ),
}
_COLOURS = {
    "rush": fade(0x52D860, 0x0E7C5C),
    "specialist": fade(0xB85CFF, 0x4A22B8),
    "bash": fade(0x22D0C0, 0x146AA8),
    "sprint": fade(0x48B8FF, 0x3436C8),
}
_NIGHT = spotlit(fade(0x4A46C8, 0x1E1668), 0.25)
_EMBLEM, _METER = 112, 28
# Of each tier's stand: its middle and its width, as shares of the room's, and its height.
_STANDS = ((0.2, 0.27, 96), (0.48, 0.27, 104), (0.79, 0.35, 114))


class EventLadder(Widget):
    fixed_height = 272

    def __init__(self, kit: Kit, claim: Callable[[PrizeStand, Task], None]) -> None:
        super().__init__()

        def stand_for(tier: int) -> PrizeStand:
            return PrizeStand(kit, lambda: claim(self._stands[tier], self._event.tiers[tier]))

        self._stands: list[PrizeStand] = [stand_for(tier) for tier in range(len(_STANDS))]
        self.children = self._stands

    def show(self, event: Event) -> None:
        self._event = event
        for stand, tier in zip(self._stands, event.tiers, strict=True):
            stand.reward, stand.is_claimed = tier.reward, tier.is_claimed
            stand.tag = str(tier.goal.amount)
            name_task(stand, tier)

    def place(self, rect: Rect) -> None:
        super().place(
            Rect.around(rect.centre, rect.width, min(rect.height, self.fixed_height + 30))
        )
        for stand, (x, share, height) in zip(self._stands, _STANDS, strict=True):
            left, foot = rect.x + rect.width * (x - share / 2), self._meter.y - 10
            stand.place(Rect(left, foot - height, rect.width * share, height))

    def describe(self) -> tuple[Node, ...]:
        tiers = self._event.tiers
        reached = out_of(sum(tier.is_done for tier in tiers), len(tiers))
        prizes = bundle_in_words(reduce(Bundle.plus, (tier.reward for tier in tiers)))
        emblem = Rect(self.rect.x + 8, self.rect.y, _EMBLEM, _EMBLEM / 2)
        return (
            Node(f"{self.id}-reward", "output", _("Reward"), emblem, prizes),
            # Translators: A tier is one of an event's three prizes.
            Node(self.id, "output", _("Tiers reached"), self._meter, reached),
            *super().describe(),
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.rect, self._event), self._draw)
        super().draw(canvas)

    @property
    def _meter(self) -> Rect:
        return self.rect.inset(14, 0).band(self.rect.height - _METER - 6, _METER)

    def _draw(self, canvas: Canvas) -> None:
        rect, event, meter, goal = self.rect, self._event, self._meter, self._event.tiers[0].goal
        canvas.stamp(f"event/{event.key}", rect.x + 8 + _EMBLEM / 2, rect.y + _EMBLEM / 2, _EMBLEM)
        words = Rect(rect.x + _EMBLEM + 12, rect.y + 4, rect.width - _EMBLEM - 22, 56)
        ornaments.draw_headline(canvas, words, _(_WHAT_COUNTS[goal.credit][0]))
        marks = [meter.x, *(stand.foot.x for stand in self._stands)]
        end = meter.right if event.tiers[-1].is_done else _along(marks, event.tiers)
        ornaments.draw_meter(canvas, meter, (end - meter.x) / meter.width)
        for x, tier in zip(marks[1:], event.tiers, strict=True):
            canvas.stamp("star/full" if tier.is_done else "star/empty", x, meter.centre.y, 36)
        count = Chip(str(event.progress), goal_icon(goal))
        ornaments.draw_chip(canvas, words.band(words.height + 6, 38), count)


def _along(marks: Sequence[float], tiers: Sequence[Task]) -> float:
    """How far the count has come, on a bar that has each tier at its mark."""
    floors = (0, *(tier.goal.amount for tier in tiers))
    return marks[0] + sum(
        (end - start) * max(0, tier.progress - floor) / (tier.goal.amount - floor)
        for tier, floor, start, end in zip(tiers, floors, marks, marks[1:], strict=False)
    )


def timing(contest: Event | Race, first_day: int) -> str:
    if contest.is_frozen:
        return pgettext("rewards are on hold", "Paused")
    if contest.days_left == 1:
        return _("Last day!")
    if contest.days_left:
        return ngettext("{count} day left", "{count} days left", contest.days_left)
    if contest.days_until == 1:
        return _("Starts tomorrow")
    day, days = weekday_name(first_day), contest.days_until
    return ngettext("Starts {day}, in {count} day", "Starts {day}, in {count} days", days, day=day)


def rule_of(event: Event) -> str:
    """Marked for translation, but not yet translated."""
    return _WHAT_COUNTS[event.tiers[0].goal.credit][1]


def event_card(event: Event, ladder: EventLadder) -> Widget:
    setting, when = spotlit(_COLOURS[event.key], 0.22, 0.28), Chip(timing(event, TUESDAY))
    return Showcase(_(event.title), setting, ladder, _(rule_of(event)), when)


def quiet_day_card() -> Widget:
    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.stamp("event/quiet", rect.x + rect.width * 0.25, rect.centre.y, 96)
        words = Rect(rect.x + rect.width * 0.45, rect.y, rect.width * 0.5, rect.height)
        ornaments.draw_headline(canvas, words, _("A day of rest"))

    note = _("Nothing is on today. Any prize left from last week is already in your stock.")
    return Showcase(_("Quiet Monday"), _NIGHT, Picture(paint, 92, is_still=True), note)
