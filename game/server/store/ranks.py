"""Reads a board: a page of it, and one entry's rank. Higher scores first, then earlier entries."""

from typing import NamedTuple

from sqlalchemy import Connection, func, or_, select

from game.server.store.entries import Entry, ceiling_of
from game.server.store.tables import bands, entries, players


class Line(NamedTuple):
    entry_id: int
    name: str
    score: int


class Board:
    def __init__(self, connection: Connection, name: str) -> None:
        self._connection = connection
        self._is_here = entries.c.board == name
        totals = select(bands.c.ceiling, bands.c.total).where(bands.c.board == name)
        self._bands = connection.execute(totals.order_by(bands.c.ceiling.desc())).all()
        self.total: int = sum(total for _, total in self._bands)

    def rank_of(self, entry: Entry) -> int:
        own_ceiling = ceiling_of(entry.score)
        above: int = sum(total for ceiling, total in self._bands if ceiling > own_ceiling)
        ahead_in_band = select(func.count()).where(
            self._is_here,
            entries.c.minus_score.between(-own_ceiling, -entry.score),
            or_(entries.c.minus_score < -entry.score, entries.c.id < entry.id),
        )
        return above + self._connection.execute(ahead_in_band).scalar_one() + 1

    def page(self, offset: int, limit: int) -> list[Line]:
        for ceiling, total in self._bands:
            if offset < total:
                return self._page_from(ceiling, offset, limit)
            offset -= total
        return []

    def _page_from(self, ceiling: int, offset: int, limit: int) -> list[Line]:
        # Rows are skipped in the index alone, and only those that are left are given names.
        found = (
            select(entries.c.id)
            .where(self._is_here, entries.c.minus_score >= -ceiling)
            .order_by(entries.c.minus_score, entries.c.id)
            .offset(offset)
            .limit(limit)
            .subquery()
        )
        named = (
            select(entries.c.id, players.c.name, -entries.c.minus_score)
            .select_from(found.join(entries, entries.c.id == found.c.id).join(players))
            .order_by(entries.c.minus_score, entries.c.id)
        )
        return [Line(*row) for row in self._connection.execute(named)]
