"""Snapshots, revisions, and whole games on generated levels."""

import json

import pytest
from hypothesis import given, settings

from game.rules.errors import IllegalMoveError, MalformedError, OutdatedError
from game.rules.trail.level_text import revision_of
from game.rules.trail.mode import Trail
from game.rules.trail.play import begin
from tests.rules.candy.boards import chances, random_move, random_setup
from tests.rules.candy.oracle import check_at_rest
from tests.rules.trail.levels import MODE, attempt, level, open_board, played


def saved(state):
    return json.loads(json.dumps(MODE.snapshot(state)))


@settings(max_examples=50)
@given(chances)
def test_a_game_on_any_level_keeps_the_rules_and_can_be_saved_at_any_point(chance):
    arrivals = chance.sample(["swirls", "eggs", "countdown_bombs"], chance.randint(0, 3))
    sample = level(
        **random_setup(chance, smallest=3),
        goals=chance.choice(["red 12", "ingredients 3", "score 3000, orange 5"]),
        moves=15,
        colours=chance.randint(5, 6),
        fuse=3,
        **dict.fromkeys(arrivals, "20% up to 4"),
    )
    state = begin(7, sample, chance.getrandbits(32), is_relaxed=chance.random() < 0.2)
    for _ in range(8):
        assert MODE.restore(saved(state)) == state
        check_at_rest(state.board, may_be_dead=state.outcome in ("won", "out of moves"))
        listed = MODE.legal_moves(state)
        assert bool(listed) == (state.outcome == "playing")
        if listed:
            assert min(MODE.hint(state), MODE.hint(state).reversed) in listed
        move = "rescue" if state.can_be_rescued else random_move(chance, state.board, listed)
        try:
            state, _ = played(state, move)
        except (IllegalMoveError, MalformedError):
            assert move not in listed


def test_a_snapshot_and_a_setup_outlive_a_change_to_their_level():
    old = Trail(lambda _: level(open_board(), goals="red 40"))
    new = Trail(lambda _: level(open_board(5, 5), goals="blue 9", colours=6))
    setup = old.setup_for(3)
    state = old.start(5, setup)
    move = old.hint(state)
    assert new.apply(new.restore(saved(state)), move) == old.apply(state, move)
    assert new.start(5, setup) == state


def test_a_setup_that_only_names_its_level_finds_it_in_the_campaign_or_the_archive():
    old, new, lost = (level(open_board(), goals=f"red {count}") for count in (10, 20, 30))
    mode = Trail(lambda _: new, archived=lambda _: old)
    for known in (old, new):
        assert mode.start(5, {"level": 3, "revision": revision_of(known)}).level == known
    with pytest.raises(OutdatedError, match="level 3 has changed"):
        mode.start(5, {"level": 3, "revision": revision_of(lost)})


def test_a_setup_chooses_the_level_and_whether_it_is_relaxed():
    state = MODE.start(0, MODE.setup_for(9, is_relaxed=True))
    assert (state.number, state.is_relaxed) == (9, True)
    with pytest.raises(MalformedError, match="'board'"):
        MODE.start(0, {**MODE.setup_for(9), "board": "A"})


def test_a_revision_changes_with_whatever_shapes_a_game():
    changes = [
        {},
        {"goals": "red 5"},
        {"goals": "red 6"},
        {"moves": 21},
        {"colours": 6},
        {"fuse": 3},
        {"ingredient_columns": "a"},
        {"swirls": "5% up to 2"},
        {"swirls": "6% up to 2"},
        {"eggs": "5% up to 2"},
    ]
    levels = [level("? ?", **change) for change in changes]
    levels += [level(board) for board in ("? A", "? ?+J", "? ?+L", "? / ?")]
    assert len(set(map(revision_of, levels))) == len(levels)


def test_a_revision_ignores_words_and_stars():
    words = {"name": "New", "idea": "Why", "lesson": "How", "ring": "a1", "hard": "yes"}
    assert revision_of(level("? ?", stars="5 6", **words)) == revision_of(level("? ?"))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("outcome", "drawn"),
        ("board", "A A B A"),
        ("board", "A A A B . F F E F"),
        ("board", "A B C D . A B C D"),
        ("level", "name: x"),
        ("wanted", {}),
        ("wanted", {"red": 10}),
        ("moves_left", -1),
        ("ingredients_to_come", 1),
        ("is_relaxed", 0),
        ("dice", "12"),
    ],
)
def test_a_damaged_snapshot_is_refused(name, value):
    with pytest.raises(MalformedError):
        MODE.restore(saved(attempt("A A B A", "red 9")) | {name: value})


def test_a_snapshot_needs_every_field():
    whole = saved(attempt("A A B A"))
    for name in whole:
        with pytest.raises(MalformedError, match=name):
            MODE.restore({other: value for other, value in whole.items() if other != name})
