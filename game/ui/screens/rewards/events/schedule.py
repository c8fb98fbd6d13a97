"""The week at a glance: the quiet day, the event and the race, with today marked."""

from game.messages import N_, _, with_commas
from game.progress.rewards.dates import FRIDAY, MONDAY, SUNDAY, THURSDAY, TUESDAY, WEEK
from game.progress.rewards.events import Event
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.look import theme
from game.ui.widgets.picture import Picture

WEEKDAYS = (
    (N_("Monday"), N_("Mon")),
    (N_("Tuesday"), N_("Tue")),
    (N_("Wednesday"), N_("Wed")),
    (N_("Thursday"), N_("Thu")),
    (N_("Friday"), N_("Fri")),
    (N_("Saturday"), N_("Sat")),
    (N_("Sunday"), N_("Sun")),
)
_DAY_HEIGHT, _BLOCK_HEIGHT, _GAP = 26, 70, 3


def schedule(weekday: int, event: Event) -> Picture:
    rest = MONDAY, MONDAY, "event/quiet", _("Rest")
    midweek = TUESDAY, THURSDAY, f"event/{event.key}", _(event.title)
    race = FRIDAY, SUNDAY, "feature/events", _("Race")
    # Past Thursday the event is next week's, so the strip starts from the race.
    periods = (race, rest, midweek) if weekday >= FRIDAY else (rest, midweek, race)

    def paint(canvas: Canvas, rect: Rect) -> None:
        columns = rect.band(0, _DAY_HEIGHT).columns(WEEK, _GAP)
        slots = [columns[(day - periods[0][0]) % WEEK] for day in range(WEEK)]
        for day, slot in enumerate(slots):
            surface, font = theme.LIVE_CHIP if day == weekday else theme.WAITING_CHIP
            if day == weekday:
                canvas.surface(slot, surface)
            canvas.text(_(WEEKDAYS[day][1]), slot.centre, font.sized(13))
        for first, last, emblem, title in periods:
            left, right = slots[first], slots[last]
            block = Rect(left.x, left.bottom + _GAP, right.right - left.x, _BLOCK_HEIGHT)
            surface = theme.READY_CARD if first <= weekday <= last else theme.GOAL_WELL
            canvas.surface(block, surface._replace(radius=12))
            canvas.stamp(emblem, block.centre.x, block.y + 27, round(min(46, block.width)))
            below = Point(block.centre.x, block.bottom - 13)
            canvas.text(title, below, theme.BOT_NAME, room=block.width - 6)

    starts = [
        _("{title} from {day}", title=title, day=_(WEEKDAYS[first][0]))
        for first, _last, _emblem, title in periods
    ]
    words = _("Today is {day}. {events}", day=_(WEEKDAYS[weekday][0]), events=with_commas(starts))
    height = _DAY_HEIGHT + _GAP + _BLOCK_HEIGHT
    return Picture(paint, height, words, "output", _("The week"), is_still=True)
