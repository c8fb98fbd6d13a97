"""One suite over the registry. It needs an oracle for each table and a golden game a mode."""

import copy
import json
import os
import subprocess
import sys

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.hosts.headless import MemoryStorage
from game.progress import replay
from game.progress.game import Game
from game.progress.rewards.dates import LAST_DAY, date_of
from game.progress.saves import Saves
from game.progress.session import Session
from game.rules.dice import MAX_SEED
from game.rules.errors import IllegalMoveError
from game.rules.modes import MODE_MODULES, TABLES, mode_named
from game.rules.undo import UNDO
from game.tools.bots import BOTS, play_out
from game.ui.shell.links import Link
from tests.games import golden, golden_start, store
from tests.player import Player
from tests.rules.oracles import ORACLES

every_mode = pytest.mark.parametrize("name", MODE_MODULES)
every_table = pytest.mark.parametrize("table", TABLES, ids=lambda table: table.key)
tables_with_undo = pytest.mark.parametrize(
    "table",
    [table for table in TABLES if table.mode in ("drop", "gem11")],
    ids=lambda table: table.key,
)

MOST_STEPS = 200


def draw_game(data, table, most_moves=25):
    mode = mode_named(table.mode)
    seed = data.draw(st.integers(0, LAST_DAY if table.mode == "daily" else MAX_SEED), "seed")
    opening = data.draw(st.integers(0, ORACLES[table.key].longest_opening), "opening")
    setup = data.draw(st.sampled_from(ORACLES[table.key].setups(table)), "setup")
    game = play_out(Game.start(mode, seed, setup), BOTS["random"], opening)
    for pick in data.draw(st.lists(st.integers(0, 999), max_size=most_moves), "moves"):
        if moves := mode.legal_moves(game.state):
            game, _ = game.play(moves[pick % len(moves)])
    return game


def moves_that_can_be_undone(game):
    moves = game.mode.legal_moves(game.state) if game.state.undos else ()
    return [move for move in moves if move is not UNDO and not game.play(move)[0].is_over]


@every_table
@given(st.data())
def test_listed_moves_apply_and_come_to_rest(table, data):
    game, oracle = draw_game(data, table), ORACLES[table.key]
    oracle.check_at_rest(game.state)
    for move in game.mode.legal_moves(game.state):
        after, recording = game.play(move)
        oracle.check_at_rest(after.state)
        assert 0 < len(recording) < MOST_STEPS


@every_table
@given(st.data())
def test_an_illegal_move_is_refused_and_changes_nothing(table, data):
    game = draw_game(data, table)
    before, legal = copy.deepcopy(game.state), game.mode.legal_moves(game.state)
    for move in ORACLES[table.key].conceivable_moves(game.state):
        if move not in legal:
            with pytest.raises(IllegalMoveError):
                game.play(move)
    assert game.state == before


@every_table
@given(st.data())
def test_the_recording_leads_to_the_new_board_and_score(table, data):
    game, oracle = draw_game(data, table), ORACLES[table.key]
    for move in game.mode.legal_moves(game.state):
        after, recording = game.play(move)
        assert oracle.follow(game, move, recording) == oracle.board_of(after.state)
        assert after.state.score - game.state.score == sum(step.points for step in recording)


@every_table
@given(st.data())
def test_a_move_is_pure_and_reads_back_from_its_text(table, data):
    game = draw_game(data, table)
    before = copy.deepcopy(game.state)
    for move in game.mode.legal_moves(game.state):
        assert game.play(move) == game.play(game.mode.parse_move(str(move)))
    assert game.state == before


@every_table
@given(st.data())
def test_a_hint_can_be_played(table, data):
    game = draw_game(data, table)
    if game.mode.legal_moves(game.state):
        assert game.play(game.mode.hint(game.state))[0].state != game.state


@every_table
@given(st.data())
def test_a_replay_verifies_to_the_same_score(table, data):
    game = draw_game(data, table)
    result = replay.verify(replay.encode(game))
    assert (result.mode, result.score, result.verified) == (table.mode, game.state.score, True)


@every_table
@given(st.data())
def test_a_save_resumes_exactly_and_a_restart_can_be_undone(table, data):
    storage = MemoryStorage()
    game = store(storage, draw_game(data, table))

    def reopened():
        return Session(
            table._replace(setup=game.setup), Saves(storage, pytest.fail), new_seed=lambda: 7
        )

    session = reopened()
    assert session.game == game
    session.restart()
    assert reopened().game == Game.start(game.mode, 7, game.setup)
    session.undo_restart()
    assert reopened().game == game


@every_table
@settings(max_examples=25)
@given(st.data())
def test_every_state_draws(table, data):
    storage = MemoryStorage()
    game = store(storage, draw_game(data, table))
    size = data.draw(st.tuples(st.integers(320, 1920), st.integers(320, 1080)), "size")
    link = Link(table.mode, table.shape, level=game.setup.get("level"))
    today = date_of(game.seed) if table.mode == "daily" else None
    player = Player(storage, link.query[1:], *size, rate=20, today=today)
    # A Time Attack run waits for this.
    player.press("x")
    # The board has grown in, and a finished game is not yet covered by its result.
    player.wait(0.7 if game.is_over else 1)
    player.close()
    assert player.figure("Score") == game.state.score
    assert len(player.nodes("gridcell")) >= len(ORACLES[table.key].board_of(game.state))
    # An empty cell has no sprite, and a cake's four cells share theirs.
    pieces = map(str, ORACLES[table.key].board_of(game.state).values())
    assert len(player.drawn_sprites()) >= sum("_" not in one and "k" not in one for one in pieces)


@tables_with_undo
@given(st.data())
def test_undo_goes_back_exactly_and_the_move_then_plays_the_same(table, data):
    game = draw_game(data, table)
    for move in moves_that_can_be_undone(game):
        after, _ = game.play(move)
        undone, _ = after.play(UNDO)
        assert (undone.state.now, undone.state.undos) == (game.state.now, game.state.undos - 1)
        assert undone.play(move)[0].state.now == after.state.now


@tables_with_undo
@given(st.data())
def test_undo_cannot_change_the_gems_to_come(table, data):
    game, oracle = draw_game(data, table), ORACLES[table.key]
    moves = moves_that_can_be_undone(game)
    assume(moves)
    first, _ = game.play(data.draw(st.sampled_from(moves), "regretted"))
    second, _ = first.play(UNDO)[0].play(data.draw(st.sampled_from(moves), "preferred"))
    for _ in range(6):
        if oracle.highest_spawn(first.state) == oracle.highest_spawn(second.state):
            assert first.state.now.next == second.state.now.next
        if first.is_over or second.is_over:
            break
        first, second = (one.play(one.mode.legal_moves(one.state)[0])[0] for one in (first, second))


@every_mode
def test_the_golden_game_still_plays_the_same(name):
    expected, mode = golden(name), mode_named(name)
    game = golden_start(name)
    for move in expected["moves"]:
        game, _ = game.play(mode.parse_move(move))
    assert mode.snapshot(game.state) == expected["state"]
    result = replay.verify(expected["replay"])
    assert (result.score, result.verified) == (expected["state"]["score"], True)


@every_mode
def test_no_result_depends_on_hashing(name):
    command = [sys.executable, "-m", "game", "play", name, "--seed", "5", "--bot", "random"]
    reports = [
        json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}))
        for seed in ("1", "2")
    ]
    assert reports[0] == reports[1]
