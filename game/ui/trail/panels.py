"""The panels for a level won, a level lost, and giving up an attempt."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.levels.chapters import CHAPTER_LENGTH, LEVEL_COUNT, chapter_of
from game.progress.rewards.streak import streak
from game.progress.rewards.summary import MOST_LINES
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
from game.ui.trail.news import ChapterPlaque, NewsList, cost_of_leaving, reward_button
from game.ui.trail.stars import Stars
from game.ui.widgets.button import Button
from game.ui.widgets.final_score import FinalScore
from game.ui.widgets.pair import Pair
from game.ui.widgets.refreshing_dialog import RefreshingDialog
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_LOOK = theme.CANDY
_LOSSES = {"out of moves": "Out of moves", "bombed": "A bomb went off", "stuck": "No moves left"}

Action = Callable[[], None]


def map_button(services: Services) -> Button:
    return Button(services.kit, "Map", partial(services.stage.go, MAP), "flag")


def open_win(services: Services, session: TrailSession, replay: Action) -> None:
    kit, attempt, is_practice = services.kit, session.game.state, session.is_practice
    news = session.news
    ends_chapter = attempt.number % CHAPTER_LENGTH == 0 and not is_practice
    stars = Stars(kit, attempt.stars, 80 if news.lines or ends_chapter else 104)
    verdict = Paragraph(kit, _verdict(attempt, is_practice), _LOOK.body)
    # In two columns, the plaque would otherwise cost a line.
    verdict.is_wide = not ends_chapter
    result = (
        *([ChapterPlaque(kit, chapter_of(attempt.number))] if ends_chapter else []),
        stars,
        with_replay_button(services, session.game, FinalScore(kit, attempt.score, _LOOK)),
        verdict,
    )
    ways_on: list[Widget] = [Pair(Button(kit, "Replay", replay, "restart"), map_button(services))]
    next_button = None
    if attempt.number < LEVEL_COUNT and not is_practice:
        onward = partial(services.stage.go, Link(TRAIL, level=attempt.number + 1))
        next_button = Button(kit, "Next", onward, "play", theme.PRIMARY_BUTTON)
        ways_on.insert(0, next_button)

    def rows() -> list[Widget]:
        reward = reward_button(services, news)
        # The least news gives way, so that Next stays in view on a small phone.
        lines = news.lines[: MOST_LINES - bool(reward) - ends_chapter]
        brought = [*([NewsList(kit, lines)] if lines else []), *([reward] if reward else [])]
        return [*result, *brought, *ways_on]

    to_map = partial(services.stage.go, MAP)
    panel = _panel(services, f"Level {attempt.number} complete!", rows, to_map)
    panel.focus = next_button or panel.focus
    panel.confetti, panel.backlight = candy_confetti(kit), stars.draw_rays
    services.stage.open(panel)
    stars.award()
    kit.play("victory")


class LossActions(NamedTuple):
    rescue: Action
    see_board: Action
    retry: Action
    # Makes the loss final.
    give_up: Action


def open_loss(services: Services, session: TrailSession, actions: LossActions) -> None:
    def back() -> None:
        """Back is no answer, so whatever is at stake waits for the player's return."""
        if not session.is_costly_to_leave:
            actions.give_up()
        services.stage.go(MAP)

    rows = partial(_loss_rows, services, session, actions)
    services.stage.open(_panel(services, _LOSSES[session.game.state.outcome], rows, back))


def ask_before_restart(services: Services, session: TrailSession, restart: Action) -> None:
    kit, stage = services.kit, services.stage

    def rows() -> Sequence[Widget]:
        return (
            Paragraph(kit, "This attempt will be lost, with any boosters used in it.", _LOOK.body),
            *_warning(services, session),
            Button(kit, "Keep playing", stage.close, "play", theme.PRIMARY_BUTTON),
            Button(kit, "Restart", restart, "restart"),
        )

    stage.open(_panel(services, "Restart level?", rows, stage.close))


def ask_before_displacing(
    services: Services, session: TrailSession, number: int, give_up: Action
) -> None:
    """`number` is the level whose attempt a move would end."""
    kit, stage = services.kit, services.stage
    words = f"To play here, you must give up your attempt at level {number}."
    go_back = partial(stage.go, Link(TRAIL, level=number))

    def rows() -> Sequence[Widget]:
        return (
            Paragraph(kit, words, _LOOK.body),
            *_warning(services, session),
            Button(kit, f"Resume level {number}", go_back, "play", theme.PRIMARY_BUTTON),
            Button(kit, "Give up", give_up, "close"),
        )

    stage.open(_panel(services, f"Leave level {number}?", rows, stage.close))
    # It answers a move on the board, so the next one may already be on its way.
    stage.router.panel_guard.arm()


def _loss_rows(services: Services, session: TrailSession, actions: LossActions) -> list[Widget]:
    kit, attempt, rescue = services.kit, session.game.state, session.rescue
    emblem = with_replay_button(services, session.game, Emblem("broken-heart"))
    rows: list[Widget] = [emblem, Goals(kit, attempt.wanted)]
    if any(attempt.wanted.values()):
        shortfall = shortfall_in_words(attempt.wanted, attempt.level.goals)
        rows.append(Paragraph(kit, shortfall, _LOOK.body))
    rows += [Paragraph(kit, line.text, theme.CARD_WARNING) for line in session.news.lines]
    rows += _warning(services, session)

    def leave() -> None:
        actions.give_up()
        services.stage.go(MAP)

    again, to_map = (
        Button(kit, "Retry", actions.retry, "restart"),
        Button(kit, "Map", leave, "flag"),
    )
    if session.is_costly_to_leave:
        again.note = to_map.note = "Give up"
    if rescue is None:
        again.look = theme.PRIMARY_BUTTON
        return [*rows, again, to_map]
    offer = Button(kit, "Rescue", actions.rescue, None, theme.PRIMARY_BUTTON, "booster/rescue")
    has_fuses = rescue.renews_fuses or attempt.outcome == "bombed"
    gift = f"New fuses and {RESCUE_MOVES} more moves" if has_fuses else f"{RESCUE_MOVES} more moves"
    offer.note = f"{gift} • {session.stock('rescue')} left"
    return [*rows, offer, Button(kit, "See board", actions.see_board, "eye"), Pair(again, to_map)]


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


def _panel(
    services: Services, title: str, rows: Callable[[], Sequence[Widget]], back: Action
) -> RefreshingDialog:
    return RefreshingDialog(services.kit, title, rows, back, has_close_button=False, look=_LOOK)
