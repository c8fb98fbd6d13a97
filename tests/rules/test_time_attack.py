import json
from itertools import pairwise

import pytest

from game.rules.candy.text import parse_candy_board
from game.rules.errors import IllegalMoveError, MalformedError
from game.rules.match3.recording import Shuffled, Wave
from game.rules.match3.swaps import parse_swap
from game.rules.time_attack import (
    LEVEL_TIME,
    MODE,
    STEADY_PACE,
    Extended,
    Promoted,
    Timed,
    TimeState,
    Waited,
    bonus_at,
    target_of,
)
from tests.rules.candy.oracle import check_at_rest, follow_recording

THREE, FOUR = "A A B C / C D A B", "A A B A / C D A C"


def quietly(board, move="c2-c1 1000", **state):
    """With the first dice whose refills make no second wave."""
    start = TimeState(parse_candy_board(board), 0)._replace(**state)
    ends = (MODE.apply(start._replace(dice=dice), MODE.parse_move(move)) for dice in range(99))
    return next(end for end in ends if len(of_kind(Wave, end[1])) == 1)


def of_kind(kind, recording):
    return [step for step in recording if isinstance(step, kind)]


def test_a_run_starts_at_level_one_with_a_full_clock():
    state = MODE.start(3, {})
    assert (state.level, state.score, state.clock) == (1, 0, LEVEL_TIME)
    assert (state.board.width, state.board.height, state.board.has_squares) == (8, 8, True)
    assert state == MODE.start(3, {}) != MODE.start(4, {})
    check_at_rest(state.board)
    with pytest.raises(MalformedError):
        MODE.start(3, {"board": THREE})


def test_a_move_costs_only_the_time_taken_over_it():
    after, recording = quietly(THREE, "c2-c1 1234")
    assert (after.clock, after.score, after.moves) == (LEVEL_TIME - 1234, 180, 1)
    assert of_kind(Extended, recording) == []


def test_waiting_runs_the_clock_and_nothing_else():
    state = MODE.start(0, {})
    after, (waited,) = MODE.apply(state, Timed(700))
    assert after == state._replace(clock=LEVEL_TIME - 700)
    assert (type(waited), waited.milliseconds) == (Waited, 700)


@pytest.mark.parametrize(
    ("board", "bonuses"),
    [
        (FOUR, 1),
        ("A A B A A / C D A C D", 1),
        ("A A B A / B B A B", 2),
        ("A A B C / B B A D", 0),
        ("A- A B C D / C D A B C", 0),
    ],
    ids=["four", "five", "two fours", "two threes", "a beam"],
)
def test_each_match_of_four_or_more_adds_time(board, bonuses):
    after, recording = quietly(board)
    assert after.clock == LEVEL_TIME - 1000 + bonuses * bonus_at(1)
    assert [one.milliseconds for one in of_kind(Extended, recording)] == [bonus_at(1)] * bonuses


def test_a_square_is_a_match_of_four():
    assert quietly("A A B / A C A", "c2-b2 0")[0].clock == LEVEL_TIME + bonus_at(1)


def test_the_bonus_is_that_of_the_level_being_played():
    after, _ = quietly(FOUR, score=target_of(2), clock=5000)
    assert (after.level, after.clock) == (3, 4000 + bonus_at(3))


def test_targets_rise_and_bonuses_dwindle_to_nothing():
    assert all(0 < low < high for low, high in pairwise(map(target_of, range(1, 200))))
    assert all(more >= less for more, less in pairwise(map(bonus_at, range(1, 200))))
    assert bonus_at(1) > 0 == bonus_at(1000)


def test_reaching_the_target_refills_the_clock():
    short, recording = quietly(THREE, score=target_of(1) - 181, clock=3000)
    assert (short.level, short.clock, of_kind(Promoted, recording)) == (1, 2000, [])
    after, recording = quietly(THREE, score=target_of(1) - 180, clock=3000)
    assert (after.level, after.clock, after.score) == (2, LEVEL_TIME, target_of(1))
    assert of_kind(Promoted, recording) == [recording[-1]] == [Promoted(2, LEVEL_TIME)]
    assert after.board == short.board


