"""What the rewards do for a bot that plays every day. Seeded, so the same on every machine."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from statistics import mean, median

from game.progress.rewards.bundle import Item
from game.progress.rewards.race import MEDALS, trophies
from game.tools.bench.checkouts import Bench
from game.tools.bench.figures import Figure
from game.tools.bench.regular.player import Regular

DAYS = 90
_PLAYERS = 3
_STOCKED: tuple[Item, ...] = ("smash", "swap", "mix", "shield", "rescue")
# Holding more of one thing than this is drowning in it.
_MOST_HELD = 30
# What was tried or needed, what to call its share, and the least that will do.
_SHARES = (
    ("attempt", "attempts won past level 20", None),
    ("daily mission", "daily missions done", 100),
    ("weekly mission", "weekly missions done", 100),
    ("event tier", "event tiers reached", 75),
    ("race", "races finished", 50),
    ("booster", "a booster in stock when needed", 90),
    ("Rescue", "a Rescue in stock when needed", 60),
)


def measure(_: Bench) -> Iterator[Figure]:
    with ProcessPoolExecutor() as pool:
        players = list(pool.map(_played, range(_PLAYERS)))
    yield from (*effort(players), *shares(players), *stocks(players), *collections(players))


def effort(players: Sequence[Regular]) -> Iterator[Figure]:
    days = [attempts for player in players for attempts in player.attempts.values()]
    yield Figure("Economy: attempts a day, mean", mean(days), "")
    yield Figure("Economy: attempts a day, most", max(days), "")


def shares(players: Sequence[Regular]) -> Iterator[Figure]:
    for what, name, least in _SHARES:
        yes, no = (sum(one.results[what, result] for one in players) for result in (True, False))
        yield Figure(f"Economy: {name}, of {yes + no}", 100 * yes / (yes + no), "%", None, least)


def stocks(players: Sequence[Regular]) -> Iterator[Figure]:
    days = [day for player in players for day in player.stocks]
    for item in _STOCKED:
        given = sum(getattr(player.profile.paid.total, item) for player in players)
        held = [getattr(day, item) for day in days]
        yield Figure(f"Economy: {item} given", given / len(days), "a day")
        yield Figure(f"Economy: {item} held, median", median(held), "")
        yield Figure(f"Economy: {item} held, most", max(held), "", _MOST_HELD)


def collections(players: Sequence[Regular]) -> Iterator[Figure]:
    days = [player.days_to_fill_album or DAYS + 1 for player in players]
    yield Figure("Economy: album complete, soonest", min(days), "days")
    yield Figure("Economy: album complete, latest", max(days), "days", DAYS)
    medals = [trophy.medal for player in players for trophy in trophies(player.profile)]
    for medal in MEDALS:
        yield Figure(f"Economy: {medal} trophies", medals.count(medal), "", None, 1)


def _played(seed: int) -> Regular:
    return Regular(seed).play_days(DAYS)
