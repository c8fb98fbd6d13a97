"""The panels for the end of a Daily."""

from functools import partial

from game.messages import _, with_commas
from game.progress.daily import score_on, streak_on
from game.progress.daily_session import DailySession
from game.progress.rewards.dates import day_of
from game.rules.modes import DAILY
from game.ui.dialogs.sharing import share
from game.ui.look import theme
from game.ui.modes.daily.week import Week
from game.ui.modes.daily.words import date_in_words, result_in_words, title_of
from game.ui.play.end_panel import Ending, home_button
from game.ui.play.standing import online_line
from game.ui.shell.links import HOME, RANKS, Link
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Flanked, Pair
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget


def daily_ending(services: Services, session: DailySession) -> Ending:
    day, home = session.day, partial(services.stage.go, HOME)
    if session.is_practice:
        details = partial(_practice_rows, services, day)
        return Ending(_("Practice over"), details=details, back=home)
    week = Week(services.kit, services.saves.profile, day)
    return Ending(
        _("Daily done!"),
        words=with_commas((title_of(day), date_in_words(day))),
        details=partial(_result_rows, services, session, week),
        buttons=tuple,
        back=home,
        has_confetti=True,
        sound="daily-done",
    )


def _result_rows(services: Services, session: DailySession, week: Week) -> list[Widget]:
    kit, go, profile, day = services.kit, services.stage.go, services.saves.profile, session.day
    today = day_of(services.calendar.today())
    words = result_in_words(session.game, streak_on(profile, day))
    send = partial(share, services, words, Link(DAILY))
    ranks = Button(kit, _("Ranks"), partial(go, RANKS), "globe")
    if today != day and score_on(profile, today) is None:
        coming = _("Today's is waiting.")
        onward = Button(kit, _("Play today's"), partial(go, Link(DAILY)))
    else:
        coming = _("Tomorrow: {title}.", title=title_of(today + 1))
        onward = Button(kit, _("Practise"), partial(go, Link(DAILY, seed=day)), "restart")
    other = _("Your try on another device made {score}, and that one counts.", score=session.best)
    return [
        *([Paragraph(kit, other)] if session.best > session.game.state.score else []),
        week,
        *(Flanked(line, ranks) for line in online_line(services, session.game)),
        Paragraph(kit, coming, theme.BODY_NOTE),
        Button(kit, _("Share result"), send, "share", theme.PRIMARY_BUTTON),
        Pair(onward, home_button(services)),
    ]


def _practice_rows(services: Services, day: int) -> list[Widget]:
    counted, words = score_on(services.saves.profile, day), _("Practice does not count.")
    if counted is not None:
        words = _("Practice does not count. Your first try made {score}.", score=counted)
    return [Paragraph(services.kit, words)]
