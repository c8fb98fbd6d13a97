"""A level's card: its name, its goals, the stars won on it, and Play."""

from collections.abc import Callable
from functools import partial

from game.levels.campaign import level_numbered
from game.progress.rewards.forfeit import with_attempt_left
from game.progress.rewards.streak import streak
from game.progress.trail.saved import attempt_under_way
from game.progress.trail.standing import best_on, stars_on
from game.rules.trail.head_start import HeadStart
from game.ui.look import theme
from game.ui.modes.trail.goals import Goals, goals_in_words
from game.ui.modes.trail.stars import Stars
from game.ui.modes.trail.words import cost_of_leaving, head_start_in_words
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Panel
from game.ui.widgets.text import Label, Paragraph
from game.ui.widgets.widget import Widget


def open_card(services: Services, number: int, play: Callable[[], None]) -> None:
    rows = partial(_rows, services, number, play)
    services.stage.open_dialog(f"Level {number}", rows, look=theme.CANDY)


def _rows(services: Services, number: int, play: Callable[[], None]) -> list[Widget]:
    kit, profile, look = services.kit, services.saves.profile, theme.CANDY
    level, under_way = level_numbered(number), attempt_under_way(profile)
    limit = "" if kit.settings.is_on("relaxed") else f" in {level.moves} moves"
    best = f" Your best is {best_on(profile, number):,}." if best_on(profile, number) else ""
    name = Label(kit, f"{level.name} (hard)" if level.is_hard else level.name, theme.CARD_TITLE)
    name.is_wide = True
    rows: list[Widget] = [
        name,
        Stars(kit, stars_on(profile, number), 66),
        Panel(Goals(kit, level.goals), theme.GOAL_WELL, padding=0),
        Paragraph(kit, f"{goals_in_words(level.goals)}{limit}.{best}", look.body),
    ]
    if under_way not in (None, number):
        warning = f"A move here ends your attempt at level {under_way}."
        warning = f"{warning} {cost_of_leaving(streak(profile))}"
        rows.append(Paragraph(kit, warning.strip(), theme.CARD_WARNING))
    if under_way is None and not kit.settings.is_on("relaxed"):
        due = streak(with_attempt_left(profile))
        if gifts := head_start_in_words(HeadStart(len(due.head_start), due.gifts)):
            rows.append(Paragraph(kit, gifts, theme.CARD_WARNING))
    verb = "Resume" if under_way == number else "Play"
    rows.append(Button(kit, verb, play, "play", theme.PRIMARY_BUTTON))
    return rows
