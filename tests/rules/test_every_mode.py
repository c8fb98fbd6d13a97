"""One suite over the registry. A mode without an oracle or a golden replay fails it."""

import copy
import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.hosts.headless import MemoryStorage
from game.progress import replay
from game.progress.game import Game
from game.progress.saves import Saves
from game.progress.session import Session
from game.rules.dice import MAX_SEED
from game.rules.errors import IllegalMoveError
from game.rules.modes import MODE_NAMES, mode_named
from tests.games import golden, store
from tests.player import Player
from tests.rules.oracles import ORACLES

pytestmark = pytest.mark.parametrize("name", MODE_NAMES)

MOST_STEPS = 200


def draw_game(data, name, most_moves=25):
    mode = mode_named(name)
    seed = data.draw(st.integers(0, MAX_SEED), "seed")
    game = Game.start(mode, seed, data.draw(st.sampled_from(ORACLES[name].setups), "setup"))
    for pick in data.draw(st.lists(st.integers(0, 999), max_size=most_moves), "moves"):
        if moves := mode.legal_moves(game.state):
            game, _ = game.play(moves[pick % len(moves)])
    return game


@given(st.data())
def test_listed_moves_apply_and_come_to_rest(name, data):
    game, oracle = draw_game(data, name), ORACLES[name]
    oracle.check_at_rest(game.state)
    for move in game.mode.legal_moves(game.state):
        after, recording = game.play(move)
        oracle.check_at_rest(after.state)
        assert 0 < len(recording) < MOST_STEPS


@given(st.data())
def test_an_illegal_move_is_refused_and_changes_nothing(name, data):
    game = draw_game(data, name)
    before = copy.deepcopy(game.state)
    for move in ORACLES[name].conceivable_moves(game.state):
        if move not in game.mode.legal_moves(game.state):
            with pytest.raises(IllegalMoveError):
                game.play(move)
    assert game.state == before


@given(st.data())
def test_the_recording_leads_to_the_new_board_and_score(name, data):
    game, oracle = draw_game(data, name), ORACLES[name]
    for move in game.mode.legal_moves(game.state):
        after, recording = game.play(move)
        board = oracle.board_of(game.state)
        for step in recording:
            board = oracle.follow(board, step)
        assert board == oracle.board_of(after.state)
        assert after.state.score - game.state.score == sum(step.points for step in recording)


@given(st.data())
def test_a_move_is_pure_and_reads_back_from_its_text(name, data):
    game = draw_game(data, name)
    before = copy.deepcopy(game.state)
    for move in game.mode.legal_moves(game.state):
        assert game.play(move) == game.play(game.mode.parse_move(str(move)))
    assert game.state == before


@given(st.data())
def test_a_hint_can_be_played(name, data):
    game = draw_game(data, name)
    if game.mode.legal_moves(game.state):
        assert game.play(game.mode.hint(game.state))[0].state != game.state


@given(st.data())
def test_a_replay_verifies_to_the_same_score(name, data):
    game = draw_game(data, name)
    result = replay.verify(replay.encode(game))
    assert (result.mode, result.score, result.verified) == (name, game.state.score, True)


@given(st.data())
def test_a_save_resumes_exactly_and_a_restart_can_be_undone(name, data):
    storage = MemoryStorage()
    game = store(storage, draw_game(data, name))

    def reopened():
        return Session(game.mode, Saves(storage, pytest.fail), new_seed=lambda: 7)

    session = reopened()
    assert session.game == game
    session.restart()
    assert reopened().game == Game.start(game.mode, 7, game.setup)
    session.undo_restart()
    assert reopened().game == game


@settings(max_examples=25)
@given(st.data())
def test_every_state_draws(name, data):
    storage = MemoryStorage()
    game = store(storage, draw_game(data, name))
    size = data.draw(st.tuples(st.integers(320, 1920), st.integers(320, 1080)), "size")
    player = Player(storage, f"mode={name}", *size, rate=20)
    player.wait(1)
    player.close()
    assert player.figure("Score") == game.state.score
    assert len(player.nodes("gridcell")) >= len(ORACLES[name].board_of(game.state))
    assert len(player.drawn_sprites()) >= len(ORACLES[name].board_of(game.state))


def test_the_golden_game_still_plays_the_same(name):
    expected, mode = golden(name), mode_named(name)
    game = Game.start(mode, expected["seed"])
    for move in expected["moves"]:
        game, _ = game.play(mode.parse_move(move))
    assert mode.snapshot(game.state) == expected["state"]
    assert replay.verify(expected["replay"]).score == expected["state"]["score"]


def test_no_result_depends_on_hashing(name):
    command = [sys.executable, "-m", "game", "play", name, "--seed", "5", "--bot", "random"]
    reports = [
        json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}))
        for seed in ("1", "2")
    ]
    assert reports[0] == reports[1]
