"""Sets each level's move limit and star scores from the casual bot's games."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from game.progress.trials import star_scores
from game.rules.dice import MAX_SEED
from game.rules.errors import MalformedError
from game.rules.trail.level import FEWEST_MOVES, MOST_MOVES
from game.rules.trail.level_text import encoding_of
from game.tools.levels.curve import FEWEST_OPENING_MOVES, OPENING, aim_of, band_of
from game.tools.levels.files import LevelFile
from game.tools.levels.trials import on_all_cores, trials
from game.tools.project import ToolError

# Past every seed that a check or a player can have, so neither ever meets a game that it saw.
_FIRST_SEED = MAX_SEED + 1
_LIMITS = range(FEWEST_MOVES, MOST_MOVES + 1)
# One move is worth up to about twice this.
_NEAR_ENOUGH = 0.045
# A line as what leads up to its value, with the field's name inside that, and what trails it.
_FIELD = re.compile(r"(\ufeff?\s*(\w+)\s*:\s*).*?(\s*)", re.DOTALL)


class Tuning(NamedTuple):
    # The share of games won within each possible limit.
    rates: dict[int, float]
    aim: float
    moves: int
    stars: tuple[int, int]
    shuffled: float
    is_on_aim: bool
    moves_to_win: int


def tune_levels(files: Sequence[LevelFile], games: int) -> None:
    paths = [file.path for file in files if file.path]
    if len(paths) < len(files):
        raise MalformedError("a link cannot be tuned: export its level as a file first")
    tunings = on_all_cores(partial(tune, games=games), files, "Tuning")
    print(
        "Level  Name                      Aim  Moves  Wins  Shuffled  Median"
        "  Wins in 15, 20, 25, 30 moves"
    )
    for file, path, tuning in zip(files, paths, tunings, strict=True):
        _rewrite(path, tuning)
        rates = "".join(f"{tuning.rates[limit]:6.0%}" for limit in _LIMITS[::5])
        print(
            f"{file.number:5}  {file.level.name:24}{tuning.aim:5.0%}{tuning.moves:7}"
            f"{tuning.rates[tuning.moves]:6.0%}{tuning.shuffled:10.0%}{tuning.moves_to_win:8}{rates}"
            + ("" if tuning.is_on_aim else "  off its aim")
        )
    if missed := sum(not tuning.is_on_aim for tuning in tunings):
        raise ToolError(f"no move limit suits {missed} of them: change their boards or goals")


def tune(file: LevelFile, games: int) -> Tuning:
    number, _, level = file
    first = _FIRST_SEED + (number << 20)
    played = list(trials(level._replace(moves=MOST_MOVES), "casual", range(first, first + games)))
    wins = [trial for trial in played if trial.is_won_in(MOST_MOVES)]
    rates = {limit: sum(win.is_won_in(limit) for win in wins) / games for limit in _LIMITS}
    aim = aim_of(number, level)
    band = band_of(number, level)
    limits = [one for one in _LIMITS if band is not OPENING or one >= FEWEST_OPENING_MOVES]
    moves = min(limits, key=lambda limit: abs(rates[limit] - aim))
    miss = aim - rates[moves] if band.highest == 1 else abs(aim - rates[moves])
    scores = [win.rushed(moves).score for win in wins if win.is_won_in(moves)]
    stars = star_scores(scores, band.star_aims) if len(scores) > 1 else level.stars
    shuffled = sum(trial.was_shuffled for trial in played) / games
    to_win = median_low([win.end.moves for win in wins] or [0])
    return Tuning(rates, aim, moves, stars, shuffled, miss <= _NEAR_ENOUGH, to_win)


def _rewrite(path: Path, tuning: Tuning) -> None:
    """Only the two values change: comments, spacing and encoding stay as their author had them."""
    content = path.read_bytes()
    encoding = encoding_of(content)
    values = {"moves": str(tuning.moves), "stars": "{} {}".format(*tuning.stars)}

    def rewritten(line: str) -> str:
        field = _FIELD.fullmatch(line)
        if field is None or field[2].lower() not in values:
            return line
        return field[1] + values[field[2].lower()] + field[3]

    lines = content.decode(encoding).splitlines(keepends=True)
    path.write_bytes("".join(map(rewritten, lines)).encode(encoding))
