"""Random input on two linked phones whose lines come and go."""

import random

import pytest

from game.progress.online.sync import gist
from tests.ui.online.world import SUBMIT, SYNC, press
from tests.ui.test_monkey import prod

STARTS = [
    ("mode=time", ()),
    ("mode=cascade", ()),
    ("mode=daily", ()),
    ("mode=trail", ()),
    ("screen=ranks", ("Daily online",)),
    ("screen=settings", ("Online", "Link another device")),
    ("screen=settings", ("Online", "Enter a code")),
]


@pytest.mark.parametrize("rounds", [1, pytest.param(8, marks=pytest.mark.slow)])
def test_nothing_is_raised_and_both_end_with_the_same_progress(pair, rounds):
    dice = random.Random(rounds)
    for query, buttons in STARTS * rounds:
        for phone in pair:
            press(phone.open(query), *buttons)
        for _ in range(60):
            phone = dice.choice(pair)
            phone.line.is_down = dice.random() < 0.2
            phone.line.loses = {SUBMIT, SYNC} if dice.random() < 0.2 else set()
            prod(phone.tabs[0], dice)
            assert phone.tabs[0].nodes("button")
        for phone in pair:
            phone.line.is_down, phone.line.loses = False, set()
        if not all(phone.account.is_on for phone in pair):
            _rejoin(pair)
        for phone in pair * 2:
            phone.open()
        assert gist(pair[0].profile) == gist(pair[1].profile)


def _rejoin(pair):
    """A prod may have turned the switch off, or deleted the player."""
    one, other = pair
    # Twice, since a phone that was off learns of a deletion only when it is turned on.
    for _ in range(2):
        if (player := one.open_online()).state("Play online", "checked") == "false":
            press(player, "Play online")
    if (player := other.enter(one.link_code())).names("dialog") == ["Which game?"]:
        press(player, "Keep mine")