def test_a_level_up_never_takes_time_away():
    after, _ = quietly(THREE, score=target_of(1) - 1, clock=LEVEL_TIME + 9000)
    assert (after.level, after.clock) == (2, LEVEL_TIME + 8000)


def test_a_move_on_the_last_millisecond_counts():
    after, _ = quietly(FOUR, "c2-c1 999", clock=1000)
    assert after.clock == 1 + bonus_at(1)


@pytest.mark.parametrize("move", ["c2-c1 1000", "c2-c1 1001", "wait 1001"])
def test_a_move_that_outlasts_the_clock_is_refused(move):
    with pytest.raises(IllegalMoveError, match="time is up"):
        quietly(FOUR, move, clock=1000)


def test_the_run_ends_when_the_clock_is_waited_out():
    state = MODE.start(0, {})._replace(clock=STEADY_PACE)
    assert MODE.legal_moves(state) == [MODE.hint(state)] == [Timed(STEADY_PACE)]
    over, _ = MODE.apply(state, Timed(STEADY_PACE))
    assert (over.clock, MODE.legal_moves(over)) == (0, [])
    for move in (Timed(0), MODE.hint(MODE.start(0, {}))._replace(wait=0)):
        with pytest.raises(IllegalMoveError, match="time is up"):
            MODE.apply(over, move)


def test_a_swap_that_makes_no_match_is_refused():
    with pytest.raises(IllegalMoveError, match="no match"):
        quietly(THREE, "a1-a2 10")


def test_a_dead_board_is_shuffled_at_no_cost():
    start = TimeState(parse_candy_board("A A B A"), 0)
    ends = (MODE.apply(start._replace(dice=dice), MODE.parse_move("d1-c1 0")) for dice in range(9))
    after = next(end for end, recording in ends if of_kind(Shuffled, recording))
    assert after.clock == LEVEL_TIME
    assert MODE.legal_moves(after)


def test_a_whole_run_keeps_its_books_and_ends():
    state, cascade_bonuses = MODE.start(1, {}), 0
    for _ in range(1000):
        if not MODE.legal_moves(state):
            break
        move = MODE.hint(state)
        after, recording = MODE.apply(state, move)
        assert follow_recording(state.board, recording) == after.board
        assert after.score == state.score + sum(step.points for step in recording)
        waves = of_kind(Wave, recording)
        long = [wave.number for wave in waves for one in wave.matches if len(one.cells) >= 4]
        clock = state.clock - move.wait + len(long) * bonus_at(state.level)
        assert after.clock == (max(clock, LEVEL_TIME) if after.level > state.level else clock)
        assert MODE.restore(json.loads(json.dumps(MODE.snapshot(after)))) == after
        state, cascade_bonuses = after, cascade_bonuses + sum(number > 1 for number in long)
    assert (state.clock, state.level > 1, cascade_bonuses > 0) == (0, True, True)


@pytest.mark.parametrize(
    ("text", "move"), [("a1-b1 1500", Timed(1500, parse_swap("a1-b1"))), ("wait 0", Timed(0))]
)
def test_move_text_round_trips(text, move):
    assert (MODE.parse_move(text), str(move)) == (move, text)


@pytest.mark.parametrize(
    "text",
    [
        *("", "wait", "1500", "a1-b1", "a1-b1 -5", "a1-b1 1.5", "wait " + "9" * 30),
        *("hammer a1 10", "free a1-b1 10", "shuffle 10"),
    ],
)
def test_malformed_moves_and_boosters_are_refused(text):
    with pytest.raises(MalformedError):
        MODE.parse_move(text)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("board", FOUR),
        ("board", " / ".join(["A " * 8] * 8)),
        ("clock", -1),
        ("clock", 1.5),
        ("score", 10**15),
    ],
)
def test_a_damaged_snapshot_is_refused(name, value):
    with pytest.raises(MalformedError):
        MODE.restore(MODE.snapshot(MODE.start(0, {})) | {name: value})
