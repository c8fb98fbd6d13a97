"""Every limit that the server sets. docs/hosting.md states them."""

from typing import NamedTuple

from game.progress.record import MAX_SIZE
from game.progress.replay import MAX_CODE_LENGTH

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800

MOST_MOVES = 5000
SEEDS_AT_ONCE = 5
# A player keeps so many used, and so many unused. Each restart leaves one unused, and must not
# push out those that a linked device is holding.
MOST_SEEDS = 5000
LONGEST_PAGE = 100
LINK_CODE_SECONDS = 10 * MINUTE
# Replays and merges, running or waiting, in one copy of the server.
MOST_JOBS = 32
BODY_SECONDS = 60
# How long a transaction waits for its turn in one copy of the server.
QUEUE_SECONDS = 20
# Of the health check.
SECONDS_BETWEEN_PROBES = 0.25
LEAST_FREE_BYTES = 10_000_000

# What one address may add to the database. A school or a carrier has thousands behind one.
BYTES_A_WEEK = 100_000_000
# What rows take in SQLite with their indexes, rounded up. A player is charged at once for a
# token, a link code and the longest name.
BYTES_A_PLAYER, BYTES_A_TOKEN, BYTES_AN_ENTRY, BYTES_A_SEED = 1200, 300, 200, 100
# How long after their last request someone is kept who has never played, and who has.
VISITOR_SECONDS, PLAYER_SECONDS = 90 * DAY, 730 * DAY
MOST_EXPIRED_TOKENS = 1_000_000

_SMALL_BODY = 1024
_ROOM_FOR_FIELDS = 8000


class Limit(NamedTuple):
    """So many requests from one address in so many seconds, each of at most so many bytes."""

    requests: int
    seconds: int
    body: int = _SMALL_BODY


# By the name of the route's function.
ROUTES = {
    "create_player": Limit(120, HOUR),
    # A device that shows a link code asks every 3 s, so this is enough for 60 of them at once.
    "read_player": Limit(1200, MINUTE),
    "delete_player": Limit(60, MINUTE),
    "issue_seeds": Limit(60, MINUTE),
    "submit_score": Limit(60, MINUTE, MAX_CODE_LENGTH + _ROOM_FOR_FIELDS),
    "read_ranks": Limit(600, MINUTE),
    # A save is JSON inside JSON, and escaping can double it.
    "sync_profile": Limit(120, MINUTE, 2 * MAX_SIZE + _ROOM_FOR_FIELDS),
    "create_link_code": Limit(30, 10 * MINUTE),
    "link_device": Limit(10, 10 * MINUTE),
}
