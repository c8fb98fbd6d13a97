"""Routes that issue seeds and rank runs."""

import asyncio

from fastapi import APIRouter
from pydantic import BaseModel

from game.progress.names import clean_name
from game.rules.modes import DAILY
from game.server.api.gate import CallersQuota, GatedRoute, Token
from game.server.api.services import Given
from game.server.boards import check_open
from game.server.judging import judge, read_claim
from game.server.store import results, seeds

router = APIRouter(route_class=GatedRoute)


class Seeds(BaseModel):
    seeds: list[int]


class Submission(BaseModel):
    replay: str
    name: str


class Ranked(BaseModel):
    board: str
    score: int
    rank: int
    total: int


@router.post("/me/seeds", status_code=201)
async def issue_seeds(token: Token, quota: CallersQuota, services: Given) -> Seeds:
    return Seeds(seeds=await services.database.write(seeds.issue, token, quota))


@router.post("/scores", status_code=201)
async def submit_score(
    sent: Submission, token: Token, quota: CallersQuota, services: Given
) -> Ranked:
    claim = await asyncio.to_thread(read_claim, sent.replay)
    if claim.mode.name == DAILY:
        check_open(claim.seed, quota.now)
    else:
        await services.database.read(seeds.check_issued, claim.seed)
    run = await services.workers.run(judge, sent.replay)
    name = clean_name(sent.name)
    standing = await services.database.write(results.enter, token, run, name, quota)
    return Ranked(board=run.board, score=run.score, rank=standing.rank, total=standing.total)
