import pytest
from starlette.testclient import TestClient

from game.progress.online.checks import message_in
from game.progress.profile import Profile
from game.progress.record import write_record
from game.server import limits
from tests.server.device import Device, accepted, at_once, daily, refused, rows_in, run

OVER_QUOTA = 403, "over_quota"


@pytest.fixture(autouse=True)
def small_quota(monkeypatch):
    monkeypatch.setattr(limits, "BYTES_A_WEEK", 10_000)


def weighing(size, letter="a"):
    return Profile().with_mark(letter * size)


def test_a_save_past_the_quota_is_refused_with_a_reason_and_loses_nothing(client, ada, clock):
    kept = ada.sync(weighing(6000))
    before = rows_in(client)["profiles"]
    answer = ada.send_save(write_record(weighing(6000, "b")))
    assert refused(answer) == OVER_QUOTA
    assert message_in(answer.json(), "message") == answer.json()["message"]
    assert rows_in(client)["profiles"] == before
    assert ada.sync(Profile()) == kept
    clock.now += int(answer.headers["Retry-After"]) - 1
    assert refused(ada.send_save(write_record(weighing(6000, "b")))) == OVER_QUOTA
    clock.now += 1
    assert len(ada.sync(weighing(6000, "b")).marks) == 2


def test_the_quota_is_shared_by_an_address_however_many_players_race_for_it(client):
    save = write_record(weighing(4000))
    answers = at_once(lambda one: one.send_save(save), [Device(client) for _ in range(5)])
    assert sorted(answer.status_code for answer in answers) == [200, 200, 403, 403, 403]
    elsewhere = TestClient(client.app, client=("192.0.2.1", 50000))
    accepted(Device(elsewhere).send_save(save))


def test_a_save_that_shrinks_gives_its_room_back(ada):
    profile = Profile()
    for note in ("a" * 6000, "", "b" * 6000):
        profile = ada.sync(profile.with_setting("note", note))
    assert profile.settings["note"].value == "b" * 6000


def test_seeds_are_charged_but_no_result_link_or_deletion_is_refused(client, ada, bob, clock):
    for one in (ada, bob):
        one.sync(weighing(4000, one.name[0]))
    seed, answers = ada.seeds()[0], [ada.ask("POST", "me/seeds") for _ in range(4)]
    assert refused(answers[-1]) == OVER_QUOTA
    assert len(rows_in(client)["seeds"]) == 5 + 5 * sum(answer.is_success for answer in answers)
    clock.now += limits.HOUR
    accepted(ada.submit(run(seed)))
    accepted(Device(client).submit(daily()))
    accepted(bob.link(ada.link_code()))
    assert len(ada.sync(Profile()).marks) == 2
    assert ada.ask("DELETE", "me").status_code == 204
