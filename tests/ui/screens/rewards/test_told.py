"""What is said of a win that did not count, of a pack kept for later, and of a lost attempt."""

from itertools import count

import pytest

from game.progress.rewards.album import STARS_A_PACK
from game.progress.rewards.crediting import tally_of
from game.progress.rewards.dates import FRIDAY, MONDAY
from game.progress.rewards.diary import on_date
from game.progress.rewards.missions import missions
from game.progress.rewards.race import with_race_win
from game.progress.rewards.uncounted import REASONS
from game.progress.trail.standing import total_stars, with_win
from game.ui.screens.rewards.tasks import goal_in_words
from tests.contests import on
from tests.games import keep, on_level, saved_game
from tests.progress.rewards.phone import at_level, credited

TODAY = on(FRIDAY)


def nearly_won(level, is_relaxed=False):
    """Any move wins it."""
    wanted = dict.fromkeys(on_level(level).state.wanted, 0)
    return on_level(level, is_relaxed=is_relaxed, wanted=wanted, moves_left=1)


@pytest.fixture
def after_a_move(storage, open_game):
    def play(profile, game, today=TODAY, **device):
        keep(storage, profile.with_game("trail", game.to_json()))
        player = open_game(f"level={game.state.number}", today=today, rate=10, **device)
        player.play(game.mode.hint(saved_game(storage, "trail").state))
        return player

    return play


@pytest.mark.parametrize(
    ("reason", "level", "change"),
    [
        (None, 29, lambda profile: profile),
        ("old level", 2, lambda profile: profile),
        ("relaxed", 29, lambda profile: profile.with_setting("relaxed", True)),
        ("raced", 29, lambda profile: with_race_win(on_date(profile, TODAY), 29)),
        ("clock", 29, lambda profile: on_date(profile, on(MONDAY, week=1))),
    ],
)
def test_a_win_says_why_it_did_not_count(open_game, after_a_move, reason, level, change):
    game = nearly_won(level, is_relaxed=reason == "relaxed")
    player = after_a_move(change(at_level(30, stars=3)), game, width=320, height=568)
    for one in (player, open_game(f"level={level}", today=TODAY, rate=10, width=320, height=568)):
        one.await_dialog()
        told = [name for name, words in REASONS.items() if words in one.words]
        assert told == ([reason] if reason else [])
        assert one.node("Next").rect.bottom <= one.nodes("group")[0].rect.bottom


def test_a_pack_earned_before_the_album_opens_is_said_to_be_kept(after_a_move):
    profile = with_win(at_level(15, stars=2), 1, stars=3, score=0)
    assert total_stars(profile) == STARS_A_PACK - 1
    player = after_a_move(profile, nearly_won(15))
    player.await_dialog()
    assert "Sticker pack kept for level 17" in player.node("News").value


def test_so_is_one_that_is_claimed(storage, open_game):
    profile = keep(storage, credited(at_level(12), TODAY))
    player = open_game("screen=missions", today=TODAY, rate=10, height=1400)
    player.choose(f"Claim: {goal_in_words(missions(profile, TODAY).weekly.goal)}")
    assert player.status == "Your sticker pack is kept until the album opens at level 17."


@pytest.mark.parametrize("moves_left", [1, 9], ids=["lost", "restarted"])
def test_a_mission_finished_in_an_attempt_that_is_not_won_is_told(after_a_move, moves_left):
    game = on_level(30, moves_left=moves_left)
    after, recording = game.play(game.mode.hint(game.state))
    tally = tally_of(game.state.board, recording, after.state)
    dates = (on(FRIDAY, week) for week in count())
    today = next(one for one in dates if tally[missions(at_level(30), one).daily[0].goal.credit])
    goal = missions(at_level(30), today).daily[0].goal
    player = after_a_move(
        credited(at_level(30), today, {goal.credit: goal.amount - 1}), game, today
    )
    player.settle()
    if moves_left > 1:
        player.press("r")
        player.await_dialog()
        player.choose("Restart")
    else:
        player.await_dialog()
    assert "Mission done" in player.words
