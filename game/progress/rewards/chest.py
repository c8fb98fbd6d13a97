"""The star chest: one for every twenty stars, and every third a grand one."""

from typing import NamedTuple

from game.levels.chapters import LEVEL_COUNT
from game.progress.profile import MOST_STARS, Profile
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.claims import with_paid
from game.progress.rewards.ledger import RewardId
from game.progress.rewards.unlocks import is_unlocked
from game.progress.trail.standing import total_stars

STARS_A_CHEST = 20
CHEST_COUNT = LEVEL_COUNT * MOST_STARS // STARS_A_CHEST
_IN_TURN = (
    Bundle(swap=2, mix=1, pack=1),
    Bundle(smash=1, mix=1, shield=1, pack=1),
    Bundle(smash=2, swap=1, pack=1),
)
_GRAND = Bundle(smash=2, swap=2, mix=2, shield=1, rescue=1)


class Chest(NamedTuple):
    """The first that is unopened, or the last once all are open."""

    is_unlocked: bool
    # From 1.
    number: int
    # Towards this one, out of `goal`.
    stars: int
    goal: int
    reward: Bundle
    is_grand: bool
    is_claimed: bool
    # How many can be opened now.
    waiting: int

    @property
    def is_claimable(self) -> bool:
        return self.waiting > 0


def chest(profile: Profile, today: str = "") -> Chest:
    unopened = (number for number in range(1, CHEST_COUNT) if _id(number) not in profile.paid)
    number = next(unopened, CHEST_COUNT)
    stars = total_stars(profile) - (number - 1) * STARS_A_CHEST
    return Chest(
        is_unlocked=is_unlocked(profile, "chest"),
        number=number,
        stars=max(0, min(stars, STARS_A_CHEST)),
        goal=STARS_A_CHEST,
        reward=_reward_of(number),
        is_grand=_is_grand(number),
        is_claimed=_id(number) in profile.paid,
        waiting=len(chests_waiting(profile)),
    )


def claim_chest(profile: Profile, number: int) -> Profile:
    """By number, so that a second tap does not open the next one unseen."""
    is_due = number in chests_waiting(profile)
    return with_paid(profile, _id(number), _reward_of(number)) if is_due else profile


def chests_waiting(profile: Profile) -> list[int]:
    filled = total_stars(profile) // STARS_A_CHEST if is_unlocked(profile, "chest") else 0
    return [number for number in range(1, filled + 1) if _id(number) not in profile.paid]


def _reward_of(number: int) -> Bundle:
    usual = _IN_TURN[(number - 1) % len(_IN_TURN)]
    return usual.plus(_GRAND) if _is_grand(number) else usual


def _is_grand(number: int) -> bool:
    return number % len(_IN_TURN) == 0


def _id(number: int) -> RewardId:
    return RewardId("chest", number - 1)
