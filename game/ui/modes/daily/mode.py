"""Opens the Daily that is due, or the one that a link names as practice."""

from functools import partial

from game.progress.daily import score_on, streak_on
from game.progress.daily_session import DailySession
from game.rules.modes import daily_mode
from game.ui.app.navigation import day_of_link, scene_of
from game.ui.modes.daily.ending import open_ending
from game.ui.modes.daily.words import date_in_words, title_of
from game.ui.play.context import Occasion
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services


def open_daily(services: Services, occasion: Occasion) -> Scene:
    day, profile = day_of_link(services, occasion.link), services.saves.profile
    session = DailySession(services.saves, day, is_practice=occasion.link.seed is not None)
    counted = score_on(profile, day) if session.is_practice else None
    standing = "practice" if session.is_practice else "this try counts"

    def has_lapsed() -> bool:
        return session.game.log == "" and day_of_link(services, occasion.link) != day

    daily = occasion._replace(
        session=session,
        title=title_of(day),
        note=f"Daily, {date_in_words(day)} • {standing}",
        greeting="" if session.is_practice else f"Score all you can in {session.moves_left} moves",
        target=("Streak", streak_on(profile, day)) if counted is None else ("To beat", counted),
        ending=partial(open_ending, services, session),
        has_lapsed=has_lapsed,
    )
    scene: Scene = scene_of(daily_mode(day))(services, daily)
    return scene
