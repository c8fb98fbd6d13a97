"""A Daily in words: its date, its name and its result."""

from itertools import pairwise
from typing import Any

from game.messages import _, ngettext
from game.progress import replay
from game.progress.game import Game
from game.progress.rewards.dates import LAST_DAY, date_of
from game.rules.modes import FREE_PLAY, daily_mode
from game.ui.core.date_format import format_date
from game.ui.shell.registry import MODES

_BARS = "▁▂▃▄▅▆▇█"
_STRETCHES = 10


def date_in_words(day: int) -> str:
    """A seed in a link may be beyond any calendar."""
    # Translators: The number that a random board is made from.
    return _("seed {seed}", seed=str(day)) if day > LAST_DAY else format_date(date_of(day))


def title_of(day: int) -> str:
    mode = daily_mode(day)
    # Translators: A Daily puzzle's title. {mode} is like "Drop".
    return _("Daily Candy") if mode == FREE_PLAY else _("Daily {mode}", mode=_(MODES[mode].title))


def streak_in_words(days: int) -> str:
    return ngettext("{count}-day streak", "{count}-day streak", days)


def result_in_words(game: Game[Any, Any], medal: str, streak: int) -> str:
    """It shows how the game went, and gives no move away."""
    lines = [
        _("Gem Cascade: {title}, {date}", title=title_of(game.seed), date=date_in_words(game.seed)),
        # Translators: {bars} is a small chart.
        _("{score} points {bars}", score=game.state.score, bars=_course(game)).strip(),
        *([medal] if medal else []),
    ]
    return "\n".join([*lines, streak_in_words(streak)] if streak > 1 else lines)


def _course(game: Game[Any, Any]) -> str:
    """A bar for the points of each tenth of the game."""
    if not game.log:
        return ""
    scores = [state.score for state in replay.play_through(replay.read(replay.encode(game)))]
    ends = [scores[(len(scores) - 1) * n // _STRETCHES] for n in range(_STRETCHES + 1)]
    gains = [after - before for before, after in pairwise(ends)]
    return "".join(_BARS[gain * (len(_BARS) - 1) // max(1, *gains)] for gain in gains)
