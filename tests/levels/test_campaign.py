"""The campaign as it is shipped: sound, fair, and true to its lessons."""

import json
from statistics import mean

import pytest

from game.levels.campaign import MODE, level_numbered
from game.levels.chapters import LEVEL_NUMBERS
from game.rules.candy.credits import credits_of
from game.rules.candy.moves import Hammer
from game.rules.candy.obstacles.chocolate import Chocolate, Fountain
from game.rules.match3.recording import Wave
from game.rules.match3.swaps import legal_swaps, parse_swap
from game.tools.cli import main
from game.tools.levels.curve import GENTLE, HARD, ORDINARY
from tests.games import on_level, store


def earns(*names):
    return lambda board, wave: set(names) <= {name for name, _ in credits_of(board, wave)}


def clears_three(colour):
    return lambda board, wave: [name for name, _ in credits_of(board, wave)].count(colour) >= 3


def fires_three_rows_and_columns(_, wave):
    return sorted(strike.kind for strike in wave.strikes) == ["column"] * 3 + ["row"] * 3


def stripes_a_colour(board, wave):
    greens = {cell for cell, piece in board.pieces.items() if piece.token == "C"}
    return wave.fusion and set(wave.fusion.converted) == greens


def thins_double_jelly(board, wave):
    return any((board.jelly[cell], wave.board.jelly.get(cell)) == (2, 1) for cell in wave.peeled)


def crosses_a_gap(board, wave):
    beams = (strike for strike in wave.strikes if strike.kind == "row")
    holes = [cell for cell, piece in board.pieces.items() if piece.token == "."]
    return any(beam.origin < hole < max(beam.cells) for beam in beams for hole in holes)


def lowers_the_cherries(board, wave):
    return any(board.pieces[origin].token == "i" for origin in wave.falls.values())


def defuses(_, wave):
    return any("!" in piece.token for piece in wave.removed.values())


# What the first wave of a lesson's ringed move must do.
CLAIMS = {
    1: clears_three("red"),
    2: earns("striped"),
    3: earns("wrapped"),
    4: earns("fish"),
    5: earns("colour bombs"),
    6: fires_three_rows_and_columns,
    7: stripes_a_colour,
    8: earns("jelly"),
    16: thins_double_jelly,
    31: earns("striped"),
    41: crosses_a_gap,
    51: clears_three("yellow"),
    61: earns("locks"),
    66: earns("chocolate"),
    71: lowers_the_cherries,
    76: earns("locks", "chocolate"),
    81: earns("frosting"),
    86: defuses,
    87: earns("swirls"),
    101: earns("eggs"),
}
# These ring a thing, and ask for no move.
GAP_LESSON, FOUNTAIN_LESSON = 21, 91


def does_as_it_says(state, move):
    swapped, wave, *_ = MODE.apply(state, move)[1]
    assert isinstance(wave, Wave)
    return CLAIMS[state.number](swapped.board, wave)


def test_every_lesson_is_checked_here():
    taught = {number for number in LEVEL_NUMBERS if level_numbered(number).lesson}
    assert taught == {*CLAIMS, GAP_LESSON, FOUNTAIN_LESSON}


def test_the_ringed_fountain_makes_chocolate_when_there_is_none():
    for seed in range(60):
        state = on_level(FOUNTAIN_LESSON, seed).state
        (fountain,) = state.board.cells_of(Fountain)
        assert {fountain, *state.board.cells_of(Chocolate)} == set(state.level.ring)
        for cell in state.board.cells_of(Chocolate):
            if state.board.pieces[cell].token == "c":
                state, _ = MODE.apply(state, Hammer(cell))
        assert not state.board.cells_of(Chocolate)
        after, _ = MODE.apply(state, legal_swaps(state.board)[0])
        (made,) = after.board.cells_of(Chocolate)
        assert made.is_beside(fountain)
        assert after.board.cells_of(Fountain) == state.board.cells_of(Fountain)


def test_the_ring_is_round_the_gap():
    level = level_numbered(GAP_LESSON)
    board = on_level(GAP_LESSON).state.board
    for cell in level.ring:
        assert "." in {board.pieces[near].token for near in (cell, *board.neighbours[cell])}


@pytest.mark.parametrize("number", CLAIMS)
def test_a_ringed_move_does_what_the_lesson_says(number):
    for seed in range(60):
        state = on_level(number, seed).state
        ringed = [swap for swap in legal_swaps(state.board) if set(swap) <= set(state.level.ring)]
        assert any(does_as_it_says(state, swap) for swap in ringed), seed


@pytest.mark.parametrize("number", range(1, 8))
def test_the_hand_points_to_the_lessons_move(storage, open_game, number):
    for seed in range(8):
        storage.items.clear()
        game = store(storage, on_level(number, seed))
        player = open_game(f"level={number}", rate=10)
        player.wait(1)
        hints = {
            cell.name: dict(cell.states).get("description") for cell in player.nodes("gridcell")
        }
        ((name, hint),) = [(name, hint) for name, hint in hints.items() if hint]
        move = parse_swap(f"{name.split(',')[0]}-{hint.split()[-1]}")
        assert set(move) <= set(game.state.level.ring)
        assert does_as_it_says(game.state, move), seed


@pytest.mark.parametrize("games", [4, pytest.param(200, marks=pytest.mark.slow)])
def test_every_level_is_sound_and_within_its_band(capsys, games):
    status = main(["levels", "check", "--games", str(games), "--json"])
    printed, complaints = capsys.readouterr()
    assert status == 0, complaints
    measures = json.loads(printed)
    assert [one["level"] for one in measures] == list(LEVEL_NUMBERS)
    # So few games say little of one level, but together they pin each band down.
    for band in (GENTLE, ORDINARY, HARD):
        rates = [one["win_rate"] for one in measures if one["band"] == band.name]
        assert band.lowest <= mean(rates) <= band.highest
