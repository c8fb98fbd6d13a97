"""Opens the Daily that is due, or the one that a link names as practice."""

from functools import partial

from game.messages import _, ngettext, pgettext
from game.progress.daily import score_on, streak_on
from game.progress.daily_medals import MedalScores
from game.progress.daily_session import DailySession
from game.rules.modes import daily_mode
from game.ui.modes.daily.ending import daily_ending
from game.ui.modes.daily.medals import NextMedal
from game.ui.modes.daily.words import date_in_words, title_of
from game.ui.play.mode import Context
from game.ui.shell.links import Link
from game.ui.shell.registry import MODES
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services


def open_scene(services: Services, link: Link) -> Scene:
    def day_due() -> int:
        return link.day_in(services.saves.profile, services.calendar.today())

    day, profile = day_due(), services.saves.profile
    session = DailySession(services.saves, day, link.seed is not None, services.calendar.today)
    counted, date = score_on(profile, day) if session.is_practice else None, date_in_words(day)
    if session.is_practice:
        note, greeting = _("Daily, {date} • practice", date=date), ""
    else:
        note = _("Daily, {date} • this try counts", date=date)
        greeting = ngettext(
            "Score all you can in {count} moves",
            "Score all you can in {count} moves",
            session.moves_left,
        )
    target = (
        (pgettext("days in a row", "Streak"), streak_on(profile, day))
        if counted is None
        # Translators: Over a number, in up to 10 letters. "To beat" is a score to pass.
        else (_("To beat"), counted)
    )
    medals = MedalScores(day)
    context = Context(
        session,
        title_of(day),
        note,
        greeting,
        target,
        ending=partial(daily_ending, services, session, medals),
        goal=partial(NextMedal, medals),
        has_lapsed=lambda: session.game.log == "" and day_due() != day,
    )
    scene: Scene = MODES[daily_mode(day)].open(services, link, context)
    return scene
