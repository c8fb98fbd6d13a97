"""Fills a database with players, straight into its tables: 100,000 replays would take an hour."""

import random
from collections import Counter
from contextlib import closing

from sqlalchemy import Connection, insert

from game.rules.modes import TIME_ATTACK
from game.server.store import tables
from game.server.store.entries import ceiling_of
from game.server.store.opening import open_database
from game.server.store.players import hashed

ENTRIES = 100_000
# The worst case: one score for all, so that bands save nothing.
TIED_BOARD = "daily-2026-03-14"
# Of the player who is last on both boards.
LAST_TOKEN = "last"


def fill(database_url: str) -> None:
    dice = random.Random(1)
    scores = [int(dice.lognormvariate(10.8, 0.5)) // 20 * 20 for _ in range(ENTRIES - 1)]
    with closing(open_database(database_url)) as database, database.engine.connect() as connection:
        connection.exec_driver_sql("BEGIN")
        players = [{"id": player, "name": f"Player {player}"} for player in range(1, ENTRIES + 1)]
        connection.execute(insert(tables.players), players)
        connection.execute(insert(tables.tokens).values(hash=hashed(LAST_TOKEN), player_id=ENTRIES))
        _fill_board(connection, TIME_ATTACK, [*scores, min(scores)])
        _fill_board(connection, TIED_BOARD, [5000] * ENTRIES)
        connection.commit()


def _fill_board(connection: Connection, board: str, scores: list[int]) -> None:
    entries = [
        {"player_id": player, "minus_score": -score} for player, score in enumerate(scores, 1)
    ]
    connection.execute(insert(tables.entries).values(board=board), entries)
    totals = Counter(map(ceiling_of, scores))
    bands = [{"ceiling": ceiling, "total": total} for ceiling, total in totals.items()]
    connection.execute(insert(tables.bands).values(board=board), bands)
