"""The figures that need no browser: the speed of the rules, and of the build."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.rules.dice import Dice
from game.rules.mode import Mode
from game.rules.modes import FREE_PLAY, mode_named
from game.tools.bench.figures import Bench, Figure
from game.tools.project import ROOT

_MOVES = 20_000


def measure_rules(_: Bench) -> Iterator[Figure]:
    for name, title, budget in (
        (FREE_PLAY, "Candy rules, 8x8", 3200),
        ("cascade", "Cascade", None),
    ):
        rate = _moves_a_second(mode_named(name))
        yield Figure(f"{title}: list the moves, play one", rate, "moves/s", at_least=budget)


def _moves_a_second(mode: Mode[Any, Any]) -> float:
    state, dice = mode.start(1, {}), Dice(2)
    began = time.perf_counter()
    for _ in range(_MOVES):
        state, _recording = mode.apply(state, dice.choice(mode.legal_moves(state)))
    return _MOVES / (time.perf_counter() - began)


def measure_build(_: Bench) -> Iterator[Figure]:
    """On a copy of the sources, with a cache of its own."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "copy")
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "node_modules"))
        yield Figure("Build, cold", _time_build(copy), "s", 180)
        with (copy / "game/ui/app/app.py").open("a") as source:
            source.write("CHANGED = True\n")
        yield Figure("Build, after a code change", _time_build(copy), "s", 5)


def _time_build(folder: Path) -> float:
    environment = os.environ | {"GEM_CASCADE_CACHE": str(folder.with_name("cache"))}
    command = [sys.executable, "-m", "game", "build"]
    began = time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    return time.perf_counter() - began
