import json

import pytest
from sqlalchemy import update

from game.progress.envelope import sealed
from game.progress.profile import Profile, merge
from game.progress.ranks.entries import Entry
from game.progress.ranks.exports import ranks_in_record, with_ranks
from game.progress.record import FORMAT, MAX_SIZE, VERSION, read_record, write_record
from game.progress.rewards.diary import in_step, on_date
from game.server.store.tables import profiles
from tests.games import FAMILY, FIXTURES, played, profile_with
from tests.server.device import DAILY, DAY, TODAY, accepted, at_once, daily, refused

NEWER = sealed(FORMAT, VERSION + 1, {})


def test_a_save_is_merged_with_the_stored_one_and_with_no_other_players(ada, bob):
    phone = on_date(profile_with(played(3), reached=9), "2027-03-01")
    tablet = on_date(profile_with(played(5, mode="drop"), reached=4, hints=False), TODAY)
    assert ada.sync(phone) == phone
    assert ada.sync(tablet) == merge(*in_step(phone, tablet, TODAY))
    assert bob.sync(Profile()) == Profile()


def test_a_wrong_clock_in_the_stored_save_does_not_outrank_today(ada):
    ada.sync(on_date(Profile(), "2090-01-01"), "2090-01-01")
    assert ada.sync(on_date(Profile(), TODAY)).periods["day"].first_day == DAY


def test_every_version_of_the_save_is_taken_and_answered_in_one_that_its_sender_reads(ada):
    for version in range(1, VERSION + 1):
        merged = accepted(ada.send_save((FIXTURES / f"save-{version}.json").read_text()))
        assert json.loads(merged["save"])["version"] == max(3, version)


@pytest.mark.parametrize("has_save", [False, True])
def test_a_released_page_links_and_syncs_in_version_3_and_the_stored_save_loses_nothing(
    ada, bob, has_save
):
    released = (FIXTURES / "save-3.json").read_text()
    profile = profile_with(played(2, seed=5), reached=3).with_game("cascade", None)
    profile = profile.with_put_by("cascade", [played(4, seed=6).to_json()])
    runs = [Entry("drop", 1, 70, TODAY, "Ada")]
    accepted(ada.send_save(with_ranks(write_record(profile), runs)))
    if has_save:
        accepted(bob.send_save(released))
    for answer in (bob.link(ada.link_code()), bob.send_save(released)):
        save = accepted(answer)["save"]
        record = json.loads(save)
        assert (record["version"], record.keys()) == (3, json.loads(released).keys())
        assert record["data"].keys() == json.loads(released)["data"].keys()
        assert read_record(save).stars.keys() >= profile.stars.keys() != set()
        accepted(bob.send_save(save))
    asking = {"save": write_record(Profile()), "today": TODAY, "with_ranks": True}
    stored = accepted(ada.ask("POST", "me/profile", asking))["save"]
    assert ranks_in_record(stored) == runs
    assert played(4, seed=6).to_json() in read_record(stored).games_at("cascade")
    assert read_record(stored).endings.of_game("cascade", played(2, seed=5).to_json())


def test_the_name_on_the_boards_follows_the_save(ada):
    accepted(ada.submit(daily()))
    ada.sync(profile_with(name=f" {FAMILY}\n"))
    assert ada.ranks(DAILY)["entries"][0]["name"] == FAMILY


def test_a_bad_save_is_refused_and_changes_nothing(ada):
    kept = ada.sync(profile_with(played(3)))
    game = played(1).to_json()
    for save, error in [
        (NEWER, "newer"),
        (write_record(kept.with_game("cascade", game | {"rules": 99})), "newer"),
        (write_record(kept.with_game("cascade", game | {"state": {}})), "malformed"),
        (write_record(kept).replace("cascade", "cascadE"), "malformed"),
        (write_record(kept)[:-5], "malformed"),
        ('{"a":' * 5000, "malformed"),
        ("\ud83d", "malformed"),
    ]:
        assert refused(ada.send_save(save)) == (422, error)
    assert refused(ada.send_save(write_record(kept), "yesterday")) == (422, "malformed")
    assert ada.sync(Profile()) == kept


@pytest.mark.parametrize("size", [MAX_SIZE // 2, MAX_SIZE])
def test_a_save_or_a_merge_past_the_size_limit_loses_nothing(ada, size):
    kept = ada.sync(Profile().with_mark("a" * (MAX_SIZE // 2)))
    answer = ada.send_save(write_record(Profile().with_mark("b" * size)))
    assert refused(answer) == (413, "too_large")
    assert ada.sync(Profile()) == kept


def test_a_save_stored_by_a_newer_copy_is_never_written_over(client, ada, bob):
    ada.sync(Profile())
    with client.app.state.services.database.engine.begin() as connection:
        connection.execute(update(profiles).values(save=NEWER))
    assert refused(ada.send_save(write_record(Profile()))) == (503, "busy")
    assert refused(bob.link(ada.link_code())) == (503, "busy")
    assert accepted(ada.ask("GET", "me"))["links"] == 0


def test_saves_sent_at_once_are_all_kept(ada):
    at_once(lambda mark: ada.sync(Profile().with_mark(mark)), "abcdef")
    assert ada.sync(Profile()).marks == set("abcdef")
