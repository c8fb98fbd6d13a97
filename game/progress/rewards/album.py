"""The sticker album: six pages of six, a bundle for each page, and a golden cover for them all."""

from typing import NamedTuple

from game.messages import N_
from game.progress.profile import Profile
from game.progress.rewards import first_terms
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.claims import held_by, with_paid
from game.progress.rewards.diary import on_date
from game.progress.rewards.ledger import RewardId
from game.progress.rewards.unlocks import is_unlocked
from game.progress.trail.standing import total_stars

# Translators: A page of the sticker album.
PAGE_TITLES = (
    N_("Candies"),
    N_("Specials"),
    N_("Fish"),
    N_("Blockers"),
    N_("Town"),
    N_("Trophies"),
)
# By slot.
RARITIES = ("common", "common", "common", "uncommon", "rare", "legendary")
STARS_A_PACK = 30
# The ledger's row of opened packs.
PACKS = "pack"
_PAGE_REWARD = Bundle(smash=1, rescue=1, colour_bomb=1)


class Sticker(NamedTuple):
    # From 1.
    page: int
    # From 0.
    slot: int

    @property
    def rarity(self) -> str:
        return RARITIES[self.slot]

    @property
    def mark(self) -> str:
        return f"sticker/{self.page}/{self.slot}"


class Page(NamedTuple):
    number: int
    title: str
    # By slot.
    owned: tuple[bool, ...]
    reward: Bundle
    is_claimed: bool

    @property
    def is_complete(self) -> bool:
        return all(self.owned)

    @property
    def is_claimable(self) -> bool:
        return self.is_complete and not self.is_claimed


class Album(NamedTuple):
    is_unlocked: bool
    pages: tuple[Page, ...]
    packs_waiting: int
    # Towards the next pack, out of STARS_A_PACK.
    stars: int

    @property
    def owned(self) -> int:
        return sum(sum(page.owned) for page in self.pages)

    @property
    def has_golden_cover(self) -> bool:
        return all(page.is_complete for page in self.pages)

    @property
    def waiting(self) -> int:
        return self.packs_waiting + sum(page.is_claimable for page in self.pages)


def album(profile: Profile, today: str) -> Album:
    profile = on_date(profile, today)
    return Album(
        is_unlocked=is_unlocked(profile, "album"),
        pages=_pages(profile),
        packs_waiting=packs_waiting(profile),
        stars=_from_stars(profile)[1],
    )


def claim_page(profile: Profile, number: int) -> Profile:
    is_due = any(page.number == number and page.is_claimable for page in _pages(profile))
    return with_paid(profile, _id(number), _PAGE_REWARD) if is_due else profile


def packs_waiting(profile: Profile) -> int:
    given = _from_stars(profile)[0] + profile.paid.total.pack
    return max(0, given - profile.paid.length_of(PACKS))


def _from_stars(profile: Profile) -> tuple[int, int]:
    """Packs, and stars towards the next. Those earned in the first release took fewer stars."""
    stars = total_stars(profile)
    early = min(stars, profile.release_stars) // first_terms.STARS_A_PACK
    later, towards_next = divmod(stars - early * first_terms.STARS_A_PACK, STARS_A_PACK)
    return early + later, towards_next


def _pages(profile: Profile) -> tuple[Page, ...]:
    return tuple(_page(profile, number, title) for number, title in enumerate(PAGE_TITLES, 1))


def _page(profile: Profile, number: int, title: str) -> Page:
    owned = tuple(Sticker(number, slot).mark in profile.marks for slot in range(len(RARITIES)))
    reward = _id(number)
    return Page(
        number, title, owned, held_by(profile, reward, _PAGE_REWARD), reward in profile.paid
    )


def _id(page: int) -> RewardId:
    return RewardId("page", page - 1)
