"""Runs the benchmarks and prints each figure beside its budget."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from math import isnan
from pathlib import Path

from game.rules.errors import MalformedError, quoted
from game.tools.bench import (
    balance,
    economy,
    frames,
    load,
    memory,
    rules,
    saves,
    tooling,
    workshop,
)
from game.tools.bench.checkouts import RELEASE, Bench, Checkout, check_out, commit_named
from game.tools.bench.figures import Figure
from game.tools.bench.server import timing
from game.tools.project import ROOT, ToolError, say

GROUPS: dict[str, Callable[[Bench], Iterator[Figure]]] = {
    "load": load.measure,
    "frames": frames.measure,
    "workshop": workshop.measure,
    "memory": memory.measure,
    "rules": rules.measure,
    "saves": saves.measure,
    "balance": balance.measure,
    "economy": economy.measure,
    "server": timing.measure,
    "build": tooling.measure_build,
    "test": tooling.measure_test,
}
_ONLY_WHEN_NAMED = ("test",)
_COLUMNS = "{:58} {:>8} {:>8} {:>6} {:8} {:32} {}"


def run_benchmarks(groups: Sequence[str], against: str | None = None) -> None:
    for name in groups:
        if name not in GROUPS:
            raise MalformedError(f"{quoted(name)} is not one of {', '.join(GROUPS)}")
    commit = None if against is None else commit_named(against)
    is_release, missed = commit == RELEASE, 0
    with tempfile.TemporaryDirectory() as scratch:
        others = [check_out(commit, Path(scratch, "theirs"))] if commit else []
        bench = Bench([Checkout("this version", ROOT, Path(scratch, "ours")), *others])
        if not is_release:
            say(f"Only absolute budgets are judged: ratios need --against {RELEASE[:7]}")
        compared = (commit[:7], "Ratio") if commit else ("", "")
        print(_COLUMNS.format("", "Measured", *compared, "", "Budget", "").rstrip(), flush=True)
        for name in groups or [name for name in GROUPS if name not in _ONLY_WHEN_NAMED]:
            for figure in GROUPS[name](bench):
                missed += figure.is_met(is_release) is False
                print(line(figure, is_release), flush=True)
    if missed:
        raise ToolError(f"budgets missed: {missed}")


def line(figure: Figure, is_against_release: bool) -> str:
    theirs, budget = figure.theirs, _budget(figure)
    ratio = figure.value / theirs if theirs else None
    verdicts = {True: "met", False: "MISSED", None: "not judged" if budget else ""}
    return _COLUMNS.format(
        figure.name,
        _number(figure.value),
        "" if theirs is None else _number(theirs),
        "" if ratio is None or isnan(ratio) else f"{ratio:.2f}x",
        figure.unit,
        budget,
        verdicts[figure.is_met(is_against_release)],
    ).rstrip()


def _budget(figure: Figure) -> str:
    ratios = {"at most {:g}x": figure.ratio_at_most, "at least {:g}x": figure.ratio_at_least}
    absolute = {
        "at most {:g}": figure.at_most,
        "at least {:g}": figure.at_least,
        "under {:g}": figure.under,
    }
    budgets = (
        ", ".join(words.format(limit) for words, limit in limits.items() if limit is not None)
        for limits in (ratios, absolute)
    )
    return " or ".join(filter(None, budgets))


def _number(value: float) -> str:
    if isnan(value):
        return "missing"
    digits = 0 if value >= 100 or isinstance(value, int) else 1 if value >= 10 else 2
    return f"{value:,.{digits}f}"
