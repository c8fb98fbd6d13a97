import asyncio
import json
import os
from contextlib import closing

import pytest

from game.server import limits
from game.server.api.gate import network_of
from game.server.errors import ApiError
from game.server.workers import Workers
from tests.server.device import DAILY, Device, accepted, at_once, daily, refused, rows_in
from tests.server.hosting import app_client


def upload(client, path, headers, chunk):
    """Sends a body that never ends. Gives the answer's status and code, and the bytes taken."""
    taken, sent = [], []

    async def receive():
        if chunk is None:
            await asyncio.Event().wait()
        taken.append(len(chunk))
        return {"type": "http.request", "body": chunk, "more_body": True}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "path": f"/api/{path}", "query_string": b""}
    scope["headers"] = [(name.encode(), value.encode()) for name, value in headers.items()]
    asyncio.run(client.app(scope, receive, send))
    return sent[0]["status"], json.loads(sent[1]["body"])["error"], sum(taken)


def test_a_body_is_not_read_past_its_limit_or_at_all_if_the_headers_refuse_it(client, ada):
    known, chunk = {"authorization": f"Bearer {ada.token}"}, b" " * 1000
    most = limits.ROUTES["submit_score"].body
    assert upload(client, "scores", known, chunk) == (413, "too_large", most + 1000)
    declared = known | {"content-length": str(most + 1)}
    assert upload(client, "scores", declared, chunk) == (413, "too_large", 0)
    assert upload(client, "me/profile", {}, chunk) == (401, "unauthorized", 0)
    for _ in range(limits.ROUTES["link_device"].requests):
        assert upload(client, "links", {}, chunk) == (413, "too_large", 2000)
    assert upload(client, "links", {}, chunk) == (429, "too_many", 0)


def test_a_body_that_stalls_is_given_up_in_a_way_that_the_page_retries(client, monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0)
    assert upload(client, "links", {}, None) == (503, "busy", 0)


def test_whatever_is_wrong_with_a_request_the_refusal_has_one_shape(client):
    for body in (b"", b"{", b"[]", b"\xff", b'{"code": 1}', b"[" * 1000):
        assert refused(client.post("/api/links", content=body)) == (422, "malformed")
    assert refused(client.get("/api/nothing")) == (404, "not_found")
    assert refused(client.get("/api/scores")) == (405, "wrong_method")


def test_copies_share_a_rate_limit_which_says_when_it_ends(client, database_url, clock, workers):
    clock.now += 100
    with app_client(database_url, clock, workers) as other:
        answers = at_once(
            lambda one: one.post("/api/links", json={"code": ""}), [client, other] * 7
        )
    assert sorted(answer.status_code for answer in answers) == [404] * 10 + [429] * 4
    assert {answer.headers.get("Retry-After") for answer in answers} == {None, "500"}
    clock.now += 500
    assert client.post("/api/links", json={"code": ""}).status_code == 404
    assert len(rows_in(client)["request_counts"]) == 1


def test_an_ipv6_subscriber_is_one_caller():
    assert network_of("2001:db8::1") == network_of("2001:db8::ffff:2") != network_of("2001:db9::1")
    assert network_of("::ffff:192.0.2.1") == network_of("192.0.2.1") != network_of("192.0.2.2")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no FIFO to hold a worker with")
@pytest.mark.parametrize(("most_jobs", "status"), [(1, 503), (2, 201)])
def test_a_job_that_does_not_end_stalls_nothing_and_the_queue_is_bounded(
    database_url, clock, tmp_path, most_jobs, status
):
    os.mkfifo(pipe := tmp_path / "pipe")
    with closing(Workers(most_jobs)) as workers, app_client(database_url, clock, workers) as client:
        job = client.portal.start_task_soon(workers.run, pipe.read_text)
        # This opens once a worker is reading, and keeps it reading.
        with pipe.open("w"):
            ada = Device(client)
            assert ada.submit(daily()).status_code == status
            assert ada.ranks(DAILY)["total"] == (status == 201)
            assert not job.done()
        job.result()
        accepted(Device(client).submit(daily(opening=1)))


def test_a_worker_that_dies_is_replaced():
    with closing(Workers()) as workers:
        with pytest.raises(ApiError, match="a worker stopped"):
            asyncio.run(workers.run(os._exit, 1))
        assert asyncio.run(workers.run(os.getpid)) != os.getpid()


def test_a_page_on_any_origin_may_call_and_read_a_refusal(client):
    origin = {"Origin": "https://example.org"}
    asking = {
        "Access-Control-Request-Method": "DELETE",
        "Access-Control-Request-Headers": "authorization, content-type",
    }
    for answer, status in (
        (client.options("/api/me", headers=origin | asking), 200),
        (client.delete("/api/me", headers=origin), 401),
    ):
        assert (answer.status_code, answer.headers["Access-Control-Allow-Origin"]) == (status, "*")
    assert answer.headers["Access-Control-Expose-Headers"] == "Retry-After"
