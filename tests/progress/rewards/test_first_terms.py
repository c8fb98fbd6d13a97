"""What the first release had offered a save is still on offer. The figures are its own."""

import pytest

from game.progress.profile import TAUGHT, Profile, merge
from game.progress.record import read_file, read_record, write_record
from game.progress.rewards.album import STARS_A_PACK, packs_waiting
from game.progress.rewards.chest import chest, claim_chest
from game.progress.rewards.events import event
from game.progress.rewards.missions import missions
from game.progress.rewards.race import race
from game.progress.trail.standing import total_stars
from tests.games import FIXTURES
from tests.progress.rewards.phone import at_level

SAVE = read_file((FIXTURES / "release-1/save.json").read_bytes())
TODAY = "2027-02-10"


def test_missions_and_tiers_under_way_keep_their_progress_and_prizes():
    offered = missions(SAVE, TODAY)
    tasks = (*offered.daily, offered.weekly, *event(SAVE, TODAY).tiers)
    found = [(one.goal.credit, one.progress, one.goal.amount, one.reward.text) for one in tasks]
    assert found == [
        ("blue", 13, 120, "s"),
        ("wrapped", 2, 3, "m"),
        ("wins", 0, 3, "h"),
        ("blockers", 180, 250, "hsdrp"),
        ("blockers", 40, 40, "t"),
        ("blockers", 110, 110, "s"),
        ("blockers", 132, 200, "hc"),
    ]


def test_so_does_the_race():
    assert race(SAVE, TODAY).reward.text == "rp"


def released(profile):
    return read_record(write_record(profile, 3))


def with_more_stars(profile, more):
    return merge(profile, Profile(stars={str(120 - level): 1 for level in range(more)}))


def test_it_owes_no_pack_and_earns_the_next_on_the_new_terms():
    to_go = STARS_A_PACK - total_stars(SAVE) % 10
    assert [packs_waiting(with_more_stars(SAVE, more)) for more in (0, to_go - 1, to_go)] == [
        0,
        0,
        1,
    ]


@pytest.mark.parametrize("here", [Profile(), at_level(9, stars=3).with_mark(f"{TAUGHT}match")])
def test_unopened_packs_and_chests_are_kept_even_by_an_import(here):
    profile = read_record(write_record(merge(here, released(at_level(23, stars=3)))))
    assert packs_waiting(profile) == 6
    profile, held = with_more_stars(profile, 40), []
    while (full := chest(profile)).is_claimable:
        profile, held = claim_chest(profile, full.number), [*held, full.reward.text]
    # The fourth had 6 of its stars.
    assert held[:4] == ["ssmp", "hmdp", "hhhhsssmmdrp", "ssmp"]
    assert held[4] != "hmdp"


def test_a_newer_save_gains_nothing_by_passing_through_the_old_format():
    profile = at_level(23, stars=3).with_mark(f"{TAUGHT}match")
    assert packs_waiting(released(profile)) == packs_waiting(profile)
