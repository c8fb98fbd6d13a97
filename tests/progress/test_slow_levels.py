"""Levels built to be slow. Work is counted in waves and in calls, and never timed."""

from itertools import islice, pairwise

import pytest

from game.levels import cascades
from game.levels.campaign import level_numbered
from game.levels.chapters import LEVEL_NUMBERS
from game.levels.soundness import verdict_on
from game.progress.replay import Replay, encode, play_through
from game.progress.trials import Trial, play_trial
from game.progress.workshop.rating import GRADES, Rating
from game.progress.workshop.sending import check, deal, prove, read_sent
from game.rules.candy.turn import MOST_STEPS
from game.rules.errors import IllegalMoveError, RefusedError
from game.rules.match3.clearing import Clearing
from game.rules.notation import Cell
from game.rules.trail.level_text import parse_level

# Each of these columns falls into the top of the next.
TANGLE = (2, 3, 6, 0, 8, 1, 5, 4, 7)
TOO_LONG = "the portals make cascades too long: use fewer portals, or more colours"


def level_text(token, side=9, goals="score 9999999", colours=4, more=""):
    rows = (" ".join(token(row, column) for column in range(side)) for row in range(side))
    fields = f"name: Slow\ngoals: {goals}\nmoves: 30\nstars: 1 2\ncolours: {colours}\n{more}"
    return f"{fields}board:\n" + "\n".join(rows)


def full_of(piece, **fields):
    return level_text(lambda row, column: piece, **fields)


def chained(columns, side=9, piece="?", **fields):
    marks = {}
    for number, (one, other) in enumerate(pairwise(columns), 1):
        marks |= {(side - 1, one): f"+I{number}", (0, other): f"+O{number}"}
    return level_text(lambda *cell: piece + marks.get(cell, ""), side, **fields)


def first_move_of(text):
    game = deal(parse_level(text), 1)
    return game, game.mode.legal_moves(game.state)[0]


def code_of_one_move(text):
    game, move = first_move_of(text)
    return encode(game.play(move)[0])


@pytest.fixture
def waves(monkeypatch):
    """Each that is worked out, whether it is played or only weighed."""
    cascades._has_long_cascades.cache_clear()
    made, land = [], Clearing.land_hits
    monkeypatch.setattr(Clearing, "land_hits", lambda self: made.append(land(self)))
    return made


def most_in_a_step(steps, waves):
    return max(later - earlier for earlier, later in pairwise([0, *(len(waves) for _ in steps)]))


def test_tangled_portals_are_a_fault_that_is_found_in_bounded_work(waves):
    assert verdict_on(chained(TANGLE)).faults == [(Cell(8, 4), TOO_LONG)]
    assert len(waves) < 200


def test_the_fault_is_found_under_obstacles_that_would_hide_it_until_they_broke():
    frosted = chained(TANGLE).replace("\n? ? ? ? ? ? ? ? ?", "\n" + "f1 " * 9, 4)
    assert [fault.cause for fault in verdict_on(frosted).faults] == [TOO_LONG]


@pytest.mark.parametrize("text", [chained(TANGLE[:2]), chained(TANGLE, colours=6)])
def test_fewer_portals_or_more_colours_mend_it(text):
    assert verdict_on(text).faults == []


def test_a_stroke_that_leaves_the_terrain_alone_does_not_try_the_portals_again(waves):
    verdict_on(chained(TANGLE))
    waves.clear()
    assert verdict_on(chained(TANGLE, piece="?+J")).faults
    assert not waves


def test_no_campaign_level_has_long_cascades():
    levels = map(level_numbered, LEVEL_NUMBERS)
    assert not [
        one.name for one in levels if cascades.has_long_cascades(one.layout.board, one.colours)
    ]


def test_a_link_to_tangled_portals_is_refused_before_its_game_is_played(waves):
    sent = read_sent(code_of_one_move(chained(TANGLE)))
    waves.clear()
    with pytest.raises(RefusedError, match=TOO_LONG):
        next(check(sent))
    assert len(waves) < 200


def test_a_cascade_that_would_never_end_is_refused(waves):
    game, move = first_move_of(chained((2, 9, 6, 0, 11, 1, 5, 8, 4, 7), 12, "?-"))
    replay = Replay(game.mode, game.setup, game.seed, [str(move)], 0, True)
    with pytest.raises(IllegalMoveError, match="move 1 is illegal: its cascade passes the limit"):
        list(play_through(replay))
    assert len(waves) == MOST_STEPS


@pytest.mark.parametrize(("goal", "places"), [(50, []), (999, [Cell(0, 0)])])
def test_hundreds_of_ingredients_may_not_arrive_at_their_exit(goal, places):
    text = level_text(
        lambda row, column: "." if row and not column else "?",
        goals=f"ingredients {goal}",
        more="ingredient columns: a\n",
    )
    assert [fault.place for fault in verdict_on(text).faults] == places


@pytest.mark.parametrize("piece", ["*", "?#", "?>", "?-"])
def test_the_bot_pauses_after_each_swap_that_it_weighs_on_a_board_of_specials(piece, waves):
    steps = islice(play_trial(parse_level(full_of(piece)), 1), 300)
    assert most_in_a_step(steps, waves) < 40
    assert len(waves) > 144


@pytest.mark.parametrize("piece", ["*", "?>"])
def test_proving_a_win_takes_no_more_than_its_sugar_rush_in_a_step(piece, waves):
    text = full_of(piece, goals="score 1")
    sent = read_sent(code_of_one_move(text))
    rush = len(waves)
    waves.clear()
    assert most_in_a_step(prove(*sent), waves) == rush


def test_the_rating_dialog_reads_its_figures_without_going_through_the_games(monkeypatch):
    rating = Rating(level_numbered(1))
    while rating.games < 5:
        next(rating.steps)
    monkeypatch.setattr(Trial, "is_won_in", lambda *_: pytest.fail("it went through them"))
    assert all(rating.wins_in(rating.moves_for(grade)) for grade in GRADES)
