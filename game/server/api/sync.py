"""The route that merges a device's save with the stored one."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from game.progress.rewards.dates import day_of
from game.server.api.gate import CallersQuota, GatedRoute, Token
from game.server.api.services import Given
from game.server.errors import busy
from game.server.merging import merge_sent
from game.server.store import profiles

# An attempt fails only because another request's merge was kept.
MERGE_ATTEMPTS = 8

router = APIRouter(route_class=GatedRoute)


class SentSave(BaseModel):
    save: str
    today: str = Field(json_schema_extra={"format": "date"})
    # Whether the answer is to carry the player's local Ranks, as an export does.
    with_ranks: bool = False


class MergedSave(BaseModel):
    save: str


@router.post("/me/profile")
async def sync_profile(
    sent: SentSave, token: Token, quota: CallersQuota, services: Given
) -> MergedSave:
    # The merge looks at the date only if both saves have dated rewards.
    day_of(sent.today)
    for _ in range(MERGE_ATTEMPTS):
        stored = await services.database.read(profiles.for_token, token)
        merged, answer = await services.workers.run(
            merge_sent, stored.save, sent.save, sent.today, sent.with_ranks
        )
        if await services.database.write(profiles.replace, stored, merged, quota):
            return MergedSave(save=answer)
    raise busy("the stored save kept changing while this one was merged")
