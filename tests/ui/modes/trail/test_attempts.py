"""Which attempt is on screen: restarts, relaxed mode, lessons, links, tabs and imports."""

import pytest

from game.levels.campaign import MODE, level_numbered
from game.progress.trail.standing import best_on
from game.rules.candy.moves import Shuffle
from game.rules.trail.play import RESCUE_MOVES
from game.ui.core.host_events import FileChosen
from game.ui.dialogs.install_prompt import OFFERED_KEY
from tests.attempts import LOSING, LOST, WINNING, stocks
from tests.games import (
    FIXTURES,
    about_to_win,
    candy_names,
    hinted,
    on_level,
    saved,
    saved_game,
    store,
)


@pytest.mark.parametrize("way", [["Restart"], ["Pause", "Restart"], []], ids=str)
def test_restart_asks_first(resume, attempt, way):
    player = resume(LOSING)
    for answer, moves in (("Keep playing", 1), ("Restart", level_numbered(9).moves)):
        player.choose(*way) if way else player.press("r")
        assert (player.await_dialog(), attempt()) == ("Restart level?", LOSING.state)
        player.choose(answer)
        assert player.figure("Moves") == attempt().moves_left == moves
    assert "Undo restart" not in player.names("button")


def test_relaxed_mode_has_no_limit_and_no_fuses(storage, open_game, attempt):
    store(storage, reached=86, relaxed=True)
    player = open_game("level=86", rate=10)
    for moves in range(3):
        assert player.figure("Moves") == moves
        assert not any("fuse" in name for name in player.names("gridcell"))
        player.play(MODE.hint(attempt()))
        player.settle()
    assert attempt().moves_left == level_numbered(86).moves


def test_a_relaxed_win_is_one_star_and_no_best(storage, resume):
    player = resume(about_to_win(9, is_relaxed=True, score=900_000), relaxed=True)
    player.play(MODE.hint(WINNING.state))
    player.await_dialog()
    assert (player.figure("Stars"), saved(storage).stars["9"]) == (1, 1)
    assert best_on(saved(storage), 9) == 0


@pytest.mark.parametrize(("game", "is_relaxed"), [(on_level(9), True), (LOSING, False)])
def test_the_relaxed_switch_changes_only_an_untouched_attempt(resume, attempt, game, is_relaxed):
    player = resume(game)
    player.choose("Pause", "Settings")
    player.activate("Relaxed mode")
    player.choose("Close", "Resume")
    assert attempt().is_relaxed == is_relaxed


def test_an_untouched_attempt_follows_a_relaxed_switch_made_elsewhere(resume, attempt):
    player = resume(on_level(9), relaxed=True)
    assert (attempt().is_relaxed, player.figure("Moves")) == (True, 0)


def test_a_lesson_is_shown_until_it_is_dismissed_and_never_again(storage, open_game):
    store(storage, reached=8)
    for _ in range(2):
        player = open_game("level=8")
        assert player.status == level_numbered(8).lesson
    player.choose("Got it")
    player.choose("Restart")
    for either in (player, open_game("level=8")):
        assert "Got it" not in either.names("button")
        assert either.status == "Clear all the jelly"


def test_a_lesson_leaves_with_its_level(storage, open_game):
    here = open_game("mode=trail")
    here.send(FileChosen((FIXTURES / "save-2.json").read_bytes()))
    assert here.await_dialog() == "Open elsewhere"
    here.choose("Play here")
    assert here.nodes("heading")[0].value.startswith("26. ")
    assert "Got it" not in here.names("button")


@pytest.mark.parametrize("query", ["level=10", "mode=trail&level=120", "level=10&seed=1"])
def test_a_locked_level_says_what_unlocks_it(storage, open_game, query):
    store(storage, LOSING)
    before, player = dict(storage.items), open_game(query)
    assert "is locked until level" in player.status
    assert (player.nodes("grid"), storage.items) == ([], before | {OFFERED_KEY: "1"})


