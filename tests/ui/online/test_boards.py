"""The online boards of Ranks."""

import json

import pytest

from game.server.store import entries, players
from game.ui.core.geometry import Rect
from game.ui.core.host_events import Activate, Device
from tests.ui.online.world import DAY, TODAY, daily, press, rival
from tests.ui.test_layout import check_layout

CROWD = 230


@pytest.fixture
def crowd(client):
    """So many players on Time Attack's board, with scores from 10 up in tens."""
    with client.app.state.services.database.engine.connect() as connection:
        connection.exec_driver_sql("BEGIN")
        for number in range(1, CROWD + 1):
            player = players.owner_of(connection, players.create(connection))
            players.rename(connection, player, f"Rival {number}")
            entries.add(connection, player, "time", 10 * number)
        connection.commit()


def rows(player):
    return [node.value for node in player.nodes("listitem")]


def pages_asked(phone):
    return [request.split("offset=")[1] for request, _ in phone.line.taken if "offset" in request]


def test_an_end_panel_leads_to_the_board_with_the_players_row_marked(client, clock, phone):
    best = rival(client, clock, "Ada", moves=12)
    player = phone.open("mode=time")
    score = phone.finish_run().state.score
    assert "Online rank 2 of 2" in player.words
    press(player, "Ranks")
    assert player.state("Time Attack online", "pressed") == "true"
    assert "Time Attack online: You rank 2 of 2" in player.words
    assert rows(player) == [f"1, Ada, {best:,} points", f"2, Player, {score:,} points, you"]
    assert "YOU" in player.drawn_text()


def test_pages_are_fetched_only_as_they_come_near(crowd, phone):
    player = phone.open("screen=ranks")
    assert pages_asked(phone) == []
    press(player, "Time Attack online")
    assert f"{CROWD} players" in player.words
    assert pages_asked(phone) == ["0&limit=50"]
    player.press("End")
    player.wait(1.5)
    assert rows(player)[-1] == f"{CROWD}, Rival 1, 10 points"
    assert "50&limit=50" not in pages_asked(phone)
    # A screen reader moves on by clicking the furthest row.
    while not rows(player)[0].startswith("1,"):
        player.send(Activate(player.nodes("listitem")[0].id))
        player.wait(0.2)
        assert "Loading…" not in rows(player)
    assert len(pages_asked(phone)) == 5


def test_a_board_says_that_it_is_loading_and_retry_keeps_the_place(crowd, phone):
    player = phone.open("screen=ranks")
    player.activate("Time Attack online")
    assert "Time Attack online: Loading…" in player.words
    player.wait(0.5)
    phone.line.is_down = True
    player.press("End")
    player.wait(1.5)
    assert "The server could not be reached." in player.words
    asked = len(player.asked("request"))
    player.wait(3)
    assert len(player.asked("request")) == asked
    phone.line.is_down = False
    press(player, "Retry")
    assert rows(player)[-1].startswith(f"{CROWD},")


def test_earlier_dailies_are_reached_by_keyboard(new_phone):
    phone = new_phone(daily(DAY - 1), name="Ada")
    player = phone.open("screen=ranks")
    player.press("ArrowLeft")
    player.wait(0.3)
    assert "Daily online: No scores yet" in player.words
    assert "Later day" not in player.names("button")
    player.press("Tab", "Tab")
    assert player.focus == "Earlier day"
    player.press("Enter")
    player.wait(0.3)
    assert rows(player) == [f"1, Ada, {daily(DAY - 1).state.score:,} points, you"]
    assert "Yesterday" in player.words
    player.press("Enter")
    player.wait(0.3)
    assert "Nobody was ranked on this day." in player.words
    assert "12 Mar 2026" in player.words
    press(player, "Later day", "Later day")
    assert phone.line.taken[-1] == (f"GET ranks/daily-{TODAY}?offset=0&limit=50", 200)


ENTRY = {"rank": 1, "name": "<b>\u202eAda\n" + "x" * 999, "score": 5, "is_you": False}


@pytest.mark.parametrize(
    ("page", "shown"),
    [
        ({"total": 1, "entries": [ENTRY]}, "1, <b>Ada xxxxxxxxx, 5 points"),
        ({"total": 10**7, "entries": [], "you": {"rank": 10**7}}, "Loading…"),
        ({"total": 10**99, "entries": []}, "could not be read"),
        ({"total": 1, "entries": [ENTRY | {"rank": 0}]}, "could not be read"),
        ({"total": 1, "entries": [ENTRY] * 51}, "could not be read"),
        ({"total": 1, "entries": [ENTRY], "you": {"rank": 2}}, "could not be read"),
    ],
    ids=range(6),
)
def test_a_hostile_page_is_cleaned_or_refused(phone, page, shown):
    phone.line.answers = {"GET ranks": (200, json.dumps(page))}
    player = phone.open("screen=ranks")
    press(player, "Time Attack online")
    player.wait(1)
    assert shown in player.words
    assert sum("ranks" in request for request in player.asked("request")) <= 2


@pytest.mark.parametrize("is_big", [False, True])
def test_every_online_screen_fits_every_size(new_phone, is_big):
    phone = new_phone(daily(), big_text=is_big)

    def check(player):
        for size in [(320, 568), (390, 844), (568, 320), (844, 390), (390, 844)]:
            player.send(Device(*size))
            check_layout(player, Rect(0, 0, *size))

    player = phone.open("mode=time")
    phone.finish_run()
    check(player)
    for button in ("Ranks", "Daily online", "Earlier day"):
        press(player, button)
        check(player)
    phone.line.is_down = True
    press(player, "Later day")
    check(player)
    phone.line.is_down = False
    player = phone.open_online()
    for button in ("Link another device", "Done", "Enter a code", "Close", "Delete online data"):
        press(player, button)
        check(player)
