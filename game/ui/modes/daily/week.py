"""The streak, and the last seven days with a gem on each that was played."""

from game.messages import N_, _
from game.progress.daily import score_on, streak_on
from game.progress.profile import Profile
from game.progress.rewards.dates import WEEK
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import overshoot, part
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.modes.daily.words import streak_in_words
from game.ui.widgets.widget import Widget

# From Monday.
_INITIALS = N_("M T W T F S S")
_HEADING, _INITIAL, _FLAME = 40, 20, 38


class Week(Widget):
    def __init__(self, kit: Kit, profile: Profile, day: int) -> None:
        super().__init__()
        self._kit = kit
        self._words = streak_in_words(streak_on(profile, day))
        days = range(day - WEEK + 1, day + 1)
        self._played = {one: score_on(profile, one) is not None for one in days}
        self._arrival = Animation(kit.clock, theme.FINAL_COUNT_TIME)
        self._arrival.start()

    def height_for(self, width: float) -> float:
        return _HEADING + min(40, width / WEEK) + _INITIAL + 12

    def describe(self) -> tuple[Node, ...]:
        played = _("{count} of the last 7 days played", count=sum(self._played.values()))
        return (Node(self.id, "text", "", self.rect, f"{self._words}. {played}."),)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, theme.ROW)
        inside = self.rect.inset(8, 4)
        x, y = inside.band(0, _HEADING).centre
        font = self._kit.type.fitted(self._words, theme.STANDING, inside.width - _FLAME)
        canvas.stamp("daily/flame", x - self._kit.type.width(self._words, font) / 2, y, _FLAME)
        canvas.text(self._words, Point(x + _FLAME / 2 + 4, y + 2), font)
        slots = inside.band(_HEADING, inside.height - _HEADING).columns(WEEK, 0)
        for day, slot in zip(self._played, slots, strict=True):
            self._draw_day(canvas, day, slot, is_last=slot is slots[-1])

    def _draw_day(self, canvas: Canvas, day: int, slot: Rect, is_last: bool) -> None:
        side = min(slot.width, slot.height - _INITIAL) - 3
        socket = Rect.around(slot.band(0, slot.height - _INITIAL).centre, side, side)
        canvas.surface(socket, theme.TODAY_SOCKET if is_last else theme.DAY_SOCKET)
        if self._played[day]:
            growth = overshoot(part(self._arrival.progress, 0.5, 1)) if is_last else 1
            size = side * (1 + self._kit.motion(growth - 1))
            canvas.sprite("daily/star", *socket.centre, size * 0.9)
        below = Point(slot.centre.x, slot.bottom - _INITIAL / 2)
        canvas.text(_(_INITIALS).split()[day % WEEK], below, theme.BODY_NOTE)
