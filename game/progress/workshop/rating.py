"""How often the casual bot wins a draft, in the very games that `levels check` plays."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from game.levels.chapters import LEVEL_COUNT
from game.progress.trials import FULL_SAMPLE, Trial, play_trial, seeds_for, star_scores
from game.rules.trail.level import FEWEST_MOVES, MOST_MOVES, Level
from game.rules.trail.level_text import revision_of

# Enough to set moves and stars by.
FAIR_SAMPLE = 50
# Standard errors either side, for a range that holds the true rate 19 times in 20.
_Z_SCORE = 1.96


class Grade(NamedTuple):
    """Win rates. Each aim is within what `levels check` asks of an ordinary or a hard level."""

    lowest: float
    aim: float


EASY, MEDIUM, HARD = GRADES = Grade(0.7, 0.8), Grade(0.45, 0.58), Grade(0, 0.33)


class Tuning(NamedTuple):
    moves: int
    stars: tuple[int, int]


def grade_of(rate: float) -> Grade:
    return next(grade for grade in GRADES if rate >= grade.lowest)


class Rating:
    """It plays with the most moves, so it holds for any limit."""

    def __init__(self, level: Level) -> None:
        self._level = level._replace(moves=MOST_MOVES)
        self._trials: list[Trial] = []
        # By the limit on moves. The screen asks for many of these in a frame.
        self._wins = [0] * (MOST_MOVES + 1)
        self.steps = self._play()

    @property
    def games(self) -> int:
        return len(self._trials)

    def holds_for(self, level: Level) -> bool:
        return revision_of(level._replace(moves=MOST_MOVES)) == revision_of(self._level)

    def wins_in(self, moves: int) -> int:
        return self._wins[min(moves, MOST_MOVES)]

    def rate_in(self, moves: int) -> float:
        return self.wins_in(moves) / max(1, self.games)

    def range_in(self, moves: int) -> tuple[float, float]:
        """Wilson's interval, which is sound for few games and for rates near 0 or 1."""
        games, wins, pad = max(1, self.games), self.wins_in(moves), _Z_SCORE**2
        reach = _Z_SCORE * sqrt(wins * (games - wins) / games + pad / 4) / (games + pad)
        middle = (wins + pad / 2) / (games + pad)
        return max(0, middle - reach), min(1, middle + reach)

    def moves_for(self, grade: Grade) -> int:
        """Of limits that are as near its aim, the easy grade takes the most moves."""
        limits = range(FEWEST_MOVES, MOST_MOVES + 1)
        is_too_hard = self.rate_in(MOST_MOVES) < grade.aim
        ordered = reversed(limits) if is_too_hard or grade is EASY else limits
        return min(ordered, key=lambda limit: abs(self.rate_in(limit) - grade.aim))

    def tune(self, grade: Grade) -> Iterator[Tuning | None]:
        """None at each pause, and then the result. With too few wins, lost games set the stars."""
        while self.games < FAIR_SAMPLE:
            yield next(self.steps)
        moves, scores = self.moves_for(grade), []
        for trial in [one for one in self._trials if one.is_won_in(moves)][:FAIR_SAMPLE]:
            scores.append(trial.rushed(moves).score)
            yield None
        if len(scores) < 2:
            scores = [trial.end.score for trial in self._trials]
        yield Tuning(moves, star_scores(scores))

    def _play(self) -> Iterator[None]:
        for seed in seeds_for(LEVEL_COUNT, 0, FULL_SAMPLE):
            for trial in play_trial(self._level, seed):
                if trial:
                    self._count(trial)
                yield None

    def _count(self, trial: Trial) -> None:
        self._trials.append(trial)
        self._wins = [wins + trial.is_won_in(limit) for limit, wins in enumerate(self._wins)]
