"""A level's card: its name, its goals, the stars won on it, and Play."""

from functools import partial

from game.levels.campaign import level_numbered
from game.messages import _, ngettext, translated
from game.progress.rewards.forfeit import with_attempt_left
from game.progress.rewards.streak import streak
from game.progress.trail.saved import attempt_under_way
from game.progress.trail.standing import best_on, stars_on
from game.rules.trail.head_start import HeadStart
from game.ui.look import theme
from game.ui.modes.trail.goals import Goals, goals_in_words
from game.ui.modes.trail.navigation import open_level
from game.ui.modes.trail.stars import Stars
from game.ui.modes.trail.words import cost_of_leaving, head_start_in_words
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Panel
from game.ui.widgets.text import Label, Paragraph
from game.ui.widgets.widget import Widget


def open_level_card(services: Services, number: int) -> None:
    title = _("Level {number}", number=number)
    services.stage.open_dialog(title, partial(_rows, services, number), look=theme.CANDY)


def _rows(services: Services, number: int) -> list[Widget]:
    kit, profile, is_relaxed = (
        services.kit,
        services.saves.profile,
        services.kit.settings.is_on("relaxed"),
    )
    level, under_way = level_numbered(number), attempt_under_way(profile)
    name = (
        _("{name} (hard)", name=translated(level.name)) if level.is_hard else translated(level.name)
    )
    heading = Label(kit, name, theme.CARD_TITLE)
    heading.is_wide = True
    goals = goals_in_words(level.goals)
    limited = ngettext(
        "{goals} in {count} move.", "{goals} in {count} moves.", level.moves, goals=goals
    )
    sentences = [_("{goals}.", goals=goals) if is_relaxed else limited]
    if best := best_on(profile, number):
        sentences.append(_("Your best is {best}.", best=best))
    warning = ""
    if under_way not in (None, number):
        leaving = _("A move here ends your attempt at level {number}.", number=under_way)
        warning = f"{leaving} {cost_of_leaving(streak(profile))}".strip()
    elif under_way is None and not is_relaxed:
        due = streak(with_attempt_left(profile))
        warning = head_start_in_words(HeadStart(len(due.head_start), due.gifts))
    verb = _("Resume") if under_way == number else _("Play")
    return [
        heading,
        Stars(kit, stars_on(profile, number), 66),
        Panel(Goals(kit, level.goals), theme.GOAL_WELL, padding=0),
        Paragraph(kit, " ".join(sentences), theme.CANDY.body),
        *([Paragraph(kit, warning, theme.CARD_WARNING)] if warning else []),
        Button(kit, verb, partial(open_level, services, number), "play", theme.PRIMARY_BUTTON),
    ]
