"""Real servers on loopback: killed, doubled and behind a proxy."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import count

import httpx2
import psutil

from game.progress.profile import Profile
from game.server.boards import daily_board, newest_day
from tests.server.device import Device, accepted, at_once, daily, refused
from tests.server.hosting import app_client, client_of, running_server, sqlite_in


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def wait_for(is_so):
    """The limit only keeps a failure from hanging the suite."""
    deadline = time.monotonic() + 120
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_kill_loses_nothing_acknowledged_and_leaves_no_worker(small_site, database_url, workers):
    day, marks, ranked = newest_day(time.time()), [], []
    with running_server(small_site, database_url) as server, client_of(server) as client:
        ada, numbers = Device(client), count()

        def keep_writing():
            with suppress(httpx2.TransportError):
                for number in numbers:
                    ada.sync(Profile().with_mark(str(number)))
                    marks.append(str(number))
                    newcomer = Device(client)
                    if newcomer.submit(daily(day, number % 4)).status_code == 201:
                        ranked.append(newcomer.token)

        with ThreadPoolExecutor() as threads:
            writers = [threads.submit(keep_writing) for _ in range(2)]
            wait_for(lambda: (len(marks) >= 8 and ranked) or any(one.done() for one in writers))
            children = psutil.Process(server.process.pid).children()
            server.process.kill()
        assert [writer.result() for writer in writers] == [None, None]
    assert children
    wait_for(lambda: all(map(has_ended, children)))

    with app_client(database_url, workers=workers) as client:
        assert Device(client, token=ada.token).sync(Profile()).marks >= set(marks)
        pages = [Device(client, token=token).ranks(daily_board(day)) for token in ranked]
        assert all(page["you"] and page["total"] == len(page["entries"]) for page in pages)


def test_two_copies_start_together_on_an_empty_database_and_act_as_one(small_site, database_url):
    with ExitStack() as stack:
        starting = [running_server(small_site, database_url) for _ in range(2)]
        one, other = (
            stack.enter_context(client_of(s)) for s in at_once(stack.enter_context, starting)
        )
        phone = Device(one)
        linked = accepted(other.post("/api/links", json={"code": phone.link_code()}))
        devices = [phone, Device(other, token=linked["token"])]

        at_once(lambda n: devices[n % 2].sync(Profile().with_mark(str(n))), range(6))
        assert phone.sync(Profile()).marks == set("012345")
        game = daily(newest_day(time.time()))
        answers = at_once(lambda device: device.submit(game), devices)
        assert sorted(answer.status_code for answer in answers) == [201, 409]


def test_only_a_named_proxy_is_believed_about_the_address(small_site, tmp_path):
    def guess(client, forwarded):
        headers = {"X-Forwarded-For": forwarded}
        return refused(client.post("/api/links", json={"code": ""}, headers=headers))[0]

    for flags, is_believed in (((), False), (("--proxy", "127.0.0.0/8"), True)):
        with (
            running_server(small_site, sqlite_in(tmp_path), *flags) as server,
            client_of(server) as client,
        ):
            # Over twice the limit, in case its window ends on the way.
            apart = [guess(client, f"192.0.2.{number}") for number in range(21)]
            forged = [guess(client, f"192.0.2.{number}, 198.51.100.1") for number in range(21)]
        assert (429 not in apart) == is_believed
        assert 429 in forged
