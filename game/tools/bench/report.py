"""Runs the benchmarks and prints each figure beside its budget."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.rules.errors import MalformedError, quoted
from game.tools.assets import build_assets
from game.tools.bench import balance, economy, frames, load, memory, native
from game.tools.bench.figures import Bench, Figure
from game.tools.bench.server import timing
from game.tools.browsers import ensure_chromium, launch_chromium
from game.tools.project import ToolError
from game.tools.site.build import build_site
from game.tools.site.sources import bundles
from game.tools.visitor import serving

GROUPS: dict[str, Callable[[Bench], Iterator[Figure]]] = {
    "load": load.measure,
    "frames": frames.measure,
    "memory": memory.measure,
    "rules": native.measure_rules,
    "balance": balance.measure,
    "economy": economy.measure,
    "server": timing.measure,
    "build": native.measure_build,
}


def run_benchmarks(groups: Sequence[str]) -> None:
    for name in groups:
        if name not in GROUPS:
            raise MalformedError(f"{quoted(name)} is not one of {', '.join(GROUPS)}")
    ensure_chromium()
    missed = 0
    for figure in _measure(groups or list(GROUPS)):
        missed += figure.is_missed
        print(_line(figure), flush=True)
    if missed:
        raise ToolError(f"budgets missed: {missed}")


def _measure(groups: Sequence[str]) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        build_site(folder / "game", bundles(), build_assets())
        with serving(folder) as url:
            for name in groups:
                with launch_chromium(playwright) as browser:
                    yield from GROUPS[name](Bench(browser, folder, url))


def _line(figure: Figure) -> str:
    limits = (("at most", figure.at_most), ("at least", figure.at_least))
    budget = " ".join(f"{words} {limit:g}" for words, limit in limits if limit is not None)
    verdict = "MISSED" if figure.is_missed else "met" if budget else ""
    digits = (
        0
        if figure.value >= 100 or isinstance(figure.value, int)
        else 1
        if figure.value >= 10
        else 2
    )
    measured = f"{figure.name:58} {figure.value:8,.{digits}f} {figure.unit:8}"
    return f"{measured}{budget:14} {verdict}".rstrip()