def test_another_levels_attempt_is_kept_until_the_first_move(storage, open_game, attempt):
    store(storage, on_level(12, score=60))
    kept, player = attempt(), open_game("level=9", rate=20)
    assert player.status == "A move here ends your attempt at level 12"
    player.choose("Restart", "Pause", "Resume")
    assert attempt() == kept
    player.choose("Mix")
    assert (attempt().number, stocks(storage)) == (9, [3, 3, 2, 2])
    player.settle()
    assert "level 12" not in player.status


def test_practice_earns_nothing_and_leaves_the_attempt_alone(storage, open_game):
    store(storage, LOSING)
    before, game = saved(storage), on_level(9, WINNING.seed)
    player = open_game(f"level=9&seed={game.seed}", rate=10)
    assert not {"Smash", "Swap", "Mix"} & set(player.names("button"))
    while not game.is_over:
        player.settle()
        player.play(MODE.hint(game.state))
        game = hinted(game)
    assert player.await_dialog() == "Level 9 complete!"
    assert "Practice earns no stars." in player.words
    assert ("Next" in player.names("button"), saved(storage)) == (False, before)


def test_two_tabs_cannot_spend_one_rescue_twice(storage, resume, open_game):
    here, there = resume(LOST), open_game("level=9", rate=20)
    for player in (here, there):
        player.await_dialog()
    for player in (there, here):
        player.choose("Rescue")
        assert (player.figure("Moves"), stocks(storage)) == (RESCUE_MOVES, [3, 3, 3, 1])


def test_a_tab_takes_up_the_level_that_another_has_moved_to(storage, resume, open_game, attempt):
    here = resume(on_level(9, score=60), reached=120)
    there = open_game("level=120")
    there.play(Shuffle())
    here.play(MODE.hint(on_level(9).state))
    assert here.await_dialog() == "Open elsewhere"
    here.choose("Play here")
    assert (here.names("gridcell"), attempt().number) == (candy_names(attempt().board), 120)
    assert (here.host.location[0], here.state("Mix", "description")) == (
        "?mode=trail&level=120",
        "2 left",
    )


@pytest.mark.parametrize(("answer", "number"), [("Keep mine", 9), ("Use the file's", 26)])
def test_an_import_brings_stars_and_spending_and_asks_about_the_attempt(
    storage, resume, attempt, answer, number
):
    player = resume(LOSING)
    player.send(FileChosen((FIXTURES / "save-2.json").read_bytes()))
    assert player.await_dialog() == "Which game?"
    player.choose(answer)
    assert (attempt().number, player.names("gridcell")) == (number, candy_names(attempt().board))
    assert (len(saved(storage).stars), player.state("Smash", "description")) == (25, "1 left")


def test_a_level_is_won_even_if_its_later_sheets_never_come(storage, open_game):
    store(storage, about_to_win(10))
    player = open_game("level=10", rate=20, unreachable=["candy-extras", "prizes"])
    player.play(MODE.hint(saved_game(storage, "trail").state))
    player.await_dialog()
    player.wait(1)
    assert "candy/blast" not in player.host.sprite_ids
    assert player.names("dialog") == ["Level 10 complete!"]
    assert "New: Missions" in player.drawn_text()


def test_only_a_level_with_terrain_needs_its_sheet(storage, open_game):
    store(storage, about_to_win(10))
    assert open_game("level=10", unreachable=["terrain"]).names("gridcell")
    store(storage, about_to_win(31))
    player = open_game("level=31", unreachable=["portals"])
    assert player.status.startswith("That game could not be opened")


@pytest.mark.parametrize(
    ("left", "words"), [(3, "Only 3 to go!"), (20, "Still to do: clear 20 jelly.")]
)
def test_a_loss_says_what_was_left(resume, left, words):
    player = resume(on_level(11, outcome="out of moves", moves_left=0, wanted={"jelly": left}))
    player.await_dialog()
    assert words in player.words


def test_a_lone_goal_grows_with_its_card(storage, open_game):
    store(storage, on_level(8, score=60))
    sizes = ((390, 844), (1280, 720))
    phone, desk = (open_game("level=8", width=w, height=h).node("Goal: jelly") for w, h in sizes)
    assert desk.rect.height > 1.5 * phone.rect.height
