import pytest

from game.progress.game import Game
from game.progress.ranks.store import RANKS_KEY
from game.progress.replay import encode
from game.progress.workshop.kept import KeptLevel
from game.ui.core.host_events import Signal
from tests.games import keep, on_level, profile_with, saved
from tests.replays import CODE as CASCADE_CODE
from tests.replays import forged, packed
from tests.ui.screens.workshop.made import (
    CODE,
    DOOMED,
    EDIT,
    FROM_ADA,
    OPEN,
    QUICK,
    SHELF,
    TEST,
    WIN,
    kept_in,
    level_text,
    paint,
    play_the_solution,
    play_to_the_end,
    played_out,
    shared_query,
    with_levels,
)

LINK = f"custom={CODE}"
FALSE_CODE = forged(WIN, score=99_999)


def go_back(player):
    player.send(Signal("back"))
    player.wait(1)


def test_a_level_is_shared_only_once_it_is_won_and_a_friend_gets_the_same_board(edit, visit):
    maker = edit()
    maker.choose("Share")
    assert "Win your level first" in maker.words
    assert maker.focus == "Play"
    maker.choose("Play")
    board = maker.names("gridcell")
    assert play_to_the_end(maker) == "You won it!"
    score = maker.figure("Score")
    maker.choose("Share")
    assert maker.focus == "Share link"
    maker.choose("Share link")
    friend = visit(shared_query(maker))
    friend.wait(1)
    assert (friend.names("gridcell"), friend.figure("To beat")) == (board, score)


def test_a_lost_test_leads_back_to_the_editor_with_its_undos(storage, edit):
    player = edit(DOOMED)
    paint(player, "Jelly", "a1")
    player.choose("Play")
    assert play_to_the_end(player) == "A bomb went off"
    player.choose("Edit", "Undo")
    assert kept_in(storage) == [KeptLevel(DOOMED)]


def test_a_test_survives_a_reload_and_back_leads_to_the_editor(storage, visit):
    keep(storage, SHELF)
    player = visit(visit(TEST).host.location[0][1:])
    assert player.figure("Moves") == 15
    go_back(player)
    assert player.host.location[0] == f"?{EDIT}"


@pytest.mark.parametrize(
    ("steps", "is_still_won"),
    [
        (("Moves", "More: Moves", "More: Score for three stars", "Done"), True),
        (("Details", "Marked hard", "Done"), True),
        (("c3", "Undo"), True),
        (("c3",), False),
        (("Colours", "More: Colours", "Done"), False),
        (("Goals", "Red", "Done"), False),
    ],
)
def test_only_a_change_to_the_game_needs_a_new_win(storage, visit, steps, is_still_won):
    keep(storage, SHELF)
    player = visit(EDIT)
    player.choose(*steps, "Share")
    assert ("Share link" in player.names("button")) is is_still_won
    assert ("changed since you won it" in player.words) is not is_still_won


def test_a_false_win_is_never_shared_and_gives_way_to_a_true_one(edit):
    player = edit(KeptLevel(FROM_ADA, forged(WIN, log="a1-e5,", score=99_999)))
    player.choose("Share")
    assert "Share link" not in player.names("button")
    player.choose("Play")
    play_to_the_end(player)
    player.choose("Share")
    assert "Share link" in player.names("button")


def test_the_solution_leads_back_to_the_ending_and_the_game_is_sent_back(visit):
    friend = visit(LINK)
    assert play_the_solution(friend) == "Level complete!"
    friend.choose("Solution")
    friend.wait(20)
    assert (friend.status, friend.figure("Score")) == ("End of the replay", WIN.state.score)
    go_back(friend)
    assert friend.await_dialog() == "Level complete!"
    friend.choose("Send back")
    maker = visit(shared_query(friend))
    maker.wait(1)
    maker.choose("Play this level")
    assert (maker.figure("Moves"), maker.figure("To beat")) == (15, WIN.state.score)
    friend.choose("Retry")
    assert friend.figure("Moves") == 15


def test_a_lost_game_that_is_sent_back_can_be_watched_and_tried(visit):
    player = visit(f"replay={encode(played_out(DOOMED))}")
    player.wait(1)
    player.choose("Try this board")
    player.wait(1)
    assert play_to_the_end(player) == "A dead heat!"


