"""An end panel's best, rank and highest gem are true, and agree with each other."""

import pytest

from game.progress.highest_merge import highest_merge
from game.progress.ranks.entries import Entry
from game.rules.drop.mode import Column
from game.rules.undo import UNDO
from tests.games import drop_game, keep, played, profile_with, saved, store, store_ranks, timed

# Dropping a Ruby in b merges, for 20. Dropping anything in a ends the game.
FULL_COLUMN = "2/3/2/3/2/3/2/3 1"
ENDED = {"drop": drop_game("1", score=70, has_overflowed=True), "time": timed(clock=0, score=70)}


def earlier_runs(storage, mode, *scores):
    runs = [Entry(mode, 100 + n, score, "2026-03-01", "Ada") for n, score in enumerate(scores)]
    store_ranks(storage, runs)


def panel(open_game, mode):
    player = open_game(f"mode={mode}", rate=10)
    player.await_dialog()
    return player.words


def test_a_best_that_was_undone_is_not_the_best(storage, open_game):
    store(storage, drop_game(FULL_COLUMN, score=70, current=1))
    earlier_runs(storage, "drop", 10, 20, 30, 40)
    player = open_game("mode=drop", rate=20)
    player.tap("b1")
    player.settle()
    assert (player.figure("Best"), open_game().state("Drop", "description")) == (90, "Best 90")
    player.press("u")
    assert (player.figure("Best"), open_game().state("Drop", "description")) == (70, "Best 70")
    player.tap("a1")
    player.await_dialog()
    assert "Your best yet! Rank 1 of 5" in player.words


@pytest.mark.parametrize("end", ["Restart", "a1"])
def test_a_best_that_could_have_been_undone_is_kept_when_the_game_is_left(storage, open_game, end):
    store(storage, drop_game(FULL_COLUMN, score=70, current=1))
    player = open_game("mode=drop", rate=20)
    player.tap("b1")
    player.settle()
    player.tap(end)
    assert saved(storage).bests["drop"] == 90


@pytest.mark.parametrize("mode", ENDED)
@pytest.mark.parametrize(
    ("best", "runs", "words"),
    [
        (60, (60, 10), "Your best yet! Rank 1 of 3"),
        (70, (70, 10), "That equals your best. Rank 2 of 3"),
        (90, (90, 10), "Your best is 90. Rank 2 of 3"),
        (90, (60, 10), "Your best, 90, is not in Ranks. Rank 1 of 3"),
    ],
)
def test_the_best_agrees_with_the_rank(storage, open_game, mode, best, runs, words):
    keep(storage, profile_with(ENDED[mode]).with_best(mode, best))
    earlier_runs(storage, mode, *runs)
    assert words in panel(open_game, mode)


@pytest.mark.parametrize(
    "game", [drop_game("1", has_overflowed=True), timed(clock=0, score=0)], ids=["drop", "time"]
)
def test_no_score_is_no_best(storage, open_game, game):
    store(storage, game)
    assert "best" not in panel(open_game, game.mode.name)


def piled_up(seed):
    game = played(0, seed, "drop")
    while not game.is_over:
        game, _ = game.play(Column(0))
    return game


@pytest.mark.parametrize(("seed", "words"), [(0, "No gems merged."), (25, "You reached Emerald.")])
def test_a_dealt_gem_is_not_one_that_was_reached(storage, open_game, seed, words):
    assert store(storage, piled_up(seed)).state.now.board.top_tier >= 6
    assert words in panel(open_game, "drop")


def test_a_merge_that_was_undone_was_not_reached():
    games = (played(moves, mode="drop") for moves in range(20))
    first_merge = next(game for game in games if game.state.score)
    assert highest_merge(first_merge) > highest_merge(first_merge.play(UNDO)[0]) == 0


@pytest.mark.parametrize("log", [None, "a,z,", "undo,"])
def test_a_game_whose_moves_are_unknown_claims_only_what_is_on_its_board(storage, open_game, log):
    store(storage, drop_game("6", has_overflowed=True)._replace(log=log))
    assert "The highest gem on the board is Diamond." in panel(open_game, "drop")
