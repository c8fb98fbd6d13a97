import pytest

from game.progress.rewards.calendar import claim_day
from game.progress.rewards.reminder import FILE_NAME
from game.ui.core.host import HostError
from game.ui.core.host_events import Signal
from tests.games import keep
from tests.ui.screens.rewards.claimant import TODAY, day, with_levels_won

PLAYER = with_levels_won(10)


def test_only_switching_it_on_offers_the_entry_and_asks(open_game):
    player = open_game("screen=settings")
    assert player.state("Reminders", "checked") == "false"
    assert not player.asked("ask_to_notify")
    player.activate("Reminders")
    assert FILE_NAME in player.status
    reopened = open_game("screen=settings")
    assert reopened.state("Reminders", "checked") == "true"
    reopened.activate("Reminders")
    assert (player.asked("save_file"), reopened.asked("save_file")) == (["text/calendar"], [])
    assert (player.asked("ask_to_notify"), reopened.asked("ask_to_notify")) == ([None], [])


@pytest.mark.parametrize("can_notify", [True, False])
def test_a_notification_is_promised_and_asked_for_only_where_one_can_come(open_game, can_notify):
    player = open_game()
    player.host.can_notify = can_notify
    player.choose("Settings")
    player.activate("Reminders")
    assert FILE_NAME in player.host.files
    assert ("notification" in player.words) == bool(player.asked("ask_to_notify")) == can_notify


def test_an_entry_that_cannot_be_saved_is_explained(open_game, monkeypatch):
    async def refuse(*_):
        raise HostError("The disk is full.")

    player = open_game("screen=settings")
    monkeypatch.setattr(player.host, "save_file", refuse)
    player.activate("Reminders")
    assert player.status.endswith("could not be saved: The disk is full.")


@pytest.mark.parametrize(
    ("profile", "is_on", "count"),
    [
        (claim_day(PLAYER, TODAY), True, 1),
        (PLAYER, False, 0),
        (claim_day(PLAYER, day(1)), True, 0),
        (with_levels_won(1), True, 0),
    ],
    ids=["waiting", "off", "already claimed", "locked"],
)
def test_a_new_day_notifies_only_of_a_waiting_reward(storage, open_game, profile, is_on, count):
    keep(storage, profile.with_setting("reminders", is_on))
    player = open_game()
    player.send(Signal("hidden"))
    player.host.local_date = day(1)
    player.send(Signal("new day"))
    assert len(player.asked("notify")) == count
