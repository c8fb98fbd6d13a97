"""`levels check`: is each level sound, and as hard as it is meant to be?"""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import mean, median_low
from typing import NamedTuple

from game.levels.soundness import faults_of
from game.progress.trials import FULL_SAMPLE, seeds_for
from game.tools.levels.curve import (
    MOST_SHUFFLED,
    SHORT_START,
    SHORT_WIN,
    SKILL_FROM,
    SKILL_MARGIN,
    Band,
    band_of,
)
from game.tools.levels.files import LevelFile, read_levels
from game.tools.levels.pacing import pacing_faults
from game.tools.levels.trials import on_all_cores, trials
from game.tools.project import ToolError, say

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
    # These three are of the casual bot's wins.
    two_star_rate: float = 1
    three_star_rate: float = 1
    moves_to_win: int = 0
    # Games that ended with no move to make, and no shuffle that gives one.
    stuck_rate: float = 0
    # A draft's stars are its author's business.
    is_in_campaign: bool = False


def check_levels(files: Sequence[LevelFile], games: int, seed: int) -> list[Measure]:
    """Refuses unsound levels before playing any."""
    campaign = read_levels([]) if any(file.is_in_campaign for file in files) else []
    _refuse(
        [
            fault
            for file in files
            for fault in _faults(file, campaign if file.is_in_campaign else files)
        ]
    )
    return on_all_cores(partial(measure, games=games, seed=seed), files, "Playing")


def _faults(file: LevelFile, files: Sequence[LevelFile]) -> Iterator[str]:
    for place, cause in faults_of(file.level):
        yield f"{file.where(place)}: {cause}"
    if not file.has_place:
        return
    # Drafts may share a number, so each is compared with those named before it.
    others = (
        [one for one in files if one.number != file.number]
        if file.is_in_campaign
        else [one for one in files[: files.index(file)] if one.has_place]
    )
    for cause in pacing_faults(file, others):
        yield f"{file.path}: {cause}"


def measure(file: LevelFile, games: int, seed: int) -> Measure:
    number, _, level = file
    seeds, limit = seeds_for(number, seed, games), level.moves

    def win_rate(bot: str, share: int) -> float:
        return mean(float(one.is_won_in(limit)) for one in trials(level, bot, seeds[::share]))

    casual = list(trials(level, "casual", seeds))
    wins = [trial.rushed(limit) for trial in casual if trial.is_won_in(limit)]
    return Measure(
        number,
        level.name,
        band_of(number, level),
        level.moves,
        games,
        win_rate=len(wins) / games,
        random_win_rate=win_rate("random", _RANDOM_SHARE),
        strong_win_rate=win_rate("strong", _STRONG_SHARE),
        shuffle_rate=sum(trial.was_shuffled for trial in casual) / games,
        two_star_rate=sum(win.stars >= 2 for win in wins) / max(1, len(wins)),
        three_star_rate=sum(win.stars == 3 for win in wins) / max(1, len(wins)),
        moves_to_win=median_low([win.moves for win in wins] or [0]),
        stuck_rate=sum(trial.end.outcome == "stuck" for trial in casual) / games,
        is_in_campaign=file.is_in_campaign,
    )


def judge(measures: Sequence[Measure]) -> None:
    misses = [f"level {one.level}: {miss}" for one in measures for miss in misses_of(one)]
    if later := [one for one in measures if one.is_in_campaign and one.level > SKILL_FROM]:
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
    if one.is_in_campaign:
        yield from _campaign_misses(one)


def _campaign_misses(one: Measure) -> Iterator[str]:
    if one.stuck_rate:
        yield f"{one.stuck_rate:.1%} of games end with no move to make"
    is_full = one.games >= FULL_SAMPLE
    doubt = 0 if is_full else _doubt(round(one.games * one.win_rate))
    rates = {"two stars or more": one.two_star_rate, "three stars": one.three_star_rate}
    for (stars, rate), least in zip(rates.items(), one.band.star_shares, strict=True):
        if rate < least - doubt:
            yield f"{rate:.1%} of the casual bot's wins earn {stars}, under {least:.0%}"
    if is_full and one.level <= SHORT_START and one.moves_to_win not in SHORT_WIN:
        yield f"a win takes {one.moves_to_win} moves, not {SHORT_WIN[0]} to {SHORT_WIN[-1]}"


def print_table(measures: Sequence[Measure]) -> None:
    print(
        "Level  Name                      Band      Moves  Casual  Random  Strong  Shuffled"
        "  2 stars  3 stars"
    )
    for one in measures:
        rates = (one.win_rate, one.random_win_rate, one.strong_win_rate)
        print(
            f"{one.level:5}  {one.name:26}{one.band.name:10}{one.moves:5}"
            f"{''.join(f'{rate:8.0%}' for rate in rates)}{one.shuffle_rate:10.0%}"
            f"{one.two_star_rate:9.0%}{one.three_star_rate:9.0%}  {_bar(one)}"
        )


def print_json(measures: Sequence[Measure]) -> None:
    print(json.dumps([one._asdict() | {"band": one.band.name} for one in measures]))


def _doubt(games: int) -> float:
    """A small sample fails only when it is three standard errors out. A full one gets no slack."""
    return 0.0 if games >= FULL_SAMPLE else 3 * sqrt(0.25 / max(1, games))


def _bar(one: Measure) -> str:
    """The casual bot's rate as a dot on its band, so that the table's edge is the curve."""
    lowest, highest, dot = (round(rate * _BAR_WIDTH) for rate in (*one.band[1:3], one.win_rate))
    marks = (" -"[lowest <= place <= highest] for place in range(_BAR_WIDTH + 1))
    return "".join("o" if place == dot else mark for place, mark in enumerate(marks)).rstrip()


def _refuse(faults: Sequence[str]) -> None:
    if len(faults) > 1:
        for fault in faults:
            say(fault)
    if faults:
        raise ToolError(faults[0] if len(faults) == 1 else f"{len(faults)} faults: see above")
