"""Linking, the switch, and deleting."""

import pytest

from game.progress.online.sync import gist
from game.rules.modes import MODE_NAMES
from game.ui.core.host_events import Edited
from tests.games import played
from tests.ui.online.world import SUBMIT, TODAY, daily, press, ranks

DAILY_BOARD = f"daily-{TODAY}"


def test_two_phones_play_apart_link_and_end_with_the_same_progress(client, new_phone):
    one = new_phone(played(3), reached=5, name="Ada")
    other = new_phone(played(4, mode="drop"), daily(), played(0, seed=9), reached=3)
    other.open()
    code = one.link_code()
    assert "for 10 minutes: until 0:10" in one.tabs[0].words
    player = other.enter(code.lower().replace(" ", "-", 1))
    assert player.names("dialog") == ["Online"]
    assert player.status.startswith("Linked.")
    assert set(MODE_NAMES) <= set(player.asked("load_code"))
    press(one.tabs[0], "Done")
    assert gist(one.profile) == gist(other.profile)
    assert (one.game("cascade"), one.game("drop")) == (played(3), played(4, mode="drop"))
    assert len(other.profile.stars) == 4
    headers = {"Authorization": f"Bearer {one.account.token}"}
    assert client.get(f"/api/ranks/{DAILY_BOARD}", headers=headers).json()["you"]["rank"] == 1


@pytest.mark.parametrize(
    ("answer", "seed"), [("Keep mine", 2), ("Use the other device's", 1), ("Close", 2)]
)
@pytest.mark.parametrize("is_busier", [False, True])
def test_linking_asks_which_of_two_games_to_keep(new_phone, answer, seed, is_busier):
    busy = {"music": True, "hints": True, "effects": True}
    one = new_phone(played(3, seed=1), **({} if is_busier else busy))
    other = new_phone(played(2, seed=2), **(busy if is_busier else {}))
    assert other.enter(one.link_code()).names("dialog") == ["Which game?"]
    # A reload does not settle it unasked.
    player = other.open()
    assert f"The other device has one at {played(3).state.score:,}" in player.words
    press(player, answer)
    one.come_back()
    assert one.game("cascade").seed == other.game("cascade").seed == seed


def test_a_short_wrong_or_spent_code_changes_nothing(new_phone, pair):
    phone = new_phone(played(1))
    assert "A code has 8 letters and digits" in phone.enter("ACD").words
    account = phone.account
    code = pair[0].link_code()
    pair[1].enter(code)
    for wrong in ("AAAA AAAA", code):
        assert "That code is wrong, used or too old" in phone.enter(wrong).words
    assert phone.account == account


def test_a_code_runs_out_and_another_can_be_had(phone):
    code, player = phone.link_code(), phone.tabs[0]
    player.wait(11)
    player.tick = 10
    player.wait(720)
    assert "That code has run out" in player.words
    assert "Link code" not in player.names("output")
    player.tick, phone.line.is_down = 0.1, True
    press(player, "New code")
    assert "could not be reached, so there is no code" in player.words
    phone.line.is_down = False
    press(player, "New code")
    assert player.node("Link code").value != code


def test_a_code_is_entered_by_keyboard_alone(new_phone):
    one, other = new_phone(played(3)), new_phone()
    code, player = one.link_code(), other.open_online()
    player.press("Tab", "Tab", "Enter", "ArrowUp")
    assert player.focus == "Code"
    player.send(Edited(player.node("Code").id, code))
    player.press("Enter", "Enter")
    player.wait(0.5)
    assert other.game("cascade") == played(3)


def test_with_the_switch_off_nothing_is_sent_until_it_is_on_again(phone):
    player = phone.open_online()
    assert player.state("Play online", "checked") == "true"
    assert "Connected." in player.words
    press(player, "Play online")
    assert "Off: no data is sent" in player.words
    phone.line.taken.clear()
    player = phone.open("mode=time")
    phone.finish_run()
    assert "nline" not in player.words
    press(player, "Ranks", "Time Attack online")
    assert "Online play is off" in player.words
    phone.come_back()
    assert phone.line.taken == []
    press(player, "Online settings", "Play online", "Close")
    assert "Time Attack online: No scores yet" in player.words


def test_deleting_is_confirmed_keeps_local_progress_and_uploads_nothing_again(client, new_phone):
    phone = new_phone(daily(), played(3))
    player, profile = phone.open_online(), phone.profile
    press(player, "Delete online data", "Keep it")
    assert len(ranks(client, DAILY_BOARD)) == 1
    press(player, "Delete online data", "Delete")
    assert player.status == "Your online data has been deleted."
    assert player.state("Play online", "checked") == "false"
    phone.open()
    phone.come_back()
    assert phone.line.taken[-1] == ("DELETE me", 204)
    assert ranks(client, DAILY_BOARD) == []
    assert (phone.account.token, gist(phone.profile)) == ("", gist(profile))


@pytest.mark.parametrize("was_taken", [False, True])
def test_a_deletion_with_no_answer_says_so_and_can_be_repeated(phone, was_taken):
    player = phone.open_online()
    phone.line.loses, phone.line.is_down = {"DELETE me"}, not was_taken
    press(player, "Delete online data", "Delete")
    assert "your data may still be there" in player.status
    assert not phone.account.is_on
    phone.line.loses, phone.line.is_down = set(), False
    press(player, "Delete online data", "Delete")
    assert phone.line.statuses("DELETE me")[-1] == (401 if was_taken else 204)
    assert phone.account.token == ""


def test_a_phone_whose_player_was_deleted_elsewhere_goes_off_and_says_so(client, pair):
    one, other = pair
    other.open("mode=time")
    press(one.open_online(), "Delete online data", "Delete")
    other.line.taken.clear()
    other.finish_run()
    assert other.tabs[0].status.startswith("Your online data was deleted elsewhere")
    assert other.open_online().state("Play online", "checked") == "false"
    assert other.line.taken == [(SUBMIT, 401)]
    assert len(other.account.outbox) == 1


def test_a_deleted_players_phone_can_still_be_linked_to_another(new_phone, pair):
    one, other = pair
    player, code = other.open_online(), new_phone(played(3)).link_code()
    press(one.open_online(), "Delete online data", "Delete")
    press(player, "Enter a code", "Code")
    player.send(Edited(player.node("Code").id, code))
    press(player, "Link")
    assert other.line.statuses("POST links")[-2:] == [401, 201]
    assert other.game("cascade") == played(3)
