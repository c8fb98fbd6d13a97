"""The panels for the end of a Daily."""

from collections.abc import Sequence
from functools import partial

from game.messages import _, as_sentence, in_turn, ngettext, with_commas
from game.progress.daily import score_on, streak_on
from game.progress.daily_medals import MedalScores
from game.progress.daily_session import DailySession
from game.progress.profile import Profile
from game.progress.rewards.dates import WEEK, day_of
from game.rules.modes import DAILY
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.date_format import weekday_name
from game.ui.core.easing import overshoot, part
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import MenuLook, Surface, flat
from game.ui.dialogs.sharing import share
from game.ui.look import theme
from game.ui.look.palette import GOLD
from game.ui.modes.daily.medals import MedalRow, medal_for
from game.ui.modes.daily.words import date_in_words, result_in_words, streak_in_words, title_of
from game.ui.play.end_panel import Ending, home_button, online_line
from game.ui.shell.links import HOME, RANKS, Link
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Flanked, Row
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_DAY_SOCKET = Surface(flat(0x0F0A2E), flat(theme.LAVENDER, 0.3), 999, 1.25)
_TODAY_SOCKET = _DAY_SOCKET._replace(rim=flat(GOLD), rim_width=2)
_HEADING, _INITIAL, _FLAME = 40, 20, 38


class Week(Widget):
    """The streak, and the last seven days with a gem on each that was played."""

    def __init__(self, kit: Kit, profile: Profile, day: int) -> None:
        super().__init__()
        self._kit = kit
        self._words = streak_in_words(streak_on(profile, day))
        days = range(day - WEEK + 1, day + 1)
        self._played = {one: score_on(profile, one) is not None for one in days}
        self._arrival = Animation(kit.clock, theme.FINAL_COUNT_TIME)
        self._arrival.start()
        self._surface = theme.ROW

    def restyle(self, menu: MenuLook) -> None:
        self._surface = menu.inset

    def height_for(self, width: float) -> float:
        return _HEADING + min(40, width / WEEK) + _INITIAL + 12

    def describe(self) -> tuple[Node, ...]:
        played = ngettext(
            "{count} of the last 7 days played",
            "{count} of the last 7 days played",
            sum(self._played.values()),
        )
        return (
            Node(self.id, "text", "", self.rect, in_turn(map(as_sentence, (self._words, played)))),
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, self._surface)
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
        canvas.surface(socket, _TODAY_SOCKET if is_last else _DAY_SOCKET)
        if self._played[day]:
            growth = overshoot(part(self._arrival.progress, 0.5, 1)) if is_last else 1
            size = side * (1 + self._kit.motion(growth - 1))
            canvas.sprite("daily/star", *socket.centre, size * 0.9)
        below = Point(slot.centre.x, slot.bottom - _INITIAL / 2)
        canvas.text(weekday_name(day % WEEK, "narrow"), below, theme.BODY_NOTE)


def daily_ending(services: Services, session: DailySession, medals: MedalScores) -> Ending:
    kit, day, home = services.kit, session.day, partial(services.stage.go, HOME)
    score, scores = session.game.state.score, medals.finish()
    medal_row = MedalRow(kit, scores, score)
    if session.is_practice:
        details = partial(_practice_rows, services, day, medal_row)
        return Ending(_("Practice over"), details=details, back=home)
    medal, week = medal_for(score, scores), Week(kit, services.saves.profile, day)
    medal_name = _(medal.name) if medal else ""
    return Ending(
        _("Daily done!"),
        words=with_commas((title_of(day), date_in_words(day))),
        details=partial(_result_rows, services, session, medal_name, (medal_row, week)),
        buttons=tuple,
        back=home,
        has_confetti=True,
        sound="daily-done",
    )


def _result_rows(
    services: Services, session: DailySession, medal: str, pictures: Sequence[Widget]
) -> list[Widget]:
    kit, go, profile, day = services.kit, services.stage.go, services.saves.profile, session.day
    today = day_of(services.calendar.today())
    words = result_in_words(session.game, medal, streak_on(profile, day))
    send = partial(share, services, words, Link(DAILY))
    ranks = Button(kit, _("Ranks"), partial(go, RANKS), "globe")
    if today != day and score_on(profile, today) is None:
        # Translators: Today's Daily puzzle.
        coming = _("Today's is waiting.")
        # Translators: A button: play today's Daily puzzle.
        onward = Button(kit, _("Play today's"), partial(go, Link(DAILY)))
    else:
        coming = _("Tomorrow: {title}.", title=title_of(today + 1))
        # Translators: A button: play again, without it counting.
        onward = Button(kit, _("Practise"), partial(go, Link(DAILY, seed=day)), "restart")
    other = _("Your try on another device made {score}, and that one counts.", score=session.best)
    return [
        *([Paragraph(kit, other)] if session.best > session.game.state.score else []),
        *pictures,
        *(Flanked(line, ranks) for line in online_line(services, session.game)),
        Paragraph(kit, coming, theme.BODY_NOTE),
        Button(kit, _("Share result"), send, "share", theme.PRIMARY_BUTTON),
        Row(onward, home_button(services)),
    ]


def _practice_rows(services: Services, day: int, medals: MedalRow) -> list[Widget]:
    counted, words = score_on(services.saves.profile, day), _("Practice does not count.")
    if counted is not None:
        words = _("Practice does not count. Your first try made {score}.", score=counted)
    return [medals, Paragraph(services.kit, words)]
