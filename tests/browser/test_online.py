"""Online play in the page, against a real server process."""

import json
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from game.progress.online.record import read_account
from game.progress.online.store import ONLINE_KEY
from game.progress.online.sync import gist
from game.progress.record import write_record
from game.progress.rewards.dates import date_of
from game.server.boards import newest_day
from tests.browser.guest import BRISK
from tests.games import played, profile_with
from tests.server.hosting import Clock, running_server, sqlite_in

# Far fewer frames to paint. Not for a run, since BRISK hurries only a page that paints them.
STILL = {"reduced_motion": "reduce"}


@pytest.fixture
def serve(site_folder, tmp_path):
    return lambda port=0: running_server(site_folder / "games/gems", sqlite_in(tmp_path), port=port)


@pytest.fixture
def query(tmp_path):
    def run(statement):
        with closing(sqlite3.connect(tmp_path / "server.sqlite")) as database, database:
            return database.execute(statement).fetchall()

    return run


def until(visitor, is_so):
    for _ in range(300):
        if is_so():
            return
        visitor.let_time_pass(0.1)
    raise AssertionError(f"it never came about: {visitor.page.inner_text('#mirror')}")


def account_of(visitor):
    text = visitor.page.evaluate("key => localStorage[key]", ONLINE_KEY)
    return text and read_account(text)


def begin_run(visitor, url, query):
    visitor.open(f"{url}?mode=time")
    until(visitor, lambda: account_of(visitor) and account_of(visitor).dealt)
    # The page's clocks run fast, and the server refuses a run that is longer than its seed is old.
    query("UPDATE seeds SET issued_at = issued_at - 3600")
    visitor.let_time_pass(1)


def finish_run(visitor, moves):
    for _ in range(moves):
        game = visitor.saved_game("time")
        with visitor.until_settled():
            visitor.play(game.mode.hint(game.state))
    visitor.let_time_pass(visitor.saved_game("time").state.clock / 1000)
    visitor.await_dialog("Time's up!")
    return visitor.saved_game("time").state.score


def scores_on(url, board):
    with urlopen(f"{url}api/ranks/{board}") as answer:
        return [entry["score"] for entry in json.load(answer)["entries"]]


def open_online(visitor, button):
    visitor.choose("Pause", "Settings")
    visitor.page.keyboard.press("PageDown")
    visitor.let_time_pass(0.8)
    visitor.choose("Online", button)


def test_a_run_played_by_touch_ranks_with_the_same_score(phone, serve, query):
    with serve() as (url, _):
        visitor = phone(origin=url, script=BRISK)
        begin_run(visitor, url, query)
        score = finish_run(visitor, moves=2)
        expect(visitor.page.get_by_text("Online rank 1 of 1", exact=True)).to_be_visible()
        assert scores_on(url, "time") == [score]
        visitor.let_time_pass(0.5)
        visitor.choose("Ranks")
        row = visitor.page.get_by_role("listitem")
        expect(row).to_have_text(f"1, Player, {score:,} points, you")


def test_two_profiles_play_apart_link_and_end_with_the_same_progress(phone, serve):
    with serve() as (url, _):
        one = phone(origin=url, saved=write_record(profile_with(reached=4)), **STILL)
        other = phone(origin=url, **STILL)
        for visitor, mode in ((one, "cascade"), (other, "drop")):
            visitor.open(f"{url}?mode={mode}")
            game = visitor.saved_game(mode)
            with visitor.until_settled():
                visitor.play(game.mode.hint(game.state))
        games = one.saved_game("cascade"), other.saved_game("drop")

        open_online(one, "Link another device")
        code = one.page.locator('output[aria-label="Link code"]').inner_text()
        open_online(other, "Enter a code")
        other.tap(field := other.page.get_by_role("textbox", name="Code"))
        expect(field).to_be_focused()
        other.page.keyboard.type(code.lower())
        other.choose("Link")
        # Each game has been seen on the server.
        until(other, lambda: all(map(account_of(other).seen.get, ("cascade", "drop"))))
        one.choose("Done")
        until(one, lambda: gist(one.saved()) == gist(other.saved()))
        for visitor in (one, other):
            assert (visitor.saved_game("cascade"), visitor.saved_game("drop")) == games
            assert len(visitor.saved().stars) == 3


@pytest.mark.slow
def test_the_queue_delivers_each_result_once_across_a_killed_server(phone, serve, query):
    day = newest_day(Clock().now) - 1
    daily = played(100, seed=day, mode="daily")
    with serve() as (url, process):
        visitor, held = phone(daily, origin=url, script=BRISK), []
        # The Daily is refused until the run has its seed.
        visitor.page.route("**/api/scores", lambda route: route.fulfill(status=503))
        begin_run(visitor, url, query)
        visitor.page.route("**/api/scores", lambda route: held.append(route), times=1)
        visitor.set_hidden(False)
        until(visitor, lambda: held)
        # The server enters it, and dies before the page hears so.
        assert held[0].fetch().status == 201
        process.kill()
        held[0].abort()
        visitor.page.unroute_all()
    score = finish_run(visitor, moves=1)
    expect(visitor.page.get_by_text("Will be sent when you are online", exact=True)).to_be_visible()
    assert len(account_of(visitor).outbox) == 2

    with serve(urlsplit(url).port):
        visitor.reload()
        expect(visitor.page.get_by_text("Online rank 1 of 1", exact=True)).to_be_visible()
        assert account_of(visitor).outbox == ()
        assert scores_on(url, "time") == [score]
        assert scores_on(url, f"daily-{date_of(day)}") == [daily.state.score]
        assert query("SELECT count(*) FROM entries") == [(2,)]


def test_with_no_server_nothing_is_asked_of_one_and_no_online_control_shows(phone, site):
    visitor, asked = phone(played(100, mode="time"), **STILL), []
    visitor.page.on("request", lambda sent: asked.append((sent.method, sent.url)))
    visitor.open(f"{site}?screen=settings")
    expect(visitor.button("Export save")).to_be_attached()
    expect(visitor.page.get_by_text("online")).to_have_count(0)
    visitor.choose("Close", "Ranks")
    visitor.set_hidden(True)
    visitor.set_hidden(False)
    expect(visitor.button("Time Attack")).to_be_visible()
    expect(visitor.page.get_by_text("online")).to_have_count(0)
    assert {method for method, _ in asked} == {"GET"}
    assert not [url for _, url in asked if "/api/" in url]
    assert account_of(visitor) is None
