"""The scores that earn a Daily's medals, from bots' games on that day's board."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.progress.bots import Bot, at_random, casually, dice_for
from game.progress.game import Game
from game.rules.daily import MODE, puzzle_for
from game.rules.modes import FREE_PLAY, daily_mode

# The games are cut into this many slices, each short enough for one frame.
SLICES = 80


class _Trial(NamedTuple):
    bot: Bot
    games: int
    # Bronze, silver and gold, in percent of the bot's mean score.
    percents: tuple[int, int, int]
    # Each is rounded down to a multiple of this.
    unit: int
    # Whether the gems dealt limit the score, so that a medal must not ask more than a bot made.
    has_ceiling: bool = False


# Set so that the random bot earns bronze on about three days in four, and the casual bot earns
# silver on three in five and gold on about one in seven.
_TRIALS = {
    "cascade": _Trial(casually, 12, (66, 92, 132), 100),
    "drop": _Trial(casually, 8, (35, 98, 114), 10, has_ceiling=True),
    # Its hint is slow, and many random games tell more of a day's gems than a few careful ones.
    "gem11": _Trial(at_random, 24, (90, 170, 212), 50),
    FREE_PLAY: _Trial(casually, 8, (42, 88, 140), 100),
}


class MedalScores:
    """They depend on the day alone, however the work is spread."""

    def __init__(self, day: int) -> None:
        # Bronze, silver and gold, each above the last. Empty until the bots have finished.
        self.scores: tuple[int, ...] = ()
        trial = _TRIALS[daily_mode(day)]
        self._slice = trial.games * puzzle_for(day).moves // SLICES
        self._moves = self._play(day, trial)

    def work(self, slices: int = 1) -> None:
        deque(islice(self._moves, slices * self._slice), maxlen=0)

    def finish(self) -> tuple[int, ...]:
        deque(self._moves, maxlen=0)
        return self.scores

    def _play(self, day: int, trial: _Trial) -> Iterator[None]:
        """It stops before each move."""
        start, dice, made = Game.start(MODE, day), dice_for(day), []
        for _game in range(trial.games):
            game = start
            while not game.is_over:
                yield
                game = game.play(trial.bot(game, dice))[0]
            made.append(game.state.score)
        scores = [0]
        for percent in trial.percents:
            score = sum(made) * percent // (100 * trial.games)
            score = min(score, max(made)) if trial.has_ceiling else score
            scores.append(max(scores[-1] + trial.unit, score - score % trial.unit))
        self.scores = tuple(scores[1:])
