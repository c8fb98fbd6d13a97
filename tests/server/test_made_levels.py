"""Made levels, on devices that sync through the server."""

import json
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.progress.online.account import Account
from game.progress.online.sync import joined, synced
from game.progress.profile import Profile, merge
from game.progress.ranks.entries import Entry
from game.progress.ranks.exports import ranks_in_record, with_ranks
from game.progress.record import read_record, write_record
from game.progress.workshop.kept import level_at
from game.ui.core.host_events import Signal
from tests.games import FIXTURES
from tests.server.device import TODAY, Device, accepted
from tests.ui.online.world import Phone
from tests.workshop import Maker, named, names_in


def take(maker, there):
    maker.saves.update(lambda here: synced(here, there, Account(), TODAY).profile)


@pytest.fixture
def sync(ada):
    def in_turn(*makers):
        for maker in makers:
            take(maker, ada.sync(maker.profile))

    return in_turn


@pytest.fixture
def devices(sync):
    """Three that all have a level which the first made."""
    makers = Maker(), Maker(), Maker()
    makers[0].add("First")
    sync(*makers)
    return makers


def test_edits_made_apart_all_survive(devices, sync):
    for maker, name in zip(devices, "ABC", strict=True):
        maker.rename("First", name)
    sync(*devices, *devices)
    assert [maker.names for maker in devices] == [["A", "B", "C"]] * 3


@pytest.mark.parametrize(("editor", "deleter"), [(0, 1), (1, 0), (1, 2)])
def test_an_edit_outlasts_a_deletion(devices, sync, editor, deleter):
    devices[editor].rename("First", "Edited")
    devices[deleter].add("Busy")
    devices[deleter].delete("First")
    sync(*devices, *devices)
    assert [maker.names for maker in devices] == [["Busy", "Edited"]] * 3


def test_taking_turns_makes_no_copies_and_a_deletion_spreads(devices, sync):
    name, stale = "First", devices[2].profile
    for turn, maker in enumerate(devices * 2):
        sync(maker)
        maker.rename(name, name := f"Turn {turn}")
        sync(maker)
    sync(*devices)
    assert [maker.names for maker in devices] == [["Turn 5"]] * 3
    devices[1].delete("Turn 5")
    sync(*devices, *devices)
    assert [names_in(merge(maker.profile, stale)) for maker in devices] == [[]] * 3


def test_a_page_sends_its_edits_when_it_is_put_away_and_not_at_each_stroke(client):
    with closing(Phone(client)) as phone:
        key = Maker(phone.storage).add("First")
        player = phone.open(f"screen=workshop&edit={key}")
        online = Device(client, token=phone.account.token)
        player.activate("c3")
        player.wait(0.5)
        assert level_at(online.sync(Profile()), key) == named("First")
        player.send(Signal("hidden"))
        player.wait(0.5)
        assert level_at(online.sync(Profile()), key) == level_at(phone.profile, key)
        assert level_at(phone.profile, key) != named("First")


@pytest.mark.parametrize("file", ["release-1/save.json", "save-4.json"])
def test_an_older_page_that_syncs_in_between_can_read_its_answer_and_loses_none(devices, ada, file):
    save, run = (FIXTURES / file).read_text(), Entry("drop", 1, 70, TODAY, "Ada")
    version = json.loads(save)["version"]
    accepted(ada.send_save(with_ranks(write_record(Profile()), [run])))
    for has_ranks in (False, True):
        asking = {"save": save, "today": TODAY, "with_ranks": has_ranks}
        save = accepted(ada.ask("POST", "me/profile", asking))["save"]
        assert json.loads(save)["version"] == version
        assert "levels" not in json.loads(save)["data"]
    assert (run in ranks_in_record(save)) == (version == 4)
    assert names_in(ada.sync(Profile())) == ["First"]


def test_linking_joins_two_workshops(devices, sync, ada, bob):
    guest = Maker()
    guest.add("Synced")
    bob.sync(guest.profile)
    guest.add("Not yet synced")
    answer = accepted(bob.link(ada.link_code()))
    linked = Device(bob.client, token=answer.get("token", bob.token))
    for there in (read_record(answer["save"]), linked.sync(guest.profile)):
        guest.saves.update(lambda here, there=there: joined(here, there, False, TODAY).profile)
    sync(devices[0])
    assert guest.names == devices[0].names == ["First", "Not yet synced", "Synced"]


_ACTIONS = st.sampled_from(["add", "edit", "edit", "delete", "send", "sync", "sync"])


@settings(max_examples=100)
@given(st.lists(st.tuples(st.integers(0, 2), _ACTIONS, st.integers(0, 5)), min_size=8, max_size=30))
def test_in_any_order_exactly_the_versions_that_nobody_replaced_or_deleted_are_left(steps):
    makers, server, left = [Maker(), Maker(), Maker()], Profile(), set()
    ending = [(who, "sync", 0) for who in (0, 1, 2, 0, 1)]
    for turn, (who, action, which) in enumerate([*steps, *ending]):
        maker, names = makers[who], makers[who].names
        if action in ("send", "sync"):
            server = merge(server, maker.profile)
            if action == "sync":
                take(maker, server)
        elif action == "add" or not names:
            maker.add(str(turn))
            left.add(str(turn))
        elif action == "edit":
            maker.rename(name := names[which % len(names)], turn)
            left = left - {name} | {str(turn)}
        else:
            maker.delete(name := names[which % len(names)])
            left.discard(name)
    assert [maker.names for maker in makers] == [sorted(left)] * 3
