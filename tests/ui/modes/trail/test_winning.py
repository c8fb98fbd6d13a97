"""A Trail level won: its stars, Sugar Rush and its panel."""

import pytest

from game.levels.campaign import MODE, level_numbered
from game.progress.trail.standing import best_on, with_win
from game.rules.candy.moves import FreeSwap
from game.ui.core.host_events import Signal
from tests.attempts import WINNING, WON, reloads_until, stocks
from tests.games import (
    about_to_win,
    candy_names,
    hinted,
    keep,
    on_level,
    profile_with,
    saved,
    saved_game,
)


def test_a_new_player_follows_the_hints_to_a_star_and_the_next_level(storage, open_game, attempt):
    player = open_game(rate=20)
    player.choose("Candy Trail")
    player.wait(0.5)
    while attempt().outcome == "playing":
        player.settle()
        player.play(MODE.hint(attempt()))
    assert player.await_dialog() == "Level 1 complete!"
    assert saved(storage).stars == {"1": player.figure("Stars")} == {"1": attempt().stars}
    assert best_on(saved(storage), 1) == player.figure("Score") == attempt().score
    player.go_on()
    assert (player.host.location[0], attempt().number) == ("?mode=trail&level=2", 2)
    assert player.status == level_numbered(2).lesson


@pytest.mark.parametrize("stars", [1, 2, 3])
def test_the_panel_shows_the_stars_that_the_score_earns(storage, resume, stars):
    bars = [(WON.score + 1, WON.score + 2), (WON.score, WON.score + 1), (1, WON.score)][stars - 1]
    player = resume(about_to_win(9, level=WON.level._replace(stars=bars)))
    player.play(MODE.hint(WINNING.state))
    player.await_dialog()
    player.wait(2)
    assert player.figure("Stars") == saved(storage).stars["9"] == stars
    chimes = [sound for sound in player.asked("play") if sound.startswith("star-")]
    assert chimes == ["star-1", "star-2", "star-3"][:stars]


def test_a_worse_replay_lowers_neither_stars_nor_best(storage, open_game):
    game = about_to_win(9, level=WON.level._replace(stars=(900_000, 950_000)))
    keep(storage, with_win(profile_with(game), 9, 3, 999_000))
    player = open_game("level=9", rate=20)
    player.play(MODE.hint(game.state))
    player.await_dialog()
    assert player.figure("Stars") == 1
    player.choose("Replay")
    assert (player.figure("Score"), player.figure("Moves")) == (0, WON.level.moves)
    assert (saved(storage).stars["9"], best_on(saved(storage), 9)) == (3, 999_000)


def test_the_last_level_leads_to_the_party_and_not_to_a_next(resume):
    player = resume(on_level(120, outcome="won"))
    player.await_dialog()
    assert player.names("button") == ["Celebrate!", "Replay", "Map"]


@pytest.mark.parametrize("skip", ["no", "by tap", "by key", "by pausing"])
def test_sugar_rush_scores_the_same_watched_or_skipped(storage, resume, skip):
    player = resume(WINNING)
    player.play(MODE.hint(WINNING.state))
    while "Sugar Rush" not in player.status:
        assert player.state("Board", "busy") == "true"
        player.step()
    if skip == "by tap":
        player.tap("a1")
    elif skip == "by key":
        player.press("x")
    elif skip == "by pausing":
        player.choose("Pause")
        player.tap("Resume")
    assert (player.state("Board", "busy") == "true") == (skip == "no")
    player.settle()
    assert (player.figure("Score"), player.figure("Moves")) == (WON.score, 0)
    assert player.names("gridcell") == candy_names(WON.board)
    assert player.await_dialog() == "Level 9 complete!"
    assert (player.figure("Stars"), best_on(saved(storage), 9)) == (WON.stars, WON.score)


def test_the_status_never_runs_ahead_of_the_board(resume):
    player = resume(WINNING)
    player.play(FreeSwap(MODE.hint(WINNING.state)))
    statuses = []
    while player.state("Board", "busy") == "true":
        statuses.append(player.status)
        player.send(Signal("shown"))
    assert "Level complete!" not in statuses
    assert statuses[-1] == "Sugar Rush! Tap to skip"


def test_a_reload_at_any_frame_of_a_win_neither_loses_nor_doubles_it(resume):
    player, move = resume(WINNING), FreeSwap(MODE.hint(WINNING.state))
    won = WINNING.play(move)[0].state
    player.play(move)
    for reloaded in reloads_until(player, lambda: player.nodes("dialog")):
        assert reloaded.await_dialog() == "Level 9 complete!"
        assert (reloaded.figure("Score"), reloaded.figure("Stars")) == (won.score, won.stars)
        profile = saved(reloaded.host.storage)
        assert (profile.stars["9"], best_on(profile, 9)) == (won.stars, won.score)
        assert stocks(reloaded.host.storage) == [3, 2, 3, 2]
    player.wait(0.5)
    player.tap("Next")
    for reloaded in reloads_until(player, lambda: player.nodes("grid")):
        if reloaded.host.location[0] == "?screen=map":
            reloaded.choose("Play")
        assert saved_game(reloaded.host.storage, "trail").state.number == 10
        assert saved(reloaded.host.storage).stars["9"] == won.stars


@pytest.mark.parametrize(("level", "moves_left"), [(1, 1), (9, 5), (12, 15), (31, 40)])
def test_a_win_has_its_card_stars_and_score_within_four_seconds(resume, level, moves_left):
    game = about_to_win(level, moves_left=moves_left)
    won, player = hinted(game).state, resume(game)
    player.play(MODE.hint(game.state))
    player.wait(4)
    assert player.names("dialog") == [f"Level {level} complete!"]
    assert {"rush", f"star-{won.stars}"} <= set(player.asked("play"))
    assert player.drawn_text().count(f"{won.score:,}") == 1