def test_a_friend_who_loses_can_watch_the_solution(visit):
    games = (played_out(level_text(OPEN[:-1] + "F!1", goals="red 3"), seed) for seed in range(50))
    win = next(game for game in games if game.state.outcome == "won")
    start = Game.start(win.mode, win.seed, win.setup)
    moves = win.mode.legal_moves(start.state)
    friend = visit(f"custom={encode(win)}")
    friend.wait(1)
    friend.choose("Got it")
    friend.play(next(move for move in moves if start.play(move)[0].state.outcome == "bombed"))
    assert friend.await_dialog() == "A bomb went off"
    assert {"Retry", "Solution", "Keep level"} <= set(friend.names("button"))


def test_a_level_is_kept_once_and_a_remix_is_the_friend_s_own(storage, visit):
    friend = visit(LINK)
    play_the_solution(friend)
    friend.choose("Keep level", "Kept", "Remix")
    assert [(level.is_sent, level.win) for level in kept_in(storage)] == [(False, ""), (True, CODE)]
    friend.choose("Share")
    assert "Win your level first" in friend.words


def test_a_kept_level_is_watched_passed_on_played_and_deleted(storage, visit):
    keep(storage, with_levels(sent=KeptLevel(FROM_ADA, CODE, is_sent=True)))
    player = visit("screen=workshop")
    player.choose("From Ada", "Solution")
    go_back(player)
    player.choose("From Ada", "Share", "Share link", "Close", "Play")
    assert shared_query(player) == player.host.location[0][1:] == LINK
    go_back(player)
    player.choose("From Ada", "Delete", "Delete")
    assert kept_in(storage) == []


def test_a_kept_level_whose_win_is_false_is_not_passed_on(storage, visit):
    keep(storage, with_levels(sent=KeptLevel(FROM_ADA, FALSE_CODE, is_sent=True)))
    player = visit("screen=workshop")
    player.choose("From Ada", "Share")
    assert "claims a score of 99999" in player.words
    assert player.names("button") == ["Close"]


@pytest.mark.parametrize("query", [TEST, LINK], ids=["own", "sent"])
@pytest.mark.parametrize("games", [[], [on_level(30, score=60)]], ids=["new", "mid-level"])
def test_playing_changes_nothing_but_the_levels(storage, visit, query, games):
    text = level_text(OPEN[:-1] + "f1", lesson="Look!")
    keep(storage, with_levels(profile_with(*games), own=text))
    visit("screen=workshop")
    before = saved(storage)
    player = visit(query if query == TEST else f"custom={encode(played_out(text))}")
    play_to_the_end(player)
    player.choose("Retry", "Pause", "Home")
    assert saved(storage)._replace(levels={}) == before._replace(levels={})
    assert RANKS_KEY not in storage.items


def on_board(text):
    return forged(WIN, setup={"level": 0, "text": text})


BAD_LINKS = {
    "code is missing": "",
    "cut short": CODE[:-6],
    "garbled": CODE + "AAAA",
    "newer version": "gc2." + CODE[4:],
    "the limit is 120000": "gc1." + "A" * 120_000,
    "unpacks to more than": packed(b" " * 5_000_000),
    "not a level from the Workshop": CASCADE_CODE,
    "claims a score of 99999": FALSE_CODE,
    "does not win": encode(played_out(DOOMED)),
    "boosters": forged(WIN, log="shuffle," + WIN.log),
    "already in a match": on_board(level_text("A A A ? ?/" + OPEN)),
    "limit is 9 by 9": on_board(QUICK + OPEN),
    "'lasers' is not a field": on_board("lasers: 3\n" + QUICK),
}


@pytest.mark.parametrize("cause", BAD_LINKS)
def test_a_bad_link_is_named_and_changes_nothing(storage, visit, cause):
    keep(storage, SHELF)
    player = visit(f"custom={BAD_LINKS[cause]}")
    player.wait(1)
    assert cause in player.status
    assert (player.host.location[0], saved(storage)) == ("", SHELF)


def test_a_link_opens_as_mail_and_chat_leave_it(visit):
    player = visit(f"custom={CODE[:60]}\r\n> {CODE[60:]}).?utm_source=x&fbclid=y")
    player.wait(1)
    assert player.figure("To beat") == WIN.state.score
