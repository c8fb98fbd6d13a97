import json
from random import Random

import pytest
from hypothesis import given, settings

from game.rules.candy.mode import MODE
from game.rules.candy.specials.births import births
from game.rules.candy.text import parse_candy_board
from game.rules.match3.matching import find_matches
from game.rules.match3.swaps import legal_swaps
from tests.rules.candy import reference
from tests.rules.candy.boards import (
    boards,
    chances,
    checked_move,
    checked_start,
    random_move,
    random_setup,
    setups,
)


def play_at_random(chance, state, most):
    """Each state in turn, until a move is refused on a board that lists none."""
    for _ in range(most):
        listed = MODE.legal_moves(state)
        after = checked_move(state, random_move(chance, state.board, listed))
        if after is not state:
            yield after
        elif not listed:
            return
        state = after


@settings(max_examples=300)
@given(boards)
def test_matches_births_and_moves_agree_with_the_reference(text):
    board = parse_candy_board(text)
    grid, matches = reference.grid_of(board), find_matches(board)
    assert sorted(list(match.cells) for match in matches) == reference.matches(grid)
    assert legal_swaps(board) == reference.legal_swaps(grid)
    for match in matches:
        assert "ABCDEF"[match.colour] == grid[match.cells[0]][0]
        token, cradles = reference.birth(grid, match.cells)
        born = births(board, [match], ())
        assert [piece.token for piece in born.values()] == ([token] if cradles else [])
        assert cradles.issuperset(born)


@given(setups)
def test_a_board_prints_as_it_was_written(setup):
    assert str(parse_candy_board(setup["board"], setup["gravity"] == "slide")) == setup["board"]


@settings(max_examples=160)
@given(setups, chances)
def test_every_move_and_booster_keeps_the_rules_and_can_be_saved(setup, chance):
    for state in play_at_random(chance, checked_start(setup, chance.getrandbits(32)), 6):
        assert MODE.restore(json.loads(json.dumps(MODE.snapshot(state)))) == state


@settings(max_examples=25)
@given(setups, chances)
def test_every_listed_move_applies_and_the_hint_is_one_of_them(setup, chance):
    state = MODE.start(chance.getrandbits(32), setup)
    listed = MODE.legal_moves(state)
    assert listed == sorted(set(listed))
    for swap in listed:
        assert MODE.parse_move(str(swap)) == swap
        assert MODE.apply(state, swap)[0].moves == 1
    if listed:
        hint = MODE.hint(state)
        assert hint in listed or hint.reversed in listed
        assert MODE.hint(state._replace(dice=state.dice ^ 1)) == hint


@settings(max_examples=25)
@given(setups, chances)
def test_a_restored_game_plays_on_as_the_original_would(setup, chance):
    state = MODE.start(chance.getrandbits(32), setup)
    restored = MODE.restore(MODE.snapshot(state))
    assert MODE.legal_moves(restored) == MODE.legal_moves(state)
    for swap in MODE.legal_moves(state)[:2]:
        assert MODE.apply(restored, swap) == MODE.apply(state, swap)


@pytest.mark.parametrize("seed", range(10))
def test_a_new_board_is_eight_by_eight_in_five_plain_colours(seed):
    state = MODE.start(seed, {})
    grid = reference.grid_of(state.board)
    assert (state.board.width, state.board.height, state.score) == (8, 8, 0)
    assert set(grid.values()) == set("ABCDE")
    assert reference.matches(grid) == []
    assert reference.legal_swaps(grid)


@pytest.mark.slow
@pytest.mark.parametrize("part", range(4))
def test_a_soak_of_100_000_random_moves(part):
    chance, made = Random(part), 0
    while made < 25_000:
        start = checked_start(random_setup(chance), chance.getrandbits(32))
        for state in play_at_random(chance, start, 30):
            assert MODE.restore(MODE.snapshot(state)) == state
            made += 1
