"""Which tables have a leaderboard."""

from game.rules.modes import TABLES, Table


def ranked_tables() -> tuple[Table, ...]:
    return tuple(table for table in TABLES if table.is_ranked)
