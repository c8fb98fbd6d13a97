"""Candy Town: each chapter's stars build its town, in five stages."""

from bisect import bisect_right
from typing import NamedTuple

from game.levels.chapters import CHAPTER_NAMES, levels_of
from game.progress.profile import Profile
from game.progress.rewards.unlocks import is_unlocked
from game.progress.trail.standing import next_level, stars_in

STAGE_STARS = (5, 12, 20, 30, 40)


class District(NamedTuple):
    # From 1.
    chapter: int
    name: str
    is_reached: bool
    stars: int
    # How many are built, and how many of those the player has watched go up.
    stage: int
    stage_seen: int

    @property
    def next_stage_at(self) -> int | None:
        return STAGE_STARS[self.stage] if self.stage < len(STAGE_STARS) else None


class Town(NamedTuple):
    is_unlocked: bool
    districts: tuple[District, ...]

    @property
    def waiting(self) -> int:
        return sum(district.stage - district.stage_seen for district in self.districts)


def town(profile: Profile, today: str = "") -> Town:
    chapters = range(1, len(CHAPTER_NAMES) + 1)
    return Town(is_unlocked(profile, "town"), tuple(_district(profile, one) for one in chapters))


def see_district(profile: Profile, chapter: int) -> Profile:
    return profile.with_count(f"town/{chapter}", _district(profile, chapter).stage)


def _district(profile: Profile, chapter: int) -> District:
    levels = levels_of(chapter)
    stars = stars_in(profile, levels)
    stage = bisect_right(STAGE_STARS, stars)
    seen = min(stage, profile.counts.get(f"town/{chapter}", 0))
    is_reached = next_level(profile) >= levels[0]
    return District(chapter, CHAPTER_NAMES[chapter - 1], is_reached, stars, stage, seen)
