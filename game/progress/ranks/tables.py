"""Which tables have a leaderboard."""

from game.rules.modes import TABLES, Table


def ranked_tables() -> tuple[Table, ...]:
    return tuple(TABLES)
