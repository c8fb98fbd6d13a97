"""Whether a move costs more as a profile ages, or as a game grows long."""

import json
from collections.abc import Iterator, Mapping
from functools import partial
from statistics import mean, median

from game.progress.game import Game
from game.progress.profile import Profile
from game.progress.ranks.entries import MAX_ENTRIES
from game.progress.ranks.record import write_ranks
from game.progress.ranks.store import RANKS_KEY
from game.progress.saves import PROFILE_KEY
from game.rules.modes import TABLES, mode_named
from game.tools.bench import trials
from game.tools.bench.checkouts import Bench, Checkout
from game.tools.bench.figures import Figure, in_turns
from game.tools.bench.veteran import veteran
from game.tools.bots import BOTS, play_out
from game.tools.sample_ranks import sample_entries
from game.ui.shell.registry import title_of

_RUNS = 3
# A Wednesday, when an event is on as well as the missions.
_TODAY = "2037-01-07"
_TEN_YEARS = 3653
_LONG_GAME = 40_000

# For a new profile and then an old one, as `trials.seconds_a_move` gives them.
_Timings = list[Mapping[str, list[float]]]


def measure(bench: Bench) -> Iterator[Figure]:
    old, ranks = veteran(_TODAY, _TEN_YEARS), write_ranks(sample_entries(MAX_ENTRIES))
    cases = [(title_of(table), table.key, old) for table in TABLES]
    cases += [(f"Cascade, move {_LONG_GAME:,}", "cascade", _with_long_game(old))]
    for name, table, profile in cases:
        timings = partial(_timings, table, profile, ranks)
        yield from in_turns(bench.checkouts, timings, partial(_figures, name), _RUNS)


def _with_long_game(profile: Profile) -> Profile:
    """A game resumes from its state, so only the length of its log matters here."""
    game = play_out(Game.start(mode_named("cascade"), 1), BOTS["random"], 100)
    log = (game.log or "") * (_LONG_GAME // 100)
    return profile.with_game("cascade", game._replace(log=log).to_json())


def _timings(table: str, profile: Profile, ranks: str, checkout: Checkout) -> _Timings:
    new, old = checkout.scratch / "new.json", checkout.scratch / "old.json"
    new.write_text("{}")
    old.write_text(json.dumps({PROFILE_KEY: checkout.record_of(profile), RANKS_KEY: ranks}))
    return list(json.loads(checkout.python(trials.__file__, "saves", table, _TODAY, new, old)))


def _figures(name: str, runs: list[_Timings]) -> Iterator[Figure]:
    means = [[1000 * mean(profile["ordinary"]) for profile in run] for run in runs]
    ratio = median(old / new for new, old in means)
    yield Figure(f"{name}: a move and its save", median(new for new, _ in means), "ms")
    yield Figure(f"{name}: after ten years, against that", ratio, "x", 1.5)
    if last := [seconds for _, old in runs for seconds in old["last"]]:
        yield Figure(f"{name}: a game's last move by then", 1000 * median(last), "ms")
