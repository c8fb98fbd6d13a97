"""A Trail level, from its lesson to its stars."""

import re

import pytest

from game.hosts.headless import MemoryStorage
from game.levels.campaign import MODE, level_numbered
from game.progress.record import write_record
from game.progress.saves import PROFILE_KEY
from game.progress.trail.standing import best_on, with_win
from game.progress.trail.stock import stock_of
from game.rules.candy.moves import FreeSwap, Hammer, Shuffle
from game.rules.candy.text import parse_candy_board
from game.rules.match3.swaps import Swap, legal_swaps
from game.rules.trail.play import RESCUE_MOVES, Rescue
from game.ui.events import FileChosen, Signal
from tests.games import (
    FIXTURES,
    about_to_lose,
    about_to_win,
    candy_names,
    hinted,
    on_level,
    profile_with,
    saved,
    saved_game,
    store,
)
from tests.player import Player

WINNING = about_to_win(9)
WON = hinted(WINNING).state
LOSING = about_to_lose(9)
LOST = hinted(LOSING)


@pytest.fixture
def attempt(storage):
    return lambda: saved_game(storage, "trail").state


@pytest.fixture
def resume(storage, open_game):
    def open_on(game, **profile):
        store(storage, game, **profile)
        return open_game(f"level={game.state.number}", rate=20)

    return open_on


def stocks(storage):
    return [stock_of(saved(storage), item) for item in ("smash", "swap", "mix", "rescue")]


def with_spent(storage, **counts):
    spent = {f"elsewhere/{item}": count for item, count in counts.items()}
    storage.items[PROFILE_KEY] = write_record(saved(storage)._replace(spent=spent))


def reloads_until(player, is_done):
    """A player reopened on each different save and address that any frame leaves behind."""
    moments = {}
    for _ in range(2000):
        moments[player.host.location[0], *player.host.storage.items.items()] = None
        if is_done():
            break
        player.step()
    assert is_done()
    for address, *items in moments:
        reloaded = Player(MemoryStorage(dict(items)), address[1:], rate=20)
        yield reloaded
        reloaded.close()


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
    player.choose("Next")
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
    storage.items[PROFILE_KEY] = write_record(with_win(profile_with(game), 9, 3, 999_000))
    player = open_game("level=9", rate=20)
    player.play(MODE.hint(game.state))
    player.await_dialog()
    assert player.figure("Stars") == 1
    player.choose("Replay")
    assert (player.figure("Score"), player.figure("Moves")) == (0, WON.level.moves)
    assert (saved(storage).stars["9"], best_on(saved(storage), 9)) == (3, 999_000)


def test_the_last_level_has_no_next(resume):
    player = resume(on_level(120, outcome="won"))
    player.await_dialog()
    assert player.names("button") == ["Replay", "Map"]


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
        player.choose("Pause", "Resume")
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
        assert saved_game(reloaded.host.storage, "trail").state.number == 10
        assert saved(reloaded.host.storage).stars["9"] == won.stars


def test_a_reload_at_any_frame_of_a_rescue_neither_loses_nor_doubles_it(resume):
    player = resume(LOSING)
    player.play(MODE.hint(LOSING.state))
    for reloaded in reloads_until(player, lambda: player.nodes("dialog")):
        assert reloaded.await_dialog() == "Out of moves"
        assert "2 left" in reloaded.state("Rescue", "description")
    player.wait(0.5)
    player.tap("Rescue")
    for reloaded in reloads_until(player, lambda: player.state("Board", "busy") == "false"):
        assert reloaded.figure("Moves") == RESCUE_MOVES
        assert reloaded.names("gridcell") == candy_names(LOST.play(Rescue())[0].state.board)
        assert stocks(reloaded.host.storage) == [3, 3, 3, 1]


def test_a_loss_offers_one_rescue_an_attempt_and_then_a_retry(storage, resume, attempt):
    player = resume(on_level(9, moves_left=1, wanted=level_numbered(9).goals))
    player.play(MODE.hint(attempt()))
    assert player.await_dialog() == "Out of moves"
    player.choose("Rescue")
    for left in range(RESCUE_MOVES, 0, -1):
        player.settle()
        assert player.figure("Moves") == left
        player.play(legal_swaps(attempt().board)[0])
    assert player.await_dialog() == "Out of moves"
    assert player.names("button") == ["Retry", "Map"]
    player.choose("Retry")
    assert (player.figure("Moves"), player.figure("Score")) == (level_numbered(9).moves, 0)
    assert (stocks(storage), saved(storage).stars.get("9")) == ([3, 3, 3, 1], None)


def test_a_rescued_win_is_a_win(storage, resume):
    player = resume(about_to_win(9, moves_left=0, outcome="out of moves"))
    player.await_dialog()
    player.choose("Rescue")
    player.play(MODE.hint(WINNING.state))
    assert player.await_dialog() == "Level 9 complete!"
    assert saved(storage).stars["9"] == player.figure("Stars") > 0


