"""Moves made while another is being shown, the pace of a move, and when it is saved."""

from functools import partial

import pytest

from game.progress.game import Game
from game.rules.candy.mode import MODE as CANDY
from game.rules.cascade import MODE as CASCADE
from game.rules.match3.recording import Wave
from game.rules.match3.swaps import legal_swaps, parse_swap
from game.rules.time_attack import EARLY_WAIT
from game.ui.boards.match3.board import MatchBoard
from game.ui.core.host_events import Key, Pointer, Signal
from tests.games import (
    about_to_lose,
    candy_names,
    drop_game,
    gem11_game,
    overlapping_swaps,
    played,
    saved_game,
    store,
    timed,
)
from tests.player import Player
from tests.ui.boards.test_candy_board import check_shown, pasted

# LEFT clears a4 to c4, and RIGHT clears f4 to h4.
BOARD = """
    B C D E F E F E
    D D E F D F C D
    D E A C E B E C
    A A F D C D B B
    F D D C D C F E
"""
LEFT, RIGHT = "c3-c4", "f3-f4"
START = Game.start(CANDY, 0, {"board": BOARD})


def after(*moves):
    game = START
    for move in moves:
        game, _ = game.play(CANDY.parse_move(move))
    return game.state


@pytest.fixture
def falling(open_game):
    """LEFT has popped, and its columns are falling."""
    player = open_game(pasted(BOARD))
    player.wait(0.7)
    player.play(parse_swap(LEFT))
    player.wait(0.3)
    assert (player.state("Board", "busy"), player.figure("Score")) == ("true", 180)
    return player


def check_ends_as(player, *moves):
    player.settle()
    state = after(*moves)
    check_shown(player, state.board)
    assert (player.figure("Score"), player.figure("Moves")) == (state.score, state.moves)


def send_together(player, *events):
    """Between two frames."""
    for event in events:
        player.host.client.handle(event, player.now)
    player.host.wants_frame = True


def by_keys(player):
    """The cursor is where the last swap ended."""
    send_together(player, *map(Key, [*["ArrowRight"] * 3, "ArrowUp", " ", "ArrowDown"]))
    player.step()


@pytest.mark.parametrize(
    "swap",
    [
        lambda player: player.drag("f3", "f4"),
        lambda player: [player.tap(cell) for cell in ("f3", "f4")],
        lambda player: [player.activate(cell) for cell in ("f3", "f4")],
        by_keys,
    ],
    ids=["drag", "taps", "screen reader", "keys"],
)
def test_a_swap_of_pieces_at_rest_is_taken_during_a_fall(falling, swap):
    swap(falling)
    falling.wait(0.04)
    assert falling.sprites_on("f3") == []
    check_ends_as(falling, LEFT, RIGHT)
    assert f"score {after(LEFT, RIGHT).score:,}" in falling.announcement


def test_a_piece_picked_during_a_fall_is_shown_and_is_still_picked_at_rest(falling):
    falling.tap("f3")
    assert "candy/select" in falling.sprites_on("f3")
    falling.settle()
    falling.tap("f4")
    check_ends_as(falling, LEFT, RIGHT)


def test_a_swap_that_matches_pieces_yet_to_land_costs_nothing(falling):
    assert after(LEFT, "b5-a5").moves == 2
    falling.drag("b5", "a5")
    assert "refuse" in falling.asked("play")
    assert falling.announcement == "Wait for the pieces to land."
    check_ends_as(falling, LEFT)


def test_an_early_swap_with_no_match_wiggles(falling):
    falling.drag("g1", "h1")
    falling.step()
    assert falling.sprites_on("g1") == falling.sprites_on("h1") == []
    falling.wait(0.4)
    check_ends_as(falling, LEFT)


@pytest.mark.parametrize(
    ("booster", "is_taken"),
    [
        *[("hammer h1", True), ("free g1-h1", True)],
        *[("hammer a2", False), ("free c2-d2", False), ("shuffle", False)],
    ],
)
def test_a_booster_works_early_on_pieces_at_rest(falling, booster, is_taken):
    falling.play(CANDY.parse_move(booster))
    falling.wait(0.4)
    check_ends_as(falling, LEFT, *[booster] * is_taken)


def test_a_booster_picked_up_during_a_fall_stays_in_hand(falling):
    falling.tap("Smash")
    falling.settle()
    falling.tap("a2")
    check_ends_as(falling, LEFT, "hammer a2")


def test_a_bomb_can_be_matched_before_its_fuse_has_been_seen_to_burn(open_game):
    board = BOARD.replace("B B", "B B!5")
    game = Game.start(CANDY, 0, {"board": board})
    player = open_game(pasted(board))
    for swap in map(parse_swap, (LEFT, RIGHT)):
        player.play(swap)
        game, _ = game.play(swap)
    player.settle()
    check_shown(player, game.state.board)


def test_no_move_is_taken_once_the_level_is_decided(storage, open_game):
    game = store(storage, about_to_lose())
    first, second = overlapping_swaps(game)
    player = open_game("mode=trail")
    player.play(first)
    player.play(second)
    assert player.await_dialog() == "Out of moves"
    assert saved_game(storage, "trail").state == game.play(first)[0].state


