import pytest

from game.progress.daily_medals import SLICES, MedalScores
from game.progress.rewards.dates import day_of
from game.rules.dice import MAX_SEED

CASCADE_DAY = day_of("2026-12-24")
# Players on different releases compare medals, so a change to a hint must not move these unnoticed.
EXPECTED = [(8600, 12000, 17200), (390, 1110, 1290), (2750, 5200, 6450), (12100, 25300, 40300)]


@pytest.mark.parametrize("number", range(4))
def test_a_day_has_the_same_scores_however_the_work_is_spread(number):
    medals = MedalScores(CASCADE_DAY + number)
    for _ in range(SLICES + 1):
        medals.work()
    assert medals.scores == MedalScores(CASCADE_DAY + number).finish() == EXPECTED[number]


@pytest.mark.parametrize("day", [*range(4), *range(MAX_SEED - 3, MAX_SEED + 1)])
def test_any_day_has_three_rising_scores(day):
    bronze, silver, gold = MedalScores(day).finish()
    assert 0 < bronze < silver < gold