def test_a_rescue_after_a_bomb_gives_new_fuses(resume):
    game = on_level(86, score=60)
    short = parse_candy_board(re.sub(r"![0-9]+", "!1", str(game.state.board)))
    game = game._replace(state=game.state._replace(board=short))
    player = resume(game)
    player.play(next(m for m in legal_swaps(short) if game.play(m)[0].state.outcome == "bombed"))
    assert player.await_dialog() == "A bomb went off"
    assert player.asked("play").count("explode") == 1
    player.choose("Rescue")
    player.settle()
    fuses = {name.split()[-1] for name in player.names("gridcell") if "fuse" in name}
    assert fuses == {str(RESCUE_MOVES)}


def test_with_no_rescue_left_none_is_offered(storage, open_game):
    store(storage, LOST)
    with_spent(storage, rescue=2)
    player = open_game("level=9", rate=20)
    player.await_dialog()
    assert player.names("button") == ["Retry", "Map"]


def test_a_rescue_that_has_gone_meanwhile_leaves_the_loss_on_show(storage, resume):
    player = resume(LOST)
    player.await_dialog()
    with_spent(storage, rescue=2)
    player.choose("Rescue")
    assert player.await_dialog() == "Out of moves"
    assert player.names("button") == ["Retry", "Map"]


def unmatched(board):
    swaps = (Swap(cell, other) for cell in board.pieces for other in board.neighbours[cell])
    return next(
        swap
        for swap in swaps
        if min(swap, swap.reversed) not in legal_swaps(board)
        and len({board.pieces[cell].colour for cell in swap} - {None}) == 2
    )


BOOSTERS = {
    "Smash": Hammer(MODE.hint(LOSING.state).source),
    "Swap": FreeSwap(unmatched(LOSING.state.board)),
    "Mix": Shuffle(),
}


@pytest.mark.parametrize("name", BOOSTERS)
def test_a_booster_is_spent_once_and_costs_no_move(storage, resume, open_game, name):
    player, after = resume(LOSING), LOSING.play(BOOSTERS[name])[0].state
    player.play(BOOSTERS[name])
    reloaded = open_game("level=9")
    player.settle()
    for either in (player, reloaded):
        assert (either.names("gridcell"), either.figure("Moves")) == (candy_names(after.board), 1)
        assert {one: either.state(one, "description") for one in BOOSTERS} == (
            dict.fromkeys(BOOSTERS, "3 left") | {name: "2 left"}
        )
        assert either.state(name, "pressed") == "false"


def test_a_booster_that_does_nothing_is_not_spent(storage, resume):
    game = on_level(91, score=60)
    pieces, player = game.state.board.pieces, resume(game)
    player.play(Hammer(next(cell for cell in pieces if pieces[cell].token == "o")))
    assert player.status == "That would do nothing"
    pairs = (Swap(cell, other) for cell in pieces for other in game.state.board.neighbours[cell])
    twins = (one for one in pairs if pieces[one.source] == pieces[one.target])
    player.play(FreeSwap(next(one for one in twins if pieces[one.source].kind == "plain")))
    assert (player.status, player.state("Swap", "pressed")) == ("That would do nothing", "true")
    assert (stocks(storage), saved_game(storage, "trail")) == ([3, 3, 3, 2], game)


@pytest.mark.parametrize("way", ["Smash", "Escape", "Pause"])
def test_a_booster_in_hand_can_be_put_back(storage, resume, attempt, way):
    player = resume(on_level(9, score=60))
    player.choose("Smash")
    assert (player.state("Smash", "pressed"), player.status) == ("true", "Tap anything to smash it")
    if way == "Escape":
        player.press(way)
    else:
        player.choose(way, *["Resume"] * (way == "Pause"))
    player.play(MODE.hint(attempt()))
    assert (stocks(storage), attempt().moves) == ([3, 3, 3, 2], 2)


@pytest.mark.parametrize("name", BOOSTERS)
def test_a_booster_that_has_run_out_says_so(storage, open_game, attempt, name):
    store(storage, LOSING)
    with_spent(storage, **{name.lower(): 3})
    player = open_game("level=9")
    player.tap(name)
    assert (player.status, player.state(name, "disabled")) == (f"No {name} left", "true")
    assert (player.state(name, "pressed"), attempt()) == ("false", LOSING.state)


def test_a_booster_that_runs_out_elsewhere_leaves_the_hand(storage, resume):
    player = resume(LOSING)
    player.choose("Smash")
    with_spent(storage, smash=3)
    player.send(Signal("storage"))
    assert (player.state("Smash", "pressed"), player.state("Smash", "disabled")) == (
        "false",
        "true",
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
    assert (player.nodes("grid"), storage.items) == ([], before)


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
