from collections import Counter
from itertools import permutations

from game.rules.dice import Dice


def test_it_is_splitmix64():
    dice = Dice(0)
    assert [dice.roll() for _ in range(3)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]


def test_choices_are_even():
    dice = Dice(1)
    counts = Counter(dice.below(6) for _ in range(60_000))
    assert sorted(counts) == list(range(6))
    assert all(abs(count - 10_000) < 400 for count in counts.values())


def test_every_order_of_a_shuffle_is_as_likely():
    dice = Dice(2)
    counts = Counter(tuple(dice.shuffled("abc")) for _ in range(12_000))
    assert all(abs(counts[order] - 2000) < 170 for order in permutations("abc"))
