"""The difficulty curve as a picture."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from game.levels.chapters import CHAPTER_LENGTH, CHAPTER_NAMES
from game.tools.levels.check import Measure
from game.tools.levels.curve import GENTLE, HARD, OPENING, ORDINARY

_MARKS = {
    OPENING: ("#e6a400", "s"),
    GENTLE: ("#1b9e77", "^"),
    ORDINARY: ("#4b0082", "o"),
    HARD: ("#d62f5e", "v"),
}


def plot_curve(measures: Sequence[Measure], file: Path) -> None:
    figure = Figure(figsize=(12, 4.4), dpi=100, layout="constrained")
    axes, levels = figure.subplots(), [one.level for one in measures]
    spans = [one.band.highest - one.band.lowest for one in measures]
    axes.bar(levels, spans, 1, [one.band.lowest for one in measures], color="#ece7f6", label="Band")
    axes.plot(levels, [one.win_rate for one in measures], color="#4b0082", linewidth=0.7)
    for band, (colour, marker) in _MARKS.items():
        within = [one for one in measures if one.band == band]
        places = [one.level for one in within], [one.win_rate for one in within]
        axes.scatter(
            *places, s=18, c=colour, marker=marker, label=f"Casual bot, {band.name}", zorder=3
        )
    randoms = [one.random_win_rate for one in measures]
    axes.plot(levels, randoms, color="#8a8a8a", linewidth=0.9, label="Random bot")
    for index, name in enumerate(CHAPTER_NAMES):
        if (middle := (index + 0.5) * CHAPTER_LENGTH) >= min(levels) and middle <= max(levels):
            axes.text(middle, 1.04, name, horizontalalignment="center")
    axes.set(xlabel="Level", ylabel="Games won", ylim=(0, 1.02), xmargin=0)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    figure.legend(loc="outside lower center", ncols=6, frameon=False)
    figure.savefig(file)
