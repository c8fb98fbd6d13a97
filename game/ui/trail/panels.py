"""The panels for a level won, a level lost, and a restart that has to be asked about."""

from collections.abc import Callable
from functools import partial

from game.levels.chapters import CHAPTER_LENGTH, LEVEL_COUNT, chapter_of
from game.progress.rewards.streak import streak
from game.progress.rewards.summary import MOST_LINES, summary
from game.progress.trail.session import TrailSession
from game.rules.modes import TRAIL
from game.rules.trail.play import RESCUE_MOVES
from game.rules.trail.state import Attempt
from game.ui import theme
from game.ui.candy.emblem import Emblem, candy_confetti
from game.ui.links import MAP, Link
from game.ui.scenes.sharing import with_replay_button
from game.ui.services import Services
from game.ui.trail.goals import Goals, shortfall_in_words
from game.ui.trail.news import ChapterPlaque, News, cost_of_leaving, reward_button
from game.ui.trail.stars import Stars
from game.ui.widgets.button import Button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.final_score import FinalScore
from game.ui.widgets.pair import Pair
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_LOOK = theme.CANDY
_LOSSES = {"out of moves": "Out of moves", "bombed": "A bomb went off", "stuck": "No moves left"}

Action = Callable[[], None]


def map_button(services: Services) -> Button:
    return Button(services.kit, "Map", partial(services.stage.go, MAP), "flag")


def open_win(services: Services, session: TrailSession, replay: Action) -> None:
    kit, attempt, is_practice = services.kit, session.game.state, session.is_practice
    before, after = session.profile_at_start, services.saves.profile
    news = () if is_practice else summary(before, after, services.host.today())
    reward = None if is_practice else reward_button(services, before, after)
    ends_chapter = attempt.number % CHAPTER_LENGTH == 0 and not is_practice
    # The least news gives way, so that Next stays in view on a small phone.
    news = news[: MOST_LINES - bool(reward) - ends_chapter]
    stars = Stars(kit, attempt.stars, 80 if news or ends_chapter else 104)
    verdict = Paragraph(kit, _verdict(attempt, is_practice), _LOOK.body)
    # In two columns, the plaque would otherwise cost a line.
    verdict.is_wide = not ends_chapter
    rows: list[Widget] = [
        *([ChapterPlaque(kit, chapter_of(attempt.number))] if ends_chapter else []),
        stars,
        with_replay_button(services, session.game, FinalScore(kit, attempt.score, _LOOK)),
        verdict,
        *([News(kit, news)] if news else []),
        *([reward] if reward else []),
    ]
    next_button = None
    if attempt.number < LEVEL_COUNT and not is_practice:
        onward = partial(services.stage.go, Link(TRAIL, level=attempt.number + 1))
        next_button = Button(kit, "Next", onward, "play", theme.PRIMARY_BUTTON)
        rows.append(next_button)
    rows.append(Pair(Button(kit, "Replay", replay, "restart"), map_button(services)))
    panel = _panel(
        services, f"Level {attempt.number} complete!", rows, partial(services.stage.go, MAP)
    )
    panel.focus = next_button or panel.focus
    panel.confetti, panel.backlight = candy_confetti(kit), stars.draw_rays
    services.stage.open(panel)
    stars.award()
    kit.play("victory")


def open_loss(services: Services, session: TrailSession, rescue: Action, retry: Action) -> None:
    kit, attempt, rescues = services.kit, session.game.state, session.stock("rescue")
    emblem = with_replay_button(services, session.game, Emblem("broken-heart"))
    rows: list[Widget] = [emblem, Goals(kit, attempt.wanted)]
    if any(attempt.wanted.values()):
        shortfall = shortfall_in_words(attempt.wanted, attempt.level.goals)
        rows.append(Paragraph(kit, shortfall, _LOOK.body))
    rows += _warning(services, session)

    def leave() -> None:
        session.give_up()
        services.stage.go(MAP)

    to_map = Button(kit, "Map", leave, "flag")
    again = Button(kit, "Retry", retry, "restart")
    if attempt.can_be_rescued and rescues:
        gift = "new fuses and " * (attempt.outcome == "bombed") + f"{RESCUE_MOVES} more moves"
        offer = Button(kit, "Rescue", rescue, look=theme.PRIMARY_BUTTON, sprite="booster/rescue")
        offer.note = f"{gift.capitalize()} • {rescues} left"
        rows += [offer, Pair(again, to_map)]
    else:
        again.look = theme.PRIMARY_BUTTON
        rows += [again, to_map]
    services.stage.open(_panel(services, _LOSSES[attempt.outcome], rows, leave))
    kit.play("defeat")


def ask_before_restart(services: Services, session: TrailSession, restart: Action) -> None:
    kit, stage = services.kit, services.stage
    rows = (
        Paragraph(kit, "This attempt will be lost, with any boosters used in it.", _LOOK.body),
        *_warning(services, session),
        Button(kit, "Keep playing", stage.close, "play", theme.PRIMARY_BUTTON),
        Button(kit, "Restart", restart, "restart"),
    )
    stage.open(Dialog(kit, "Restart level?", rows, stage.close, has_close_button=False, look=_LOOK))


def _warning(services: Services, session: TrailSession) -> list[Widget]:
    cost = "" if session.is_practice else cost_of_leaving(streak(services.saves.profile))
    return [Paragraph(services.kit, cost, theme.CARD_WARNING)] if cost else []


def _verdict(attempt: Attempt, is_practice: bool) -> str:
    if is_practice:
        return "Practice earns no stars."
    if attempt.is_relaxed:
        return "A relaxed win earns one star."
    if attempt.stars < len(attempt.level.stars) + 1:
        return f"The next star is at {attempt.level.stars[attempt.stars - 1]:,}."
    return "That is the end of the Trail!" if attempt.number == LEVEL_COUNT else "Every star!"


def _panel(services: Services, title: str, rows: list[Widget], leave: Action) -> Dialog:
    """Back leads to the map, since there is nothing left to do on the board behind."""
    return Dialog(services.kit, title, rows, leave, has_close_button=False, look=_LOOK)
