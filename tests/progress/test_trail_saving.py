"""What a move on the Trail saves, when other tabs and devices are playing too."""

import pytest

from game.progress.copies import leads_to
from game.progress.online.account import Account
from game.progress.online.sync import gist, synced
from game.progress.saves import Saves
from game.progress.trail.news import saved_news
from game.progress.trail.session import TrailSession
from tests.progress.rewards.phone import MONDAY, Phone, at_level


def test_a_move_does_not_give_up_an_attempt_that_another_tab_has_just_begun():
    phone = Phone(at_level(12).with_streak("trail", 3)).open(12)
    other = TrailSession(Saves(phone.storage, print), lambda: 99, lambda: False, level=11)
    other.play(other.mode.hint(other.game.state))
    phone.play_on()
    assert phone.profile.games_at("trail") == [phone.session.game.to_json(), other.game.to_json()]
    assert phone.profile.streak_of("trail")[0] == 3


@pytest.mark.parametrize("log", ["", None], ids=["log", "no log"])
def test_one_win_with_different_news_on_two_devices_is_one_game(log):
    first_time, replayed = Phone(at_level(10)).open(10), Phone(at_level(11)).open(10)
    for phone in (first_time, replayed):
        phone.session.game = phone.session.game._replace(log=log)
        phone.win()
    here, there = first_time.profile, replayed.profile
    assert saved_news(here) != saved_news(there)
    assert leads_to(here.game("trail"), there.game("trail"))
    outcome = synced(here, there, Account(), MONDAY)
    assert (outcome.offers, outcome.profile.put_by) == ({}, {})
    assert saved_news(outcome.profile) == saved_news(here)
    assert gist(here)[1] == gist(there)[1]
