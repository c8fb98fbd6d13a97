"""Rescues and boosters: what they do, and that each is spent once."""

import re

import pytest

from game.levels.campaign import MODE, level_numbered
from game.rules.candy.moves import FreeSwap, Hammer, Shuffle
from game.rules.candy.text import parse_candy_board
from game.rules.match3.swaps import Swap, legal_swaps
from game.rules.trail.play import RESCUE_MOVES, Rescue
from game.ui.core.host_events import Signal
from tests.attempts import LOSING, LOST, WINNING, reloads_until, stocks, with_spent
from tests.games import (
    about_to_win,
    candy_names,
    on_level,
    saved,
    saved_game,
    store,
)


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
    game = on_level(71, score=60)
    short = parse_candy_board(re.sub(r"![0-9]+", "!1", str(game.state.board)), slides=True)
    game = game._replace(state=game.state._replace(board=short))
    player = resume(game)
    player.play(next(m for m in legal_swaps(short) if game.play(m)[0].state.outcome == "bombed"))
    assert player.await_dialog() == "A bomb went off"
    assert player.asked("play").count("explode") == 1
    player.choose("Rescue")
    player.settle()
    fuses = set(re.findall(r"fuse ([0-9]+)", " ".join(player.names("gridcell"))))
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


def test_each_booster_is_captioned(open_game):
    drawn = open_game("level=1").drawn_text()
    assert all(name in drawn for name in ("Smash", "Swap", "Mix"))
