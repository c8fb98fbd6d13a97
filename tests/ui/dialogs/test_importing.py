"""An import loses nothing, and says what it changed."""

import json

import pytest

from game.progress.daily import score_on, with_score
from game.progress.profile import Profile
from game.progress.ranks.entries import MAX_ENTRIES
from game.progress.ranks.exports import with_ranks
from game.progress.ranks.record import read_ranks
from game.progress.ranks.store import RANKS_KEY
from game.progress.record import MAX_FILE_SIZE, MAX_SIZE, write_record
from game.progress.rewards.dates import day_of
from game.progress.rewards.forfeit import wins_running
from game.tools.bots import BOTS, play_out
from game.tools.sample_ranks import sample_entries
from game.ui.core.host_events import FileChosen
from tests.games import keep, on_level, played, profile_with, saved, saved_game, store


def imports(player, profile):
    player.send(FileChosen(write_record(profile).encode()))
    player.wait(0.5)
    return player


@pytest.mark.parametrize("modes", [("cascade", "drop", "time"), ("time", "drop", "cascade")])
@pytest.mark.parametrize("dealt", [(), ("drop",), ("cascade", "time")], ids=str)
def test_continue_opens_the_game_that_the_file_played_last(storage, open_game, modes, dealt):
    boards = [played(0, seed=7, mode=mode) for mode in dealt]
    store(storage, *boards * 9)
    player = imports(open_game(), profile_with(*(played(2, mode=mode) for mode in modes)))
    player.choose("Continue")
    assert player.host.location[0] == f"?mode={modes[-1]}"


def test_continue_prefers_a_real_game_to_an_untouched_board(storage, open_game):
    store(storage, played(3, mode="drop"), played(0))
    assert open_game().state("Continue", "description") == "Drop"


def test_continue_leads_to_a_loss_that_a_rescue_could_save(storage, open_game):
    store(storage, played(3), on_level(9, outcome="out of moves", moves_left=0))
    assert open_game().state("Continue", "description") == "Candy Trail"


def test_an_import_names_the_settings_that_it_changes_and_leaves_reminders(open_game):
    theirs = profile_with(relaxed=True, reminders=True, music=False, hints=True, name="Ada")
    player = imports(open_game("screen=settings"), theirs)
    assert player.status == (
        "Save imported and merged with your progress here. Your name is now Ada. "
        "Switched on: Relaxed mode. Switched off: Music. "
        "Reminders stay off until you switch them on here."
    )
    assert player.state("Reminders", "checked") == "false"


def test_an_import_keeps_the_attempt_and_the_longer_streak(storage, open_game):
    attempt = play_out(on_level(12), BOTS["lookahead"], 2)
    keep(storage, profile_with(reached=11).with_streak("trail", 2))
    imports(open_game(), profile_with(attempt).with_streak("trail", 1))
    assert (saved_game(storage, "trail"), wins_running(saved(storage))) == (attempt, 2)


def test_a_backup_does_not_bring_back_a_streak_that_was_lost(storage, open_game):
    backup = profile_with(reached=11).with_streak("trail", 5)
    keep(storage, backup.with_streak("trail", 0).with_streak("trail", 1))
    imports(open_game(), backup)
    assert wins_running(saved(storage)) == 1


def test_an_older_copy_of_the_game_here_raises_no_question(storage, open_game):
    store(storage, played(9))
    assert imports(open_game(), profile_with(played(2))).names("dialog") == []
    assert (saved_game(storage, "cascade"), saved(storage).put_by) == (played(9), {})


def test_closing_the_question_imports_nothing_and_says_so(storage, open_game):
    store(storage, played(3), played(3, mode="drop"))
    before = saved(storage)
    player = imports(open_game(), profile_with(played(2, 8), played(2, 8, "drop"), reached=9))
    player.choose("Use the file's", "Close")
    assert ("not imported" in player.status, saved(storage)) == (True, before)


