"""A level's card: its name, its goals, the stars won on it, the gifts to take in, and Play."""

from functools import partial

from game.levels.campaign import level_numbered
from game.messages import _, in_turn, ngettext, translated
from game.progress.profile import Profile
from game.progress.rewards.gifts import head_start_due
from game.progress.rewards.streak import streak
from game.progress.trail.saved import attempt_under_way
from game.progress.trail.standing import best_on, stars_on
from game.rules.trail.level import Level
from game.ui.core.clock import Action
from game.ui.look import theme
from game.ui.look.mascot.acts import Mood
from game.ui.modes.trail.gift_shelf import GiftShelf
from game.ui.modes.trail.goals import Goals, goals_in_words
from game.ui.modes.trail.stars import Stars
from game.ui.modes.trail.words import cost_of_leaving, head_start_in_words
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Centred, Panel
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.mascot import put_mascot_on
from game.ui.widgets.text import Label, Paragraph
from game.ui.widgets.widget import Widget


class LevelCard(Dialog):
    def __init__(self, services: Services, number: int, play: Action) -> None:
        title, rows = _("Level {number}", number=number), partial(_rows, services, number, play)
        super().__init__(services.kit, title, rows, services.stage.close, look=theme.CANDY)
        put_mascot_on(self, services.kit, Mood.WAVE)
        # Play, so that Enter takes no gift unasked.
        self.focus = next(stop for stop in self.focusable() if isinstance(stop, Button))


def _rows(services: Services, number: int, play: Action) -> list[Widget]:
    kit, profile = services.kit, services.saves.profile
    is_relaxed, is_resumed = kit.settings.is_on("relaxed"), attempt_under_way(profile) == number
    has_gifts = bool(streak(profile).gifts) and not (is_relaxed or is_resumed)
    level, warning = level_numbered(number), _warning(profile, number, is_relaxed)
    name = translated(level.name)
    name = _("{name} (hard)", name=name) if level.is_hard else name
    heading = Label(kit, name, theme.CARD_TITLE)
    # Three empty stars give way to the gifts, so that Play stays in view on a small phone.
    stars = stars_on(profile, number)
    heading.is_wide = has_stars = bool(stars) or not has_gifts
    # Translators: A button: start playing. Up to 10 letters.
    go = Button(kit, _("Resume") if is_resumed else _("Play"), play, "play", theme.PRIMARY_BUTTON)
    return [
        heading,
        *([Stars(kit, stars, 44 if has_gifts else 66)] if has_stars else []),
        Panel(Goals(kit, level, level.goals), theme.GOAL_WELL, padding=0),
        Paragraph(kit, _task(level, best_on(profile, number), is_relaxed), theme.CANDY.body),
        *([Paragraph(kit, warning, theme.CARD_WARNING)] if warning else []),
        *([GiftShelf(services, number), Centred(go)] if has_gifts else [go]),
    ]


def _task(level: Level, best: int, is_relaxed: bool) -> str:
    goals = goals_in_words(level.goals)
    # Translators: {goals} is a list of orders, such as "Collect 20 red and break 4 locks".
    limited = ngettext(
        "{goals} in {count} move.", "{goals} in {count} moves.", level.moves, goals=goals
    )
    sentences = [_("{goals}.", goals=goals) if is_relaxed else limited]
    if best:
        sentences.append(_("Your best is {best}.", best=best))
    return in_turn(sentences)


def _warning(profile: Profile, number: int, is_relaxed: bool) -> str:
    """What playing would cost, or else what the streak puts on the board."""
    under_way = attempt_under_way(profile)
    if under_way not in (None, number):
        leaving = _("A move here ends your attempt at level {number}.", number=under_way)
        return in_turn((leaving, cost_of_leaving(streak(profile))))
    if under_way or is_relaxed:
        return ""
    return head_start_in_words(head_start_due(profile, number)._replace(gifts=()))
