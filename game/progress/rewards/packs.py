"""Sticker packs. Each one's rolls are fixed by the profile's seed, so reloading rerolls nothing."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from game.progress.profile import Profile
from game.progress.rewards.album import PACKS, PAGE_TITLES, RARITIES, Sticker, packs_waiting
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.claims import with_paid
from game.progress.rewards.diary import on_date
from game.progress.rewards.ledger import RewardId
from game.progress.rewards.unlocks import is_unlocked
from game.rules.dice import Dice

PACK_SIZE = 3
MOST_DUPLICATES_RUNNING = 4
# By slot: 60 common, 25 uncommon, 10 rare, 5 legendary.
_WEIGHTS = (20, 20, 20, 25, 10, 5)
# By slot. Most are head starts, which the next board uses up, so that they do not pile up.
_FOR_A_DUPLICATE = (
    Bundle(striped=1),
    Bundle(wrapped=1),
    Bundle(moves=1),
    Bundle(smash=1),
    Bundle(swap=1),
    Bundle(colour_bomb=1),
)
_STICKERS = tuple(
    Sticker(page, slot) for page in range(1, len(PAGE_TITLES) + 1) for slot in range(len(RARITIES))
)
# How many had been drawn when a new one last came. Unlike a run's length, it only ever rises.
_LAST_NEW = "album/last new"


class Card(NamedTuple):
    sticker: Sticker
    is_new: bool
    # What a duplicate pays.
    reward: Bundle


class Pack(NamedTuple):
    # From 1.
    number: int
    cards: tuple[Card, ...]

    @property
    def reward(self) -> Bundle:
        return reduce(Bundle.plus, (card.reward for card in self.cards))


def next_pack(profile: Profile, today: str) -> Pack | None:
    """What the next waiting pack holds. Ask before opening it."""
    profile = on_date(profile, today)
    return _drawn(profile)[0] if _can_open(profile) else None


def open_pack(profile: Profile, today: str, number: int) -> Profile:
    """By number, so that a second tap does not open the next one unseen."""
    profile = on_date(profile, today)
    pack, filled = _drawn(profile)
    if pack.number != number or not _can_open(profile):
        return profile
    return with_paid(filled, RewardId(PACKS, number - 1), pack.reward)


def _can_open(profile: Profile) -> bool:
    return is_unlocked(profile, "album") and packs_waiting(profile) > 0


def _drawn(profile: Profile) -> tuple[Pack, Profile]:
    """The next pack, and the profile with its stickers stuck in."""
    opened = profile.paid.length_of(PACKS)
    seed = profile.album_seed.seed if profile.album_seed else 0
    dice, cards = Dice(seed << 32 ^ opened), []
    for drawn in range(opened * PACK_SIZE, (opened + 1) * PACK_SIZE):
        missing = [sticker for sticker in _STICKERS if sticker.mark not in profile.marks]
        is_due = drawn - profile.counts.get(_LAST_NEW, 0) >= MOST_DUPLICATES_RUNNING
        sticker = _one_of(missing if is_due and missing else _STICKERS, dice)
        if sticker in missing:
            profile = profile.with_mark(sticker.mark).with_count(_LAST_NEW, drawn + 1)
            cards.append(Card(sticker, True, Bundle()))
        else:
            cards.append(Card(sticker, False, _FOR_A_DUPLICATE[sticker.slot]))
    return Pack(opened + 1, tuple(cards)), profile


def _one_of(stickers: Sequence[Sticker], dice: Dice) -> Sticker:
    return stickers[dice.weighted([_WEIGHTS[sticker.slot] for sticker in stickers])]
