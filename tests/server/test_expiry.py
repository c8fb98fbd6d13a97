import pytest

from game.progress.profile import Profile
from game.server import limits
from game.server.limits import DAY, HOUR
from tests.games import played, profile_with
from tests.server.device import DAILY, Device, accepted, daily, refused, rows_in, run

QUARTER, TWO_YEARS = 90 * DAY, 730 * DAY


def fate_of(device):
    answer = device.ask("GET", "ranks/time")
    if answer.is_success:
        return "kept"
    assert (answer.status_code, answer.json()["error"]) == (401, "unauthorized")
    return "expired" if answer.json().get("is_expired") else "unknown"


def linked_to(device):
    linked = device.client.post("/api/links", json={"code": device.link_code()})
    return Device(device.client, token=accepted(linked)["token"])


def renewed(device):
    return Device(device.client, token=accepted(device.ask("POST", "players"))["token"])


def players_after(client, clock, seconds):
    """Asks as nobody, since a player's own request would count as a visit."""
    clock.now += seconds
    accepted(client.get("/api/ranks/time"))
    return len(rows_in(client)["players"])


def test_a_visitor_who_never_plays_is_kept_for_90_days(client, ada, bob, clock):
    ada.sync(profile_with(hints=False).with_game("cascade", None).with_best("drop", 0))
    ada.seeds()
    assert players_after(client, clock, HOUR) == 2
    assert players_after(client, clock, QUARTER - 2 * HOUR) == 2
    assert players_after(client, clock, 3 * HOUR) == 0
    assert fate_of(ada) == fate_of(bob) == "expired"


def test_whoever_has_played_is_kept_for_two_years_and_then_leaves_only_tokens(client, ada, clock):
    under_way = Profile().with_game("drop", played(1, mode="drop").to_json())
    for profile in (under_way, Profile().with_best("drop", 10), profile_with(reached=2)):
        Device(client).sync(profile)
    game = run(ada.seeds()[0])
    clock.now += HOUR
    accepted(ada.submit(game))
    accepted(ada.submit(daily()))
    ada.link_code()
    assert players_after(client, clock, TWO_YEARS - 2 * HOUR) == 4
    assert players_after(client, clock, 3 * HOUR) == 0
    left = {table for table, rows in rows_in(client).items() if rows}
    assert left == {"expired_tokens", "request_counts"}
    assert accepted(client.get(f"/api/ranks/{DAILY}"))["total"] == 0


def test_any_request_from_any_of_a_players_devices_starts_the_time_again(ada, clock):
    tablet = linked_to(ada)
    for _ in range(3):
        clock.now += QUARTER - DAY
        assert fate_of(tablet) == "kept"
    assert fate_of(ada) == "kept"


def test_a_backlog_is_cleared_a_little_at_each_request(client, clock):
    for _ in range(25):
        Device(client)
    players_after(client, clock, HOUR)
    left = [players_after(client, clock, seconds) for seconds in (QUARTER + HOUR, 0, 0)]
    assert left == [15, 5, 0]


def test_a_deleted_player_never_counts_as_expired(client, ada, clock):
    tablet = linked_to(ada)
    assert ada.ask("DELETE", "me").status_code == 204
    for _ in range(2):
        assert fate_of(tablet) == fate_of(Device(client, token="made-up")) == "unknown"
        clock.now += 2 * TWO_YEARS


def test_devices_that_renew_their_expired_tokens_are_still_one_player(ada, bob, clock):
    tablet = linked_to(ada)
    ada.sync(Profile().with_mark("old"))
    clock.now += TWO_YEARS + DAY
    renewed(ada).sync(Profile().with_mark("new"))
    assert fate_of(tablet) == "expired"
    assert renewed(tablet).sync(Profile()).marks == {"new"}
    assert renewed(bob).sync(Profile()) == Profile()


@pytest.mark.parametrize("deleter", ["expired", "renewed", "renewed and linked"])
def test_a_deletion_after_the_expiry_reaches_a_device_that_is_still_away(
    client, ada, clock, deleter
):
    tablet = linked_to(ada)
    clock.now += TWO_YEARS + DAY
    phone = ada if deleter == "expired" else renewed(ada)
    if deleter == "renewed and linked":
        accepted(phone.link(Device(client).link_code()))
    assert phone.ask("DELETE", "me").status_code == 204
    assert refused(tablet.ask("POST", "me/seeds")) == (401, "unauthorized")
    assert rows_in(client)["players"] == rows_in(client)["expired_tokens"] == []


def test_only_the_latest_expired_tokens_are_remembered(client, clock, monkeypatch):
    monkeypatch.setattr(limits, "MOST_EXPIRED_TOKENS", 2)
    devices = []
    for _ in range(3):
        devices.append(Device(client))
        devices[-1].seeds()
        clock.now += QUARTER + DAY
    assert [fate_of(device) for device in devices] == ["unknown", "expired", "expired"]