@pytest.mark.parametrize(("clock", "is_taken"), [(20_000, True), (EARLY_WAIT, False)])
def test_time_attack_charges_half_a_second_if_the_clock_has_it(storage, open_game, clock, is_taken):
    game = store(storage, timed(clock=clock))
    first, second = overlapping_swaps(game)
    player = open_game("mode=time")
    player.tap("Time")
    player.play(first)
    before = saved_game(storage, "time")
    player.play(second)
    early = game.mode.parse_move(f"{second} {EARLY_WAIT}")
    expected = (before.play(early)[0] if is_taken else before).state
    assert saved_game(storage, "time").state == expected
    player.settle()
    assert player.names("gridcell") == candy_names(expected.board)


@pytest.mark.parametrize(
    ("game", "taps"),
    [
        (drop_game("1 2", current=1, next=5), ["a1", "a1"]),
        (gem11_game("1 _ 2", next=1), ["b1", "a1"]),
    ],
    ids=["drop", "gem11"],
)
def test_a_tap_during_a_merge_is_kept(storage, open_game, game, taps):
    store(storage, game)
    player = open_game(f"mode={game.mode.name}")
    for tap in taps:
        player.tap(tap)
        player.wait(0.1)
        assert player.state("Board", "busy") == "true"
        game, _ = game.play(game.mode.parse_move(tap[0] if game.mode.name == "drop" else tap))
    player.settle()
    assert player.gems() == {str(cell): tier for cell, tier in game.state.now.board.gems.items()}
    assert player.figure("Score") == game.state.score > 0


def test_a_tap_during_a_merge_does_not_fill_the_last_cell(storage, open_game):
    rows = "_ 3 6 5 4 5 / 5 4 5 4 5 4" + " / 4 5 4 5 4 5 / 5 4 5 4 5 4" * 2
    store(storage, gem11_game(rows, "square", next=3))
    player = open_game("mode=gem11&shape=square")
    player.tap("a1")
    player.tap("b1")
    assert player.status == "That would end the game"
    player.wait(2)
    assert (player.names("dialog"), len(player.gems())) == ([], 35)


def plain_matches(mode):
    """The first with its three in a row, and the first with them in a column."""
    found = {}
    for game in (Game.start(mode, seed) for seed in range(20)):
        for swap in legal_swaps(game.state.board):
            waves = [step for step in game.play(swap)[1] if isinstance(step, Wave)]
            if len(waves) == 1 and len(waves[0].removed) == 3 and not waves[0].made:
                found.setdefault(len({cell.row for cell in waves[0].removed}), (game, swap))
    return found[1], found[3]


@pytest.mark.parametrize("mode", [CANDY, CASCADE], ids=["candy", "cascade"])
def test_a_plain_match_is_over_in_six_tenths_of_a_second(open_game, mode):
    for game, swap in plain_matches(mode):
        query = pasted(str(game.state.board), game.seed) if mode is CANDY else "mode=cascade"
        player = open_game(f"{query}&seed={game.seed}")
        source, target = (player.centre(cell) for cell in swap)
        third = [start + (end - start) * 0.34 for start, end in zip(source, target, strict=True)]
        began = player.now
        send_together(player, Pointer("down", *source), Pointer("move", *third))
        player.step()
        player.settle()
        assert player.figure("Score") == 180
        assert player.now - began <= 0.6


def swiped(storage, open_game):
    """No frame has been drawn since the swipe."""
    game = store(storage, played(3))
    player, swap = open_game("mode=cascade"), CASCADE.hint(game.state)
    source, target = (player.centre(cell) for cell in swap)
    send_together(player, Pointer("down", *source), Pointer("move", *target))
    assert saved_game(storage, "cascade") == game
    return player, game.play(swap)[0]


def test_a_move_is_drawn_in_one_frame_and_saved_in_the_next(storage, open_game):
    player, moved = swiped(storage, open_game)
    player.step()
    assert (player.state("Board", "busy"), saved_game(storage, "cascade")) == ("true", played(3))
    player.step()
    assert saved_game(storage, "cascade") == moved


@pytest.mark.parametrize(
    "event", [Signal("hidden"), Signal("storage"), Key("p")], ids=["hidden", "other tab", "dialog"]
)
def test_a_move_is_saved_at_once_if_anything_intervenes(storage, open_game, event):
    player, moved = swiped(storage, open_game)
    send_together(player, event)
    assert saved_game(storage, "cascade") == moved


def test_a_move_is_saved_if_its_first_frame_crashes(storage, open_game, monkeypatch):
    player, moved = swiped(storage, open_game)
    monkeypatch.setattr(MatchBoard, "draw", lambda board, canvas: 1 / 0)
    player.expects_errors = True
    player.step()
    assert (len(player.host.errors), saved_game(storage, "cascade")) == (1, moved)


def test_a_move_is_saved_if_the_window_closes(storage):
    player, moved = swiped(storage, partial(Player, storage))
    player.close()
    assert saved_game(storage, "cascade") == moved
