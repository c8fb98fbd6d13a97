from game.progress.profile import Profile
from game.progress.record import MAX_SIZE, read_record
from game.progress.rewards.diary import on_date
from game.server.limits import HOUR
from game.server.store.links import ALPHABET
from tests.server.device import (
    DAILY,
    DAY,
    TODAY,
    Device,
    accepted,
    at_once,
    daily,
    refused,
    rows_in,
    run,
)

NO_SUCH_CODE, UNAUTHORIZED = (404, "no_such_code"), (401, "unauthorized")


def link(client, code):
    return client.post("/api/links", json={"code": code})


def test_a_missing_or_unknown_token_is_refused(client):
    stranger = Device(client, token="made-up")
    for route in (
        "GET me",
        "DELETE me",
        "POST me/seeds",
        "POST scores",
        "POST me/profile",
        "POST me/link-codes",
    ):
        method, path = route.split()
        assert refused(client.request(method, f"/api/{path}")) == UNAUTHORIZED
        assert refused(stranger.ask(method, path)) == UNAUTHORIZED
    assert refused(stranger.ask("GET", "ranks/time")) == UNAUTHORIZED


def test_no_token_code_or_address_is_stored_as_it_is(client, ada):
    secrets = ada.token, ada.link_code(), "127.0.0.1"
    rows = rows_in(client)
    assert len(rows["tokens"]) == len(rows["link_codes"]) == 1
    assert not any(secret in repr(rows) for secret in secrets)


def test_a_code_links_one_device_however_it_is_typed(client, ada):
    profile = ada.sync(Profile().with_mark("a"))
    code = ada.link_code()
    assert len(code) == 8
    assert set(code) <= set(ALPHABET)
    linked = accepted(link(client, f" {code[:4].lower()} - {code[4:]}"))
    # The answer is in the release's format, so it reads as a save from the release.
    assert read_record(linked["save"]) == profile._replace(release_level=1)
    assert linked["token"] != ada.token
    Device(client, token=linked["token"]).sync(Profile().with_mark("b"))
    assert ada.sync(Profile()).marks == {"a", "b"}
    assert refused(link(client, code)) == NO_SUCH_CODE


def test_a_code_ends_with_the_next_one_or_after_ten_minutes(client, ada, clock):
    replaced, code = ada.link_code(), ada.link_code()
    assert refused(link(client, replaced)) == NO_SUCH_CODE
    clock.now += 599
    assert accepted(ada.link(code))["save"] is None
    code = ada.link_code()
    clock.now += 600
    assert refused(link(client, code)) == NO_SUCH_CODE


def test_a_player_can_tell_when_a_code_of_theirs_has_been_used(client, ada, bob):
    for used, newcomer in enumerate((lambda code: link(client, code), bob.link)):
        offer = accepted(ada.ask("POST", "me/link-codes"))
        assert refused(link(client, "WRONG")) == NO_SUCH_CODE
        assert offer["links"] == accepted(ada.ask("GET", "me"))["links"] == used
        accepted(newcomer(offer["code"]))
        assert accepted(ada.ask("GET", "me")) == {"links": used + 1}
    assert accepted(Device(client).ask("GET", "me")) == {"links": 0}


def test_guessing_is_stopped_after_ten_tries(client, ada):
    for letter in ALPHABET[:10]:
        assert refused(link(client, letter * 8)) == NO_SUCH_CODE
    assert refused(link(client, ada.link_code())) == (429, "too_many")


def test_of_devices_that_race_for_a_code_one_is_linked(client, ada):
    answers = at_once(lambda code: link(client, code), [ada.link_code()] * 4)
    assert sorted(answer.status_code for answer in answers) == [201, 404, 404, 404]


def test_a_linking_player_is_folded_in_with_all_that_it_had(client, ada, bob, clock):
    own, (better, queued, *_) = ada.seeds()[0], bob.seeds()
    clock.now += HOUR
    first, second = sorted((daily(), daily(opening=1)), key=lambda game: game.state.score)
    for device, game in ((bob, first), (ada, second), (ada, run(own, 0)), (bob, run(better, 3))):
        accepted(device.submit(game))
    ada.sync(on_date(Profile().with_mark("a"), "2027-03-01"), "2027-03-01")
    bob.sync(on_date(Profile().with_mark("b"), TODAY))

    merged = read_record(accepted(bob.link(ada.link_code()))["save"])
    assert (merged.marks, merged.periods["day"].first_day) == ({"a", "b"}, DAY)
    assert ada.sync(Profile()) == bob.sync(Profile()) == merged._replace(release_level=0)
    for board, kept in ((DAILY, first), ("time", run(better, 3))):
        assert ada.ranks(board)["total"] == 1
        assert ada.ranks(board)["you"] == bob.ranks(board)["you"]
        assert ada.ranks(board)["you"]["score"] == kept.state.score
    accepted(bob.submit(run(queued)))
    assert refused(ada.submit(run(better, 1))) == (409, "repeated")
    assert len(rows_in(client)["players"]) == 1


def test_two_players_linking_to_each_other_at_once_become_one(client, ada, bob):
    ada.sync(Profile().with_mark("a"))
    bob.sync(Profile().with_mark("b"))
    pairs = [(ada, bob.link_code()), (bob, ada.link_code())]
    answers = at_once(lambda pair: pair[0].link(pair[1]), pairs)
    assert sorted(answer.status_code for answer in answers) == [201, 404]
    assert ada.sync(Profile()).marks == bob.sync(Profile()).marks == {"a", "b"}


def test_saves_too_large_to_merge_leave_both_players_and_the_code(client, ada, bob):
    saves = [one.sync(Profile().with_mark(one.name * (MAX_SIZE // 5))) for one in (ada, bob)]
    code = ada.link_code()
    assert refused(bob.link(code)) == (413, "too_large")
    assert [ada.sync(Profile()), bob.sync(Profile())] == saves
    accepted(link(client, code))


def test_deleting_removes_everything_of_one_player_and_nothing_of_another(client, ada, clock):
    accepted(ada.submit(daily()))
    before = rows_in(client)
    bob = Device(client, "Bob")
    tablet = Device(client, token=accepted(link(client, bob.link_code()))["token"])
    game = run(bob.seeds()[0])
    clock.now += HOUR
    accepted(bob.submit(game))
    accepted(bob.submit(daily(opening=1)))
    bob.sync(Profile())
    bob.link_code()

    assert bob.ask("DELETE", "me").status_code == 204
    assert refused(tablet.ask("POST", "me/seeds")) == UNAUTHORIZED
    assert rows_in(client) | {"request_counts": []} == before | {"request_counts": []}
