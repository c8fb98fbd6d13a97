"""The cards of the week's event and of the quiet day, and the header that the race's shares."""

from collections.abc import Sequence
from functools import reduce

from game.messages import N_, _, ngettext
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.dates import TUESDAY
from game.progress.rewards.events import Event
from game.progress.rewards.race import Race
from game.progress.rewards.tasks import BLOCKERS, SPECIALS, STARS, Task
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Face, Font
from game.ui.look import theme
from game.ui.screens.rewards.cards import GAP, VBox, out_of, wide
from game.ui.screens.rewards.events.schedule import WEEKDAYS
from game.ui.screens.rewards.items import bundle_picture
from game.ui.widgets.containers import Panel
from game.ui.widgets.picture import Picture
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_EVENT_TITLE = Font(Face.DISPLAY, 25, theme.INDIGO)
_WHAT_COUNTS = {
    "red": N_("In Candy Trail, every red candy that you clear counts."),
    "orange": N_("In Candy Trail, every orange candy that you clear counts."),
    "green": N_("In Candy Trail, every green candy that you clear counts."),
    "blue": N_("In Candy Trail, every blue candy that you clear counts."),
    "purple": N_("In Candy Trail, every purple candy that you clear counts."),
    SPECIALS: N_("In Candy Trail, every special candy that you make counts."),
    BLOCKERS: N_("In Candy Trail, every blocker or layer of jelly that you clear counts."),
    STARS: N_("In Candy Trail, every star that you win, even on a replay, counts."),
}
_EMBLEM, _CHIP_HEIGHT = 62, 25
_STAR, _BAR = 36, 16


class EventHeader(Widget):
    """An emblem, a title, and a chip that says when it is on."""

    fixed_height = _EMBLEM

    def __init__(self, emblem: str, title: str, when: str, is_live: bool = False) -> None:
        super().__init__()
        self._emblem, self._title, self._when, self._is_live = emblem, title, when, is_live

    def place(self, rect: Rect) -> None:
        super().place(rect)
        words = rect._replace(x=rect.x + _EMBLEM + GAP, width=rect.width - _EMBLEM - GAP)
        self._lines = words.band(0, 32), words.band(33, _CHIP_HEIGHT)

    def describe(self) -> tuple[Node, ...]:
        title = Node(self.id, "heading", "", self._lines[0], self._title)
        return (title, Node(f"{self.id}-when", "text", "", self._lines[1], self._when))

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, self.rect, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        title, chip = self._lines
        canvas.stamp(self._emblem, self.rect.x + _EMBLEM / 2, self.rect.centre.y, _EMBLEM + 6)
        at = Point(title.x, title.centre.y)
        canvas.text(self._title, at, _EVENT_TITLE, align=0, room=title.width)
        surface, font = theme.LIVE_CHIP if self._is_live else theme.WAITING_CHIP
        font = canvas.type.fitted(self._when, font, chip.width - _CHIP_HEIGHT)
        chip = chip._replace(width=canvas.type.width(self._when, font) + _CHIP_HEIGHT)
        canvas.surface(chip, surface)
        canvas.text(self._when, chip.centre, font)


def panel(content: Widget) -> Widget:
    return wide(Panel(content, theme.PRIZE_CARD, padding=11))


def timing(contest: Event | Race, first_day: int) -> str:
    if contest.is_frozen:
        return _("Paused")
    if contest.days_left == 1:
        return _("Last day!")
    if contest.days_left:
        return ngettext("{count} day left", "{count} days left", contest.days_left)
    if contest.days_until == 1:
        return _("Starts tomorrow")
    day, days = _(WEEKDAYS[first_day][0]), contest.days_until
    return ngettext("Starts {day}, in {count} day", "Starts {day}, in {count} days", days, day=day)


def event_card(kit: Kit, event: Event) -> Widget:
    is_live, words = (
        event.is_on and not event.is_frozen,
        _(_WHAT_COUNTS[event.tiers[0].goal.credit]),
    )
    header = EventHeader(f"event/{event.key}", _(event.title), timing(event, TUESDAY), is_live)
    if event.is_on:
        picture = _tier_bar(event.tiers)
    else:
        picture = bundle_picture(reduce(Bundle.plus, (tier.reward for tier in event.tiers)), 46)
        words = _("{rule} Three tiers pay these prizes:", rule=words)
    return panel(VBox(header, Paragraph(kit, words, theme.PRIZE_NOTE), picture))


def quiet_day_card(kit: Kit) -> Widget:
    header = EventHeader("event/quiet", _("Quiet Monday"), _("A day of rest"))
    words = _("Nothing is on today. Any prize left from last week is already in your stock.")
    return panel(VBox(header, Paragraph(kit, words, theme.PRIZE_NOTE)))


def _tier_bar(tiers: Sequence[Task]) -> Picture:
    """A bar with a star at each tier, evenly spaced."""
    floors = (0, *(tier.goal.amount for tier in tiers))
    passed = sum(
        max(0, tier.progress - floor) / (tier.goal.amount - floor)
        for tier, floor in zip(tiers, floors, strict=False)
    )

    def paint(canvas: Canvas, rect: Rect) -> None:
        bar = Rect(rect.x + 4, rect.y + (_STAR - _BAR) / 2, rect.width - 26, _BAR)
        stretch = bar.width / len(tiers)
        canvas.surface(bar, theme.METER_TRACK)
        if passed:
            filled = bar._replace(width=max(_BAR, stretch * passed))
            canvas.fill(filled.inset(2), theme.METER_FILL, _BAR)
        for number, tier in enumerate(tiers, 1):
            x = bar.x + stretch * number
            canvas.stamp("star/full" if tier.is_done else "star/empty", x, bar.centre.y, _STAR)
            canvas.text(str(tier.goal.amount), Point(x, rect.bottom - 6), theme.PLACE_NUMBER)

    words = out_of(sum(tier.is_done for tier in tiers), len(tiers))
    return Picture(paint, _STAR + 14, words, "output", _("Tiers reached"), is_still=True)
