"""`levels check`: is each level sound, and as hard as it is meant to be?"""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import mean
from typing import NamedTuple

from game.levels.soundness import faults_of
from game.rules.dice import MAX_SEED, Dice
from game.tools.levels.curve import MOST_SHUFFLED, SKILL_FROM, SKILL_MARGIN, Band, band_of
from game.tools.levels.files import LevelFile
from game.tools.levels.pacing import pacing_faults
from game.tools.levels.trials import on_all_cores, trials
from game.tools.project import ToolError, say

FULL_SAMPLE = 200
# The other bots need only an average, and the strong one is slow.
_RANDOM_SHARE, _STRONG_SHARE = 4, 20
_BAR_WIDTH = 40


class Measure(NamedTuple):
    level: int
    name: str
    band: Band
    moves: int
    games: int
    win_rate: float
    random_win_rate: float
    strong_win_rate: float
    shuffle_rate: float


def check_levels(files: Sequence[LevelFile], games: int, seed: int) -> list[Measure]:
    """Refuses unsound levels before playing any."""
    unsound = [
        f"{file.path}: {fault}"
        for index, file in enumerate(files)
        for fault in (*faults_of(file.level), *pacing_faults(file, files[:index]))
    ]
    _refuse(unsound)
    return on_all_cores(partial(measure, games=games, seed=seed), files, "Playing")


def measure(file: LevelFile, games: int, seed: int) -> Measure:
    number, _, level = file
    dice = Dice(seed << 16 | number)
    seeds = [dice.below(MAX_SEED + 1) for _ in range(games)]

    def win_rate(bot: str, share: int) -> float:
        return mean(float(one.is_won) for one in trials(level, bot, seeds[::share]))

    casual = list(trials(level, "casual", seeds))
    return Measure(
        number,
        level.name,
        band_of(number, level),
        level.moves,
        games,
        win_rate=sum(trial.is_won for trial in casual) / games,
        random_win_rate=win_rate("random", _RANDOM_SHARE),
        strong_win_rate=win_rate("strong", _STRONG_SHARE),
        shuffle_rate=sum(trial.was_shuffled for trial in casual) / games,
    )


def judge(measures: Sequence[Measure]) -> None:
    misses = [f"level {one.level}: {miss}" for one in measures for miss in misses_of(one)]
    if later := [one for one in measures if one.level > SKILL_FROM]:
        lead = mean(one.win_rate - one.random_win_rate for one in later)
        say(
            f"Past level {SKILL_FROM}, the casual bot leads random play by {lead * 100:.0f} points."
        )
        if lead < SKILL_MARGIN - _doubt(sum(one.games for one in later) // _RANDOM_SHARE):
            misses.append(f"skill should lead by {SKILL_MARGIN * 100:.0f} points")
    _refuse(misses)


def misses_of(one: Measure) -> Iterator[str]:
    doubt, band = _doubt(one.games), one.band
    if not band.lowest - doubt <= one.win_rate <= band.highest + doubt:
        bounds = f"{band.lowest:.0%} to {band.highest:.0%}"
        yield f"the casual bot wins {one.win_rate:.1%}, outside {bounds}"
    if one.shuffle_rate >= MOST_SHUFFLED + doubt:
        yield f"{one.shuffle_rate:.1%} of games need a shuffle"


def print_table(measures: Sequence[Measure]) -> None:
    print("Level  Name                      Band      Moves  Casual  Random  Strong  Shuffled")
    for one in measures:
        rates = (one.win_rate, one.random_win_rate, one.strong_win_rate)
        print(
            f"{one.level:5}  {one.name:26}{one.band.name:10}{one.moves:5}"
            f"{''.join(f'{rate:8.0%}' for rate in rates)}{one.shuffle_rate:10.0%}  {_bar(one)}"
        )


def print_json(measures: Sequence[Measure]) -> None:
    print(json.dumps([one._asdict() | {"band": one.band.name} for one in measures]))


def _doubt(games: int) -> float:
    """A small sample fails only when it is three standard errors out. A full one gets no slack."""
    return 0.0 if games >= FULL_SAMPLE else 3 * sqrt(0.25 / max(1, games))


def _bar(one: Measure) -> str:
    """The casual bot's rate as a dot on its band, so that the table's edge is the curve."""
    lowest, highest, dot = (round(rate * _BAR_WIDTH) for rate in (*one.band[1:], one.win_rate))
    marks = (" -"[lowest <= place <= highest] for place in range(_BAR_WIDTH + 1))
    return "".join("o" if place == dot else mark for place, mark in enumerate(marks)).rstrip()


def _refuse(faults: Sequence[str]) -> None:
    if len(faults) > 1:
        for fault in faults:
            say(fault)
    if faults:
        raise ToolError(faults[0] if len(faults) == 1 else f"{len(faults)} faults: see above")
