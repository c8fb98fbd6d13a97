"""A bot's games of a level, without boosters. The page plays them a little at a time."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.levels.campaign import MODE
from game.progress.bots import at_random, dice_for, slips
from game.progress.game import Game
from game.rules.candy.advice import best_of, weighed
from game.rules.dice import MAX_SEED, Dice
from game.rules.match3.recording import Shuffled
from game.rules.match3.swaps import Swap
from game.rules.trail.advice import judge_for
from game.rules.trail.level import Level
from game.rules.trail.level_fields import HIGHEST_SCORE
from game.rules.trail.play import Move, begin, play
from game.rules.trail.state import Attempt

FULL_SAMPLE = 200
# The shares of a bot's wins that should earn two stars or more, and three.
STAR_AIMS = 0.9, 0.53

# It gives None while it thinks, and then its move.
Thinker = Callable[[Game[Attempt, Move], Dice], Iterator[Swap | None]]


class Trial(NamedTuple):
    # A win's is from before its Sugar Rush.
    end: Attempt
    was_shuffled: bool
    # The last move, and the position that it was made in.
    last: tuple[Attempt, Swap] | None

    def is_won_in(self, limit: int) -> bool:
        """The bots do not look at the move limit, so a long game stands for every shorter one."""
        return self.end.outcome == "won" and self.end.moves <= limit

    def rushed(self, limit: int) -> Attempt:
        """The win, after the Sugar Rush that this limit would have left it."""
        assert self.last is not None
        before, move = self.last
        return play(before._replace(moves_left=limit - before.moves), move)[0]


def seeds_for(number: int, seed: int, games: int) -> list[int]:
    dice = Dice(seed << 16 | number)
    return [dice.below(MAX_SEED + 1) for _ in range(games)]


def think_casually(game: Game[Attempt, Move], dice: Dice) -> Iterator[Swap | None]:
    """It pauses after each swap that it weighs, since one may set off a board of colour bombs."""
    if slips(dice):
        yield at_random(game, dice)
        return
    options = []
    for option in weighed(game.state.board, judge_for(game.state)):
        options.append(option)
        yield None
    yield best_of(game.state.board, options)


def play_trial(level: Level, seed: int, think: Thinker = think_casually) -> Iterator[Trial | None]:
    """None at each pause, and then the finished game."""
    attempt, dice, was_shuffled, last = begin(0, level, seed), dice_for(seed), False, None
    while attempt.outcome == "playing":
        for move in think(Game(MODE, {}, seed, attempt, log=None), dice):
            yield None
            if move:
                last = attempt, move
                attempt, recording = play(attempt, move, has_rush=False)
                was_shuffled |= isinstance(recording[-1], Shuffled)
    yield Trial(attempt, was_shuffled, last)


def star_scores(scores: Sequence[int], aims: tuple[float, float] = STAR_AIMS) -> tuple[int, int]:
    """From two winning scores or more."""
    ordered = sorted(scores)

    def reached_by(share: float) -> int:
        # By hand, since `statistics` would bring `decimal`, `fractions` and `random` to the page.
        below, part = divmod(round(100 * (1 - share)) * (len(ordered) - 1), 100)
        score = (ordered[below] * (100 - part) + ordered[below + 1] * part) / 100
        return min(HIGHEST_SCORE, max(100, int(round(score, -2))))

    return reached_by(aims[0]), reached_by(aims[1])
