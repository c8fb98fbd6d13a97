"""Claims all that is waiting, in the order that lets one reward lead to the next."""

from game.progress.profile import Profile
from game.progress.rewards.album import album, claim_page
from game.progress.rewards.calendar import claim_day
from game.progress.rewards.chest import chests_waiting, claim_chest
from game.progress.rewards.events import claim_tier, event
from game.progress.rewards.missions import claim_mission, missions
from game.progress.rewards.packs import next_pack, open_pack
from game.progress.rewards.race import claim_race


def claim_all(profile: Profile, today: str) -> Profile:
    profile = claim_race(claim_day(profile, today), today)
    for number in chests_waiting(profile):
        profile = claim_chest(profile, number)
    offered = missions(profile, today)
    for mission in (*offered.daily, offered.weekly):
        profile = claim_mission(profile, today, mission.id)
    for tier in event(profile, today).tiers:
        profile = claim_tier(profile, today, tier.id)
    while pack := next_pack(profile, today):
        profile = open_pack(profile, today, pack.number)
    for page in album(profile, today).pages:
        profile = claim_page(profile, page.number)
    return profile
