"""A page that still writes save version 3 syncs beside newer ones."""

import pytest

from game.progress.profile import Profile, Stamped
from game.progress.record import read_record, write_record
from game.server.merging import merge_sent
from tests.games import played


def stored_after(*saves):
    stored = None
    for profile, version in saves:
        stored = merge_sent(stored, write_record(profile, version), "2026-03-14", False)[0].save
    return read_record(stored)


def test_a_game_that_it_restarts_is_not_put_by():
    games = [played(1, seed=seed).to_json() for seed in (1, 2, 3)]
    saves = [(Profile(games={"cascade": Stamped(n, game)}), 3) for n, game in enumerate(games)]
    assert stored_after(*saves).games_at("cascade") == games[-1:]


@pytest.mark.parametrize("origin", [{}, {"trail/origin": Stamped(1, 99)}])
def test_a_streak_that_it_loses_stays_lost(origin):
    stale = Profile(streaks={"trail": Stamped(1, 7), **origin})
    begun_again = Profile(streaks={"trail": Stamped(3, 1), **origin})
    assert stored_after((stale, 3), (begun_again, 3), (stale, 4)).streak_of("trail")[0] == 1
