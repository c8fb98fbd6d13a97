"""Routes that make, link and delete players."""

from fastapi import APIRouter
from pydantic import BaseModel
from sqlalchemy import Connection

from game.server.api.gate import CallersQuota, GatedRoute, OptionalToken, Token
from game.server.api.services import Given
from game.server.api.sync import MERGE_ATTEMPTS
from game.server.boards import newest_day
from game.server.errors import busy
from game.server.limits import BYTES_A_PLAYER, LINK_CODE_SECONDS
from game.server.merging import for_any_page, merge_stored
from game.server.store import links, players
from game.server.store.rates import Quota

router = APIRouter(route_class=GatedRoute)


class NewPlayer(BaseModel):
    token: str


class Player(BaseModel):
    links: int


class NewCode(Player):
    code: str
    expires_in: int


class TypedCode(BaseModel):
    code: str


class Linked(BaseModel):
    token: str
    save: str | None


@router.post("/players", status_code=201)
async def create_player(
    old_token: OptionalToken, quota: CallersQuota, services: Given
) -> NewPlayer:
    return NewPlayer(token=await services.database.write(_register, old_token, quota))


def _register(connection: Connection, old_token: str | None, quota: Quota) -> str:
    token = players.create(connection, old_token)
    quota.charge(connection, BYTES_A_PLAYER)
    return token


@router.get("/me")
async def read_player(token: Token, services: Given) -> Player:
    return Player(links=await services.database.read(links.count_for, token))


@router.delete("/me", status_code=204)
async def delete_player(token: Token, services: Given) -> None:
    await services.database.write(players.remove_owner_of, token)


@router.post("/me/link-codes", status_code=201)
async def create_link_code(token: Token, services: Given) -> NewCode:
    code, count = await services.database.write(links.new_code, token, services.clock())
    return NewCode(code=code, expires_in=LINK_CODE_SECONDS, links=count)


@router.post("/links", status_code=201)
async def link_device(
    typed: TypedCode, token: OptionalToken, quota: CallersQuota, services: Given
) -> Linked:
    database, now = services.database, quota.now
    for _ in range(MERGE_ATTEMPTS):
        link = await database.read(links.find, typed.code, token, now)
        merged = None
        if link.guest and link.guest.save:
            saves = link.host.save, link.guest.save
            merged = await services.workers.run(merge_stored, *saves, newest_day(now))
        # A link does not say which version its caller reads. This comes before the code is spent,
        # since it can fail.
        kept = merged.save if merged else link.host.save
        answer = await services.workers.run(for_any_page, kept) if kept else None
        if new_token := await database.write(links.complete, link, merged, quota):
            return Linked(token=new_token, save=answer)
    raise busy("the saves kept changing while they were merged")
