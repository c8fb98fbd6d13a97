import pytest
from starlette.testclient import TestClient

from game.progress.online.checks import message_in
from game.progress.profile import Profile
from game.progress.record import write_record
from game.server import limits
from tests.server.device import Device, accepted, at_once, daily, refused, rows_in, run

OVER_QUOTA = 429, "over_quota"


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


def test_the_quota_is_shared_by_an_address_however_many_players_race_for_it(client, clock):
    save, devices = write_record(weighing(4000)), [Device(client) for _ in range(5)]
    clock.now += limits.WEEK
    answers = at_once(lambda one: one.send_save(save), devices)
    assert sorted(answer.status_code for answer in answers) == [200, 200, 429, 429, 429]
    elsewhere = TestClient(client.app, client=("192.0.2.1", 50000))
    accepted(Device(elsewhere).send_save(save))


def test_a_save_that_shrinks_gives_its_room_back(ada):
    profile = Profile()
    for note in ("a" * 6000, "", "b" * 6000):
        profile = ada.sync(profile.with_setting("note", note))
    assert profile.settings["note"].value == "b" * 6000


def test_with_the_quota_spent_no_route_adds_anything(client, ada, bob, clock, monkeypatch):
    game, code = run(ada.seeds()[0]), ada.link_code()
    bob.seeds()
    clock.now += 500
    monkeypatch.setattr(limits, "BYTES_A_WEEK", 0)
    before = rows_in(client)
    for answer in (
        client.post("/api/players"),
        ada.ask("POST", "me/seeds"),
        ada.submit(game),
        ada.submit(daily()),
        ada.send_save(write_record(Profile())),
        client.post("/api/links", json={"code": code}),
        bob.link(code),
    ):
        assert refused(answer) == OVER_QUOTA
    assert rows_in(client) | {"request_counts": []} == before | {"request_counts": []}


def test_with_the_quota_spent_whatever_adds_nothing_still_works(ada, clock, monkeypatch):
    first, second, *_ = ada.seeds()
    clock.now += limits.HOUR
    accepted(ada.submit(run(first, 0)))
    kept = ada.sync(weighing(100))
    monkeypatch.setattr(limits, "BYTES_A_WEEK", 0)
    accepted(ada.submit(run(second)))
    assert ada.ranks()["you"]["score"] == run(second).state.score
    assert ada.sync(Profile()) == kept
    assert ada.ask("DELETE", "me").status_code == 204


def test_a_link_is_not_charged_again_for_the_saves_that_it_merges(ada, bob):
    for one in (ada, bob):
        one.sync(weighing(3000, one.name[0]))
    accepted(bob.link(ada.link_code()))
    assert len(ada.sync(Profile()).marks) == 2
