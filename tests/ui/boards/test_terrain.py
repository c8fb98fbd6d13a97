"""What is seen, heard and spoken of pours, dispensers, portals, belts and the cake."""

import random
from itertools import combinations
from math import dist

import pytest

from game.progress.game import Game
from game.rules.candy.mode import MODE
from game.rules.match3.recording import Wave
from game.ui.boards.match3.clips import plan_fall
from game.ui.boards.snapshot import snapshot_at
from game.ui.core.draw_list import Op, commands
from tests.ui.boards.test_candy_board import check_shown, either_motion, pasted
from tests.ui.play.test_early_moves import BOARD, LEFT

EVERYTHING = """
    ?+V  ?    ?    .     ?    ?+O1 ?+O2 ?
    ?    ?    ?    ?     ?    ?    ?    ?
    ?+BE ?+BS ?    ?     ?    ?    ?    ?
    ?+BN ?+BW ?    ?     k1   k0   ?    ?
    ?    ?    ?    ?     k0   k2+J ?+BE ?+BE
    ?+I1 ?+I2 f1   f1    f1   f1   f1   f1
    f1   f1   _    _+J   _    _    _    _
    ?+V  _    _    _     _    _    _    _
"""
# On each of these, c1-c2 makes a match of three in the second row.
TOP = "B C A D / A A B C"
DAM = f"{TOP} / f2 f2 f1 f2 / _ _ _ _ / _ _ _ _"
LAST_SLICE = f"{TOP} / k0 k1 D E / k0 k0 E F"
MOVE = MODE.parse_move("c1-c2")


def start(board, seed=0):
    return Game.start(MODE, seed, {"board": board, "gravity": "slide"})


@pytest.fixture
def open_board(open_game):
    def open_one(board, seed=0, **device):
        player = open_game(pasted(board, seed, "slide"), **device)
        player.settle()
        player.wait(0.7)
        return player

    return open_one


@either_motion
def test_the_board_is_shown_and_named_as_the_rules_have_it(open_board, is_reduced):
    game, dice = start(EVERYTHING), random.Random(1)
    player = open_board(EVERYTHING, rate=15, prefers_reduced_motion=is_reduced)
    for _ in range(8):
        check_shown(player, game.state.board)
        move = dice.choice(MODE.legal_moves(game.state))
        game, _ = game.play(move)
        player.play(move)
        player.settle()


def test_a_cell_names_its_terrain_after_its_piece(open_board):
    player = open_board("A+V B+O1 k2 k1 / C+I1+J D k0 k2 / E+BE F+BE f1 f1 / . . . _ / A B A A")
    assert {
        "a1, red, dispenser",
        "b1, orange, portal from a2",
        "a2, green, jelly, portal to b1",
        "a3, purple, conveyor going right",
        "b3, yellow, conveyor going right, wraps to a3",
        "d1, cake, 1 slice",
        "d4, empty",
    } <= set(player.names("gridcell"))


@pytest.mark.parametrize(
    ("board", "sound", "words"),
    [
        (DAM, "pour", "Filled 7 empty cells"),
        ("B+V C A D / A A B C", "dispense", "Cleared 3"),
        ("B+O1 C A D / A A B C+I1", "portal", "Cleared 3"),
        (f"{TOP} / E+BE F+BE D+BE E+BE", "convey", "Conveyor moved"),
        (f"{TOP} / k2 k2 D E / k2 k2 E F", "slice", "Took 2 slices of cake"),
        (LAST_SLICE, "cake", "The cake burst and hit the whole board"),
    ],
)
def test_each_thing_is_heard_and_told(open_board, board, sound, words):
    player = open_board(board, rate=20)
    player.play(MOVE)
    player.settle()
    player.wait(0.2)
    assert sound in player.asked("play")
    assert words in player.announcement


@pytest.mark.parametrize(
    ("board", "swap", "words"),
    [
        (
            "A+V B . / f1 f1 . / _ C+V D / A B A / C A C",
            "b3-a3",
            "There is nothing there to swap with",
        ),
        (LAST_SLICE, "b2-b3", "The cake cannot move"),
    ],
)
def test_a_refused_swap_says_why(open_board, board, swap, words):
    player = open_board(board)
    player.play(MODE.parse_move(swap))
    assert player.settle() == [words]


def test_falling_pieces_keep_apart_and_within_the_cells_that_they_claim():
    bends = 0
    for seed in range(6):
        game, dice = start(EVERYTHING, seed), random.Random(seed)
        for _ in range(5):
            game, recording = game.play(dice.choice(MODE.legal_moves(game.state)))
            for wave in (step for step in recording if isinstance(step, Wave) and step.falls):
                bends += any(cell.column != was.column for cell, was in wave.falls.items())
                check_fall(wave)
    assert bends > 10


def check_fall(wave):
    planned = plan_fall(wave, 1)
    clip = planned.make()
    assert clip.length / clip.speed < 1.2
    assert set(clip.settled) <= set(planned.cells)
    for time in (clip.length * step / 12 for step in range(12)):
        moment = snapshot_at(clip, time)
        assert all(pose.alpha == 1 for pose in moment.poses)
        whole = [pose for pose in moment.poses if not pose.window]
        moving = [(pose.cell.row + pose.down, pose.cell.column + pose.across) for pose in whole]
        for row, column in moving:
            cell = round(row), round(column)
            is_on_a_corner = abs(column - cell[1]) > 0.45
            assert row < 0 or is_on_a_corner or time < clip.settled[cell]
        standing = [cell for cell, piece in moment.standing.items() if piece.is_movable]
        # Two that pass corner to corner are 0.71 of a cell apart.
        assert all(dist(*pair) > 0.7 for pair in combinations([*moving, *standing], 2))


def test_a_new_piece_under_a_hole_is_cut_off_at_its_cells_edge(open_board):
    player = open_board(f". . . . / {TOP}")
    player.play(MODE.parse_move("c2-c3"))
    player.wait(0.36)
    cuts = [tuple(values) for op, values in commands(player.frame.draw_list) if op is Op.CLIP]
    assert pytest.approx(tuple(player.node("a2").rect)) in cuts


def test_a_plain_match_takes_as_long_under_either_gravity(open_game):
    times = []
    for gravity in ("plain", "slide"):
        player = open_game(pasted(BOARD, gravity=gravity))
        player.wait(0.7)
        player.play(MODE.parse_move(LEFT))
        began = player.now
        player.settle()
        times.append(player.now - began)
    assert times[0] == times[1] <= 0.6


def test_a_swap_on_a_belt_waits_until_the_belt_has_moved(open_board):
    player = open_board(f"{TOP} / D E F E / F+BE D+BE E+BE D+BE / E F D F")
    player.play(MOVE)
    player.play(MODE.parse_move("c5-c4"))
    player.settle()
    assert "refuse" in player.asked("play")
    assert player.figure("Moves") == 1
