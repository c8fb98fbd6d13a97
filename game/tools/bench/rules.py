"""The speed of the rules, in native Python."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from game.rules.modes import FREE_PLAY
from game.tools.bench import trials
from game.tools.bench.checkouts import Bench, Checkout
from game.tools.bench.figures import Figure, in_turns

_RUNS = 5


def measure(bench: Bench) -> Iterator[Figure]:
    for mode, setup, name, budget in (
        (FREE_PLAY, "{}", "Candy rules, 8x8", 0.8),
        (FREE_PLAY, '{"gravity": "slide"}', "Candy rules, 8x8, sliding gravity", 0.8),
        ("cascade", "{}", "Cascade", None),
    ):
        figures = partial(_figures, name, budget)
        yield from in_turns(bench.checkouts, partial(_rate, bench, mode, setup), figures, _RUNS)


def _rate(bench: Bench, mode: str, setup: str, checkout: Checkout) -> float:
    """The other commit may have only plain gravity, so that is what each is compared with."""
    given = [setup] if checkout is bench.ours else []
    return float(checkout.python(trials.__file__, "rules", mode, *given))


def _figures(name: str, budget: float | None, rates: list[float]) -> Iterator[Figure]:
    name = f"{name}: list the moves, play one"
    yield Figure(name, median(rates), "moves/s", ratio_at_least=budget)
