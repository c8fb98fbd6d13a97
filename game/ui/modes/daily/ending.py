"""The panels for the end of a Daily."""

from collections.abc import Callable
from functools import partial

from game.progress.daily import score_on, streak_on
from game.progress.daily_session import DailySession
from game.progress.rewards.dates import day_of
from game.rules.modes import DAILY
from game.ui.dialogs.sharing import share, with_replay_button
from game.ui.look import theme
from game.ui.look.confetti import gem_confetti
from game.ui.modes.daily.week import Week
from game.ui.modes.daily.words import date_in_words, result_in_words, title_of
from game.ui.play.end_panel import online_line
from game.ui.shell.links import HOME, RANKS, Link
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Flanked, Pair
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.final_score import FinalScore
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget


def open_ending(services: Services, session: DailySession, again: Callable[[], None]) -> None:
    kit, game = services.kit, session.game
    score = with_replay_button(services, game, FinalScore(kit, game.state.score))
    if session.is_practice:
        title, rows = "Practice over", partial(_practice_rows, services, session, again)
    else:
        week = Week(kit, services.saves.profile, session.day)
        title, rows = "Daily done!", partial(_result_rows, services, session, week)
    leave = partial(services.stage.go, HOME)
    dialog = Dialog(kit, title, lambda: [score, *rows()], leave, has_close_button=False)
    if not session.is_practice:
        dialog.confetti = gem_confetti(kit)
        kit.play("daily-done")
    services.stage.open(dialog)


def _result_rows(services: Services, session: DailySession, week: Week) -> list[Widget]:
    kit, go, profile, day = services.kit, services.stage.go, services.saves.profile, session.day
    today = day_of(services.calendar.today())
    words = result_in_words(session.game, streak_on(profile, day))
    send = partial(share, services, words, Link(DAILY))
    ranks = Button(kit, "Ranks", partial(go, RANKS), "globe")
    if today != day and score_on(profile, today) is None:
        outlook = "Today's is waiting."
        onward = Button(kit, "Play today's", partial(go, Link(DAILY)))
    else:
        outlook = f"Tomorrow: {title_of(today + 1)}."
        onward = Button(kit, "Practise", partial(go, Link(DAILY, seed=day)), "restart")
    elsewhere = f"Your try on another device made {session.best:,}, and that one counts."
    return [
        Paragraph(kit, f"{title_of(day)}, {date_in_words(day)}"),
        *([Paragraph(kit, elsewhere)] if session.best > session.game.state.score else []),
        week,
        *(Flanked(line, ranks) for line in online_line(services, session.game)),
        Paragraph(kit, outlook, theme.BODY_NOTE),
        Button(kit, "Share result", send, "share", theme.PRIMARY_BUTTON),
        Pair(onward, _home_button(services)),
    ]


def _practice_rows(
    services: Services, session: DailySession, again: Callable[[], None]
) -> list[Widget]:
    kit, counted = services.kit, score_on(services.saves.profile, session.day)
    words = "Practice does not count."
    return [
        Paragraph(kit, words if counted is None else f"{words} Your first try made {counted:,}."),
        Button(kit, "Play Again", again, "restart", theme.PRIMARY_BUTTON),
        _home_button(services),
    ]


def _home_button(services: Services) -> Button:
    return Button(services.kit, "Home", partial(services.stage.go, HOME), "home")
