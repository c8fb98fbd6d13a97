"""The star chest: one for every twenty stars, and every third a grand one."""

from typing import NamedTuple

from game.levels.chapters import LEVEL_COUNT
from game.progress.profile import MOST_STARS, Profile
from game.progress.rewards import first_terms
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.claims import held_by, with_paid
from game.progress.rewards.ledger import RewardId
from game.progress.rewards.unlocks import is_unlocked
from game.progress.trail.standing import total_stars

STARS_A_CHEST = 20
CHEST_COUNT = LEVEL_COUNT * MOST_STARS // STARS_A_CHEST
# The last is the grand one.
_IN_TURN = (
    Bundle(smash=1, striped=1),
    Bundle(mix=1, wrapped=1),
    Bundle(smash=1, swap=1, mix=1, colour_bomb=1),
)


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
        reward=_reward_of(profile, number),
        is_grand=_is_grand(number),
        is_claimed=_id(number) in profile.paid,
        waiting=len(chests_waiting(profile)),
    )


def claim_chest(profile: Profile, number: int) -> Profile:
    """By number, so that a second tap does not open the next one unseen."""
    is_due = number in chests_waiting(profile)
    return with_paid(profile, _id(number), _reward_of(profile, number)) if is_due else profile


def chests_waiting(profile: Profile) -> list[int]:
    filled = total_stars(profile) // STARS_A_CHEST if is_unlocked(profile, "chest") else 0
    return [number for number in range(1, filled + 1) if _id(number) not in profile.paid]


def _reward_of(profile: Profile, number: int) -> Bundle:
    was_begun_in_release = profile.release_stars > (number - 1) * STARS_A_CHEST
    in_turn = first_terms.CHESTS if was_begun_in_release else _IN_TURN
    return held_by(profile, _id(number), in_turn[(number - 1) % len(in_turn)])


def _is_grand(number: int) -> bool:
    return number % len(_IN_TURN) == 0


def _id(number: int) -> RewardId:
    return RewardId("chest", number - 1)
