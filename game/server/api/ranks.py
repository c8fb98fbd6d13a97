"""The route that shows a page of a board."""

from typing import Annotated

from fastapi import APIRouter, Path, Query
from pydantic import BaseModel
from sqlalchemy import Connection

from game.server import boards
from game.server.api.gate import GatedRoute, OptionalToken
from game.server.api.services import Given
from game.server.limits import LONGEST_PAGE
from game.server.store import entries, players
from game.server.store.ranks import Board

router = APIRouter(route_class=GatedRoute)


class Place(BaseModel):
    rank: int
    score: int


class Row(Place):
    name: str
    is_you: bool


class Page(BaseModel):
    total: int
    entries: list[Row]
    you: Place | None


@router.get("/ranks/{board}")
async def read_ranks(
    board: Annotated[str, Path(pattern=boards.PATTERN)],
    token: OptionalToken,
    services: Given,
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=0, le=LONGEST_PAGE)] = 50,
) -> Page:
    boards.check_date_of(board)
    return await services.database.read(_page, board, token, offset, limit)


def _page(connection: Connection, name: str, token: str | None, offset: int, limit: int) -> Page:
    board = Board(connection, name)
    own = entries.find(connection, players.owner_of(connection, token), name) if token else None
    own_id = own.id if own else None
    rows = [
        Row(rank=rank, name=line.name, score=line.score, is_you=line.entry_id == own_id)
        for rank, line in enumerate(board.page(offset, limit), offset + 1)
    ]
    you = Place(rank=board.rank_of(own), score=own.score) if own else None
    return Page(total=board.total, entries=rows, you=you)