def test_a_game_put_by_is_offered_by_the_settings_that_imported_it(storage, open_game):
    store(storage, played(3))
    player = imports(open_game("screen=settings"), profile_with(played(2, seed=8)))
    player.choose("Use the file's", "Games put by", "Cascade", "Bring back")
    assert player.figure("Score") == played(3).state.score


def test_giving_up_the_last_game_put_by_keeps_its_best_and_takes_the_button_away(
    storage, open_game
):
    theirs = played(9, seed=8, mode="drop")
    store(storage, played(2, mode="drop"))
    player = open_game("mode=drop")
    player.choose("Pause", "Settings")
    imports(player, Profile().with_game("drop", theirs.to_json()))
    player.choose("Keep mine", "Games put by", "Drop", "Give up")
    assert (player.names("dialog"), "Games put by" in player.names("button")) == (
        ["Settings"],
        False,
    )
    player.choose("Close")
    assert "Games put by" not in player.names("button")
    assert saved(storage).bests["drop"] == theirs.state.score > 0


def test_undo_restart_leaves_the_rank_of_a_copy_that_was_given_up(storage, open_game):
    shared, theirs = played(3), played(9)
    store(storage, shared.play(shared.mode.legal_moves(shared.state)[0])[0])
    imports(open_game(), profile_with(theirs)).choose("Keep mine")
    open_game("screen=settings").choose("Games put by", "Cascade", "Give up")
    open_game("mode=cascade").choose("Restart", "Undo restart")
    assert [run.score for run in read_ranks(storage.items[RANKS_KEY])] == [theirs.state.score]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("is_file_later", [True, False])
def test_of_two_finished_dailies_the_panel_shows_the_one_that_counts(
    storage, open_game, order, is_file_later
):
    day = day_of("2026-03-14")
    tries = [play_out(played(0, day, "daily"), BOTS[bot], 99) for bot in ("lookahead", "random")]
    here, there = (
        with_score(profile_with(*[played(0)] * 9 * is_later, game), day, game.state.score)
        for game, is_later in zip(tries[::order], (not is_file_later, is_file_later), strict=True)
    )
    keep(storage, here)
    imports(open_game(), there)
    player = open_game("mode=daily")
    assert player.await_dialog() == "Daily done!"
    assert player.figure("Score") == score_on(saved(storage), day) == tries[0].state.score


def test_bringing_an_attempt_back_costs_no_streak(storage, open_game):
    mine, theirs = (play_out(on_level(n, n), BOTS["lookahead"], 1) for n in (12, 14))
    keep(storage, profile_with(mine).with_streak("trail", 3))
    player = imports(open_game("level=12"), profile_with(theirs))
    player.choose("Keep mine", "Pause", "Games put by", "Candy Trail", "Bring back")
    assert (player.host.location[0], wins_running(saved(storage))) == ("?mode=trail&level=14", 3)
    assert saved(storage).put_by == {"trail": [mine.to_json()]}


@pytest.mark.parametrize("size", [MAX_SIZE // 2, MAX_SIZE // 2 - 2000])
def test_a_merge_after_which_saving_would_stop_is_refused(storage, open_game, size):
    before = keep(storage, Profile().with_mark("a" * (MAX_SIZE // 2)))
    player = imports(open_game(), Profile().with_mark("b" * size))
    assert "the two saves together are too large: the limit is 2 MB" in player.status
    assert saved(storage) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_largest_export_opens_after_an_editor_has_had_it(storage, open_game, encoding):
    profile = Profile(counts={f"daily/{day}": 123_456 for day in range(80_000)})
    export = with_ranks(write_record(profile), sample_entries(MAX_ENTRIES))
    content = json.dumps(json.loads(export), indent=4).replace("\n", "\r\n").encode(encoding)
    assert len(export) > 0.9 * MAX_SIZE < MAX_SIZE < len(content)
    player = open_game("screen=settings")
    player.activate("Import save")
    assert player.asked("choose_file") == [MAX_FILE_SIZE]
    player.send(FileChosen(content))
    assert saved(storage).counts == profile.counts
