"""The week at a glance: the quiet day, the event and the race, with today marked."""

from game.progress.rewards.dates import FRIDAY, MONDAY, SUNDAY, THURSDAY, TUESDAY, WEEK
from game.progress.rewards.events import Event
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.widgets.widget import Widget

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DAY_HEIGHT, _BLOCK_HEIGHT, _GAP = 26, 70, 3


class Week(Widget):
    fixed_height = _DAY_HEIGHT + _GAP + _BLOCK_HEIGHT

    def __init__(self, kit: Kit, weekday: int, event: Event) -> None:
        super().__init__()
        self._type = kit.type
        self._weekday = weekday
        # Past Thursday the event in hand is next week's, so the strip starts from the race.
        self._first = FRIDAY if weekday >= FRIDAY else MONDAY
        spells = (
            (MONDAY, MONDAY, "event/quiet", "Rest"),
            (TUESDAY, THURSDAY, f"event/{event.key}", event.title),
            (FRIDAY, SUNDAY, "feature/events", "Race"),
        )
        self._spells = sorted(spells, key=lambda spell: (spell[0] - self._first) % WEEK)

    def describe(self) -> tuple[Node, ...]:
        spells = (f"{title} from {_DAYS[first]}" for first, _, _, title in self._spells)
        words = f"Today is {_DAYS[self._weekday]}. {', '.join(spells)}"
        return (Node(self.id, "output", "The week", self.rect, words),)

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, self.rect, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        for day, name in enumerate(_DAYS):
            slot, font = self._slot(day), theme.WAITING_CHIP[1]
            if day == self._weekday:
                surface, font = theme.LIVE_CHIP
                canvas.surface(slot, surface)
            canvas.text(name[:3], slot.centre, font.sized(13))
        for first, last, emblem, title in self._spells:
            left, right = self._slot(first), self._slot(last)
            block = Rect(left.x, left.bottom + _GAP, right.right - left.x, _BLOCK_HEIGHT)
            is_now = first <= self._weekday <= last
            canvas.surface(
                block, (theme.READY_CARD if is_now else theme.GOAL_WELL)._replace(radius=12)
            )
            canvas.stamp(emblem, block.centre.x, block.y + 27, round(min(46, block.width)))
            font = self._type.fitted(title, theme.BOT_NAME, block.width - 6)
            canvas.text(title, Point(block.centre.x, block.bottom - 13), font)

    def _slot(self, day: int) -> Rect:
        return self.rect.band(0, _DAY_HEIGHT).columns(WEEK, _GAP)[(day - self._first) % WEEK]
