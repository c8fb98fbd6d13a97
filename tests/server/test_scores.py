from datetime import datetime

import pytest

from game.progress import replay
from game.progress.names import clean_name
from game.server.limits import HOUR, MOST_MOVES, SEEDS_AT_ONCE
from tests.games import AWKWARD_NAMES, played
from tests.server.device import DAILY, DAY, accepted, altered, at_once, daily, refused, run

REPEATED = 409, "repeated"


def test_a_run_ranks_with_its_own_score_and_the_board_keeps_the_best(ada, clock):
    games = [run(seed, moves) for seed, moves in zip(ada.seeds(), (2, 12, 0), strict=False)]
    clock.now += 31 * 24 * HOUR
    for game in games:
        expected = {"board": "time", "score": game.state.score, "rank": 1, "total": 1}
        assert accepted(ada.submit(game)) == expected
    assert ada.ranks()["you"]["score"] == max(game.state.score for game in games)


def test_each_puzzle_of_the_daily_ranks_on_its_own_day(ada, clock):
    for later in range(4):
        game = daily(DAY + later)
        ranked = accepted(ada.submit(game))
        assert (ranked["board"], ranked["score"]) == (
            f"daily-2027-03-0{4 + later}",
            game.state.score,
        )
        clock.now += 24 * HOUR


def test_a_false_replay_is_refused_and_costs_no_try(ada):
    game = daily()
    for code, error, cause in [
        (altered(game, score=game.state.score + 10), "illegal", "claims a score"),
        (altered(game, log="z9-z8," + game.log), "illegal", "move 1 is illegal"),
        (altered(game, log=game.log * 2), "illegal", "no moves left"),
        (replay.encode(played(5, DAY, "daily")), "unfinished", "before its game is over"),
        (replay.encode(game)[:-9], "malformed", "cut short"),
        (altered(game, setup={"board": "A B"}), "unranked", "setup"),
        (replay.encode(played(3)), "unranked", "not cascade"),
        (altered(game, rules=99), "newer", "newer version"),
        (altered(game, seed=2**32 - 1), "wrong_day", "no day's"),
        ("\ud83d", "malformed", "starts with gc1"),
    ]:
        answer = ada.submit(code)
        assert refused(answer) == (422, error)
        assert cause in answer.json()["message"]
    assert accepted(ada.submit(game))["total"] == 1


def test_too_many_moves_are_refused_before_any_is_played(ada):
    answer = ada.submit(altered(daily(), log="nonsense," * (MOST_MOVES + 1)))
    assert refused(answer) == (413, "too_large")


@pytest.mark.parametrize(
    ("moment", "status"),
    [
        ("2027-03-03T23:59:59+14:00", 422),
        ("2027-03-04T00:00:00+14:00", 201),
        ("2027-03-06T23:59:59-12:00", 201),
        ("2027-03-07T00:00:00-12:00", 422),
    ],
)
def test_a_daily_is_open_from_its_first_midnight_to_two_days_past_its_last(
    ada, clock, moment, status
):
    clock.now = datetime.fromisoformat(moment).timestamp()
    answer = ada.submit(daily())
    assert answer.status_code == status
    assert status == 201 or refused(answer) == (422, "wrong_day")


def test_only_a_players_first_daily_counts(ada):
    game = daily()
    accepted(ada.submit(game))
    for again in (game, altered(game, log=" " + game.log.upper()), daily(opening=1)):
        assert refused(ada.submit(again)) == REPEATED
    assert ada.ranks(DAILY)["you"]["score"] == game.state.score


def test_two_players_who_make_the_same_daily_are_both_ranked_once(ada, bob):
    assert [accepted(one.submit(daily()))["rank"] for one in (ada, bob)] == [1, 2]
    assert [refused(one.submit(daily())) for one in (ada, bob)] == [REPEATED] * 2
    assert [row["name"] for row in ada.ranks(DAILY)["entries"]] == ["Ada", "Bob"]


def test_a_seed_is_one_players_and_ranks_once(ada, bob, clock):
    seed = ada.seeds()[0]
    clock.now += HOUR
    assert refused(bob.submit(run(seed))) == (403, "not_your_seed")
    assert refused(ada.submit(run(seed ^ 1))) == (403, "not_your_seed")
    accepted(ada.submit(run(seed)))
    assert refused(ada.submit(run(seed))) == REPEATED
    assert refused(ada.submit(run(seed, moves=5))) == REPEATED
    assert refused(bob.submit(run(seed))) == (403, "not_your_seed")
    assert refused(bob.submit(run(seed, moves=5))) == (403, "not_your_seed")


def test_a_run_cannot_have_taken_longer_than_its_seed_has_existed(ada, clock):
    game = run(ada.seeds()[0], moves=0)
    clock.now += 44.9
    assert refused(ada.submit(game)) == (422, "too_fast")
    clock.now += 0.2
    accepted(ada.submit(game))


def test_the_oldest_unused_seeds_go_first(ada, clock, monkeypatch):
    monkeypatch.setattr("game.server.store.seeds.MOST_SEEDS", 3 * SEEDS_AT_ONCE)
    seeds = [seed for _ in range(4) for seed in ada.seeds()]
    clock.now += HOUR
    assert refused(ada.submit(run(seeds[SEEDS_AT_ONCE - 1]))) == (403, "not_your_seed")
    accepted(ada.submit(run(seeds[SEEDS_AT_ONCE])))


def test_the_oldest_used_seeds_are_dropped_and_never_rank_again(ada, clock, monkeypatch):
    games = [run(seed, moves=0) for seed in ada.seeds()[:3]]
    monkeypatch.setattr("game.server.store.seeds.MOST_SEEDS", 2)
    clock.now += HOUR
    for game in games:
        accepted(ada.submit(game))
    resent = [refused(ada.submit(game)) for game in games]
    assert resent == [(403, "not_your_seed"), REPEATED, REPEATED]


def test_a_seed_that_is_taken_is_drawn_again(ada, bob, monkeypatch):
    draws = iter([ada.seeds()[0], *range(9)])
    monkeypatch.setattr("secrets.randbelow", lambda _: next(draws))
    assert bob.seeds() == [4, 5, 6, 7, 8]


def test_of_a_players_racing_copies_and_racing_tries_one_counts(ada, clock):
    copies = at_once(ada.submit, [daily()] * 4)
    seed = ada.seeds()[0]
    clock.now += HOUR
    tries = at_once(ada.submit, [run(seed, moves) for moves in range(4)])
    for answers in (copies, tries):
        assert sorted(answer.status_code for answer in answers) == [201, 409, 409, 409]
    assert ada.ranks(DAILY)["total"] == ada.ranks()["total"] == 1


def test_any_name_is_cleaned_and_comes_back_as_text(ada, clock):
    for ada.name in [*AWKWARD_NAMES[:4], *AWKWARD_NAMES[5:], "'); DROP TABLE x"]:
        game = run(ada.seeds()[0], moves=0)
        clock.now += HOUR
        accepted(ada.submit(game))
        assert ada.ranks()["entries"][0]["name"] == clean_name(ada.name)
