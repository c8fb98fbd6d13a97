"""No server, a hostile one, and storage that fails: local play is as it was."""

import json
import re

import pytest

from game.progress.online.store import ONLINE_KEY
from game.progress.record import write_record
from game.progress.saves import PROFILE_KEY
from game.progress.set_aside import set_aside_key
from game.tools.site.sources import bundles
from tests.games import played, profile_with
from tests.ui.online.world import SUBMIT, SYNC, TODAY, daily, press, ranks


def save_answer(profile, edit=lambda text: text):
    return 200, json.dumps({"save": edit(write_record(profile))})


def with_cascade(**changes):
    return profile_with(reached=9).with_game("cascade", played(9).to_json() | changes)


NONSENSE = {
    "html": (200, "<!doctype html><title>Log in to the Wi-Fi</title>"),
    "empty": (200, ""),
    "no content": (204, ""),
    "redirect": (302, '{"error": "moved", "message": "elsewhere"}'),
    "list": (200, "[]"),
    "deep": (200, '{"a":' * 50_000),
    "huge": (200, json.dumps({"token": "a" * 5_000_000})),
    "wrong kinds": (201, json.dumps(dict.fromkeys(("token", "seeds", "save", "rank"), True))),
    "out of range": (201, json.dumps({"token": "a\nb" * 9, "seeds": [2**32], "rank": -1})),
    "endless number": (201, '{"rank": ' + "9" * 10_000 + "}"),
}
BAD_SAVES = {
    "damaged": save_answer(with_cascade(), lambda text: text.replace('"1":1', '"1":3')),
    "newer": save_answer(with_cascade(), lambda text: text.replace('"version":', '"version":9')),
    "newer rules": save_answer(with_cascade(rules=99)),
    "broken game": save_answer(with_cascade(state={"board": "x"})),
}


def test_with_no_server_nothing_is_loaded_asked_stored_or_shown(storage, open_game):
    player = open_game("mode=time&screen=settings", rate=10)
    assert "Online" not in player.names("button")
    press(player, "Close")
    game = played(0, mode="time")
    player.play(game.mode.hint(game.state))
    player.await_dialog()
    assert "nline" not in player.words
    press(player, "Ranks")
    assert not [name for name in player.names("button") if "online" in name]
    assert "online" not in player.asked("load_code") + player.asked("prefetch")
    assert (player.asked("request"), ONLINE_KEY in storage.items) == ([], False)


def test_online_play_is_in_no_screens_download_and_starts_after_the_first(phone):
    online = re.compile(r"\.online(?!_loader)")
    holders = {pack for pack, modules in bundles().items() if online.search(" ".join(modules))}
    assert holders == {"online"}
    calls = phone.open().host.calls
    assert calls.index(("mark", "playable")) < calls.index(("load_code", "online"))


def test_a_pack_that_cannot_be_downloaded_is_tried_again(client, new_phone):
    phone = new_phone(daily())
    player = phone.open("screen=settings", unreachable=["online"])
    press(player, "Online")
    assert player.status.startswith("Online play could not be downloaded")
    player.host.unreachable.clear()
    phone.come_back()
    assert len(ranks(client, f"daily-{TODAY}")) == 1


@pytest.mark.parametrize("answer", NONSENSE.values(), ids=NONSENSE)
def test_nonsense_from_any_route_changes_nothing(new_phone, answer):
    phone = new_phone(daily(), played(2))
    saved = phone.storage.items[PROFILE_KEY]
    routes = ["POST players", SUBMIT, "POST me/seeds", SYNC]
    for number, route in enumerate(routes):
        phone.line.answers = dict.fromkeys(routes[number:], answer)
        player = phone.open_online() if route == SYNC else phone.open()
        account = phone.account
        assert [bool(account.token), not account.outbox, bool(account.seeds)][number:].count(1) == 0
        assert (phone.storage.items[PROFILE_KEY], player.status) == (saved, "")
    assert "could not be read" in player.words
    phone.line.answers = {"": answer}
    press(player, "Link another device", "Done", "Delete online data", "Delete")
    assert bool(phone.account.token) == (answer[0] != 204)


@pytest.mark.parametrize("kind", BAD_SAVES)
def test_a_save_that_cannot_be_read_is_not_taken_in(new_phone, kind):
    phone = new_phone(played(2))
    saved = phone.storage.items[PROFILE_KEY]
    phone.line.answers = {SYNC: BAD_SAVES[kind]}
    words = phone.open_online().words
    assert ("Reload to update" if "newer" in kind else "could not be read") in words
    assert phone.storage.items[PROFILE_KEY] == saved


def test_a_refusals_words_are_cut_and_cleaned(new_phone):
    phone = new_phone(daily())
    refusal = {"error": "illegal", "message": "no\u202e\n\ud800 " + "x" * 9999}
    phone.line.answers = {SUBMIT: (422, json.dumps(refusal))}
    status = phone.open().status
    assert status.isprintable()
    assert len(status) < 200


def test_the_token_is_in_no_export(phone):
    player = phone.open("screen=settings")
    press(player, "Export save")
    (exported,) = player.host.files.values()
    assert phone.account.token not in exported


@pytest.mark.parametrize("trouble", [{"is_blocked": True}, {"quota": 0}], ids=str)
def test_without_storage_a_run_still_ranks(client, phone, trouble):
    vars(phone.storage).update(trouble)
    player = phone.open("mode=time")
    game = played(0, json.loads(phone.line.bodies["POST me/seeds"])["seeds"][0], "time")
    player.play(game.mode.hint(game.state))
    player.await_dialog()
    assert "Online rank 1 of 1" in player.words
    assert phone.line.statuses("POST players") == [201]
    vars(phone.storage).update(is_blocked=False, quota=10**6)
    phone.come_back()
    assert phone.account.verdicts[0].rank == 1


def test_a_damaged_record_is_set_aside_and_nothing_is_sent_unasked(phone):
    phone.open()
    damaged = phone.storage.items[ONLINE_KEY] = phone.storage.items[ONLINE_KEY][:-9]
    phone.line.taken.clear()
    assert phone.open().status.startswith("Online play is off: its record could not be read")
    assert phone.storage.items[set_aside_key(damaged)] == damaged
    assert (phone.open().status, phone.line.taken) == ("", [])


def test_a_record_damaged_under_an_open_tab_is_written_again(phone):
    phone.open()
    account, phone.storage.items[ONLINE_KEY] = phone.account, "{"
    phone.come_back()
    assert phone.account == account


def test_a_newer_record_is_left_alone_and_nothing_is_sent(phone):
    newer = phone.storage.items[ONLINE_KEY] = '{"format": "gem-cascade-online", "version": 2}'
    player = phone.open_online()
    assert "newer version" in player.words
    assert player.names("button") == ["Close"]
    assert (phone.storage.items[ONLINE_KEY], phone.line.taken) == (newer, [])


def test_a_fault_in_online_play_is_reported_and_the_game_goes_on(phone, monkeypatch):
    player = phone.open("mode=cascade")
    player.expects_errors = True
    monkeypatch.setattr("game.progress.online.profile_sync.synced", None)
    phone.come_back()
    phone.move("cascade")
    assert (len(player.host.errors), phone.game("cascade").state.moves) == (1, 1)
