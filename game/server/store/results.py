"""Enters a run that has been judged."""

from typing import NamedTuple

from sqlalchemy import Connection

from game.rules.modes import TIME_ATTACK
from game.server.errors import ApiError
from game.server.judging import Run
from game.server.limits import BYTES_AN_ENTRY
from game.server.store import entries, players, seeds
from game.server.store.ranks import Board
from game.server.store.rates import Quota


class Standing(NamedTuple):
    rank: int
    total: int


def enter(connection: Connection, token: str, run: Run, name: str, quota: Quota) -> Standing:
    """The standing is that of the player's entry, which an earlier, better run may hold."""
    player = players.locked_owner_of(connection, token)
    entry = entries.find(connection, player, run.board)
    if run.board == TIME_ATTACK:
        seeds.use(connection, player, run, quota.now)
    elif entry:
        raise ApiError("repeated", "only a player's first result for a day counts")
    if entry is None:
        entry = entries.add(connection, player, run.board, run.score)
        quota.charge(connection, BYTES_AN_ENTRY)
    elif entry.score < run.score:
        entries.remove(connection, entry)
        entry = entries.add(connection, player, run.board, run.score)
    players.rename(connection, player, name)
    board = Board(connection, run.board)
    return Standing(board.rank_of(entry), board.total)
