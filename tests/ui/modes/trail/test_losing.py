"""A loss: a true offer, nothing given up unasked, and every cost said."""

import re

import pytest

from game.progress import replay
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.streak import streak
from game.rules.candy.obstacles.countdown import bombs_on
from game.rules.candy.text import parse_candy_board
from game.rules.trail.play import RESCUE_MOVES, Rescue
from game.ui.core.host_events import Signal
from tests.attempts import LOSING, LOST, stocks
from tests.games import candy_names, keep, on_level, profile_with, saved
from tests.progress.rewards.phone import given

LAST_CHANCE = on_level(9, moves_left=1, is_rescued=True)
COSTS = pytest.mark.parametrize(
    ("shields", "left", "words"),
    [
        (0, (0, 0), "Your win streak of 3 has ended."),
        (1, (3, 0), "A shield was spent to keep your win streak of 3."),
    ],
    ids=["no shield", "shield"],
)


@pytest.fixture
def on_a_streak(storage, open_game):
    def open_on(game, shields=0, level=9):
        keep(storage, given(profile_with(game), Bundle(shield=shields)).with_streak("trail", 3))
        return open_game(f"level={level}", rate=20)

    return open_on


def wins_and_shields(storage):
    now = streak(saved(storage))
    return now.wins, now.shields


def play_the_hint(player, game):
    player.play(game.mode.hint(game.state))


@COSTS
def test_a_final_loss_says_what_it_cost(storage, open_game, on_a_streak, shields, left, words):
    player = on_a_streak(LAST_CHANCE, shields)
    play_the_hint(player, LAST_CHANCE)
    for either in (player, open_game("level=9", rate=20)):
        either.await_dialog()
        assert words in either.words
    player.choose("Retry")
    assert (wins_and_shields(storage), words in player.words) == (left, False)


@COSTS
def test_leaving_during_the_last_move_still_says_it(storage, on_a_streak, shields, left, words):
    player = on_a_streak(LAST_CHANCE, shields)
    play_the_hint(player, LAST_CHANCE)
    player.press("Escape")
    player.wait(0.5)
    assert (player.host.location[0], player.status) == ("?screen=map", words)


@COSTS
@pytest.mark.parametrize(
    ("game", "taps"),
    [(LOST, ["Retry"]), (LOST, ["Map"]), (LOSING, ["Restart", "Restart"])],
    ids=["retry", "map", "restart"],
)
def test_giving_up_says_what_it_cost(storage, on_a_streak, game, taps, shields, left, words):
    player = on_a_streak(game, shields)
    player.wait(2)
    player.choose(*taps)
    assert (player.status, wins_and_shields(storage)) == (words, left)


@COSTS
def test_a_move_in_another_level_asks_first(storage, on_a_streak, attempt, shields, left, words):
    player = on_a_streak(on_level(12, score=60), shields)
    player.choose("Mix")
    assert player.names("dialog") == ["Leave level 12?"]
    player.press("Escape")
    assert (attempt().number, wins_and_shields(storage)) == (12, (3, shields))
    player.wait(0.5)
    player.tap("Mix")
    player.wait(1)
    player.choose("Give up")
    assert (player.status, wins_and_shields(storage)) == (words, left)
    player.choose("Mix")
    assert (attempt().number, stocks(storage), wins_and_shields(storage)) == (9, [3, 3, 2, 2], left)


def test_a_second_move_does_not_answer_the_question(storage, on_a_streak):
    player = on_a_streak(on_level(12, score=60))
    play_the_hint(player, on_level(9))
    player.wait(0.35)
    player.tap("Give up")
    assert (player.names("dialog"), wins_and_shields(storage)) == (["Leave level 12?"], (3, 0))


def test_a_rescue_waiting_at_another_level_is_asked_about_too(storage, open_game):
    keep(storage, profile_with(on_level(12, outcome="out of moves", moves_left=0)))
    player = open_game("level=9", rate=20)
    play_the_hint(player, on_level(9))
    player.wait(1)
    assert player.names("dialog") == ["Leave level 12?"]
    player.choose("Resume level 12")
    assert (player.await_dialog(), player.focus) == ("Out of moves", "Rescue")


def test_back_gives_up_neither_the_rescue_nor_the_streak(storage, on_a_streak):
    player = on_a_streak(LOST)
    player.await_dialog()
    player.send(Signal("back"))
    player.wait(0.5)
    assert (player.host.location[0], wins_and_shields(storage)) == ("?screen=map", (3, 0))
    player.choose("Resume")
    assert (player.await_dialog(), player.focus) == ("Out of moves", "Rescue")
    assert [player.state(name, "description") for name in ("Retry", "Map")] == ["Give up"] * 2


def test_back_leaves_nothing_to_resume_if_nothing_is_at_stake(storage, open_game):
    keep(storage, profile_with(LOST)._replace(spent={"elsewhere/rescue": 2}))
    player = open_game("level=9", rate=20)
    player.await_dialog()
    player.press("Escape")
    player.wait(0.5)
    assert player.state("Play", "description") == "Level 9"


@pytest.mark.parametrize("way_back", ["Decide", "Restart", "Escape"])
def test_the_board_can_be_seen_before_choosing(storage, on_a_streak, way_back):
    player = on_a_streak(LOST)
    player.await_dialog()
    before = saved(storage)
    player.choose("See board")
    player.wait(2)
    assert (player.names("gridcell"), player.focus) == (candy_names(LOST.state.board), "Decide")
    player.press(way_back) if way_back == "Escape" else player.tap(way_back)
    assert (player.await_dialog(), saved(storage)) == ("Out of moves", before)
    player.choose("Rescue")
    player.settle()
    assert player.figure("Moves") == RESCUE_MOVES
    assert {"Decide", "Smash"} & set(player.names("button")) == {"Smash"}


def out_of_moves_with_fuses_at_one():
    board = parse_candy_board(re.sub(r"![0-9]+", "!1", str(on_level(71).state.board)), slides=True)
    return on_level(71, board=board, outcome="out of moves", moves_left=0)


def fuses(state):
    return {bomb.fuse for bomb in bombs_on(state.board).values()}


def test_five_more_moves_come_with_fuses_that_last_them(resume, attempt):
    player = resume(out_of_moves_with_fuses_at_one())
    player.await_dialog()
    offer = player.state("Rescue", "description")
    player.choose("Rescue")
    assert (attempt().moves_left, fuses(attempt())) == (RESCUE_MOVES, {RESCUE_MOVES})
    assert offer == "New fuses and 5 more moves • 2 left"


def test_the_plain_rescue_move_still_leaves_a_short_fuse_alone():
    game = out_of_moves_with_fuses_at_one()
    assert fuses(game.play(game.mode.parse_move("rescue"))[0].state) == {1}


def test_a_rescue_with_new_fuses_replays():
    game = on_level(9)
    while not game.is_over:
        game, _ = game.play(game.mode.legal_moves(game.state)[0])
    rescued, _ = game.play(Rescue(renews_fuses=True))
    assert rescued.log.endswith(",rescue fuses,")
    assert replay.verify(replay.encode(rescued)).verified


def test_no_rescue_is_offered_on_a_board_that_could_not_be_played_on(resume):
    board = parse_candy_board(re.sub(r"[^ /]+", "o", str(LOST.state.board)))
    player = resume(on_level(9, board=board, outcome="out of moves", moves_left=0))
    player.await_dialog()
    assert player.names("button") == ["Retry", "Map"]
