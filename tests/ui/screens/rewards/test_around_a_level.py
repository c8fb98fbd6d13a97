"""How the rewards meet home, the map and a level: doors, badges, the one summary, the streak."""

import pytest

from game.progress.imports import take_in
from game.progress.record import read_record, write_record
from game.progress.rewards.diary import on_date
from game.progress.rewards.forfeit import wins_running
from game.progress.rewards.race import race, with_race_win
from game.progress.rewards.unlocks import UNLOCK_LEVELS
from game.progress.saves import PROFILE_KEY
from game.progress.trail.standing import with_win
from game.rules.fields import MAX_COUNT
from game.ui.core.host_events import FileChosen
from tests.games import (
    about_to_lose,
    about_to_win,
    keep,
    on_level,
    profile_with,
    saved,
    saved_game,
    store,
    timed,
)

DOORS = ["Rewards", "Missions", "Candy Town", "Album", "Events"]
SATURDAY = "2026-03-14"


@pytest.fixture
def on_a_streak(storage):
    def keep(*games, wins=3, **rest):
        profile = profile_with(*games, **rest).with_streak("trail", wins)
        storage.items[PROFILE_KEY] = write_record(profile)

    return keep


def play_the_hint(player, storage):
    game = saved_game(storage, "trail")
    player.play(game.mode.hint(game.state))


@pytest.mark.parametrize(
    ("reached", "doors"), [(1, 0), (3, 0), (4, 1), (11, 2), (14, 3), (17, 4), (21, 5)]
)
def test_each_door_appears_on_the_map_as_it_unlocks(storage, open_game, reached, doors):
    store(storage, reached=reached)
    buttons = open_game("screen=map").names("button")
    assert [name for name in buttons if name in DOORS] == DOORS[:doors]
    assert ("Rewards" in open_game().names("button")) == bool(doors)


def test_homes_badge_leads_to_what_waits_and_a_level_is_one_tap_further(storage, open_game):
    store(storage, reached=UNLOCK_LEVELS["calendar"])
    player = open_game(rate=20)
    assert player.state("Rewards", "description") == "1 waiting"
    player.choose("Rewards")
    player.choose("Claim: Day 1")
    assert "You got Extra moves, to choose on a level's card." in player.words
    assert open_game().state("Rewards", "description") is None
    player.choose("Play")
    assert player.await_dialog() == "Level 4"


def test_a_win_brings_one_panel_with_its_news(storage, open_game, on_a_streak):
    on_a_streak(about_to_win(10), wins=5)
    player = open_game("level=10", rate=20)
    play_the_hint(player, storage)
    player.await_dialog()
    assert player.node("News").value.startswith("New: Missions. ")
    assert "Win streak: 6" in player.node("News").value
    player.go_on()
    assert (player.names("dialog"), player.status) == ([], "Head start: striped, wrapped")


def test_closing_the_page_on_a_loss_keeps_the_rescue_and_the_streak(
    storage, open_game, on_a_streak
):
    on_a_streak(about_to_lose(12))
    play_the_hint(open_game("level=12"), storage)
    player = open_game("screen=map", rate=20)
    player.choose("Resume")
    player.await_dialog()
    assert "Giving up ends your win streak of 3." in player.words
    assert ("Rescue" in player.names("button"), wins_running(saved(storage))) == (True, 3)
    player.choose("Map")
    assert ("Resume" in player.names("button"), wins_running(saved(storage))) == (False, 0)


def test_a_restart_during_the_last_move_shows_how_it_ended(storage, open_game, on_a_streak):
    on_a_streak(about_to_lose(12))
    player = open_game("level=12", rate=20)
    play_the_hint(player, storage)
    player.press("r")
    player.await_dialog()
    assert (player.names("dialog"), wins_running(saved(storage))) == (["Out of moves"], 3)


def test_a_backup_does_not_bring_back_a_level_since_won(storage, open_game, on_a_streak):
    on_a_streak(about_to_win(12))
    backup, player = storage.items[PROFILE_KEY], open_game("level=12", rate=20)
    play_the_hint(player, storage)
    player.await_dialog()
    player.go_on()
    player.send(FileChosen(backup.encode()))
    player.wait(0.5)
    assert (saved_game(storage, "trail").state.number, wins_running(saved(storage))) == (13, 4)


