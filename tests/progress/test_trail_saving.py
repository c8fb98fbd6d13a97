"""What a move on the Trail saves, when other tabs and devices are playing too."""

from gettext import NullTranslations

import pytest

from game.messages import use_catalogue
from game.progress.copies import leads_to
from game.progress.online.account import Account
from game.progress.online.sync import gist, synced
from game.progress.saves import Saves
from game.progress.trail.news import News, saved_news
from game.progress.trail.session import TrailSession
from tests.progress.rewards.phone import MONDAY, Phone, at_level
from tests.test_messages import Bracketed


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


def test_news_is_saved_the_same_in_any_language_and_translated_when_shown():
    english, translated = Phone(at_level(10)).open(10), Phone(at_level(10)).open(10)
    english.win()
    assert saved_news(english.profile).lines[0].text == "New: Missions"
    use_catalogue(Bracketed())
    try:
        translated.win()
        assert saved_news(english.profile).lines[0].text == "<New: <Missions>>"
    finally:
        use_catalogue(NullTranslations())
    assert translated.profile.game("trail") == english.profile.game("trail")


@pytest.mark.parametrize(
    "fault",
    [{"kind": "gossip"}, {"name": "{name}"}, {"kind": "race", "number": 7}, {"number": "4"}],
)
def test_news_that_cannot_be_read_is_left_out(fault):
    phone = Phone(at_level(10)).open(10)
    phone.win()
    assert saved_news(phone.profile).lines
    phone.profile.game("trail")["news"]["lines"][0].update(fault)
    assert saved_news(phone.profile) == News()
