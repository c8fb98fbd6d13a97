"""How long the build and the tests take. Each runs on a copy of the sources."""

import time
from collections.abc import Iterator
from statistics import median

from game.tools.bench.checkouts import Bench, Checkout
from game.tools.bench.figures import MISSING, Figure, in_turns
from game.tools.project import ToolError, say

_REBUILDS = 3


def measure_build(bench: Bench) -> Iterator[Figure]:
    copies = [checkout.copy("for-build") for checkout in bench.checkouts]
    yield from in_turns(
        copies,
        _time_build,
        lambda runs: [Figure("First build, from an empty cache", runs[0], "s", ratio_at_most=0.75)],
    )
    yield from in_turns(
        copies,
        _time_rebuild,
        lambda runs: [Figure("Build after a code change", median(runs), "s", 5)],
        _REBUILDS,
    )


def measure_test(bench: Bench) -> Iterator[Figure]:
    yield from in_turns(
        [checkout.copy("for-test") for checkout in bench.checkouts],
        _time_test,
        lambda runs: [Figure("./build.sh test", runs[0], "s", ratio_at_most=0.6)],
    )


def _time_build(checkout: Checkout) -> float:
    return _time(checkout, "build", GEM_CASCADE_CACHE=str(checkout.scratch / "cache"))


def _time_rebuild(checkout: Checkout) -> float:
    with (checkout.root / "game/progress/saves.py").open("a") as source:
        source.write("CHANGED = True\n")
    return _time_build(checkout)


def _time_test(checkout: Checkout) -> float:
    """A run that fails has no time, since it may have left work undone."""
    _time(checkout, "build")
    say(f"Testing {checkout.name}")
    began = time.perf_counter()
    try:
        return _time(checkout, "test")
    except ToolError as error:
        say(f"After {time.perf_counter() - began:.0f} s: {error}")
        return MISSING


def _time(checkout: Checkout, command: str, **variables: str) -> float:
    began = time.perf_counter()
    checkout.python("-m", "game", command, **variables)
    return time.perf_counter() - began