def test_a_backup_does_not_bring_back_a_run_that_has_ended():
    merged = take_in(profile_with(timed(clock=0)), profile_with(timed(clock=3000)), False)
    assert merged.game("time")["state"]["clock"] == 0


@pytest.mark.parametrize("dates", [["2031-01-01"], ["2031-01-01", "2026-01-05"]])
def test_an_import_from_a_wrong_clock_keeps_this_weeks_race(dates):
    here, there = on_date(profile_with(reached=30), SATURDAY), profile_with(reached=30)
    for level in range(1, 9):
        here = with_race_win(here, level)
    for date in dates:
        there = on_date(there, date)
    assert race(take_in(here, there, False, SATURDAY), SATURDAY).steps == 8


def test_a_score_past_what_a_save_can_hold_does_not_spoil_the_save():
    profile = read_record(write_record(with_win(profile_with(), 1, 3, MAX_COUNT + 60)))
    assert (profile.stars, profile.bests) == ({"1": 3}, {"trail/1": MAX_COUNT})


def win(storage, open_game, number, **device):
    player = open_game(f"level={number}", rate=20, **device)
    play_the_hint(player, storage)
    assert player.await_dialog() == f"Level {number} complete!"
    return player


@pytest.mark.parametrize(
    ("number", "door", "note", "screen"),
    [
        (3, "Rewards", "Collect your prize", "rewards"),
        (10, "Missions", "New! Take a look", "missions"),
        (13, "Candy Town", "See what you built", "town"),
    ],
)
def test_a_win_leads_to_what_it_unlocked(storage, open_game, number, door, note, screen):
    store(storage, about_to_win(number))
    player = win(storage, open_game, number)
    assert player.state(door, "description") == note
    player.choose(door)
    assert player.host.location[0] == f"?screen={screen}"


@pytest.mark.parametrize(("stars", "doors"), [(1, []), (3, ["Rewards"])])
def test_a_win_leads_to_a_chest_only_if_it_filled_one(storage, open_game, stars, doors):
    profile = with_win(profile_with(about_to_win(9)), 8, 2, 1)
    for level in range(1, 6):
        profile = with_win(profile, level, stars, 1)
    storage.items[PROFILE_KEY] = write_record(profile)
    assert [name for name in win(storage, open_game, 9).names("button") if name in DOORS] == doors


@pytest.mark.parametrize("size", [(320, 568), (844, 390)], ids=str)
def test_a_chapter_ends_with_its_name_and_the_next_in_view(storage, open_game, on_a_streak, size):
    on_a_streak(about_to_win(20))
    player = win(storage, open_game, 20, width=size[0], height=size[1])
    assert "Starlight Lane complete! Next chapter: Soda Bay" in player.words
    assert player.node("Next").rect.bottom <= player.nodes("group")[0].rect.bottom
    player.go_on()
    assert player.host.location[0] == "?mode=trail&level=21"


def test_a_reload_on_the_win_panel_keeps_its_news(storage, open_game, on_a_streak):
    on_a_streak(about_to_win(10), wins=1)
    news = win(storage, open_game, 10).node("News").value
    reloaded = open_game("level=10", rate=20)
    reloaded.await_dialog()
    assert reloaded.node("News").value == news
    assert reloaded.state("Missions", "description") == "New! Take a look"


def news_with(*lines, leads_to=""):
    return {"lines": list(lines), "leads_to": leads_to, "is_unlocked": True}


@pytest.mark.parametrize(
    "news",
    [
        "words",
        {"lines": 3},
        news_with("words"),
        news_with({"feature": "lottery", "text": "Won"}),
        news_with({"feature": "town", "text": "W" * 101}),
        news_with({"feature": "town", "text": "\u202eevil\ud83d"}),
        news_with(leads_to="lottery"),
    ],
)
def test_news_that_cannot_be_read_is_left_out(storage, open_game, news):
    won = on_level(9, outcome="won")
    keep(storage, profile_with(won).with_game("trail", won.to_json() | {"news": news}))
    player = open_game("level=9", rate=10)
    assert player.await_dialog() == "Level 9 complete!"
    assert player.names("button") == ["Next", "Replay", "Map"]
    assert "News" not in player.names("output")
