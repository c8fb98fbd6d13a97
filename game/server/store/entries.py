"""A player's one entry on a board, and the bands that count the entries.

A database finds a rank by counting every row above it. Totals by band of score cut that to a
few hundred sums and the rows of one band.
"""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from game.rules.modes import TIME_ATTACK
from game.server.store.database import add_to_total
from game.server.store.tables import bands, entries

# A band's scores share this many leading bits, so it is 1.6% to 3% wide at any size of score.
_BAND_BITS = 6


class Entry(NamedTuple):
    id: int
    board: str
    score: int


_ENTRIES = select(entries.c.id, entries.c.board, -entries.c.minus_score)


def ceiling_of(score: int) -> int:
    """The highest score in this one's band."""
    return score | (1 << max(0, score.bit_length() - _BAND_BITS)) - 1


def find(connection: Connection, player: int, board: str) -> Entry | None:
    own = _ENTRIES.where(entries.c.player_id == player, entries.c.board == board)
    row = connection.execute(own).first()
    return Entry(*row) if row else None


def held_by(connection: Connection, player: int) -> list[Entry]:
    own = _ENTRIES.where(entries.c.player_id == player).order_by(entries.c.board)
    return [Entry(*row) for row in connection.execute(own)]


def add(connection: Connection, player: int, board: str, score: int) -> Entry:
    row = insert(entries).values(board=board, player_id=player, minus_score=-score)
    entry = Entry(connection.execute(row).lastrowid, board, score)
    add_to_total(connection, bands, 1, board=board, ceiling=ceiling_of(score))
    return entry


def remove(connection: Connection, entry: Entry) -> None:
    connection.execute(delete(entries).where(entries.c.id == entry.id))
    band = {"board": entry.board, "ceiling": ceiling_of(entry.score)}
    add_to_total(connection, bands, -1, **band)
    connection.execute(delete(bands).filter_by(**band, total=0))


def hand_over(connection: Connection, giver: int, taker: int) -> None:
    """Where both have an entry, Time Attack keeps the better and a Daily the first."""
    for given in held_by(connection, giver):
        if held := find(connection, taker, given.board):
            remove(connection, max(given, held, key=_precedence))
    connection.execute(update(entries).where(entries.c.player_id == giver).values(player_id=taker))


def _precedence(entry: Entry) -> tuple[int, int]:
    return -entry.score if entry.board == TIME_ATTACK else 0, entry.id
