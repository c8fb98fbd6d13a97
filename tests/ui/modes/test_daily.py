from unittest.mock import ANY

import pytest

from game.progress.daily import score_on, with_score
from game.progress.profile import Profile, merge
from game.progress.record import write_record
from game.progress.rewards.dates import date_of, day_of
from game.ui.app.traits import TRAITS_KEY
from game.ui.core.host_events import FileChosen, Signal
from tests.games import board_move, hinted, keep, played, profile_with, saved, saved_game, store

CASCADE_DAY = day_of("2026-12-24")
DAYS = range(CASCADE_DAY, CASCADE_DAY + 4)
DROP_DAY = CASCADE_DAY + 1


def all_but_one(day):
    return played(played(100, day, "daily").state.moves - 1, day, "daily")


def move_on(player, game):
    player.wait(0.8)
    player.play(board_move(game, game.mode.hint(game.state)))
    player.settle()
    return hinted(game)


def store_with_days(storage, days, *games):
    profile = profile_with(*games)
    for day in days:
        profile = with_score(profile, day, 100)
    keep(storage, profile)


@pytest.mark.parametrize("day", DAYS)
def test_the_first_try_is_saved_counts_down_and_has_no_way_back(storage, open_game, day):
    player, game = open_game("mode=daily", today=date_of(day)), played(0, day, "daily")
    limit = player.figure("Moves")
    assert player.status == f"Score all you can in {limit} moves"
    game = move_on(player, game)
    player.wait(2)
    assert "Score all" not in player.status
    player.press("r", "u")
    assert player.names("button") == ["Pause"]
    assert saved_game(storage, "daily") == game
    player.choose("Pause")
    assert "Restart" not in player.names("button")

    again = open_game("mode=daily", today=date_of(day))
    assert (again.figure("Score"), again.figure("Moves")) == (game.state.score, limit - 1)
    assert "this try counts" in again.words


@pytest.mark.parametrize("day", DAYS)
def test_the_last_move_records_the_day_and_later_tries_are_practice(storage, open_game, day):
    game = store(storage, all_but_one(day))
    player = open_game("mode=daily", today=date_of(day), rate=20)
    game = move_on(player, game)
    assert player.await_dialog() == "Daily done!"
    assert player.figure("Score") == score_on(saved(storage), day) == game.state.score
    assert open_game("mode=daily", today=date_of(day), rate=20).await_dialog() == "Daily done!"

    before = dict(storage.items)
    player.choose("Practise")
    move_on(player, played(0, day, "daily"))
    assert "practice" in player.words
    player.choose("Restart")
    assert (player.figure("Score"), storage.items) == (0, before | {TRAITS_KEY: ANY})


def test_a_try_counts_for_the_day_that_it_began_on(storage, open_game):
    game = store(storage, all_but_one(DROP_DAY))
    player = open_game("mode=daily", today=date_of(DROP_DAY + 2), rate=20)
    game = move_on(player, game)
    player.await_dialog()
    assert saved(storage).counts == {f"daily/{DROP_DAY}": game.state.score}
    player.choose("Play today's")
    assert "Daily Candy" in player.words
    assert saved_game(storage, "daily").seed == DROP_DAY + 2


@pytest.mark.parametrize(("moves", "words"), [(0, "26 Dec 2026"), (1, "25 Dec 2026")])
def test_only_an_untouched_board_gives_way_at_midnight(storage, open_game, moves, words):
    store(storage, played(moves, DROP_DAY, "daily"))
    player = open_game("mode=daily", today=date_of(DROP_DAY))
    player.host.local_date = date_of(DROP_DAY + 1)
    player.send(Signal("shown"))
    player.wait(1)
    assert words in player.words


@pytest.mark.parametrize(
    ("days_ago", "note"),
    [((), None), ((2, 3), None), ((1, 2, 4), "New • streak 2"), ((0, 1, 2), "Done • streak 3")],
)
def test_home_shows_the_streak_until_a_day_is_missed(storage, open_game, days_ago, note):
    store_with_days(storage, [DROP_DAY - ago for ago in days_ago])
    assert open_game(today=date_of(DROP_DAY)).state("Daily", "description") == note


def test_days_played_on_two_devices_make_one_streak(storage, open_game):
    one, other = (with_score(Profile(), DROP_DAY - ago, 0) for ago in (0, 1))
    keep(storage, merge(one, other))
    assert open_game(today=date_of(DROP_DAY)).state("Daily", "description") == "Done • streak 2"


def test_a_day_finished_elsewhere_is_practice_where_no_try_was_begun(storage, open_game):
    store_with_days(storage, [DROP_DAY], played(0, DROP_DAY, "daily"))
    before = dict(storage.items)
    player = open_game("mode=daily", today=date_of(DROP_DAY))
    move_on(player, played(0, DROP_DAY, "daily"))
    assert "practice" in player.words
    assert storage.items == before


def test_a_second_tab_takes_up_the_same_try(storage, open_game):
    first, second = (open_game("mode=daily", today=date_of(DROP_DAY)) for _ in range(2))
    move_on(second, played(0, DROP_DAY, "daily"))
    first.send(Signal("storage"))
    assert first.await_dialog() == "Open elsewhere"
    first.choose("Play here")
    assert first.figure("Moves") == 39


def test_the_shared_result_is_short_and_gives_no_move_away(storage, open_game):
    store_with_days(storage, [DROP_DAY - 1, DROP_DAY], played(100, DROP_DAY, "daily"))
    player = open_game("mode=daily", today=date_of(DROP_DAY), rate=20)
    player.await_dialog()
    player.choose("Share result")
    assert player.asked("share") == [
        "Gem Cascade: Daily Drop, 25 Dec 2026\n1,330 points ▁▄▅▁▄▇▇▆█▃\nGold medal\n"
        "2-day streak\nhttps://gems.example/?mode=daily"
    ]
    assert player.status.startswith("Copied")


def test_any_seed_is_practice_even_beyond_the_calendar(storage, open_game):
    player = open_game("mode=daily&seed=4294967295")
    assert "seed 4294967295 • practice" in player.words
    assert storage.items == {}


@pytest.mark.parametrize(("here", "exported"), [(19, 1), (1, 19), (0, 19)])
def test_an_import_never_winds_the_try_back(storage, open_game, here, exported):
    store(storage, played(here, DROP_DAY, "daily"))
    # Played later by the logical clock, which alone would let it win.
    backup = profile_with(played(1), played(exported, DROP_DAY, "daily"))
    player = open_game(today=date_of(DROP_DAY))
    player.send(FileChosen(write_record(backup).encode()))
    player.wait(1)
    assert (player.nodes("dialog"), saved_game(storage, "daily").state.moves) == ([], 19)
