from collections import Counter

import pytest

from game.progress.profile import AlbumSeed, merge
from game.progress.rewards.album import album, claim_page
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.chest import chest, claim_chest
from game.progress.rewards.diary import on_date
from game.progress.rewards.features import features
from game.progress.rewards.packs import next_pack, open_pack
from game.progress.rewards.summary import summary
from game.progress.rewards.town import see_district, town
from game.progress.trail.stock import stock_of, with_one_spent
from tests.progress.rewards.phone import FRIDAY, MONDAY, TUESDAY, Phone, at_level, credited, given


def opened(seed, packs):
    profile = given(at_level(17), Bundle(pack=packs))._replace(album_seed=AlbumSeed(0, seed))
    cards = []
    while pack := next_pack(profile, MONDAY):
        profile = open_pack(profile, MONDAY, pack.number)
        cards += pack.cards
    return profile, cards


def test_chests_come_every_twenty_stars_in_turn_and_the_third_is_grand():
    profile, rewards = at_level(66), []
    while (waiting := chest(profile)).is_claimable:
        profile = claim_chest(claim_chest(profile, waiting.number), waiting.number)
        rewards.append(waiting.reward.text)
    assert rewards == ["ht", "mw", "hsmc"]
    assert (waiting.number, waiting.stars) == (4, 5)
    assert claim_chest(profile, 4) == profile


def test_an_overdraft_from_a_merge_does_not_eat_later_earnings():
    here = there = at_level(21)
    for _ in range(3):
        here, there = with_one_spent(here, "swap", "a"), with_one_spent(there, "swap", "b")
    merged = merge(here, there)
    assert stock_of(merged, "swap") == 0
    assert stock_of(merge(given(merged, Bundle(swap=2)), there), "swap") == 2


@pytest.mark.parametrize(("stars", "stage"), [(4, 0), (5, 1), (12, 2), (29, 3), (30, 4), (40, 5)])
def test_a_chapter_builds_its_own_district(stars, stage):
    by_level = Counter(str(21 + star // 3) for star in range(stars))
    profile = at_level(1)._replace(stars=by_level)
    assert [one.stage for one in town(profile).districts] == [0, stage, 0, 0, 0, 0]
    assert (town(profile).waiting, town(see_district(profile, 2)).waiting) == (stage, 0)


@pytest.mark.parametrize("seed", range(12))
def test_sixty_packs_always_fill_the_album_and_no_fifth_duplicate_comes_running(seed):
    profile, cards = opened(seed, 60)
    drawn = "".join("n" if card.is_new else "d" for card in cards)
    assert album(profile, MONDAY).has_golden_cover
    assert drawn.count("n") == 36
    assert "ddddd" not in drawn.rstrip("d")
    assert all(card.is_new != any(card.reward) for card in cards)


def test_rolls_follow_the_rarities():
    rarities = Counter(card.sticker.rarity for card in opened(1, 500)[1])
    shares = [rarities[name] / 15 for name in ("common", "uncommon", "rare", "legendary")]
    assert shares == pytest.approx([60, 25, 10, 5], abs=3)


def test_a_pack_and_a_page_pay_once():
    profile = given(opened(1, 60)[0], Bundle(pack=2))
    profile = claim_page(open_pack(profile, MONDAY, 61), 3)
    assert claim_page(open_pack(profile, MONDAY, 61), 3) == profile
    assert album(profile, MONDAY).waiting == 1 + 5


def test_a_merge_keeps_both_albums_and_the_older_seed():
    (here, ours), (there, theirs) = opened(1, 3), opened(2, 3)
    merged = merge(here._replace(album_seed=AlbumSeed(9, 1)), there)
    assert album(merged, MONDAY).owned == len({card.sticker for card in (*ours, *theirs)})
    assert merged.album_seed == there.album_seed
    assert on_date(merged, FRIDAY).album_seed == there.album_seed


def test_features_unlock_one_by_one_and_say_so():
    for feature in features(at_level(1), MONDAY):
        assert (feature.is_unlocked, feature.waiting) == (False, 0)
        lines = summary(at_level(feature.level - 1), at_level(feature.level), MONDAY)
        assert [line.text for line in lines if line.kind == "unlocked"] == [f"New: {feature.title}"]


def test_each_feature_counts_what_waits_in_it():
    waiting = {one.key: one.waiting for one in features(credited(at_level(30), TUESDAY), TUESDAY)}
    assert list(waiting.values()) == [1, 1, 0, 4, 4, 0, 3, 0]


def test_a_win_is_summed_up_in_a_few_lines():
    phone = Phone(at_level(60), FRIDAY).open()
    phone.win()
    lines = summary(phone.session.profile_at_start, phone.profile, FRIDAY)
    assert [line.kind for line in lines] == ["chest", "pack", "race", "streak"]
    assert summary(phone.profile, phone.profile, FRIDAY) == ()


def test_missions_and_tiers_are_in_the_summary():
    lines = summary(at_level(30), credited(at_level(30), TUESDAY), TUESDAY)
    assert [(line.kind, line.number) for line in lines] == [("missions", 4), ("event", 3)]
