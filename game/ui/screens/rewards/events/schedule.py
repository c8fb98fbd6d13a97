"""The week at a glance: the quiet day, the event and the race, with today marked."""

from game.messages import _, with_commas
from game.progress.rewards.dates import FRIDAY, MONDAY, SUNDAY, THURSDAY, TUESDAY, WEEK
from game.progress.rewards.events import Event
from game.ui.core.canvas import Canvas
from game.ui.core.date_format import weekday_name
from game.ui.core.geometry import Rect
from game.ui.look import theme
from game.ui.screens.rewards.ornaments import CAPTION
from game.ui.widgets.picture import Picture

_OTHER_DAY = theme.TAG_NAME._replace(colour=theme.WHITE)
_EMBLEM, _NAME_HEIGHT, _DAY_HEIGHT, _HEIGHT = 72, 24, 26, 130


def schedule(weekday: int, event: Event) -> Picture:
    # Translators: A noun: the day with no event. Up to 6 letters.
    rest = MONDAY, MONDAY, "event/quiet", _("Rest")
    midweek = TUESDAY, THURSDAY, f"event/{event.key}", _(event.title)
    # Translators: A noun: the weekend's race.
    race = FRIDAY, SUNDAY, "feature/events", _("Race")
    # Past Thursday the event is next week's, so the strip starts from the race.
    periods = (race, rest, midweek) if weekday >= FRIDAY else (rest, midweek, race)

    def paint(canvas: Canvas, rect: Rect) -> None:
        room = Rect.around(rect.centre, rect.width - 12, _HEIGHT)
        columns = room.band(_EMBLEM + _NAME_HEIGHT, _DAY_HEIGHT).columns(WEEK, 0)
        slots = [columns[(day - periods[0][0]) % WEEK] for day in range(WEEK)]
        for first, last, emblem, title in periods:
            span = slots[first]._replace(width=slots[last].right - slots[first].x).inset(1.5, 0)
            size = round(min(_EMBLEM, span.width + 8))
            canvas.stamp(emblem, span.centre.x, room.y + _EMBLEM - size / 2, size)
            canvas.text(title, span.moved(0, -_NAME_HEIGHT - 1).centre, CAPTION, room=span.width)
            canvas.surface(span, theme.NAME_PLATE)
        canvas.surface(slots[weekday].inset(0, -2), theme.GOLD_BUTTON.surface)
        for day, slot in enumerate(slots):
            font = theme.TAG_NAME if day == weekday else _OTHER_DAY
            canvas.text(weekday_name(day, "abbreviated"), slot.centre, font, room=slot.width - 12)

    starts = [
        # Translators: Spoken: an event, and the weekday on which it starts.
        _("{title} from {day}", title=title, day=weekday_name(first))
        for first, _last, _emblem, title in periods
    ]
    words = _("Today is {day}. {events}", day=weekday_name(weekday), events=with_commas(starts))
    return Picture(paint, _HEIGHT, words, "output", _("The week"), is_still=True)
