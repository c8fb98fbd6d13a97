"""The first three weeks of one of the benchmark's players."""

import pytest

from game.progress.rewards.forfeit import wins_running
from game.progress.rewards.race import trophies
from game.progress.rewards.town import town
from game.tools.bench.regular.player import Regular


@pytest.fixture(scope="module")
def regular():
    return Regular(seed=0).play_days(21)


def test_it_meets_every_reward(regular):
    profile = regular.profile
    kinds = {reward.row.rstrip("0123456789") for reward in profile.paid}
    assert kinds == {"c", "d", "w", "e", "r", "chest", "pack", "page"}
    assert all(profile.paid.total)
    assert profile.counts["best streak"] >= max(3, wins_running(profile))
    assert profile.spent["streak/shield"]
    assert trophies(profile)
    assert town(profile).waiting


def test_it_finishes_every_mission_and_takes_gifts_in(regular):
    assert regular.results["daily mission", True] > regular.results["daily mission", False] == 0
    assert len(regular.moves_elsewhere) > 5
    assert any(name.endswith("/moves") for name in regular.profile.spent)
