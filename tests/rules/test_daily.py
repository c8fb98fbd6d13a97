import pytest

from game.progress.game import Game
from game.progress.rewards.dates import day_of
from game.rules.daily import MODE
from game.rules.errors import IllegalMoveError
from tests.games import played

CHRISTMAS_EVE = day_of("2026-12-24")


def test_the_four_games_come_in_turn_with_their_own_limits():
    games = [played(100, CHRISTMAS_EVE + day, "daily") for day in range(8)]
    turn = [("cascade", 20), ("drop", 40), ("gem11", 40), ("candy", 20)]
    assert [(game.state.kind, game.state.moves) for game in games] == turn * 2


def test_no_two_days_of_a_year_play_alike():
    games = [played(8, CHRISTMAS_EVE + day, "daily") for day in range(365)]
    assert len({str(MODE.snapshot(game.state)) for game in games}) == 365


def test_every_candy_day_of_ten_years_opens_at_nothing_with_a_move():
    for day in range(CHRISTMAS_EVE + 3, CHRISTMAS_EVE + 3653, 4):
        game = Game.start(MODE, day)
        assert (game.state.score, game.is_over) == (0, False)


@pytest.mark.parametrize("day", range(CHRISTMAS_EVE, CHRISTMAS_EVE + 4))
def test_no_move_is_taken_past_the_limit(day):
    state = played(100, day, "daily").state
    with pytest.raises(IllegalMoveError, match="no moves left"):
        MODE.apply(state, state.puzzle.mode.hint(state.position))
