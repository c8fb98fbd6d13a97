"""The figures that need no browser: the speed of the rules, and of the build."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from game.progress.game import Game
from game.rules.cascade import MODE
from game.rules.dice import Dice
from game.tools.bench.figures import Bench, Figure
from game.tools.project import ROOT

_MOVES = 20_000


def measure_rules(_: Bench) -> Iterator[Figure]:
    state, dice = Game.start(MODE, seed=1).state, Dice(2)
    began = time.perf_counter()
    for _move in range(_MOVES):
        state, _recording = MODE.apply(state, dice.choice(MODE.legal_moves(state)))
    rate = _MOVES / (time.perf_counter() - began)
    yield Figure("Cascade's rules: list the moves, play one", rate, "moves/s", at_least=3200)


def measure_build(_: Bench) -> Iterator[Figure]:
    """On a copy of the sources, with a cache of its own."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "copy")
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "node_modules"))
        yield Figure("Build, cold", _time_build(copy), "s", 180)
        with (copy / "game/ui/app.py").open("a") as source:
            source.write("CHANGED = True\n")
        yield Figure("Build, after a code change", _time_build(copy), "s", 5)


def _time_build(folder: Path) -> float:
    environment = os.environ | {"GEM_CASCADE_CACHE": str(folder.with_name("cache"))}
    command = [sys.executable, "-m", "game", "build"]
    began = time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    return time.perf_counter() - began
