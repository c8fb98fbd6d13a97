"""What the rewards do for a bot that plays every day. Seeded, so the same on every machine."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from statistics import mean, median

from game.progress.rewards.bundle import Item
from game.progress.rewards.race import MEDALS, trophies
from game.progress.rewards.streak import GIFTS
from game.tools.bench.checkouts import Bench
from game.tools.bench.figures import Figure
from game.tools.bench.regular.player import Regular, Results

DAYS = 90
# The amounts were tuned on the first, so the figures come from the second.
TUNING_SEEDS, REPORTED_SEEDS = range(16), range(1000, 1008)
_BOOSTERS: tuple[Item, ...] = ("smash", "swap", "mix")
_STOCKED: tuple[Item, ...] = (*_BOOSTERS, "shield", "rescue", *GIFTS)
# Budgets, each the least and the most.
_BOOSTERS_HELD, _DAYS_TO_FILL_ALBUM = (2, 6), (45, DAYS)
# Holding more of one thing than this is drowning in it.
_MOST_HELD = 30
# What was tried or needed, what to call its share, and the least and the most that will do.
_SHARES = (
    ("attempt", "attempts won past level 20", 70, 85),
    ("new level", "those at a level not won before", None, None),
    ("daily mission", "daily missions done", 100, None),
    ("weekly mission", "weekly missions done", 100, None),
    ("event tier", "event tiers reached", 75, None),
    ("race", "races finished", 50, None),
    ("booster", "a Smash or a Swap in stock when needed", None, None),
    ("Rescue", "a Rescue in stock when needed", None, None),
)


def measure(_: Bench, seeds: Sequence[int] = REPORTED_SEEDS) -> Iterator[Figure]:
    """To tune an amount, call it with `TUNING_SEEDS`."""
    with ProcessPoolExecutor() as pool:
        players = list(pool.map(_played, seeds))
    yield from (*effort(players), *shares(players), *stocks(players), *collections(players))


def effort(players: Sequence[Results]) -> Iterator[Figure]:
    days = [attempts for player in players for attempts in player.attempts.values()]
    yield Figure("Economy: attempts a day, mean", mean(days), "")
    yield Figure("Economy: attempts a day, most", max(days), "")
    moves = [count for player in players for count in player.moves_elsewhere.values()]
    yield Figure("Economy: moves a day in another mode, mean", mean(moves), "")


def shares(players: Sequence[Results]) -> Iterator[Figure]:
    for what, name, least, most in _SHARES:
        yes, no = (sum(one.results[what, result] for one in players) for result in (True, False))
        yield Figure(f"Economy: {name}, of {yes + no}", 100 * yes / (yes + no), "%", most, least)


def stocks(players: Sequence[Results]) -> Iterator[Figure]:
    days = [day for player in players for day in player.stocks]
    for item in _STOCKED:
        given = sum(getattr(player.profile.paid.total, item) for player in players)
        held = [getattr(day, item) for day in days]
        yield Figure(f"Economy: {item} given", given / len(days), "a day")
        least, most = _BOOSTERS_HELD if item in _BOOSTERS else (None, None)
        yield Figure(f"Economy: {item} held, median", median(held), "", most, least)
        yield Figure(f"Economy: {item} held, most", max(held), "", _MOST_HELD)


def collections(players: Sequence[Results]) -> Iterator[Figure]:
    days = [player.days_to_fill_album or DAYS + 1 for player in players]
    soonest, latest = _DAYS_TO_FILL_ALBUM
    yield Figure("Economy: album complete, soonest", min(days), "days", at_least=soonest)
    yield Figure("Economy: album complete, latest", max(days), "days", at_most=latest)
    medals = [trophy.medal for player in players for trophy in trophies(player.profile)]
    for medal in MEDALS:
        yield Figure(f"Economy: {medal} trophies", medals.count(medal), "", None, 1)


def _played(seed: int) -> Results:
    return Regular(seed).play_days(DAYS).summed_up()
